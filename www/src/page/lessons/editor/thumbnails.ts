// The lesson's slides as small pictures, to choose from and to drag into order.

import { html, nothing, type TemplateResult } from 'lit';
import { withShortRules } from '../../../state/rule-names.ts';
import { figureName } from '../../figures/choice.ts';
import { gameTitle } from '../../games.ts';
import type { Page } from '../../state.ts';
import { openingOf } from '../caption.ts';
import { type Lesson, type Slide, subjectOf } from '../lesson.ts';
import { stillOf } from '../picture.ts';
import { isPattern } from '../slide-table.ts';
import { moveSlide } from './edits.ts';

/** Each picture is a live element, so only the slides this near the current one get theirs. */
const PICTURED = 30;
const DRAGGED = 'application/x-grundy-slide';

/** What a slide shows, in a few words. */
export function subjectName(page: Page, { board, table, question }: Slide): string {
  const { t } = page;
  const keys = board ?? table ?? question;
  if (!keys) return t.slideKinds.text;
  const kind = board
    ? figureName(page, board.figure)
    : t.slideKinds[question ? 'question' : isPattern(table) ? 'pattern' : 'table'];
  return [kind, gameTitle(page, keys), withShortRules(keys.position ?? '').slice(0, 40)]
    .filter(Boolean)
    .join(' · ');
}

function thumbnail(page: Page, slide: Slide, index: number): TemplateResult {
  const { lessons } = page;
  const [opening, subject] = [openingOf(slide), subjectOf(slide)];
  const name = [`${index + 1}. ${subjectName(page, slide)}`, opening].filter(Boolean).join(': ');
  const isNear = Math.abs(index - lessons.slide) <= PICTURED;
  const show = () => {
    page.showView('play');
    lessons.showSlide(index);
  };
  const onDrop = (event: DragEvent) => {
    const from = event.dataTransfer!.getData(DRAGGED);
    if (from && lessons.current!.slides[Number(from)]) moveSlide(page, Number(from), index);
  };
  return html`<li
    draggable="true"
    @dragstart=${(event: DragEvent) => event.dataTransfer!.setData(DRAGGED, String(index))}
    @dragover=${(event: DragEvent) => event.dataTransfer!.types.includes(DRAGGED) && event.preventDefault()}
    @drop=${onDrop}
  >
    <div class="miniature" inert aria-hidden="true">
      ${subject ? html`<div class=${subject}>${isNear ? stillOf(page, slide) : nothing}</div>` : html`<p>${opening}</p>`}
    </div>
    <small aria-hidden="true"
      ><b>${index + 1}${slide.question ? ' ?' : ''}</b> <span>${subject && opening}</span></small
    >
    <button
      type="button"
      title=${name}
      aria-label=${name}
      aria-current=${index === lessons.place ? 'step' : nothing}
      @click=${show}
    ></button>
  </li>`;
}

export const thumbnails = (page: Page, { slides }: Lesson): TemplateResult =>
  html`<ol class="thumbnails" aria-label=${page.t.slides}>
    ${slides.map((slide, index) => thumbnail(page, slide, index))}
  </ol>`;

let inView: Element | null;

/** Called after each drawing. It scrolls the list alone, and not the page. */
export function followCurrentSlide(): void {
  const current = document.querySelector('.thumbnails [aria-current]')?.parentElement ?? null;
  if (current === inView) return;
  inView = current;
  const list = current?.parentElement;
  list?.scrollTo({
    left: current!.offsetLeft - (list.clientWidth - current!.offsetWidth) / 2,
    top: current!.offsetTop - (list.clientHeight - current!.offsetHeight) / 2,
  });
}
