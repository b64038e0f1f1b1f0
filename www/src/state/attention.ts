// What the user is looking at. None of it affects the game.

export const TABS = ['why', 'mex', 'table', 'graph', 'moves'] as const;
export type Tab = (typeof TABS)[number];

export class Attention {
  tab: Tab = 'why';
  /** Which game of a sum the toolbar and the panels are about. */
  term = 0;
  showsAllBits = false;
  /** How many of the graph's nodes are labelled. */
  labelled = 0;
  /** The step of the figure that is on show. */
  step = 0;
  labels: 'values' | 'outcomes' = 'values';
  /** A bare set of numbers, as the author wrote it, in place of the selected part's options. */
  numbers?: string;
  /** The last size of a table that fills. */
  to?: number;
}
