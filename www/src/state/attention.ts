// What the user is looking at. None of it affects the game.

export const TABS = ['why', 'mex', 'table', 'graph', 'moves'] as const;
export type Tab = (typeof TABS)[number];

/** A part under the pointer. Without a slot, it stands for every part with that key. */
export interface Pointed {
  key: string;
  slot?: number;
}

export class Attention {
  /** The selected pile or coin. */
  cell = 0;
  pointed?: Pointed;
  tab: Tab = 'why';
  /** The keys of the parts followed in the mex panel. Empty means the selected part. */
  trail: string[] = [];
  /** The first value that the mex panel lists. */
  mexFrom = 0n;
  showsAllBits = false;
  /** How many of the graph's nodes are labelled. */
  labelled = 0;
  /** A cell that the board should bring into view, and whether to zoom in on it. */
  sought?: { cell: number; closely: boolean };

  select(cell: number): void {
    this.cell = cell;
    this.follow([]);
  }

  follow(trail: string[]): void {
    this.trail = trail;
    this.mexFrom = 0n;
  }

  isLit(slot: number, key: string | undefined): boolean {
    const pointed = this.pointed;
    return (
      pointed !== undefined && (pointed.slot === undefined ? pointed.key === key : pointed.slot === slot)
    );
  }
}
