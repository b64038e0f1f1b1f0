// A drawing as it lies in its room.

import { clamp, range } from '../../numbers.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';
import {
  angleTo,
  beyond,
  cheapest,
  type Curve,
  distance,
  distanceFrom,
  towards,
  TURN,
  UP,
} from './curves.ts';

/** Where a drawing's points are, by their keys. A vertex's key is its name. */
export interface Plan {
  places: Map<string, Point>;
  /** The way that a long edge may take round the vertices. */
  bends: Map<string, Curve>;
  /** How long an edge is meant to be. */
  step: number;
}

export interface Dot {
  key: string;
  name: string;
  at: Point;
  /** The directions in which something is in the way of a label. */
  taken: number[];
}

export interface Line {
  key: string;
  from: Dot;
  to: Dot;
  curve: Curve;
}

/** Its first dots are the engine's vertices and its lines are the edges, in the engine's order. */
export interface Figure {
  room: Room;
  step: number;
  /** That of a vertex. */
  radius: number;
  dots: Dot[];
  lines: Line[];
  /** The height of the ground line, if there is one. */
  ground?: number;
}

/** A dot whose labels keep off the walls that are near. */
export function dotAt(key: string, name: string, at: Point, { width, height }: Room, near: number): Dot {
  const walls = [width - at.x, height - at.y, at.x, at.y];
  const taken = walls.flatMap((gap, side) => (gap < near ? [-0.5, 0, 0.5].map((by) => by - side * UP) : []));
  return { key, name, at, taken };
}

/** Notes the directions in which a line leaves its ends. */
export function occupy({ from, to, curve }: Line, reach: number): void {
  from.taken.push(angleTo(from.at, beyond(curve, reach)[0]!));
  to.taken.push(angleTo(to.at, beyond(curve.toReversed(), reach)[0]!));
}

/** The nearest place at which a vertex may stand. */
export function inside({ room, radius, ground }: Figure, { x, y }: Point): Point {
  const margin = radius + room.em * 0.4;
  return { x: clamp(x, margin, room.width - margin), y: clamp(y, margin, (ground ?? room.height) - margin) };
}

/** A clear place for a new neighbour: above if there is a ground, and otherwise to the right. */
export function placeBeside(figure: Figure, origin: Point): Point {
  const { step, dots, lines, ground } = figure;
  const wanted = towards(origin, ground ? UP : 0, step);
  const places = range(36).map((index) =>
    inside(figure, towards(origin, (index * TURN) / 12, step * (1 + Math.floor(index / 12) / 2))),
  );
  const clearance = (place: Point) =>
    Math.min(
      step * 0.9,
      distance(origin, place),
      ...dots.map(({ at }) => distance(at, place)),
      ...lines.map(({ curve }) => distanceFrom(curve, place) * 1.6),
    );
  return cheapest(places, (place) => distance(place, wanted) / 20 - clearance(place))!;
}
