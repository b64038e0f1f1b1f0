// Small things that Learn's screens share.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { type ChapterName, COURSE } from '../../course/index.ts';
import { type Keys, writeFragment } from '../../elements/link.ts';
import { LEARN } from '../../i18n/page/learn.ts';
import { icon } from '../../panels/controls.ts';
import { type PictureName, PICTURES } from '../gallery/pictures.ts';
import { box, coin, label, pebble, placed, thumbnail } from '../gallery/shapes.ts';
import { link } from '../links.ts';
import type { Page } from '../state.ts';
import type { Standing } from './chapters.ts';
import { dayAfter, dayText, streak, today } from './days.ts';

export const chapterTitle = ({ language }: Page, name: ChapterName): string => COURSE[name].title[language];

export const chapterAddress = (name: ChapterName, slide: number): string =>
  writeFragment({ lesson: name, slide: slide > 0 ? String(slide + 1) : undefined });

/** It opens a chapter where the learner left off. */
export const chapterLink = (
  page: Page,
  text: string,
  { name, resumeAt }: Standing,
  kind: string,
): TemplateResult =>
  link(chapterAddress(name, resumeAt), text, () => page.lessons.openNamed(name, resumeAt), { kind });

export const learnAddress = (keys: Keys = {}): string => writeFragment({ view: 'learn', ...keys });

export const learnLink = (page: Page, text: string, keys: Keys, kind = ''): TemplateResult =>
  link(learnAddress(keys), text, () => page.learn.show(keys), { kind });

/** A family's members share its picture. */
export const gamePicture = (game: string): TemplateResult =>
  thumbnail(PICTURES[game.split(':')[0] as PictureName]());

export const puzzlesPicture = (): TemplateResult =>
  thumbnail([
    placed(box('chip', [-24, -32], 48, 64, 8), [46, 54], 1, -14),
    placed(box('chip', [-24, -32], 48, 64, 8), [114, 54], 1, 14),
    pebble([38, 56]),
    coin([123, 56], 9),
    box('chip moved', [54, 12], 52, 72, 8),
    placed(label('?', [0, 0], 'moved'), [80, 48], 3.4),
  ]);

const CUP = 'M7 4h10v6a5 5 0 01-10 0zM7 6H4q0 6 4 6M17 6h3q0 6-4 6M12 15v5M8 20h8';

export const cup = (): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${CUP} />`}</svg>`;

/** The last seven days, with a tick on each whose puzzle was solved, and the streak. */
export function week({ language }: Page, solved: string[]): TemplateResult {
  const [words, now] = [LEARN[language], today()];
  const days = Array.from({ length: 7 }, (_, index) => dayAfter(now, index - 6));
  const count = days.filter((day) => solved.includes(day)).length;
  const length = streak(solved, now);
  const mark = (day: string) =>
    solved.includes(day)
      ? html`<span class="pip gold">${icon('check')}</span>`
      : html`<span class="pip">${dayText(day, language, { weekday: 'narrow' })}</span>`;
  return html`<span class="streak">
    <span class="week" role="img" aria-label=${words.lastWeek(count)}>${days.map(mark)}</span>
    ${length > 0 ? html`<b>${words.streak(length)}</b>` : nothing}
  </span>`;
}
