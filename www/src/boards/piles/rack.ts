// The trays that a board pages through. A tray holds a slot, or one pile of a list that is spread out.

import type { PileGroup } from '../../engine/types.ts';
import type { View } from '../../state/view.ts';
import { asShown, listPrefix } from './lists.ts';

/** Spreading reads every slot. */
const MOST_SPREAD = 200;

/** How a pager counts. */
export interface Tally {
  trays: number;
  /** The piles or parts in one tray, and in the whole position. */
  each: number;
  all: number;
}

export interface Rack extends Tally {
  /** The most piles in a tray. */
  lanes: number;
  isSpread: boolean;
  /** The most letters that go before a pile's name, to say which list it is of. */
  longestName: number;
  groups(first: number, end: number): PileGroup[];
  trayOf(cell: number): number;
}

export function tallyOf({ facts: { rows, width, noun } }: View): Tally {
  const each = noun === 'part' ? 1 : width;
  return { trays: rows, each, all: rows * each };
}

/** What is said of the whole part goes on its first tray. */
function spread({ term, facts }: View, group: PileGroup): PileGroup[] {
  if (group.piles.length === 0) return term.isOneList && !group.kind ? [] : [group];
  // The verdict has the value of a list that stands alone.
  const isWholePosition = term.isOneList && !facts.isSum;
  return group.piles.map((pile, index) => ({
    ...group,
    piles: [pile],
    part: index === 0 && !isWholePosition ? group.part : undefined,
    leaves: index === 0 ? group.leaves : undefined,
  }));
}

export function rackOf(view: View): Rack {
  const { term, facts } = view;
  const groups = (first: number, end: number) => term.piles(first, end).map((own) => asShown(view, own));
  if (!facts.hasLists || facts.rows > MOST_SPREAD) {
    const trayOf = (cell: number) => term.slotOfCell(cell);
    return { ...tallyOf(view), lanes: facts.columns, isSpread: false, longestName: 0, groups, trayOf };
  }
  const lists = groups(0, facts.rows);
  const trays = lists.flatMap((group) => spread(view, group));
  const startOf = ({ slot, piles }: PileGroup) => piles[0]?.cell ?? term.cellOfSlot(slot);
  return {
    trays: trays.length,
    each: 1,
    all: lists.reduce((all, { list }) => all + (list?.hidden ?? 0), trays.length),
    lanes: 1,
    isSpread: true,
    longestName: Math.max(0, ...lists.map((group) => listPrefix(view, group).length)),
    groups: (first, end) => trays.slice(first, end),
    trayOf: (cell) => trays.findLastIndex((tray) => startOf(tray) <= cell),
  };
}
