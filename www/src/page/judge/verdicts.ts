// The verdicts of a contest input, and the bar above a case that is on the board.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { download } from '../../elements/download.ts';
import { callEngine } from '../../engine/load.ts';
import type { Difference } from '../../engine/types.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { range } from '../../numbers.ts';
import { button, iconButton, select } from '../../panels/controls.ts';
import { errorNote } from '../../panels/error-note.ts';
import { copy } from '../clipboard.ts';
import { gameKeys, gameTitle } from '../games.ts';
import { textIfReadable, textOf } from '../source.ts';
import type { Page } from '../state.ts';
import type { Trial } from './contest.ts';

const LISTED = 50;
/** A larger input is not decoded again just to show the line of a mistake. */
const LONGEST_QUOTED = 8_000_000;

const nameOf = (page: Page, { format }: Trial) =>
  `${format.name} (${gameTitle(page, { game: format.game })})`;

function openCase(page: Page, { run, format }: Trial, index: number): void {
  page.contest.attempt(() => {
    page.showBoard({ game: format.game, position: callEngine(() => run.position(index)) }, 'given');
    page.contest.opened = { index, position: page.game.position };
  });
}

function question(page: Page): TemplateResult {
  const { t, contest, game } = page;
  const { fitting, trials, input } = contest;
  const choice = (trial: Trial) => button(nameOf(page, trial), () => page.sources.choose(trial.format.name));
  const asPosition = () =>
    contest.attempt(() =>
      page.showBoard({ ...gameKeys(game), ending: game.ending, position: textOf(input!) }, 'given'),
    );
  return html`<p role="status">${fitting.length > 0 ? t.fitsSeveral : t.fitsNone}</p>
    <div class="choices">
      ${(fitting.length > 0 ? fitting : trials).map(choice)}
      ${button(t.asPosition(gameTitle(page, game)), asPosition, { kind: 'quiet' })}
    </div>`;
}

function differenceText({ t }: Page, { index, expected, found }: Difference): string {
  if (expected === undefined) return t.outputTooLong(found!);
  return found === undefined ? t.outputTooShort(index + 1) : t.differs(index + 1, expected, found);
}

export function comparison(page: Page): unknown {
  const { t, contest } = page;
  const { difference, trial } = contest;
  if (!difference || !trial)
    return difference === null ? html`<p class="agrees" role="status">✓ ${t.outputsAgree}</p>` : nothing;
  const { index, expected } = difference;
  return html`<div class="choices">
    <p class="error" role="status">${differenceText(page, difference)}</p>
    ${expected === undefined ? nothing : button(t.openCase(index + 1), () => openCase(page, trial, index), { kind: 'confirm' })}
  </div>`;
}

function cases(page: Page, trial: Trial): TemplateResult {
  const { t, contest } = page;
  const words = MESSAGES[page.language];
  const count = trial.run.count();
  const first = Math.max(0, contest.firstListed - (contest.firstListed % LISTED));
  const turnTo = (index: number) => () => {
    contest.firstListed = index;
    page.redraw();
  };
  const row = (index: number) => {
    const { rows, columns, noun, verdict } = trial.run.row(index)!;
    const differs = contest.difference?.index === index;
    return html`<li>
      <button type="button" class=${differs ? 'differs' : ''} @click=${() => openCase(page, trial, index)}>
        <span>${differs ? '✗ ' : ''}${t.case(index + 1)}</span>
        <small>${words.nouns[noun].size({ rows, width: columns })}</small>
        <code>${verdict}</code>
        <small>${words.winners[verdict === trial.format.first ? 'first' : 'second']} ›</small>
      </button>
    </li>`;
  };
  const shown = range(Math.min(LISTED, count - first)).map((offset) => first + offset);
  const pager = html`${iconButton('left', words.earlier, turnTo(first - LISTED), { disabled: first === 0 })}
    <small>${words.inView(first + 1, first + shown.length, count)}</small>
    ${iconButton('right', words.later, turnTo(first + LISTED), { disabled: first + LISTED >= count })}`;
  const exports = html`${button(t.copyOutput, () => copy(page, trial.run.output()))}
  ${button(t.download('output.txt'), () => download('output.txt', trial.run.output()), { kind: 'quiet' })}`;
  return html`<ol class="cases">
      ${shown.map(row)}
    </ol>
    <div class="choices">
      ${count > LISTED ? pager : nothing}<span class="spring"></span>${trial.error ? nothing : exports}
    </div>`;
}

const quotable = ({ contest: { input } }: Page) =>
  input && input.bytes.length <= LONGEST_QUOTED ? textIfReadable(input) : undefined;

function findings(page: Page): unknown {
  const { t, contest } = page;
  const { trial, progress } = contest;
  if (progress !== undefined) {
    return html`<div class="choices">
      <progress value=${progress} aria-label=${t.reading}></progress
      >${button(MESSAGES[page.language].cancel, () => void page.sources.set('input', undefined, 'brought'))}
    </div>`;
  }
  if (contest.trials.length === 0) return html`<p class="note">${t.judgeIntro}</p>`;
  if (!trial) return question(page);
  const { error } = trial;
  const summary = error
    ? guard([error, page.language], () => errorNote(MESSAGES[page.language], error, quotable(page)))
    : html`<p class="note" role="status">
        ${(contest.chosen ? t.readAs : t.fitsOnly)(nameOf(page, trial), trial.run.count())}
      </p>`;
  return html`${summary}${cases(page, trial)}`;
}

export function verdicts(page: Page): TemplateResult {
  const { t, contest } = page;
  const formats = Object.fromEntries([
    ['', t.detectFormat],
    ...contest.trials.map((trial) => [trial.format.name, nameOf(page, trial)]),
  ]);
  return html`<section class="card verdicts">
    <div class="actions">
      <h2>${t.verdicts}</h2>
      <span class="spring"></span>
      ${contest.trials.length > 0 ? select(t.format, formats, contest.chosen, (format) => page.sources.choose(format)) : nothing}
    </div>
    ${contest.error && errorNote(MESSAGES[page.language], contest.error)}${findings(page)}
  </section>`;
}

/** Called when the board has changed. The judge's answer is for the case as it was read, and no other position. */
export function compareWithCase({ contest: { opened }, game }: Page): void {
  if (opened) opened.isChanged = !!game.error || game.moves !== '' || game.position !== opened.position;
}

export function caseBar(page: Page): unknown {
  const { t, contest, boards } = page;
  const { trial, opened } = contest;
  if (!trial || !opened || boards.isFromSlide) return undefined;
  const { index, isChanged } = opened;
  const count = trial.run.count();
  const words = MESSAGES[page.language];
  const open = (at: number) => () => openCase(page, trial, at);
  const answer = html`${t.caseOf(index + 1, count)} <code>${trial.run.row(index)!.verdict}</code>`;
  return html`<section class="case card" aria-label=${t.views.judge}>
    <p>${isChanged ? t.caseChanged(index + 1) : answer}</p>
    <div class="actions">
      ${isChanged ? iconButton('undo', t.openCase(index + 1), open(index), { kind: 'quiet' }) : nothing}
      ${iconButton('left', words.earlier, open(index - 1), { disabled: index === 0 })}
      ${iconButton('right', words.later, open(index + 1), { disabled: index === count - 1 })}
      ${button(t.allCases, () => page.showView('judge'), { kind: 'quiet' })}
    </div>
  </section>`;
}
