// What the user is looking at. None of it affects the game.

import type { Presentation } from './presentation.ts';

export const TABS = ['why', 'mex', 'table', 'graph', 'moves'] as const;
export type Tab = (typeof TABS)[number];

export class Attention {
  readonly #presentation: Presentation;
  tab: Tab = 'why';
  /** Which game of a sum the toolbar and the panels are about. */
  term = 0;
  showsAllBits = false;
  /** How many of the graph's nodes are labelled. */
  labelled = 0;

  constructor(presentation: Presentation) {
    this.#presentation = presentation;
  }

  get numbers(): string | undefined {
    return this.#presentation.numbers;
  }
}
