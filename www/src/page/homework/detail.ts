// One student's question and answer, or how one question went.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { Keys } from '../../elements/link.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { iconButton } from '../../panels/controls.ts';
import type { Question } from '../../questions.ts';
import { keyOf } from '../../quiz/words.ts';
import { ownMoves } from '../../quiz/work.ts';
import { captionOf } from '../lessons/caption.ts';
import { stillOf } from '../lessons/picture.ts';
import type { Page } from '../state.ts';
import { answerOf } from './answer-text.ts';
import { type Cell, countOf, hintsOf } from './marking.ts';
import { SIGNS } from './table.ts';
import { questionSlides, varies } from './variant.ts';
import { wordsOf } from './words.ts';

const MOST_MISTAKES = 3;

const fact = (name: string, value: unknown) =>
  html`<dt>${name}</dt>
    <dd>${value}</dd>`;

const stillQuestion = (page: Page, question: Keys) => stillOf(page, { caption: '', question });

function rightAnswer(page: Page, question: Question | undefined): unknown {
  const { language } = page;
  const key = () => until(keyOf(question!, language).catch(MESSAGES[language].error), '…');
  return question ? fact(wordsOf(page).aRightAnswer, guard([question, language], key)) : nothing;
}

function oneAnswer(page: Page, cell: Cell): TemplateResult {
  const { verdict, keys, question, answer, hints, mark, error } = cell;
  const [t, words] = [wordsOf(page), MESSAGES[page.language]];
  const why = error ? words.error(error) : mark && !mark.correct && words.sentence(words.action(mark.reason));
  // Marking stops at a game's first mistake, which need not be the last move listed.
  const isGameWithMistake = mark?.finished && ownMoves(cell.line ?? []).length > 1;
  const where = isGameWithMistake && t.wrongMove(ownMoves(mark.moves).length);
  return html`<p>
      <b class="is-${verdict}">${SIGNS[verdict]} ${t.verdicts[verdict]}</b
      >${hints > 0 ? ` · ${t.hintCount(hints)}` : nothing}
    </p>
    <dl>
      ${answer ? fact(t.answer, answerOf(page, cell)) : nothing}${verdict === 'right' ? nothing : rightAnswer(page, question)}
    </dl>
    ${why ? html`<p class="note">${words.joined(where, why)}</p>` : nothing}${question ? stillQuestion(page, keys) : nothing}`;
}

function commonMistakes(page: Page, cells: Cell[]): unknown {
  const givers = new Map<string, Cell[]>();
  for (const cell of cells.filter(({ verdict }) => verdict === 'wrong'))
    givers.set(cell.answer, [...(givers.get(cell.answer) ?? []), cell]);
  const commonest = [...givers.values()].toSorted((a, b) => b.length - a.length).slice(0, MOST_MISTAKES);
  const lines = commonest.map(
    (same) => html`<p>${answerOf(page, same[0]!)} <small>× ${same.length}</small></p>`,
  );
  return lines.length > 0 ? fact(wordsOf(page).commonMistakes, lines) : nothing;
}

function allAnswers(page: Page, keys: Keys, cells: Cell[]): TemplateResult {
  const t = wordsOf(page);
  const verdicts = (['right', 'wrong', 'unfinished', 'blank', 'unmarked'] as const).filter(
    (each) => countOf(cells, each) > 0,
  );
  const isShared = !varies(keys);
  return html`<dl>
      ${verdicts.map((each) => fact(t.verdicts[each], countOf(cells, each)))}
      ${hintsOf(cells) > 0 ? fact(t.withHint, cells.filter((cell) => cell.hints > 0).length) : nothing}
      ${isShared ? [commonMistakes(page, cells), rightAnswer(page, cells[0]?.question)] : nothing}
    </dl>
    ${isShared ? stillQuestion(page, keys) : html`<p class="note">${t.ownVariants}</p>`}`;
}

export function detail(page: Page): unknown {
  const [t, { gradebook }] = [wordsOf(page), page.homework];
  const { chosen, rows, book } = gradebook;
  if (!chosen || !book.lesson || rows.length === 0) return nothing;
  const { question, row } = chosen;
  const slide = book.lesson.slides[questionSlides(book.lesson)[question]!]!;
  const close = () => {
    document.querySelector<HTMLElement>('.class-table [aria-pressed=true]')?.focus();
    gradebook.choose(undefined);
  };
  const title = [row?.result.name, t.question(question + 1)].filter(Boolean).join(' · ');
  return html`<aside class="card detail" aria-label=${title}>
    <header class="actions">
      <h2>${title}</h2>
      <span class="spring"></span>${iconButton('close', page.t.close, close, { kind: 'quiet' })}
    </header>
    ${
      row
        ? oneAnswer(page, row.cells[question]!)
        : allAnswers(
            page,
            slide.question!,
            rows.map(({ cells }) => cells[question]!),
          )
    }
    ${slide.caption ? html`<div class="note">${captionOf(slide)}</div>` : nothing}
  </aside>`;
}
