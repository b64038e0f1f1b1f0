// Grows a picture up from the ground: each vertex is as high as its shortest way down is long.

import type { BushEdge } from '../../engine/types.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';
import type { Plan } from '../sketch/figure.ts';
import { arrange, type Knot, knot, link } from '../sketch/layers.ts';

/** The first vertex is the ground. */
export interface Shape {
  vertices: { name: string }[];
  edges: Pick<BushEdge, 'from' | 'to'>[];
}

/** In em. */
const STEP = { least: 0.6, most: 7.5 };
const [SOIL, SKY] = [1.7, 1.2];
/** In steps. */
export const LOOP = 0.72;

export const groundOf = ({ height, em }: Room): number => height - em * SOIL;

export const pairKey = (from: string, to: string): string => [from, to].toSorted().join('-');

/** Parallel edges are numbered. That of an edge at the ground is also the key of its foot. */
export function edgeKeys(pairs: string[]): string[] {
  const counts = new Map<string, number>();
  return pairs.map((pair) => `${pair} ${counts.set(pair, (counts.get(pair) ?? 0) + 1).get(pair)}`);
}

export const pairsOf = ({ vertices, edges }: Shape): string[] =>
  edges.map(({ from, to }) => pairKey(vertices[from]!.name, vertices[to]!.name));

function heightsOf({ vertices, edges }: Shape): number[] {
  const neighbours = vertices.map((): number[] => []);
  for (const { from, to } of edges) {
    neighbours[from]!.push(to);
    neighbours[to]!.push(from);
  }
  const heights = new Map([[0, 0]]);
  for (const [vertex, height] of heights)
    for (const next of neighbours[vertex]!) if (!heights.has(next)) heights.set(next, height + 1);
  return vertices.map((_, vertex) => heights.get(vertex)!);
}

/** An outermost twig leans out and down, and so is about as long as the edges beside it. */
function droop({ across, before, after, weight }: Knot): number {
  const [stem] = before;
  if (!stem || weight > 0 || after.length > 0) return 0;
  const reach = across - stem.across;
  const isOutermost = stem.after.every((other) => other.width === 0 || (other.across - across) * reach <= 0);
  return isOutermost ? Math.min(0.55, reach ** 2 * 0.55) : 0;
}

/** There is none if the edges would be too short to see. */
export function layOutBush(shape: Shape, room: Room): Plan | undefined {
  const { vertices, edges } = shape;
  const keys = edgeKeys(pairsOf(shape));
  const knots = heightsOf(shape).map((height) => knot(height));
  const named = new Map(
    vertices.map(({ name }, index) => [name, knots[index]!]).slice(1) as [string, Knot][],
  );
  const feet: Knot[] = [];
  // A low picture leaves room to draw on.
  let top = edges.length > 0 ? 2 : 4;
  for (const [index, { from, to }] of edges.entries()) {
    const foot = knot(0);
    if (from === 0 || to === 0) named.set(keys[index]!, feet[feet.push(foot) - 1]!);
    const ends = [from, to].map((end) => (end === 0 ? foot : knots[end]!));
    const [low, high] = ends.toSorted((a, b) => a.layer - b.layer) as [Knot, Knot];
    top = Math.max(top, high.layer + (low === high ? LOOP : 0));
    if (low === high) {
      // A second loop makes a flower, which is wider than a head.
      low.width = low.weight > 0 ? 1.9 : 1;
      low.weight = 1;
    } else if (low.layer === high.layer) {
      // An unseen knot above both ends brings them together.
      const tie = knot(low.layer + 1, 0);
      for (const end of ends) link(end, tie);
      for (const end of ends) end.width = Math.max(end.width, 1.3);
    } else if (!low.after.includes(high)) {
      link(low, high);
    }
  }
  for (const each of knots)
    each.weight += Math.min(1, each.after.length) + 2 * Math.max(0, each.before.length - 1);
  const breadth = arrange(feet);
  const { width, em } = room;
  const ground = groundOf(room);
  const rise = Math.min((ground - em * SKY) / top, em * STEP.most);
  const run = Math.min((width - em) / breadth, Math.max(rise * 1.5, em * 7));
  const step = Math.min(rise, run * 1.25);
  if (step < em * STEP.least) return undefined;
  const place = (own: Knot): Point => ({
    x: width / 2 + (own.across - breadth / 2) * run,
    y: ground - (own.layer - droop(own) * Math.min(1, run / rise)) * Math.min(rise, run * 3),
  });
  return { places: new Map([...named].map(([key, own]) => [key, place(own)])), bends: new Map(), step };
}
