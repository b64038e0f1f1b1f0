// Which of several winning moves is on show. It is named by its text, which means the same in every release.

import type { GameState } from './game.ts';

export class BestMove {
  readonly #state: GameState;
  /** What was asked for while the position was still being searched. */
  #waiting?: { text: string; version: number };

  constructor(state: GameState) {
    this.#state = state;
  }

  get #shown(): string {
    return this.#state.ask((board) => board.text('best'));
  }

  /** Empty for the move that the engine gives first. */
  get chosen(): string {
    const { facts, fault, version } = this.#state;
    if (this.#waiting?.version === version) return this.#waiting.text;
    return !fault && facts?.alternatives?.chosen ? this.#shown : '';
  }

  /** A text that is no winning move means the first. */
  choose(text: string): void {
    const state = this.#state;
    const isSolved = state.facts?.isPending === false;
    this.#waiting = isSolved ? undefined : { text, version: state.version };
    if (!isSolved || state.fault || text === this.chosen || !this.#shown) return;
    state.stepAlternatives(-(state.facts?.alternatives?.chosen ?? 0));
    // A whole round ends at the first again.
    const round = text ? (state.facts?.alternatives?.count ?? 0) : 0;
    for (let step = 0; step < round && this.#shown !== text; step++) state.stepAlternatives(1);
  }

  solved(): void {
    if (this.#waiting?.version === this.#state.version) this.choose(this.#waiting.text);
  }
}
