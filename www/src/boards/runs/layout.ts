// Fits lanes into a room. A long lane wraps inside its tray, and short ones may stand side by side.

import { clamp, range } from '../../numbers.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';
import { bestOf, evenly } from '../wrapping.ts';

/** In em. The label goes under each line. */
export const [PADDING, LABEL] = [0.5, 2.1];
const [GAP, NARROWEST, LEAST_PITCH, MOST_PITCH] = [0.45, 3.4, 0.9, 5.4];
/** A line that is whole reads better than a wrapped one, until its places are this much smaller. */
const WRAPPED = 0.62;
/** In em. A place that is wider than this is no reason to wrap. */
const AMPLE = 2.6;
/** Lanes one under another are clearer than side by side, until they are this much smaller. */
const SHARED = 0.7;

export interface Tray extends Point {
  width: number;
  height: number;
  places: number;
  across: number;
}

export interface Layout extends Room {
  /** The width and height of one place. */
  pitch: number;
  tall: number;
  lineHeight: number;
  trays: Tray[];
}

/** `aspect` is a place's height over its width. */
export interface Needs {
  places: number[];
  aspect: number;
}

/** It is as high as it has to be. */
export function arrange(
  { places, aspect }: Needs,
  pitch: number,
  width: number,
  em: number,
  shares: boolean,
): Layout {
  const [tall, gap] = [pitch * aspect, GAP * em];
  const lineHeight = tall + (PADDING + LABEL) * em;
  const shelves: Tray[][] = [];
  const widthOf = (shelf: Tray[]) => shelf.reduce((sum, tray) => sum + tray.width + gap, -gap);
  for (const count of places) {
    const across = evenly(count, Math.floor((width - 2 * PADDING * em) / pitch));
    const tray = {
      x: 0,
      y: 0,
      width: Math.max(across * pitch + 2 * PADDING * em, NARROWEST * em),
      height: Math.max(1, Math.ceil(count / across)) * lineHeight,
      places: count,
      across,
    };
    const last = shelves.at(-1);
    if (shares && last && widthOf([...last, tray]) <= width) last.push(tray);
    else shelves.push([tray]);
  }
  let y = 0;
  for (const shelf of shelves) {
    let x = (width - widthOf(shelf)) / 2;
    for (const tray of shelf) {
      Object.assign(tray, { x, y });
      x += tray.width + gap;
    }
    y += Math.max(...shelf.map((tray) => tray.height)) + gap;
  }
  return { width, height: Math.max(0, y - gap), em, pitch, tall, lineHeight, trays: shelves.flat() };
}

/** The largest that fits, in the middle of the room. */
export function layOut(needs: Needs, { width, height, em }: Room): Layout | undefined {
  const pitches = range((MOST_PITCH - LEAST_PITCH) * 10).map((step) => (LEAST_PITCH + step / 10) * em);
  const fitting = pitches
    .flatMap((pitch) => [false, true].map((shares) => arrange(needs, pitch, width, em, shares)))
    .filter((layout) => layout.height <= height);
  const merit = ({ pitch, trays }: Layout) => {
    const lines = Math.max(...trays.map((tray) => Math.ceil(tray.places / tray.across)));
    const size = lines > 1 ? Math.min(pitch, AMPLE * em + pitch / 100) * WRAPPED * 0.9 ** (lines - 2) : pitch;
    return size * (new Set(trays.map((tray) => tray.y)).size < trays.length ? SHARED : 1);
  };
  const best = bestOf(fitting, merit);
  for (const tray of best?.trays ?? []) tray.y += (height - best!.height) / 2;
  return best && { ...best, height };
}

const leftOf = ({ pitch }: Layout, tray: Tray) => tray.x + (tray.width - tray.across * pitch) / 2;

/** The point on the floor of a line, some columns from its start. */
export const floorAt = (layout: Layout, tray: Tray, line: number, column: number): Point => ({
  x: leftOf(layout, tray) + column * layout.pitch,
  y: tray.y + (line + 1) * layout.lineHeight - LABEL * layout.em,
});

/** The middle of a place's foot. */
export const footOf = (layout: Layout, tray: Tray, place: number): Point =>
  floorAt(layout, tray, Math.floor(place / tray.across), (place % tray.across) + 0.5);

/** How many places along its lane a point is, with a fraction. */
export function along(layout: Layout, tray: Tray, { x, y }: Point): number {
  const line = clamp(
    Math.floor((y - tray.y) / layout.lineHeight),
    0,
    Math.round(tray.height / layout.lineHeight) - 1,
  );
  return line * tray.across + clamp((x - leftOf(layout, tray)) / layout.pitch, 0, tray.across - 0.001);
}

export const holds = ({ x, y, width, height }: Tray, at: Point, margin = 0): boolean =>
  at.x >= x - margin && at.x <= x + width + margin && at.y >= y - margin && at.y <= y + height + margin;
