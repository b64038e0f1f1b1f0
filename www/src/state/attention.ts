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
}
