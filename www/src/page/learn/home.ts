// Learn's first screen: the next step, the puzzles, the chapters, and the progress as a file.

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { LEARN } from '../../i18n/page/learn.ts';
import { button } from '../../panels/controls.ts';
import { onceOnly } from '../drafts/views.ts';
import { pickFile } from '../files.ts';
import { gameTitle } from '../games.ts';
import { savedList } from '../lessons/saved-list.ts';
import { onPlainClick } from '../links.ts';
import type { Page } from '../state.ts';
import { chapterCard, doneCard, nextCard } from './chapter-cards.ts';
import { nextChapter, type Standing, standings } from './chapters.ts';
import { today } from './days.ts';
import { gamePicture, learnAddress, puzzlesPicture, week } from './pieces.ts';
import { isSameProgress, NO_PROGRESS, type Progress, solvedCount } from './progress.ts';
import { puzzleOfDay } from './puzzle.ts';

function dailyCard(page: Page, { days }: Progress): TemplateResult {
  const words = LEARN[page.language];
  const puzzle = puzzleOfDay(today());
  const about = `${gameTitle(page, puzzle)} · ${words.asks[puzzle.ask]}`;
  const keys = { day: 'today' };
  return html`<a class="card" href=${learnAddress(keys)} @click=${onPlainClick(() => page.learn.show(keys))}>
    ${gamePicture(puzzle.game)}
    <span class="words">
      <b>${words.daily}</b>
      <span class="note">${days.includes(today()) ? words.comeBack : about}</span>
      ${week(page, days)}
    </span>
  </a>`;
}

function endlessCard(page: Page, progress: Progress): TemplateResult {
  const words = LEARN[page.language];
  const count = solvedCount(progress);
  const go = () => page.learn.showEndless();
  return html`<a class="card" href=${learnAddress({ game: 'nim' })} @click=${onPlainClick(go)}>
    ${puzzlesPicture()}
    <span class="words">
      <b>${words.puzzles}</b>
      <span class="note">${words.puzzlesNote}</span>
      ${count > 0 ? html`<small>${words.solved(count)}</small>` : nothing}
    </span>
  </a>`;
}

/** A file may be dropped while this is out of sight. */
const bringIntoView = (element?: Element) =>
  queueMicrotask(() => element?.scrollIntoView({ block: 'center' }));

function importReport(page: Page, progress: Progress, all: Standing[]): unknown {
  const [words, { imported }] = [LEARN[page.language], page.learn.record];
  if (!imported) return nothing;
  const { file, outcome } = imported;
  if (typeof outcome === 'object') {
    const refusal = words.refusals[outcome.why](file, outcome.place);
    return html`<p class="error" role="alert" ${ref(bringIntoView)}>${refusal}${words.unchanged}</p>`;
  }
  const finished = all.filter(({ stage }) => stage === 'ended' || stage === 'complete');
  const open = finished.flatMap(({ missed }) => missed).length;
  const report =
    outcome === 'added'
      ? words.imported(file, finished.length, solvedCount(progress), open)
      : words.nothingNew(file);
  return html`<p role="status" ${ref(bringIntoView)}>${report}</p>`;
}

function ownLessons(page: Page): unknown {
  const { lessons, language } = page;
  const edit = (id: string) => {
    lessons.openSaved(id);
    lessons.showEditor();
  };
  if (lessons.saved.length === 0) return nothing;
  return html`<h3>${LEARN[language].ownLessons}</h3>
    <div class="card own-lessons" @click=${onceOnly}>${savedList(page, edit)}</div>`;
}

export function home(page: Page): TemplateResult {
  const [words, { record }] = [LEARN[page.language], page.learn];
  const { progress } = record;
  const all = standings(progress);
  const next = nextChapter(all);
  const isNewcomer = all.every(({ stage }) => stage === 'new');
  return html`<div class="learn">
    <h2 class="spoken" tabindex="-1">${page.t.views.learn}</h2>
    <div class="today">
      ${next ? nextCard(page, next, isNewcomer) : doneCard(page)}
      ${dailyCard(page, progress)}${endlessCard(page, progress)}
    </div>
    <h3>${words.chapters}</h3>
    <ol class="chapters">
      ${all.map((standing) => chapterCard(page, standing))}
    </ol>
    ${ownLessons(page)}
    <section class="keeping">
      <div>
        <h3>${words.progress}</h3>
        <p class="note">${words.keptHere}</p>
      </div>
      ${button(words.export, () => record.export())}
      ${button(words.import, () => pickFile((file) => record.import(file)))}
      ${isSameProgress(progress, NO_PROGRESS) ? nothing : button(words.reset, () => record.reset(), { kind: 'quiet' })}
    </section>
    ${importReport(page, progress, all)}
  </div>`;
}
