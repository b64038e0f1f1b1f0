// The end of a game: how it looks, and what it offers next.

import { html, type TemplateResult } from 'lit';
import type { Mistake } from '../engine/types.ts';
import { randomSeed } from '../state/game.ts';
import type { Player } from '../state/match.ts';
import type { View } from '../state/view.ts';
import { button } from './controls.ts';

type Result = 'victory' | 'defeat';

const EMBLEMS: Record<Result, string> = {
  victory: 'M7 4h10v6a5 5 0 01-10 0zM7 6H4q0 6 4 6M17 6h3q0 6-4 6M12 15v5M8 20h8',
  defeat: 'M6 21V4M6 5q3-2 6 0t7 0v9q-4 2-7 0t-6 0',
};

/** Most random positions are won, so few tries are needed. */
const MOST_TRIES = 12;

/** The loser's last chance. */
export function fatalMistake({ state, facts }: View): Mistake | undefined {
  return state
    .ask((board) => board.moveList())
    .mistakes.findLast(({ index }) => (facts.played - index) % 2 === Number(facts.ending === 'misere'));
}

const victor = ({ match, facts, answer }: View): Player =>
  match.playerAt(facts.played + Number(answer.winner !== 'first'));

/** Of a game that was played to its end. Between two people, somebody has always won. */
export function resultOf(view: View): Result | undefined {
  const { state, facts } = view;
  if (state.settings.mode !== 'play' || !facts.over || facts.played === 0) return undefined;
  return victor(view) === 'computer' ? 'defeat' : 'victory';
}

export const emblem = (result: Result): TemplateResult =>
  html`<span class="emblem"
    ><svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${EMBLEMS[result]} /></svg
  ></span>`;

/** A random position that the user can win. The tries count as typing, and so are undone together. */
function deal({ state, match }: View): void {
  const wanted = match.playerAt(0) === 'computer' ? 'second' : 'first';
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    state.typePosition(state.ask((board) => board.randomText(wanted === 'second', randomSeed())));
    if (state.ask((board) => board.summary().winner ?? wanted) === wanted) break;
  }
  state.leaveField();
}

export const newPosition = (view: View, kind = 'confirm'): TemplateResult =>
  button(view.t.newPosition, () => deal(view), { kind });

function afterBeatingComputer(view: View): TemplateResult {
  const { t, state, match } = view;
  const harder = () => {
    match.seat({ opponent: 'perfect' });
    deal(view);
  };
  if (state.settings.opponent === 'casual')
    return html`${button(t.harder, harder, { kind: 'confirm' })}${newPosition(view, '')}`;
  const { chooseGame } = match;
  const other = chooseGame ? button(t.otherGames, chooseGame) : button(t.playAgain, () => match.restart());
  return html`${newPosition(view)}${other}`;
}

function afterLoss(view: View): TemplateResult {
  const { t, state, match, facts } = view;
  const mistake = fatalMistake(view);
  const losersTurn = mistake?.index ?? (facts.played - Number(facts.ending === 'misere')) % 2;
  const explain = () => {
    match.jump(losersTurn);
    state.attention.tab = 'why';
    state.reveal.giveHint('move');
  };
  const swapSides = () => match.seat({ starts: state.settings.starts === 'you' ? 'opponent' : 'you' });
  // Without a mistake to mend, only the other side or another position can be won.
  const afresh = state.settings.opponent === 'human' ? newPosition(view, '') : button(t.swapSides, swapSides);
  return html`${button(t.showWhy, explain, { kind: 'confirm' })}
  ${mistake ? button(t.retry, () => match.jump(losersTurn)) : afresh}
  ${button(t.playAgain, () => match.restart(), { kind: 'quiet' })}`;
}

export function afterGame(view: View): TemplateResult {
  if (view.facts.played === 0) return newPosition(view);
  return victor(view) === 'you' ? afterBeatingComputer(view) : afterLoss(view);
}
