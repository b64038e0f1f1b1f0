// Where each pile and stone goes. A pile is a line of stones, in fives, which wraps where that makes them larger.

import type { PileGroup, PileView } from '../../engine/types.ts';
import { clamp } from '../../numbers.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';

/** A larger pile is drawn as a heap, with its number. */
export const MOST_DRAWN = 60;
/** The space after every fifth stone, in stones. */
const FIVES_GAP = 0.3;
/** In em: the most room that a stone gets, and the least in which it can be counted. */
export const PITCH = { most: 5.6, least: 0.62 };

/** The pager's height in em, as in pile-controls.css. */
export const PAGER = 3;

export interface Box extends Point {
  width: number;
  height: number;
}

/** One pile's place. `x` and `y` are the middle of its first stone. */
export interface Lane extends PileView, Point {
  /** All that belongs to it, and within that the place of its name and size. */
  box: Box;
  head: Box;
  /** Where its room for stones ends. */
  right: number;
  /** It has room for this many lines of stones. A heap has none. */
  lines: number;
}

/** One group's place: a tray, or a stair. */
export interface Tile {
  group: PileGroup;
  box: Box;
  worth: Box;
  lanes: Lane[];
}

export interface Layout extends Room {
  /** Where a pile's name and size stand, against its stones. */
  heads: 'beside' | 'above' | 'below';
  /** From one stone to the next in a line, and to the next line. Lines go upwards on stairs. */
  pitch: number;
  lineStep: number;
  perLine: number;
  /** A stone's share of its pitch, if it is not all of it. */
  stoneScale?: number;
  tiles: Tile[];
}

/** What a layout has to hold, besides the groups. Lengths are in em. */
export interface Needs {
  /** How many stones a pile needs room for. */
  places(pile: PileView): number;
  /** The most piles in a group. */
  lanes: number;
  /** Piles up to this size stay in one line, which has room for this many. */
  shortestLine: number;
  /** The widths of a pile's name and size, and of a group's value. */
  head: number;
  worth: number;
  /** The heights of a line over a group's piles, and of one under them for a value that is too long to go beside. */
  caption: number;
  footer: number;
}

/** Lays out the groups that are in view. */
export interface Arrangement {
  /** How many of so many groups are shown. It does not depend on their sizes. */
  countFor(groups: number, needs: Omit<Needs, 'places'>, room: Room): number;
  /** Piles of over `most` stones are heaps. */
  place(groups: PileGroup[], needs: Needs, room: Room, most: number): Layout;
  /** A room, in em, in which so many groups stand at ease. */
  roomFor(groups: number, needs: Omit<Needs, 'places'>): { width: number; height: number };
}

/** In a crowd, the larger piles become heaps, so that the rest can be counted. */
export function layOut(arrangement: Arrangement, groups: PileGroup[], needs: Needs, room: Room): Layout {
  for (const most of [MOST_DRAWN, 30, 10]) {
    const layout = arrangement.place(groups, needs, room, most);
    if (layout.pitch >= PITCH.least * room.em) return layout;
  }
  return arrangement.place(groups, needs, room, 0);
}

export function linesFor(pile: PileView, needs: Needs, perLine: number, most: number): number {
  return Number(pile.size) > most ? 0 : Math.max(1, Math.ceil(Math.min(needs.places(pile), most) / perLine));
}

export const isHeap = (lane: Lane): boolean => lane.lines === 0;

export const lanesOf = (layout: Layout): Lane[] => layout.tiles.flatMap((tile) => tile.lanes);

export const placesIn = (layout: Layout, lane: Lane): number =>
  Math.min(MOST_DRAWN, lane.lines * layout.perLine);

/** The length of a line of so many stones, in stones. */
export const lengthOf = (stones: number): number => stones + Math.floor((stones - 1) / 5) * FIVES_GAP;

/** The middle of a stone, which is counted from 0. */
export const centreOf = ({ pitch, lineStep, perLine }: Layout, lane: Lane, level: number): Point => ({
  x: lane.x + (lengthOf((level % perLine) + 1) - 1) * pitch,
  y: lane.y + Math.floor(level / perLine) * lineStep,
});

export const holds = (box: Box, { x, y }: Point, slack = 0): boolean =>
  x >= box.x - slack &&
  x <= box.x + box.width + slack &&
  y >= box.y - slack &&
  y <= box.y + box.height + slack;

export interface Spot {
  /** The nearest place, or -1 before the first. It may be past the last. */
  level: number;
  /** Whether the point is on that place, or close to it. */
  isOn: boolean;
}

/** With `isCut`, the gap before a stone counts as that stone, since people aim at either. */
export function spotAt(layout: Layout, lane: Lane, { x, y }: Point, isCut = false): Spot {
  const { pitch, lineStep, perLine, em } = layout;
  const line = clamp(Math.round((y - lane.y) / lineStep), 0, lane.lines - 1);
  const along = (x - lane.x) / pitch + (isCut ? 0.8 : 0.5);
  const five = clamp(Math.floor((along + FIVES_GAP / 2) / (5 + FIVES_GAP)), 0, Math.ceil(perLine / 5) - 1);
  const column = five * 5 + clamp(Math.floor(along - five * (5 + FIVES_GAP)), 0, 4);
  const [isBefore, isAfter] = [along < 0, along > lengthOf(perLine)];
  const isLevel = Math.abs(y - lane.y - line * lineStep) < pitch / 2 + em * 0.6;
  const level = line * perLine + (isBefore ? -1 : isAfter ? perLine : column);
  return { level, isOn: isLevel && !isBefore && !isAfter };
}
