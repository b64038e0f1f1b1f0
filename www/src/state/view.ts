import type { Messages } from '../i18n/index.ts';
import type { Answer, Facts } from './disclosure.ts';
import type { GameState } from './game.ts';
import { Match } from './match.ts';

/** What every board and panel is drawn from. */
export interface View {
  state: GameState;
  match: Match;
  t: Messages;
  facts: Facts;
  answer: Answer;
  /** Whether the mex panel is on offer. */
  canInspect: boolean;
  /** Selects a pile or coin, and opens its mex. */
  inspect(cell: number): void;
}

/** A board that is only drawn, and never played on. */
export function stillView(state: GameState, t: Messages): View {
  const { facts, answer } = state;
  return { state, t, facts: facts!, answer, match: new Match(state), canInspect: false, inspect() {} };
}
