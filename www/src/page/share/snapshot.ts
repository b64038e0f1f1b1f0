// A board of the page's own, for exports to be drawn from. It reveals what the element reveals.

import type { GrundyGame } from '../../elements/index.ts';
import { type Language, MESSAGES } from '../../i18n/index.ts';
import { GameState } from '../../state/game.ts';
import { stillView, type View } from '../../state/view.ts';

export function withSnapshot<T>(game: GrundyGame, language: Language, use: (view: View) => T): T {
  const state = new GameState(() => {});
  state.set('reveal', game.reveal);
  const { rules, ending, position, moves } = game;
  state.load({ game: game.game, rules, ending, position, moves, undone: '' });
  // The element has done any long search, so what is left is short.
  state.solveAtOnce();
  state.best.choose(game.best);
  try {
    return use(stillView(state, MESSAGES[language]));
  } finally {
    state.free();
  }
}

/** At most `most` of `count` places, around the one wanted. */
export function stretchAround(wanted: number, most: number, count: number): [first: number, end: number] {
  const first = Math.max(0, Math.min(wanted - Math.floor(most / 2), count - most));
  return [first, Math.min(count, first + most)];
}
