// Where each pile and stone goes.

import type { PileGroup, PileView } from '../../engine/types.ts';
import { clamp } from '../../numbers.ts';
import type { TermFacts } from '../../state/term.ts';
import type { Room } from '../board.ts';

/** A larger pile is drawn as a heap. */
export const MOST_DRAWN = 20;

/** The scale changes in a few large steps, so that editing seldom moves the other piles. */
const SCALES = [10, 15, MOST_DRAWN + 2, MOST_DRAWN * 1.5];

export interface Columns {
  /** How many groups fit, and the width of one pile's column. */
  count: number;
  pile: number;
  /** The space on each side of a group. */
  margin: number;
  /** Columns in a group. */
  piles: number;
}

export interface Layout extends Omit<Columns, 'piles'> {
  width: number;
  /** The y of the ground, and the height of one stone. */
  ground: number;
  unit: number;
  levels: number;
  em: number;
  piles: (PileView & { x: number })[];
}

const marginOf = (facts: TermFacts, em: number) => (facts.width > 1 ? em * 0.4 : 0);

/** The width of a pile's column that just holds its numbers. */
function narrowestOf(facts: TermFacts, em: number): number {
  const digits = Math.max(facts.digits, facts.rows > 999 ? String(facts.rows).length : 0);
  return Math.max(3.1, digits * 0.72 + (digits > 2 ? 2.6 : 0)) * em;
}

/** The width in which all the piles stand at ease. */
export const roomyWidth = (facts: TermFacts, em: number): number =>
  Math.ceil(
    facts.rows * (Math.max(narrowestOf(facts, em), em * 6) * facts.columns + 2 * marginOf(facts, em)),
  ) + 1;

export function columnsFor(facts: TermFacts, room: Room): Columns {
  const piles = facts.columns;
  const [margin, narrowest] = [marginOf(facts, room.em), narrowestOf(facts, room.em)];
  const count = clamp(Math.floor(room.width / (narrowest * piles + 2 * margin)), 1, facts.rows);
  const widest = Math.max(narrowest, room.em * 7.5);
  return { count, margin, piles, pile: Math.min(widest, (room.width / count - 2 * margin) / piles) };
}

export const isHeap = (pile: PileView): boolean => BigInt(pile.size) > MOST_DRAWN;

export function levelsFor(groups: PileGroup[]): number {
  const piles = groups.flatMap((group) => group.piles);
  const drawn = piles.filter((pile) => !isHeap(pile));
  const tallest = Math.max(0, ...drawn.map((pile) => Number(pile.size)));
  // No stack may look taller than a heap.
  const needed = drawn.length < piles.length ? tallest * 1.4 : tallest + 2;
  return SCALES.find((levels) => levels >= needed)!;
}

export function layOut(
  groups: PileGroup[],
  columns: Columns,
  height: number,
  levels: number,
  em: number,
): Layout {
  const groupWidth = columns.pile * columns.piles + 2 * columns.margin;
  const piles = groups.flatMap((group, index) =>
    group.piles.map((pile, within) => ({
      ...pile,
      x:
        index * groupWidth +
        columns.margin +
        (within + 0.5 + (columns.piles - group.piles.length) / 2) * columns.pile,
    })),
  );
  const ground = height - em * 0.3;
  const unit = Math.min((ground - em * 0.8) / levels, columns.pile * 0.42);
  return { ...columns, width: groups.length * groupWidth, ground, unit, levels, em, piles };
}

/** The stone at a y, counted from 0 at the ground. Under the ground it is -1. */
export const levelAt = (layout: Layout, y: number): number =>
  clamp(Math.floor((layout.ground - y) / layout.unit), -1, Math.min(layout.levels, MOST_DRAWN) - 1);

export const pileAt = (layout: Layout, x: number): PileView =>
  layout.piles.reduce((nearest, pile) => (Math.abs(pile.x - x) < Math.abs(nearest.x - x) ? pile : nearest));
