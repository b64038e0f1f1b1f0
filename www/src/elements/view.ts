import type { Messages } from '../i18n/index.ts';
import type { Answer, Facts } from '../state/disclosure.ts';
import type { GameState } from '../state/game.ts';
import type { Match } from '../state/match.ts';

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
