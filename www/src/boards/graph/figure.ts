// Finds each arrow a way round the vertices, wherever they have been put.

import type { Room } from '../board.ts';
import {
  angleTo,
  bowed,
  type Curve,
  distance,
  distanceFrom,
  freeAngle,
  petal,
  rounded,
  UP,
} from '../sketch/curves.ts';
import { type Dot, dotAt, type Figure, type Line, occupy, type Plan } from '../sketch/figure.ts';
import { edgeKey, type Shape, STEP } from './layout.ts';

/** In radii. */
const CLEARANCE = 1.3;
const BOWS = [0.8, 1.6, 2.4, 3.4];

/** How far a curve cuts into the vertices between its ends, and out of the room. */
function trespass({ dots, radius, room }: Figure, curve: Curve, from: Dot, to: Dot): number {
  const clear = radius * CLEARANCE;
  const [xs, ys] = [curve.map(({ x }) => x), curve.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  let sum = Math.max(0, -left, -top, right - room.width, bottom - room.height);
  for (const dot of dots) {
    const { x, y } = dot.at;
    const isNear = x > left - clear && x < right + clear && y > top - clear && y < bottom + clear;
    if (isNear && dot !== from && dot !== to) sum += Math.max(0, clear - distanceFrom(curve, dot.at));
  }
  return sum;
}

/** The straightest way that is clear. Two arrows that run both ways each keep to their left. */
function route(figure: Figure, from: Dot, to: Dot, bends: Curve, isTwoWay: boolean): Curve {
  const { radius } = figure;
  const bow = (radii: number) => () => bowed(from.at, to.at, radii * radius);
  const planned = bends.length > 0 ? [() => rounded([from.at, ...bends, to.at])] : [];
  const bows = BOWS.flatMap((radii) => (isTwoWay ? [bow(radii + 0.4)] : [bow(radii), bow(-radii)]));
  const direct = bow(isTwoWay ? Math.min(0.6, distance(from.at, to.at) / radius / 7) : 0);
  let [best, least]: [Curve, number] = [[], Infinity];
  for (const way of [direct, ...planned, ...bows]) {
    const curve = way();
    const cost = trespass(figure, curve, from, to);
    if (cost < least) [best, least] = [curve, cost];
    if (cost === 0) break;
  }
  return best;
}

export function graphFigure(shape: Shape, { places, bends, step }: Plan, room: Room): Figure {
  const radius = step / STEP;
  const dots = shape.vertices.map(({ name }) => dotAt(name, name, places.get(name)!, room, radius * 1.75));
  const figure: Figure = { room, step: step * 1.25, radius, dots, lines: [] };
  // A label between two near vertices might be either's.
  for (const { at, taken } of dots)
    for (const other of dots)
      if (other.at !== at && distance(at, other.at) < radius * 4) taken.push(angleTo(at, other.at));
  const keys = new Set(shape.edges.map((edge) => edgeKey(shape, edge)));
  figure.lines = shape.edges.map((edge): Line => {
    const [key, from, to] = [edgeKey(shape, edge), dots[edge.from]!, dots[edge.to]!];
    if (from === to) return { key, from, to, curve: [] };
    const isTwoWay = keys.has(`${to.name}>${from.name}`);
    const line = { key, from, to, curve: route(figure, from, to, bends.get(key) ?? [], isTwoWay) };
    occupy(line, radius * 1.3);
    return line;
  });
  for (const line of figure.lines.filter(({ from, to }) => from === to)) {
    const { name, at, taken } = line.from;

    const walls = dotAt(name, name, at, room, radius * 2.4).taken;
    const angle = freeAngle([...taken, ...walls], UP, 1);
    line.curve = petal(at, angle, radius * 2.3, 0.55);
    taken.push(angle - 0.45, angle, angle + 0.45);
  }
  return figure;
}
