// Which gesture suits a coin-turning game. The engine judges the move that comes of it.

import type { View } from '../state/view.ts';

/** How a move picks its places along a row or a column. */
export type Way = 'twins' | 'turning-turtles' | 'mock-turtles' | 'ruler';

const TARTANS: Record<string, string | undefined> = { 'turning-corners': 'twins,twins', rugs: 'ruler,ruler' };

/** For the rows and then the columns, if the game is a tartan. */
export function waysOf({ term }: View): [Way, Way] | undefined {
  const { game } = term.summary;
  return (TARTANS[game] ?? /^tartan:(.*)/.exec(game)?.[1])?.split(',') as [Way, Way] | undefined;
}

/** The first of two coins that settle a move. It is dropped when the position or the mode changes. */
export class FirstPick<Coin> {
  #picked?: { coin: Coin; version: number };

  in({ state, canMove }: View): Coin | undefined {
    if (!canMove || this.#picked?.version !== state.version) this.#picked = undefined;
    return this.#picked?.coin;
  }

  set({ state, term }: View, coin: Coin | undefined): void {
    this.#picked = coin === undefined ? undefined : { coin, version: state.version };
    term.draft(undefined);
  }
}
