// Lays a graph out in layers, so that its arrows mostly point one way.

import type { DigraphView } from '../../engine/types.ts';
import { clamp, range } from '../../numbers.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';
import { cheapest, distance } from '../sketch/curves.ts';
import type { Plan } from '../sketch/figure.ts';
import { arrange, type Knot, knot, link } from '../sketch/layers.ts';

export interface Shape {
  vertices: { name: string }[];
  edges: Pick<DigraphView['edges'][number], 'from' | 'to'>[];
}

/** An edge's usual length, in radii. */
export const STEP = 3.4;
const MOST = { vertices: 100, edges: 180, bends: 900 };
/** In em. */
const RADIUS = { least: 0.5, usual: 1.3, most: 2 };
const BEND_WIDTH = 0.5;

export const edgeKey = ({ vertices }: Shape, { from, to }: Shape['edges'][number]): string =>
  `${vertices[from]!.name}>${vertices[to]!.name}`;

/** Each vertex's layer. An arrow that closes a cycle counts as if it were turned round. */
function layersOf({ vertices, edges }: Shape): number[] {
  const all = range(vertices.length);
  const [finished, seen] = [[] as number[], new Set<number>()];
  const visit = (vertex: number) => {
    if (seen.has(vertex)) return;
    seen.add(vertex);
    for (const { from, to } of edges) if (from === vertex) visit(to);
    finished.push(vertex);
  };
  [...all.filter((vertex) => edges.every(({ to }) => to !== vertex)), ...all].forEach(visit);
  const [earlier, later] = [all.map((): number[] => []), all.map((): number[] => [])];
  for (const { from, to } of edges.filter((edge) => edge.from !== edge.to)) {
    const [first, second] = finished.indexOf(from) > finished.indexOf(to) ? [from, to] : [to, from];
    later[first]!.push(second);
    earlier[second]!.push(first);
  }
  const layers = all.map(() => 0);
  const layersAt = (others: number[]) => others.map((other) => layers[other]!);
  for (const vertex of finished.toReversed())
    layers[vertex] = Math.max(-1, ...layersAt(earlier[vertex]!)) + 1;
  // Moving up to its followers shortens more arrows than it lengthens.
  for (const vertex of finished)
    if (later[vertex]!.length > earlier[vertex]!.length)
      layers[vertex] = Math.min(...layersAt(later[vertex]!)) - 1;
  return layers;
}

interface Fit {
  radius: number;
  /** Layers run along the room's longer side and are not folded, unless that makes the vertices much smaller. */
  merit: number;
  place(knot: Knot): Point;
}

/** With several bands, the layers wind to and fro. */
function fit(knots: Knot[], breadth: number, room: Room, isSideways: boolean, bands: number): Fit {
  const largest = clamp(
    Math.min(room.width, room.height) / 11,
    room.em * RADIUS.usual,
    room.em * RADIUS.most,
  );
  const [length, width] = isSideways ? [room.width, room.height] : [room.height, room.width];
  const count = Math.ceil((Math.max(0, ...knots.map(({ layer }) => layer)) + 1) / bands);
  const stepFor = (side: number, steps: number, most: number) =>
    Math.min(largest * most, Math.max(side / (steps + 1.1), (side - largest * 3.8) / (steps || 1)));
  const [along, across] = [stepFor(length, count - 1, 7), stepFor(width, bands * breadth - 1, 6)];
  const place = (own: Knot) => {
    const band = Math.floor(own.layer / count);
    const way = band % 2 ? -1 : 1;
    const x = length / 2 + way * ((own.layer % count) - (count - 1) / 2) * along;
    const y = width / 2 + ((band - (bands - 1) / 2) * breadth + way * (own.across - breadth / 2)) * across;
    return isSideways ? { x, y } : { x: y, y: x };
  };
  const places = knots.map(place);
  let radius = Math.min(largest, along / 2.4, across / 2.7);
  for (const [index, at] of places.entries())
    for (let other = 0; other < index; other++) radius = Math.min(radius, distance(at, places[other]!) / 3.1);
  return { radius, place, merit: radius * (bands > 1 ? 0.7 : 1) * (length < width ? 0.85 : 1) };
}

/** There is none if the vertices would be too small to read. */
export function layOutGraph(shape: Shape, room: Room): Plan | undefined {
  const { vertices, edges } = shape;
  if (vertices.length > MOST.vertices || edges.length > MOST.edges) return undefined;
  const knots = layersOf(shape).map((layer) => knot(layer));
  const spans = edges.map(({ from, to }) => Math.abs(knots[from]!.layer - knots[to]!.layer));
  if (spans.reduce((sum, span) => sum + span, 0) > MOST.bends) return undefined;
  const ways = edges.map(({ from, to }, index) => {
    const [first, last] = [knots[from]!, knots[to]!].toSorted((a, b) => a.layer - b.layer) as [Knot, Knot];
    const bends = range(Math.max(0, spans[index]! - 1)).map((step) =>
      knot(first.layer + step + 1, BEND_WIDTH),
    );
    if (from !== to) [...bends, last].forEach((next, step) => link(bends[step - 1] ?? first, next));
    return first === knots[from] ? bends : bends.toReversed();
  });
  // Vertices that are joined to no other stand in one line.
  const lone = knots.filter(({ before, after }) => before.length + after.length === 0);
  lone.forEach((each, index) => {
    each.layer = index;
    if (index > 0) link(lone[index - 1]!, each);
  });
  const breadth = arrange(knots);
  const fits = range(14).map((index) => fit(knots, breadth, room, index % 2 === 0, 1 + (index >> 1)));
  const { radius, place } = cheapest(fits, ({ merit }) => -merit)!;
  if (radius < room.em * RADIUS.least) return undefined;
  return {
    places: new Map(vertices.map(({ name }, index) => [name, place(knots[index]!)])),
    bends: new Map(edges.map((edge, index) => [edgeKey(shape, edge), ways[index]!.map(place)])),
    step: radius * STEP,
  };
}
