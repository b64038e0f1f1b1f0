// Piles in trays, which fill the room. Of the ways to arrange them, the one with the largest stones is taken.

import type { PileGroup } from '../../engine/types.ts';
import { clamp, range } from '../../numbers.ts';
import type { Room } from '../board.ts';
import {
  type Arrangement,
  type Lane,
  type Layout,
  lengthOf,
  linesFor,
  type Needs,
  PAGER,
  PITCH,
  type Tile,
} from './layout.ts';

/** In em: between trays, inside one, and the height of a head that is above its stones. */
const GAP = 0.3;
const PADDING = 0.25;
const HEAD = 2;
/** In em: the room for a pile's stones at the least, and where a pager lets it be more. */
const TIGHT = { width: 5, height: 2.3 };
const EASY = { width: 13, height: 2.8 };
/** In em: a stone that is easy to tap. More than that is worth less. */
const AMPLE = 2.4;

interface Plan {
  heads: 'beside' | 'above';
  across: number;
  perLine: number;
}

/** A plan with its measures, in em. */
interface Fit extends Plan {
  pitch: number;
  trayWidth: number;
  /** The room for a line of stones. */
  length: number;
  /** The lines of each lane, for each row of trays. */
  rows: number[][];
  /** The height of a lane, and of everything. */
  heightOf(lines: number): number;
  height: number;
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** A heap is as tall as a line of stones. */
function linesByRow(
  groups: PileGroup[],
  across: number,
  linesOf: (group: PileGroup) => number[],
): number[][] {
  const rows: number[][] = [];
  groups.forEach((group, index) => {
    const row = (rows[Math.floor(index / across)] ??= [1]);
    linesOf(group).forEach((lines, lane) => (row[lane] = Math.max(row[lane] ?? 1, lines)));
  });
  return rows;
}

function fit(plan: Plan, rows: number[][], needs: Needs, room: Room): Fit | undefined {
  const isBeside = plan.heads === 'beside';
  const trayWidth = (room.width / room.em + GAP) / plan.across - GAP;
  const length = trayWidth - 2 * PADDING - (isBeside ? needs.head + needs.worth : 0);
  if (isBeside ? length < TIGHT.width - 2 * PADDING : length < needs.head + needs.worth + 2.5)
    return undefined;
  const lanes = rows.flat();
  const heightAt = (pitch: number) => (lines: number) =>
    isBeside ? Math.max(TIGHT.height, lines * pitch + 2 * PADDING) : HEAD + lines * pitch + PADDING;
  const total = (pitch: number) =>
    sum(lanes.map(heightAt(pitch))) + rows.length * (needs.caption + needs.footer + GAP) - GAP;
  let pitch = Math.min(PITCH.most, length / lengthOf(plan.perLine));
  while (total(pitch) > room.height / room.em + 0.001) {
    if (pitch < PITCH.least / 2) return undefined;
    pitch *= 0.97;
  }
  return { ...plan, pitch, trayWidth, length, rows, heightOf: heightAt(pitch), height: total(pitch) };
}

/** One pile under another, each in one line, is the easiest to compare. Anything else must earn its place. */
function meritOf({ pitch, heads, across, rows }: Fit): number {
  const size = Math.min(pitch, (pitch + AMPLE) / 2);
  const wraps = rows.flat().some((lines) => lines > 1);
  return size * (heads === 'above' ? 0.88 : 1) * 0.86 ** (across - 1) * (wraps ? 0.8 : 1);
}

function bestFit(groups: PileGroup[], needs: Needs, room: Room, most: number): Fit | undefined {
  const drawn = groups.flatMap((group) => group.piles).filter((pile) => Number(pile.size) <= most);
  const longest = Math.max(0, ...drawn.map((pile) => Math.min(most, needs.places(pile))));
  const wrapped = longest > needs.shortestLine ? [5, 10, 20].filter((length) => length < longest) : [];
  const lengths = longest <= 25 ? [...wrapped, Math.max(longest, needs.shortestLine)] : wrapped;
  let best: Fit | undefined;
  for (const perLine of lengths) {
    const linesOf = (group: PileGroup) => group.piles.map((pile) => linesFor(pile, needs, perLine, most));
    for (let across = 1; across <= Math.min(groups.length, room.width / room.em / 7 + 1); across++) {
      const rows = linesByRow(groups, across, linesOf);
      for (const heads of ['beside', 'above'] as const) {
        const tried = fit({ heads, across, perLine }, rows, needs, room);
        if (tried && (!best || meritOf(tried) > meritOf(best))) best = tried;
      }
    }
  }
  return best;
}

/** For a room that holds not even one tray. */
function squeezed(groups: PileGroup[], needs: Needs, room: Room): Fit {
  const rows = groups.map((group) => range(Math.max(1, group.piles.length)).map(() => 1));
  const [width, height] = [room.width / room.em, room.height / room.em];
  const lane = (height - rows.length * (needs.caption + needs.footer)) / rows.flat().length;
  const plan = { heads: 'beside', across: 1, perLine: 5 } as const;
  return { ...plan, pitch: 0, trayWidth: width, length: 0, rows, heightOf: () => lane, height };
}

function place(groups: PileGroup[], needs: Needs, room: Room, most: number): Layout {
  const chosen = bestFit(groups, needs, room, most) ?? squeezed(groups, needs, room);
  const { heads, across, pitch, trayWidth, length, rows } = chosen;
  const isBeside = heads === 'beside';
  const wraps = rows.flat().some((lines) => lines > 1);
  let { perLine } = chosen;
  // A single line runs on to the tray's end, so that there is room to add stones.
  if (!wraps && pitch > 0) while (perLine < 30 && lengthOf(perLine + 1) * pitch <= length) perLine++;
  const spare = room.height / room.em - chosen.height;
  const stretch = clamp(spare / rows.flat().length, 0, 2.4);
  const heightsOf = (row: number[]) => row.map((lines) => chosen.heightOf(lines) + stretch);
  const trayHeights = rows.map((row) => needs.caption + needs.footer + sum(heightsOf(row)));
  const top = (spare - stretch * rows.flat().length) / 2;
  const indent = wraps ? (length - lengthOf(perLine) * pitch) / 2 : 0;
  const px = (ems: number) => Math.round(ems * room.em * 10) / 10;
  const box = (x: number, y: number, width: number, height: number) => ({
    x: px(x),
    y: px(y),
    width: px(width),
    height: px(height),
  });

  const tiles = groups.map((group, index): Tile => {
    const row = Math.floor(index / across);
    const x = (index % across) * (trayWidth + GAP);
    const y = top + sum(trayHeights.slice(0, row)) + row * GAP;
    const heights = heightsOf(rows[row]!);
    const left = x + PADDING + (isBeside ? needs.head : 0);
    const lanes = group.piles.map((pile, at): Lane => {
      const [laneTop, height] = [y + needs.caption + sum(heights.slice(0, at)), heights[at]!];
      const middle = laneTop + (height + (isBeside ? 0 : HEAD - PADDING)) / 2;
      return {
        ...pile,
        box: box(x, laneTop, trayWidth, height),
        head: isBeside
          ? box(x, laneTop, Math.min(needs.head, trayWidth), height)
          : box(x, laneTop, trayWidth - needs.worth, HEAD),
        x: px(left + indent + pitch / 2),
        y: px(middle - ((rows[row]![at]! - 1) * pitch) / 2),
        right: px(left + length),
        lines: linesFor(pile, needs, perLine, most),
      };
    });
    const worthHeight = isBeside ? trayHeights[row]! - needs.caption : HEAD;
    const worthWidth = pitch > 0 ? needs.worth : 0;
    const worth = needs.footer
      ? box(x, y + trayHeights[row]! - needs.footer, trayWidth, needs.footer)
      : box(x + trayWidth - worthWidth, y + needs.caption, worthWidth, worthHeight);
    return { group, box: box(x, y, trayWidth, trayHeights[row]!), worth, lanes };
  });
  return { ...room, heads, pitch: px(pitch), lineStep: px(pitch), perLine, tiles };
}

export const trays: Arrangement = {
  place,

  countFor(groups, { lanes, head, worth, caption, footer }, room) {
    const times = (whole: number, part: number) => Math.floor((whole + GAP) / (part + GAP));
    const [width, height] = [room.width / room.em, room.height / room.em];
    const fitting = (lane: typeof TIGHT, tall: number) =>
      Math.max(1, times(width, head + worth + lane.width)) *
      times(tall, caption + footer + lanes * lane.height);
    if (groups <= fitting(TIGHT, height)) return groups;
    return clamp(fitting(EASY, height - PAGER), 1, groups);
  },

  roomFor(groups, { lanes, head, worth, caption, footer }) {
    const across = clamp(Math.ceil((groups * lanes) / 8), 1, 4);
    const down = Math.min(Math.ceil(groups / across), Math.ceil(14 / lanes));
    const width = across * (head + worth + (across > 1 ? 15 : 24));
    return { width, height: Math.max(12 + caption, down * (caption + footer + lanes * 4)) };
  },
};
