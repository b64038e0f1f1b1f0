// Plane geometry. A curve is a list of points, close enough together to look smooth.

import { clamp, range } from '../../numbers.ts';
import type { Point } from '../drag.ts';

export type Curve = Point[];

export const TURN = 2 * Math.PI;
export const UP = -TURN / 4;

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const angleTo = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const towards = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The first of the items that cost least. */
export function cheapest<Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item | undefined {
  let [best, least]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}

export function distanceFrom(curve: Curve, point: Point): number {
  let least = distance(curve[0]!, point);
  for (let index = 1; index < curve.length; index++) {
    const a = curve[index - 1]!;
    const b = curve[index]!;
    const share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
    least = Math.min(least, distance(between(a, b, clamp(share || 0, 0, 1)), point));
  }
  return least;
}

const isLeftOf = (a: Point, b: Point, point: Point) =>
  (b.x - a.x) * (point.y - a.y) < (b.y - a.y) * (point.x - a.x);

export const crosses = (curve: Curve, a: Point, b: Point): boolean =>
  curve.slice(1).some((end, index) => {
    const start = curve[index]!;
    return (
      isLeftOf(a, b, start) !== isLeftOf(a, b, end) && isLeftOf(start, end, a) !== isLeftOf(start, end, b)
    );
  });

const sampled = (count: number, pointAt: (share: number) => Point): Curve =>
  range(count + 1).map((index) => pointAt(index / count));

/** Its middle is `bow` to the left of the straight line. */
export function bowed(from: Point, to: Point, bow: number): Curve {
  if (bow === 0) return [from, to];
  const left = angleTo(from, to) + UP;
  return sampled(16, (share) => towards(between(from, to, share), left, 4 * bow * share * (1 - share)));
}

/** The same way, with its corners rounded off. */
export function rounded(way: Curve, rounds = 3): Curve {
  if (rounds === 0) return way;
  const cut = way.slice(1).flatMap((end, index) => [0.25, 0.75].map((at) => between(way[index]!, end, at)));
  return rounded([way[0]!, ...cut.slice(1, -1), way.at(-1)!], rounds - 1);
}

/** A petal that opens `spread` to either side. At a quarter turn it is a circle. */
export function petal(root: Point, angle: number, length: number, spread: number): Curve {
  const fullness = spread < TURN / 4 ? 0.55 : 1;
  return sampled(36, (share) =>
    towards(root, angle + (2 * share - 1) * spread, length * Math.sin(Math.PI * share) ** fullness),
  );
}

export const lengthOf = (curve: Curve): number =>
  curve.reduce((sum, point, index) => sum + distance(curve[index - 1] ?? point, point), 0);

/** What is left of a curve once its start is cut off. */
export function beyond(curve: Curve, length: number): Curve {
  for (let index = 1; index < curve.length; index++) {
    const step = distance(curve[index - 1]!, curve[index]!);
    if (step > length)
      return [between(curve[index - 1]!, curve[index]!, length / step), ...curve.slice(index)];
    length -= step;
  }
  return curve.slice(-2);
}

export const pointOn = (curve: Curve, share = 0.5): Point => beyond(curve, lengthOf(curve) * share)[0]!;

export const pathOf = (curve: Curve): string =>
  `M${curve.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

const apart = (a: number, b: number) => Math.acos(Math.cos(a - b));

/** The direction nearest the one wanted that is `enough` away from those taken, or else the freest. */
export function freeAngle(taken: number[], wanted: number, enough: number): number {
  const cost = (angle: number) =>
    apart(angle, wanted) / 50 - Math.min(enough, ...taken.map((other) => apart(angle, other)));
  return cheapest(
    range(24).map((index) => wanted + (index * TURN) / 24),
    cost,
  )!;
}
