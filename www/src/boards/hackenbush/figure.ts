// Gives each edge its curve: parallel edges bow apart, and loops are heads or petals.

import { clamp } from '../../numbers.ts';
import type { Room } from '../board.ts';
import {
  bowed,
  cheapest,
  type Curve,
  distance,
  distanceFrom,
  freeAngle,
  petal,
  TURN,
  UP,
} from '../sketch/curves.ts';
import { dotAt, type Figure, type Line, occupy, type Plan } from '../sketch/figure.ts';
import { edgeKeys, groundOf, LOOP, pairsOf, type Shape } from './layout.ts';

/** A lone edge is straight, unless a vertex is in its way. */
function clearWay({ dots, step }: Figure, { from, to }: Line): Curve {
  const reach = distance(from.at, to.at);
  const near = dots.filter(
    (dot) => dot !== from && dot !== to && distance(dot.at, from.at) < reach + step / 4,
  );
  const trespass = (curve: Curve) =>
    near.reduce((sum, { at }) => sum + Math.max(0, step / 6 - distanceFrom(curve, at)), 0);
  if (trespass([from.at, to.at]) === 0) return [from.at, to.at];
  const upwards = from.at.x < to.at.x ? step : -step;
  return cheapest(
    [0.3, -0.3, 0.5, -0.5].map((bow) => bowed(from.at, to.at, bow * upwards)),
    trespass,
  )!;
}

export function bushFigure(shape: Shape, { places, step }: Plan, room: Room): Figure {
  const ground = groundOf(room);
  const pairs = pairsOf(shape);
  const dots = shape.vertices.map(({ name }, index) =>
    dotAt(name, name, index === 0 ? { x: -room.width, y: ground } : places.get(name)!, room, room.em * 1.1),
  );
  const lines = edgeKeys(pairs).map((key, index): Line => {
    const { from, to } = shape.edges[index]!;
    if (from && to) return { key, from: dots[from]!, to: dots[to]!, curve: [] };
    const foot = { key, name: dots[0]!.name, at: { x: places.get(key)!.x, y: ground }, taken: [-UP] };
    dots.push(foot);
    return { key, from: from ? dots[from]! : foot, to: to ? dots[to]! : foot, curve: [] };
  });
  const figure = { room, step, radius: clamp(step / 13, 2, room.em * 0.42), dots, lines, ground };
  const twinsOf = ({ from, to }: Line) =>
    lines.filter(
      (other) => (other.from === from && other.to === to) || (other.from === to && other.to === from),
    );
  for (const line of lines.filter(({ from, to }) => from !== to)) {
    const twins = twinsOf(line);
    const side = (twins.indexOf(line) - (twins.length - 1) / 2) * (line.from === twins[0]!.from ? 1 : -1);
    const bow = side * step * Math.min(0.44, 1 / twins.length);
    line.curve = twins.length > 1 ? bowed(line.from.at, line.to.at, bow) : clearWay(figure, line);
    occupy(line, step / 4);
  }
  for (const line of lines.filter(({ from, to }) => from === to)) {
    const { at, taken } = line.from;
    const twins = twinsOf(line);
    if (line !== twins[0]) continue;
    const [apart, isHead] = [TURN / (twins.length + taken.length), twins.length === 1 && taken.length === 1];
    const middle = freeAngle(taken, UP, TURN / 3);
    const spread = isHead ? TURN / 4 : Math.min(0.6, apart * 0.45);
    for (const [index, twin] of twins.entries()) {
      const angle = freeAngle(taken, middle + (index - (twins.length - 1) / 2) * apart, apart * 0.8);
      twin.curve = petal(at, angle, step * LOOP, spread);
      taken.push(angle);
    }
    if (isHead) taken.push(middle - 1.2, middle + 1.2);
  }
  return figure;
}
