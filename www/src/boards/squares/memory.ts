// What a board of squares keeps from one drawing to the next.

import type { View } from '../../state/view.ts';
import type { Extent } from './grid.ts';

/** A board does not shrink during a game, or under the hand that edits it. */
export class SteadyExtent {
  #extent: Extent = { columns: 0, rows: 0 };
  #version = -1;

  of({ state, facts }: View, needed: Extent): Extent {
    const keeps = facts.played > 0 || state.version === this.#version;
    const { columns, rows } = keeps ? this.#extent : needed;
    this.#version = state.version;
    return (this.#extent = { columns: Math.max(columns, needed.columns), rows: Math.max(rows, needed.rows) });
  }

  /** The change that was just made was made on the board. */
  keep({ state }: View): void {
    this.#version = state.version;
  }
}

/** An answer of the engine, kept until the position, its search or the question changes. */
export class Kept<T> {
  #key?: string;
  #value!: T;

  get({ state, facts }: View, question: unknown[], ask: () => T): T {
    const key = [state.version, facts.isSolved, facts.isPending, ...question].join();
    if (key !== this.#key) this.#value = ask();
    this.#key = key;
    return this.#value;
  }
}
