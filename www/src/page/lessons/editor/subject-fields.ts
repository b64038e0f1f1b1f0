// The settings of a slide's board, question or table.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Keys } from '../../../elements/link.ts';
import { MESSAGES } from '../../../i18n/index.ts';
import { LEARN } from '../../../i18n/page/learn.ts';
import { button, select, valueOf } from '../../../panels/controls.ts';
import { LEVELS, newSeed } from '../../learn/puzzle.ts';
import type { Page } from '../../state.ts';
import { knownKeys } from '../lesson.ts';
import { isPattern } from '../slide-table.ts';
import { changeSlide, replaceSubject } from './edits.ts';
import { chooseOnBoard } from './from-page.ts';

type Change = (keys: Keys) => void;

/** Each key press is kept, so that a reload loses none. */
const field = (label: string, key: string, keys: Keys, change: Change) =>
  html`<label class="field ${key}">
    <small>${label}</small>
    <input
      class="text"
      spellcheck="false"
      autocapitalize="off"
      .value=${live(keys[key] ?? '')}
      @input=${(event: Event) => change({ [key]: valueOf(event) || undefined })}
    />
  </label>`;

/** On a board that is there to be played, a change would be taken for a move. */
export function boardFields(page: Page, board: Keys): unknown {
  const { t, lessons } = page;
  const change: Change = (keys) => {
    const changed = { board: knownKeys('board', { ...board, ...keys, moves: undefined, undone: undefined }) };
    if (board.moves) return replaceSubject(page, changed);
    changeSlide(page, changed);
    lessons.showSlide(lessons.slide);
  };
  if (board.numbers || board.position?.includes('\n')) return nothing;
  return html`<div class="fields">${field(t.slidePosition, 'position', board, change)}</div>`;
}

export function questionFields(page: Page, question: Keys): TemplateResult {
  const { t, language } = page;
  const { from, to } = MESSAGES[language].tableFields;
  const changed = (keys: Keys) => ({ question: knownKeys('question', { ...question, ...keys }) });
  const change: Change = (keys) => changeSlide(page, changed(keys));
  const { ask = 'winner', level = '1', position } = question;
  const isAboutSizes = (kind: string) => kind === 'lost' || (kind === 'table' && question.game !== 'graph');
  const makeFromLevel = (keys: Keys) => {
    const made = changed({
      level,
      seed: question.seed ?? newSeed(),
      position: undefined,
      layout: undefined,
      ...keys,
    });
    if (position) replaceSubject(page, made);
    else changeSlide(page, made);
  };
  const chooseKind = (kind: string) =>
    isAboutSizes(kind) ? makeFromLevel({ ask: kind }) : change({ ask: kind, from: undefined, to: undefined });
  const chooseSource = (source: string) =>
    source === 'position' ? chooseOnBoard(page) : makeFromLevel({ level: source });
  const sizes = [field(from, 'from', question, change), field(to, 'to', question, change)];
  const sources = {
    ...Object.fromEntries(LEVELS.map((each) => [each, LEARN[language].level(each)])),
    ...((position || !isAboutSizes(ask)) && { position: position ? t.thisPosition : t.chooseOnBoard }),
  };
  return html`<div class="actions">
      ${select<string>(t.questionKind, LEARN[language].asks, ask, chooseKind)}
      ${select<string>(t.questionSource, sources, position ? 'position' : level, chooseSource)}
      ${position ? nothing : button(t.anotherQuestion, () => change({ seed: newSeed() }))}
    </div>
    ${isAboutSizes(ask) ? html`<div class="fields">${sizes}</div>` : nothing}`;
}

export function tableFields(page: Page, table: Keys): TemplateResult {
  const { t, language } = page;
  const words = MESSAGES[language];
  const change: Change = (keys) => changeSlide(page, { table: knownKeys('table', { ...table, ...keys }) });
  const views = { '': t.slideKinds.table, ...words.tableViews, pattern: t.slideKinds.pattern };
  const fields = Object.entries(words.tableFields).filter(([key]) => !isPattern(table) || key === 'from');
  return html`<div class="actions">
      ${select<string>(t.shown, views, table.show ?? '', (show) => change({ show: show || undefined }))}
    </div>
    <div class="fields">${fields.map(([key, label]) => field(label, key, table, change))}</div>`;
}
