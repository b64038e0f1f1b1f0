// The `layout` attribute: where the vertices of each drawing were put.

import type { GameState } from './game.ts';
import type { Term } from './term.ts';

/** One drawing's entries, without their prefix. A new object tells its board that the host has set them. */
export interface Arrangement {
  text: string;
}

export class Arrangements {
  /** By drawing, for one that turns up on another board when a sum loses a game. */
  readonly known = new Map<string, string>();
  readonly #state: GameState;
  readonly #ofTerms = new WeakMap<Term, Arrangement>();

  constructor(state: GameState) {
    this.#state = state;
  }

  of(term: Term): Arrangement | undefined {
    return this.#ofTerms.get(term);
  }

  get text(): string {
    const entries = (term: Term) =>
      (this.of(term)?.text.match(/\S+/g) ?? []).map((entry) => term.summary.prefix + entry);
    return this.#state.terms.flatMap(entries).join(' ');
  }

  ask(text: string): void {
    const [before, entries] = [this.text, text.match(/\S+/g) ?? []];
    this.known.clear();
    for (const term of this.#state.terms) {
      const { prefix, board } = term.facts;
      const own = entries.filter((entry) => entry.startsWith(prefix));
      if (board === 'graph' || board === 'hackenbush')
        this.#ofTerms.set(term, { text: own.map((entry) => entry.slice(prefix.length)).join(' ') });
    }
    if (this.text !== before) this.#state.announce();
  }

  /** What the user has done on a board. */
  note(term: Term, text: string): Arrangement {
    const own = this.of(term) ?? { text: '' };
    if (own.text !== text) this.#state.announce();
    this.#ofTerms.set(term, Object.assign(own, { text }));
    return own;
  }
}
