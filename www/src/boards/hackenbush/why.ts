// The colon and fusion principles, a step at a time. The engine gives every value, and these only put them in words.

import type { BushView } from '../../engine/types.ts';
import type { Messages } from '../../i18n/index.ts';
import { range } from '../../numbers.ts';

export interface Step {
  /** The edges that get their values. */
  labelled: number[];
  /** The edges whose values those rest on. */
  grounds: number[];
  /** The vertices that are fused. */
  fused?: number[];
  sentence: string;
}

const MOST_TERMS = 12;

export function stepsOf(t: Messages, { vertices, edges, order }: BushView): Step[] {
  const words = t.drawings.reducing;
  const standing = range(edges.length).filter((slot) => edges[slot]!.state !== 'gone');
  /** The fused vertex that an edge stands on, or lies in. */
  const baseOf = (slot: number) => {
    const { from, to, carries } = edges[slot]!;
    return vertices[carries === from ? to : from]!.fusedInto;
  };
  const [twigs, steps] = [[] as number[], [] as Step[]];
  for (const vertex of order) {
    const { name, value } = vertices[vertex]!;
    const grounds = standing.filter((slot) => baseOf(slot) === vertex);
    const inner = grounds.filter((slot) => edges[slot]!.carries === undefined);
    const fused = range(vertices.length).filter((other) => vertices[other]!.fusedInto === vertex);
    const stem = standing.filter((slot) => edges[slot]!.carries === vertex);
    if (grounds.length === 0) {
      twigs.push(...stem);
      continue;
    }
    const names = t.drawings.list(fused.map((other) => vertices[other]!.name));
    const fusion = fused.length > 1 ? words.fuse(names, inner.length) : words.loops(name);
    if (inner.length > 0) steps.push({ labelled: inner, grounds: [], fused, sentence: fusion });
    const terms = grounds.map((slot, index) => (index < MOST_TERMS ? edges[slot]!.value : '…'));
    const sum = terms.length > 1 ? `${terms.slice(0, MOST_TERMS + 1).join(' ⊕ ')} = ${value}` : String(value);
    const edge = edges[stem[0] ?? -1];
    const sentence = edge
      ? words.colon(`${vertices[edge.from]!.name}-${vertices[edge.to]!.name}`, sum, value, edge.value)
      : words.ground(sum);
    steps.push({ labelled: stem, grounds, sentence });
  }
  return twigs.length > 0 ? [{ labelled: twigs, grounds: [], sentence: words.twigs }, ...steps] : steps;
}
