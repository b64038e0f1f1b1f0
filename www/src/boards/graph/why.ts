// Labelling backwards, a step at a time. The engine gives every label, and these only put them in words.

import type { DigraphView } from '../../engine/types.ts';
import type { Messages } from '../../i18n/index.ts';
import { range } from '../../numbers.ts';

/** By mex, or as P and N. */
export type Scheme = 'values' | 'outcomes';

export interface Step {
  labelled: number[];
  /** The followers that the labels rest on. */
  grounds: number[];
  sentence: string;
}

export const followersOf = ({ edges }: DigraphView, vertex: number): number[] =>
  edges.filter(({ from }) => from === vertex).map(({ to }) => to);

export const leadersOf = ({ edges }: DigraphView, vertex: number): number[] =>
  edges.filter(({ to }) => to === vertex).map(({ from }) => from);

export function stepsOf(t: Messages, graph: DigraphView, scheme: Scheme): Step[] {
  const { vertices, order } = graph;
  const words = t.drawings.labelling;
  const [steps, done] = [[] as Step[], new Set<number>()];
  const names = (some: number[]) => t.drawings.list(some.map((vertex) => vertices[vertex]!.name));
  const add = (labelled: number[], grounds: number[], sentence: string) => {
    if (labelled.length > 0) steps.push({ labelled, grounds, sentence });
    for (const vertex of labelled) done.add(vertex);
  };
  for (const vertex of order) {
    const { name, value, outcome } = vertices[vertex]!;
    const followers = followersOf(graph, vertex);
    if (scheme === 'values') {
      const known = followers.filter((next) => done.has(next));
      const open = followers.filter((next) => !done.has(next));
      const reached = [...new Set(known.map((next) => vertices[next]!.value!))].toSorted((a, b) => a - b);
      const mex = t.graphStep(name, reached.join(', '), value!);
      add(
        [vertex],
        known,
        open.length > 0 ? t.joined(t.asSentence(mex), words.answered(names(open), value!)) : mex,
      );
    } else if (outcome === 'second') {
      add([vertex], followers, followers.length > 0 ? words.lost(name) : words.end(name));
      const leaders = leadersOf(graph, vertex).filter((leader) => !done.has(leader));
      add(leaders, [vertex], words.won(names(leaders), name));
    }
  }
  const left = range(vertices.length).filter((vertex) => !done.has(vertex));
  add(left, [], words.left[scheme](names(left)));
  return steps;
}
