// The card that holds the verdict, with the position's value and what can be done next.

import { html, nothing, type TemplateResult } from 'lit';
import { gameOf } from '../engine/session.ts';
import type { Messages } from '../i18n/index.ts';
import type { GameState } from '../state/game.ts';
import { isPlaying, type View } from '../state/view.ts';
import { button, iconButton } from './controls.ts';
import { totalName, valueHtml } from './format.ts';
import { afterGame, emblem, newPosition, resultOf } from './game-over.ts';
import { quietSearchStatus, searchStatus } from './search-status.ts';
import { lacksToken, wordsFor } from './verdict.ts';

const TALL_PANELS = ['mex', 'table', 'graph'];

/** A long list may wrap after a comma, and so need not within a number. */
const breakable = (text: string) =>
  text.split(/,(?=\d{4})/).map((piece, index) => (index > 0 ? html`,<wbr />${piece}` : piece));

function total(view: View): TemplateResult | typeof nothing {
  const { t, facts, answer } = view;
  if (!answer.showsValues || facts.ending === 'misere' || lacksToken(view)) return nothing;
  if (facts.canRepeat && !answer.value) return nothing;
  const value = answer.value && html`<small>${totalName(view)}</small> ${valueHtml(answer.value)}`;
  return html`<span class="total" part="total">${value ?? html`<small>${t.valueUnknown}</small>`}</span>`;
}

function alternatives({ t, state, facts }: View): TemplateResult {
  const found = facts.alternatives;
  const lone = found?.count === 1;
  // The "next" button keeps its place in the template, and so its focus.
  return html`<div class="alternatives">
    ${found && iconButton('left', t.previousMove, () => state.stepAlternatives(-1), { kind: 'quiet', disabled: lone })}
    ${found && html`<small>${t.moveOf(found.chosen + 1, found.count, found.complete)}</small>`}
    ${button(found ? t.nextMove : t.otherMoves, () => state.stepAlternatives(1), {
      kind: found ? 'quiet bare' : 'quiet',
      icon: found && 'right',
      disabled: lone,
    })}
  </div>`;
}

function actions(view: View): TemplateResult {
  const { t, state, match, facts, answer } = view;
  if (lacksToken(view)) return html``;
  if (isPlaying(view) && facts.over) return afterGame(view);
  if (facts.over) return newPosition(view, '');
  if (match.isComputersTurn)
    return html`${match.isThinking ? nothing : button(t.letComputerMove, () => match.reply())}`;
  if (answer.best)
    return html`${button(t.makeMove, () => state.playBest(), { kind: 'winning' })}${alternatives(view)}`;
  return html`${answer.showsMove ? nothing : button(t.hint, () => state.reveal.giveHint())}`;
}

/** All that a verdict offers when only the board reacts. */
const playAgain = (view: View) =>
  view.state.presentation.controls === 'direct' && resultOf(view)
    ? html`<div class="actions">${button(view.t.playAgain, () => view.match.restart())}</div>`
    : nothing;

export const searching = ({ t, state, facts }: View) =>
  state.presentation.controls === 'none'
    ? quietSearchStatus(t, state.search)
    : searchStatus(t, state.search, () => state.solve(), gameOf(facts).rules || undefined);

export function verdict(view: View): TemplateResult {
  const { t, state, answer } = view;
  const { headline, lead, move, detail } = wordsFor(view);
  if (!view.facts.isSolved) {
    return html`<section class="verdict card" part="verdict">
      <header><strong>${headline}</strong></header>
      ${searching(view)}
      ${state.search.error && view.facts.ending === 'misere' ? html`<p class="note">${t.misereIsSearched}</p>` : nothing}
    </section>`;
  }
  const reveal = button(t.reveal[state.reveal.leaving], () => state.reveal.step(1), {
    kind: 'quiet reveal',
    icon: 'eye',
  });
  const isOver = isPlaying(view) && view.facts.over;
  // A tall panel needs the room more than a sentence that adds nothing.
  const mayBeBrief =
    !isPlaying(view) &&
    !answer.best &&
    state.reveal.hint === 'none' &&
    TALL_PANELS.includes(state.attention.tab);
  const result = lacksToken(view) ? undefined : resultOf(view);
  const buttons = html`<div class="actions ${isOver ? 'after-game' : ''}">
    ${actions(view)}<span class="spring"></span>
    ${isOver ? nothing : reveal}
  </div>`;
  return html`<section class="verdict card ${result ?? (mayBeBrief ? 'brief' : '')}" part="verdict">
    <header><strong>${result && emblem(result)}${headline}</strong>${total(view)}</header>
    <p>
      ${lead}${t.gap}${move && html`<span class="move" part="best-move">${breakable(move)}</span>`}${t.gap}${detail}
    </p>
    ${view.facts.isPending ? searching(view) : nothing}
    ${state.presentation.isWhole ? buttons : playAgain(view)}
  </section>`;
}

/** Stands in for the verdict while the input is bad, so that no old answer passes for a new one. */
export function noVerdict(state: GameState, t: Messages, error: unknown): TemplateResult {
  const recover = button(state.facts ? t.goBack : t.startAgain, () => state.recover());
  return html`<section class="verdict card" part="verdict">
    <header><strong>${t.noAnswer}</strong></header>
    ${error ?? html`<p>${state.facts ? t.lastGoodShown : t.fixInput}</p>`}
    ${state.presentation.controls === 'none' ? nothing : html`<div class="actions">${recover}</div>`}
  </section>`;
}
