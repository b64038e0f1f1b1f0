// The class table: a row for each student, and a column for each question.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { download } from '../../elements/download.ts';
import { arrowStep, button, select, sidewaysStep } from '../../panels/controls.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { Page } from '../state.ts';
import { csvOf } from './csv.ts';
import { notesOf, sheetOf } from './export.ts';
import type { Order } from './gradebook.ts';
import { type Cell, countOf, type Row } from './marking.ts';
import { questionsOf } from './variant.ts';
import { wordsOf } from './words.ts';

export const SIGNS: Record<Cell['verdict'], string> = {
  right: '✓',
  wrong: '✗',
  unfinished: '…',
  blank: '–',
  unmarked: '?',
};

function ordered({ homework }: Page): Row[] {
  const { rows, order } = homework.gradebook;
  // Chinese names go by their pinyin, whatever the page's language.
  const { compare } = new Intl.Collator('zh', { numeric: true });
  if (order === 'name') return rows.toSorted((a, b) => compare(a.result.name, b.result.name));
  return order === 'score' ? rows.toSorted((a, b) => b.score - a.score || a.hints - b.hints) : rows;
}

/** The table is one tab stop, and the arrows move within it. */
function onKey(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest<HTMLTableCellElement>('td, th');
  const [down, right] = [-arrowStep(event), sidewaysStep(event)];
  if (!cell || !(down || right)) return;
  event.preventDefault();
  const { rowIndex } = cell.parentElement as HTMLTableRowElement;
  const next = cell
    .closest('table')!
    .rows[rowIndex + down]?.cells[cell.cellIndex + right]?.querySelector('button');
  next?.focus();
  next?.click();
}

function studentRow(page: Page, row: Row, showsHints: boolean, chosen: number | undefined): TemplateResult {
  const t = wordsOf(page);
  const notes = notesOf(t, row);
  const outcome = (verdict: Cell['verdict'], hints: number) =>
    hints > 0 ? `${t.verdicts[verdict]}, ${t.hintCount(hints)}` : t.verdicts[verdict];
  const cell = ({ verdict, hints }: Cell, question: number) =>
    html`<td>
      <button
        type="button"
        class="is-${verdict} ${hints > 0 ? 'hinted' : ''}"
        tabindex=${question === chosen ? 0 : -1}
        aria-pressed=${question === chosen}
        aria-label="${row.result.name}, ${t.question(question + 1)}: ${outcome(verdict, hints)}"
        @click=${() => page.homework.gradebook.choose({ question, row })}
      >
        ${SIGNS[verdict]}
      </button>
    </td>`;
  return html`<tr>
    <th scope="row">
      ${row.result.name}${notes.map((note) => html`<small class="caution">${note}</small>`)}
    </th>
    <td class="total">${row.score}</td>
    ${showsHints ? html`<td>${row.hints}</td>` : nothing}${row.cells.map(cell)}
  </tr>`;
}

function heading(page: Page, question: number): TemplateResult {
  const [t, { gradebook }] = [wordsOf(page), page.homework];
  const { rows, chosen } = gradebook;
  const cells = rows.map((row) => row.cells[question]!);
  const marked = cells.length - countOf(cells, 'unmarked');
  const share = marked > 0 ? `${Math.round((100 * countOf(cells, 'right')) / marked)}%` : '?';
  const isChosen = chosen?.question === question && !chosen.row;
  return html`<th scope="col" class="question">
    <button
      type="button"
      tabindex=${isChosen || (!chosen && question === 0) ? 0 : -1}
      aria-pressed=${isChosen}
      aria-label="${t.question(question + 1)}: ${t.shareRight} ${share}"
      .style=${`--share:${marked > 0 ? share : '0%'}`}
      @click=${() => gradebook.choose({ question })}
    >
      ${question + 1}<small>${share}</small>
    </button>
  </th>`;
}

function legend(page: Page, showsHints: boolean): TemplateResult {
  const t = wordsOf(page);
  const entry = (verdict: Cell['verdict']) =>
    html`<span><b class="is-${verdict}">${SIGNS[verdict]}</b>${t.verdicts[verdict]}</span>`;
  const hasUnfinished = page.homework.gradebook.rows.some((row) => countOf(row.cells, 'unfinished') > 0);
  return html`<p class="note legend" aria-hidden="true">
    ${(['right', 'wrong', 'blank'] as const).map(entry)}${hasUnfinished ? entry('unfinished') : nothing}
    ${showsHints ? html`<span><b class="hinted"></b>${t.withHint}</span>` : nothing}
  </p>`;
}

export function classTable(page: Page, lesson: Lesson): TemplateResult {
  const [t, { gradebook }, questions] = [wordsOf(page), page.homework, questionsOf(lesson)];
  const { chosen, isBusy, expected } = gradebook;
  const rows = ordered(page);
  const showsHints = lesson.homework?.hints === 'counted' || rows.some((row) => row.hints > 0);
  const mean = rows.reduce((sum, row) => sum + row.score, 0) / rows.length;
  const setOrder = (order: Order) => {
    gradebook.order = order;
    page.redraw();
  };
  const save = () =>
    download(
      `${lesson.title.trim() || t.homework}.csv`,
      csvOf(sheetOf(t, rows, questions.length)),
      'text/csv',
    );
  const drawn = (row: Row) => {
    const question = chosen?.row === row ? chosen.question : undefined;
    return guard([row, t, showsHints, question], () => studentRow(page, row, showsHints, question));
  };
  const summary = t.summary(rows.length, mean.toFixed(1), questions.length);
  const done = Math.min(rows.length, expected);
  return html`<div class="actions">
      ${
        isBusy
          ? html`<span>${t.marking(done, expected)}</span
              ><progress aria-label=${t.classTable} max=${expected} value=${done}></progress>`
          : nothing
      }
      <b role="status">${isBusy ? nothing : summary}</b><span class="spring"></span>
      ${select(t.order, t.orders, gradebook.order, setOrder)}${button(t.downloadCsv, save, { disabled: isBusy })}
    </div>
    <div class="scroller">
      <table aria-label=${t.classTable} aria-busy=${isBusy} @keydown=${onKey}>
        <thead>
          <tr>
            <th scope="col">${t.name}</th>
            <th scope="col">${t.score}</th>
            ${showsHints ? html`<th scope="col">${t.hints}</th>` : nothing}
            ${questions.map((_, question) => heading(page, question))}
          </tr>
        </thead>
        <tbody>
          ${rows.map(drawn)}
        </tbody>
      </table>
    </div>
    ${legend(page, showsHints)}`;
}
