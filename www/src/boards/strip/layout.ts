// Fits a strip of squares into a room, on one line or several.

import { clamp, range } from '../../numbers.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';
import { bestOf, evenly, wayBack } from '../wrapping.ts';

/** In em: the band that holds the squares' numbers, and the one under it for values. */
export const [NUMBERS, VALUES] = [1.15, 1.75];
const [GAP, MARGIN, LEAST_PITCH, MOST_PITCH] = [0.5, 0.2, 1.35, 6];
/** In em. The strip is not broken to make squares larger than this, or only a little larger. */
const AMPLE = 2.4;
/** So few squares would look like a grid if they were wrapped. */
const SHORT = 8;
/** The height of a heap over the strip, in em at the least and as a share of a square at the most. */
const [THINNEST, THICKEST] = [0.42, 0.4];

export interface Needs {
  /** The first square's number, and how many there are. */
  least: number;
  count: number;
  /** How many heaps lie one over another. */
  tiers: number;
  hasValues: boolean;
}

export interface Layout extends Room, Needs {
  pitch: number;
  across: number;
  lines: number;
  tier: number;
  lineHeight: number;
  /** The corner of the first square. */
  corner: Point;
}

export function arrange(needs: Needs, { width, height, em }: Room, across: number): Layout {
  const { count, tiers, hasValues } = needs;
  const lines = Math.ceil(count / across);
  const under = (NUMBERS + (hasValues ? VALUES : 0) + GAP) * em;
  const spare = height / lines - under;
  const pitch = Math.min((width - 2 * MARGIN * em) / across, spare - tiers * THINNEST * em, MOST_PITCH * em);
  const tier = tiers && Math.min((spare - pitch) / tiers, pitch * THICKEST);
  const lineHeight = tiers * tier + pitch + under;
  const corner = {
    x: (width - across * pitch) / 2,
    y: (height - lines * lineHeight + GAP * em) / 2 + tiers * tier,
  };
  return { ...needs, width, height, em, pitch, across, lines, tier, lineHeight, corner };
}

export function layOut(needs: Needs, room: Room): Layout {
  const choices = range(8).map((lines) =>
    arrange(needs, room, evenly(needs.count, Math.ceil(needs.count / (lines + 1)))),
  );
  const whole = choices[0]!;
  const isAmple =
    whole.pitch >= Math.min(AMPLE * room.em, bestOf(choices, (each) => each.pitch)!.pitch * 0.85);
  return isAmple || (needs.count <= SHORT && isLegible(whole))
    ? whole
    : bestOf(choices, ({ pitch, lines }) => pitch * 0.93 ** lines)!;
}

export const isLegible = ({ pitch, em }: Layout): boolean => pitch >= LEAST_PITCH * em;

/** The top of a line's squares, some columns from its start. */
export const topAt = ({ corner, pitch, lineHeight }: Layout, line: number, column: number): Point => ({
  x: corner.x + column * pitch,
  y: corner.y + line * lineHeight,
});

/** Joins a line to the next. */
export function wayOn(layout: Layout, line: number): string {
  const { pitch, across, tiers, tier, em } = layout;
  const [end, start] = [topAt(layout, line, across), topAt(layout, line + 1, 0)];
  const middle = ({ x, y }: Point) => ({ x, y: y + pitch / 2 });
  return wayBack(middle(end), start.y - tiers * tier - (GAP * em) / 2, middle(start), em * 0.45);
}

export function middleOf(layout: Layout, square: number): Point {
  const place = square - layout.least;
  const { x, y } = topAt(layout, Math.floor(place / layout.across), (place % layout.across) + 0.5);
  return { x, y: y + layout.pitch / 2 };
}

/** The square at a point, or within `margin` of it. */
export function squareAt(layout: Layout, at: Point, margin = 0): number | undefined {
  const { corner, pitch, lineHeight, across, lines, least, count, em } = layout;
  const tall = pitch + NUMBERS * em;
  const line = clamp(Math.round((at.y - corner.y - tall / 2) / lineHeight), 0, lines - 1);
  const column = clamp(Math.floor((at.x - corner.x) / pitch), 0, Math.min(across, count - line * across) - 1);
  const { x, y } = topAt(layout, line, column + 0.5);
  const isNear =
    Math.abs(at.x - x) <= pitch / 2 + margin && Math.abs(at.y - y - tall / 2) <= tall / 2 + margin;
  return isNear ? least + line * across + column : undefined;
}
