// Places a game graph in layers, by the length of the longest game, and bends its arrows around what is in their way.

import type { GraphNode } from '../../engine/types.ts';
import { clamp, range } from '../../numbers.ts';
import { between, bowed, covers, type Curve, type Face, pointOn, type Spot } from '../drawing/marks.ts';

export interface Placement {
  width: number;
  height: number;
  spots: Spot[];
}

/** Between neighbours in a layer, which leaves room for a tag, and between layers. */
const BESIDE = 22;
const DOWN = 28;
const ACROSS = 34;
const MARGIN = 15;

/** From the start to the end of the game. Each node is near the middle of those that lead to it. */
export function layersOf(nodes: GraphNode[]): number[][] {
  const shares: number[] = [];
  const pull = (index: number) => {
    const from = range(nodes.length).filter((other) => nodes[other]!.options.includes(index));
    return from.reduce((sum, other) => sum + shares[other]!, 0) / Math.max(1, from.length);
  };
  return range(nodes.at(-1)!.height + 1)
    .toReversed()
    .map((height) => {
      const layer = range(nodes.length)
        .filter((index) => nodes[index]!.height === height)
        .toSorted((a, b) => pull(a) - pull(b));
      layer.forEach((index, place) => (shares[index] = (place + 0.5) / layer.length));
      return layer;
    });
}

/** Going down, a layer that is wider than `most` takes several rows. */
export function layOut(
  nodes: GraphNode[],
  layers: number[][],
  faces: Face[],
  isAcross: boolean,
  most: number,
): Placement {
  const [depth, breadth] = isAcross ? (['width', 'height'] as const) : (['height', 'width'] as const);
  const lengthOf = (row: number[]) =>
    row.reduce((sum, index) => sum + faces[index]![breadth] + BESIDE, -BESIDE);
  const rows = layers.flatMap((layer) => {
    const count = isAcross ? 1 : Math.min(layer.length, Math.ceil(lengthOf(layer) / (most * 1.15)));
    return range(count).map((row) => layer.filter((_, place) => place % count === row));
  });
  // A narrow graph needs room at its sides for the arrows that skip a layer.
  const skips = Math.max(
    0,
    ...nodes.flatMap((node) => node.options.map((to) => node.height - nodes[to]!.height - 1)),
  );
  const thickest = Math.max(...faces.map((face) => face[breadth]));
  const longest = Math.max(...rows.map(lengthOf));
  const spread = Math.min(longest * 1.9, isAcross ? longest * 1.3 : most - 2 * MARGIN);
  const span = Math.max(longest, skips && spread, thickest + (skips && 2 * Math.min(56, 16 + 8 * skips)));
  const thicknessOf = (row: number[]) => Math.max(...row.map((index) => faces[index]![depth]));
  const spare = rows.reduce((left, row) => left - thicknessOf(row), most - 2 * MARGIN);
  const gap = isAcross ? clamp(spare / rows.length, ACROSS, 2 * ACROSS) : DOWN;
  const spots: Spot[] = [];
  let reached = MARGIN;
  for (const row of rows) {
    const thickness = thicknessOf(row);
    const slack = (span - lengthOf(row)) / row.length;
    let offset = MARGIN + slack / 2;
    for (const index of row) {
      const { width, height } = faces[index]!;
      const [along, aside] = [reached + thickness / 2, offset + faces[index]![breadth] / 2];
      spots[index] = { width, height, x: isAcross ? along : aside, y: isAcross ? aside : along };
      offset += faces[index]![breadth] + BESIDE + slack;
    }
    reached += thickness + gap;
  }
  const [long, wide] = [reached - gap + MARGIN, span + 2 * MARGIN];
  return { spots, width: isAcross ? long : wide, height: isAcross ? wide : long };
}

const BENDS = [0, 14, -14, 26, -26, 34, -34, 42, -42, 50, -50, 60, -60, 72, -72];
const SAMPLES = range(15).map((index) => (index + 1) / 16);

/** For each node, an arrow to each of its options. */
export function routes(nodes: GraphNode[], { spots, width, height }: Placement): Curve[][] {
  const page = { x: width / 2, y: height / 2, width, height };
  const route = (from: Spot, to: Spot, side: number) => {
    const others = spots.filter((spot) => spot !== from && spot !== to);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    let best = { cost: Infinity, curve: bowed(from, to, 0) };
    for (const bend of BENDS) {
      const curve = bowed(from, to, bend * side, bend ? 0.15 : 0.3);
      const points = SAMPLES.map((share) => pointOn(curve, share));
      const faults = points.filter(
        (point) => !covers(page, point, 0) || others.some((spot) => covers(spot, point, 5)),
      );
      // A longer arrow swings wider, so that those over one stretch stay apart.
      const cost = faults.length * 100 + (bend ? 20 + Math.abs(Math.abs(bend) - length / 5) / 4 : 0);
      if (cost < best.cost) best = { cost, curve };
      if (cost === 0) break;
    }
    return between(best.curve, from, to);
  };
  return nodes.map((node, index) =>
    node.options.map((to) =>
      route(spots[index]!, spots[to]!, (node.height - nodes[to]!.height) % 2 ? -1 : 1),
    ),
  );
}
