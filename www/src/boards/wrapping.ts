// Places in a line that wraps, for rows of pins and strips of squares.

import { range } from '../numbers.ts';
import type { Point } from './drag.ts';

/** The part of a stretch of places that lies on one line, from column `first` up to `end`. */
export interface Segment {
  line: number;
  first: number;
  end: number;
}

export function segments(first: number, end: number, across: number): Segment[] {
  const top = Math.floor(first / across);
  return range(Math.max(0, Math.ceil(end / across) - top)).map((index) => {
    const line = top + index;
    return { line, first: Math.max(0, first - line * across), end: Math.min(across, end - line * across) };
  });
}

/** A path from the end of a line to the start of the next. It swings `out` at each side, and returns at height `level`. */
export const wayBack = (from: Point, level: number, to: Point, out: number): string =>
  `M${from.x} ${from.y}q${out} 0 ${out} ${out}V${level - out}q0 ${out} ${-out} ${out}` +
  `H${to.x}q${-out} 0 ${-out} ${out}V${to.y - out}q0 ${out} ${out} ${out}`;

/** How many places go on a line, so that all lines are about as long. */
export const evenly = (count: number, most: number): number =>
  Math.max(1, Math.ceil(count / Math.max(1, Math.ceil(count / Math.max(1, most)))));

export const bestOf = <T>(choices: T[], merit: (choice: T) => number): T | undefined =>
  choices.toSorted((a, b) => merit(b) - merit(a))[0];
