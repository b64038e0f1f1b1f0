// Which coins are in view, and how large they are.

import { clamp } from '../../numbers.ts';
import type { Rectangle, TermFacts } from '../../state/term.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';

/** The bits of a coin's byte. The first two come from the engine. */
export const TAILS = 1;
export const FLIPPED = 2;

/** Sizes of a coin, in pixels. Smaller than `DETAILED` they are painted on a canvas. */
export const DETAILED = 26;
export const CLICKABLE = 9;
export const CLOSE_UP = 40;

export interface Window {
  /** The side of a coin's square, and the room for the numbers of rows and columns. */
  size: number;
  ruler: number;
  top: number;
  left: number;
  rows: number;
  columns: number;
  /** How many coins each way make one dot. It is 1 unless there are more coins than pixels. */
  block: number;
  /** Where the first coin's square starts. */
  origin: Point;
  fitsWhole: boolean;
}

type Extent = Pick<TermFacts, 'rows' | 'width'>;

const rulerFor = ({ em }: Pick<Room, 'em'>) => em * 1.7;
/** What a fitted grid leaves free, in widths of its ruler. */
const SPARE = 1.2;

/** The room that so many coins of this size just fit. */
export function roomFor(rows: number, columns: number, size: number, em: number): Room {
  const spare = rulerFor({ em }) * SPARE;
  return { width: columns * size + spare, height: rows * size + spare, em };
}

export function fittingSize(facts: Extent, room: Room): number {
  const ruler = rulerFor(room);
  return Math.min(
    (room.width - ruler * SPARE) / facts.width,
    (room.height - ruler * SPARE) / facts.rows,
    room.em * 6,
  );
}

export function windowOn(facts: Extent, room: Room, zoomedSize: number, scroll: Point): Window {
  const ruler = rulerFor(room);
  const size = Math.max(zoomedSize, fittingSize(facts, room));
  const along = (count: number, length: number, scrolled: number) => {
    const shown = clamp(Math.floor((length - ruler) / size), 1, count);
    const start = shown < count ? ruler : Math.max(ruler, (length + ruler / 2 - count * size) / 2);
    return { first: clamp(Math.round(scrolled / size), 0, count - shown), shown, start };
  };
  const down = along(facts.rows, room.height, scroll.y);
  const across = along(facts.width, room.width, scroll.x);
  return {
    size,
    ruler,
    top: down.first,
    left: across.first,
    rows: down.shown,
    columns: across.shown,
    block: Math.ceil(1 / size),
    origin: { x: across.start, y: down.start },
    fitsWhole: down.shown === facts.rows && across.shown === facts.width,
  };
}

/** The cell at a point, if there is one. */
export function cellAt(window: Window, width: number, { x, y }: Point): number | undefined {
  const row = Math.floor((y - window.origin.y) / window.size);
  const column = Math.floor((x - window.origin.x) / window.size);
  const inside = row >= 0 && row < window.rows && column >= 0 && column < window.columns;
  return inside ? (window.top + row) * width + window.left + column : undefined;
}

/** A cell's row and column within the window, if it is in view. */
export function placeIn(window: Rectangle, width: number, cell: number): Point | undefined {
  const [y, x] = [Math.floor(cell / width) - window.top, (cell % width) - window.left];
  return y >= 0 && y < window.rows && x >= 0 && x < window.columns ? { x, y } : undefined;
}
