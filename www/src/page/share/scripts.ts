// Which of the two scripts a post needs.

import type { Keys } from '../../elements/link.ts';
import { Session } from '../../engine/session.ts';

export const FULL_SCRIPT = 'grundy-lab.js';
export const CORE_SCRIPT = 'grundy-lab.core.js';

export type Script = typeof FULL_SCRIPT | typeof CORE_SCRIPT;

/** From the build, which asks the core's engine. */
declare const CORE_GAMES: string[];

/** Only the engine can read which games a position has. */
function gamesOnBoard(game: string, position: string, isMisere: boolean): string[] {
  const ending = isMisere ? 'misere' : 'normal';
  const session = new Session({ game, position, rules: '', ending, moves: '', undone: '' });
  try {
    return session.ask((board) => board.summary().terms.map((term) => term.game));
  } finally {
    session.free();
  }
}

export function smallestScript({ view, game, rules, highlight, ask, ending, position = '' }: Keys): Script {
  // A highlight is an expression, which only the rules language can read.
  if (rules || highlight || ask || !game || !CORE_GAMES.includes(game)) return FULL_SCRIPT;
  const fits =
    view || gamesOnBoard(game, position, ending === 'misere').every((each) => CORE_GAMES.includes(each));
  return fits ? CORE_SCRIPT : FULL_SCRIPT;
}
