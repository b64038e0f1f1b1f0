// A drawing's places as text, such as `a:10,40 b:55,20`: hundredths of the room, from its top left corner.

import { clamp } from '../../numbers.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';
import { distance } from './curves.ts';
import type { Plan } from './figure.ts';

const ENTRY = /^(.+):(\d+(?:\.\d+)?),(\d+(?:\.\d+)?)$/;
/** In em. */
const [MARGIN, LEAST_STEP] = [0.8, 3];

/** A foot goes by its edge: `0-a`, and for a parallel one `0-a/2`. */
const nameOf = (key: string) => key.replace(/ 1$/, '').replace(' ', '/');

export function writeLayout(keys: string[], { places }: Plan, { width, height }: Room): string {
  const entry = (key: string, { x, y }: Point) =>
    `${nameOf(key)}:${Math.round((x * 100) / width)},${Math.round((y * 100) / height)}`;
  return keys.map((key) => entry(key, places.get(key)!)).join(' ');
}

/** Moves the points that the text names. There is no plan if it names none. */
export function arrangedAs(text: string, plan: Plan, { width, height, em }: Room): Plan | undefined {
  const along = (share: string, side: number) =>
    clamp((Number(share) * side) / 100, em * MARGIN, side - em * MARGIN);
  const given = new Map<string, Point>();
  for (const entry of text.split(' ')) {
    const [, name, x = '', y = ''] = ENTRY.exec(entry) ?? [];
    if (name && Number(x) <= 100 && Number(y) <= 100)
      given.set(name, { x: along(x, width), y: along(y, height) });
  }
  if (![...plan.places.keys()].some((key) => given.has(nameOf(key)))) return undefined;
  const places = new Map([...plan.places].map(([key, at]) => [key, given.get(nameOf(key)) ?? at]));
  // A way round the vertices is of no use once its ends have moved.
  const hasStayed = (key: string) => distance(places.get(key)!, plan.places.get(key)!) < plan.step / 2;
  const bends = new Map([...plan.bends].filter(([edge]) => edge.split('>').every(hasStayed)));
  const points = [...places.values()];
  const gapAt = (at: Point, index: number) =>
    Math.min(...points.slice(0, index).map((other) => distance(at, other)));
  const gap = Math.min(...points.map(gapAt));
  return { places, bends, step: Math.min(plan.step, Math.max(gap * 1.3, em * LEAST_STEP)) };
}
