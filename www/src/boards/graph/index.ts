// Tokens on a directed graph.

import type { DigraphView, Edit } from '../../engine/types.ts';
import { range } from '../../numbers.ts';
import { segmented } from '../../panels/controls.ts';
import type { View } from '../../state/view.ts';
import { prefersStillness, type Sheet } from '../board.ts';
import { SketchBoard } from '../sketch/board.ts';
import { pointOn } from '../sketch/curves.ts';
import { showsValues } from '../sketch/marks.ts';
import type { Outline } from '../sketch/places.ts';
import { Steps } from '../sketch/steps.ts';
import type { Change, End, Hand, Scene, Subject, Tool } from '../sketch/subject.ts';
import type { Target } from '../sketch/targets.ts';
import { drawGraph } from './drawing.ts';
import { graphFigure } from './figure.ts';
import { edgeKey, layOutGraph } from './layout.ts';
import { followersOf, leadersOf, type Scheme, stepsOf } from './why.ts';

type GraphScene = Scene<DigraphView>;

const SLIDE = { duration: 320, easing: 'ease-in-out' };

const namesOf = ({ vertices }: DigraphView, some: number[]) => some.map((vertex) => vertices[vertex]!.name);

function describe({ view, data }: GraphScene, index: number): string {
  const { t } = view;
  const { name, tokens, value, outcome } = data.vertices[index]!;
  const words = t.drawings;
  const followers = namesOf(data, followersOf(data, index));
  return words.list([
    words.vertex(name),
    ...(tokens.length > 0 ? [words.tokens(tokens.length)] : []),
    ...(showsValues(view) ? [`${t.sg} ${value ?? '∞'}${outcome === 'draw' ? ` ${words.draw}` : ''}`] : []),
    ...(followers.length > 0 ? [words.leadsTo(words.list(followers))] : []),
  ]);
}

class Graph implements Subject<DigraphView> {
  readonly tools: Tool[] = ['draw', 'token', 'move', 'erase'];
  readonly layOut = layOutGraph;
  readonly figure = graphFigure;
  readonly steps = new Steps();
  #scheme: Scheme = 'values';
  /** Where each token was last drawn, and whether one was in the hand. */
  #last?: { names: string[]; wasCarried: boolean };

  read({ term }: View): DigraphView {
    return term.graph();
  }

  outline(graph: DigraphView): Outline | undefined {
    if (graph.vertices.length < graph.vertexCount) return undefined;
    const edges = graph.edges.map((edge) => edgeKey(graph, edge));
    return { keys: graph.vertices.map(({ name }) => name), edges, standing: edges };
  }

  draw(scene: GraphScene): unknown {
    const { view, data } = scene;
    const count = this.steps.count(view);
    const scheme = view.answer.showsReason && view.state.attention.tab === 'why' ? this.#scheme : 'values';
    const steps = count === undefined ? undefined : stepsOf(view.t, data, scheme).slice(0, count);
    return drawGraph(scene, { scheme, steps });
  }

  /** A token that has moved slides along its arrow, unless it was carried there. */
  drawn({ data, figure, hand }: GraphScene, root: ParentNode): void {
    const names: string[] = [];
    for (const { name, tokens } of data.vertices) for (const slot of tokens) names[slot] = name;
    const last = this.#last;
    this.#last = { names, wasCarried: !!hand?.trail };
    const [slot, another] = range(names.length).filter((each) => names[each] !== last?.names[each]);
    if (!last || last.wasCarried || slot === undefined || another || prefersStillness()) return;
    const line = figure.lines.find(({ key }) => key === `${last.names[slot]}>${names[slot]}`);
    if (!line || names.length !== last.names.length) return;
    const vertex = root.querySelectorAll('.vertex')[figure.dots.indexOf(line.to)]!;
    const way = [...range(8).map((index) => pointOn(line.curve, index / 8)), line.to.at];
    const frames = way.map(({ x, y }) => ({ translate: `${x - line.to.at.x}px ${y - line.to.at.y}px` }));
    [...vertex.querySelectorAll('.token')].at(-1)?.animate(frames, SLIDE);
  }

  targets(scene: GraphScene, tool: Hand['tool']): Target[] {
    const { dots, lines, radius, room } = scene.figure;
    // A vertex that is drawn beyond this reach overlaps no other.
    const reach = tool === 'draw' ? radius * 2 : Math.max(radius * 1.3, room.em * 1.4);
    const vertices = dots.map(({ key, at }, index): Target => {
      return { key, kind: 'vertex', index, at, reach, words: describe(scene, index) };
    });
    if (tool !== 'erase') return vertices;
    const arrows = lines.map(({ key, from, to, curve }, index): Target => {
      const words = scene.view.t.drawings.arrow(from.name, to.name);
      return { key, kind: 'edge', index, at: pointOn(curve), curve, reach: room.em * 1.3, words };
    });
    return [...vertices.map((vertex) => ({ ...vertex, reach: radius * 1.05 })), ...arrows];
  }

  join({ data }: GraphScene, from: End, to?: End): Change {
    const fresh = [from, to ?? from].filter(({ name }) => data.newNames.includes(name));
    const edit = to ? { addEdge: { from: from.name, to: to.name } } : { addVertex: { name: from.name } };
    return { edits: [edit], placed: new Map(fresh.map(({ name, at }) => [name, at])) };
  }

  /** A vertex loses its tokens first. */
  erase({ data, figure }: GraphScene, target?: Target): Change {
    if (!target) return { edits: data.vertices.map(({ name }) => ({ removeVertex: { name } })) };
    if (target.kind === 'edge') {
      const { from, to } = figure.lines[target.index]!;
      return { edits: [{ removeEdge: { from: from.name, to: to.name } }] };
    }
    const { name, tokens } = data.vertices[target.index]!;
    return {
      edits: [tokens.length > 0 ? { removeSlot: { slot: tokens.at(-1)! } } : { removeVertex: { name } }],
    };
  }

  putToken({ data }: GraphScene, to?: Target, from?: Target): Change {
    const slot = from && data.vertices[from.index]!.tokens.at(-1);
    const dropped: Edit[] = slot === undefined ? [] : [{ removeSlot: { slot } }];
    return { edits: to ? [{ putToken: { slot, vertex: data.vertices[to.index]!.name } }] : dropped };
  }

  /** The mex panel follows the token. */
  choose({ view, data }: GraphScene, { index }: Target): void {
    const slot = data.vertices[index]?.tokens[0];
    if (slot !== undefined) view.term.select(slot);
  }

  carries({ data }: GraphScene, { index }: Target): boolean {
    return data.vertices[index]!.tokens.length > 0;
  }

  move({ data, hand }: GraphScene, { index: to }: Target, first?: Target): string | undefined {
    const text = (...ends: number[]) => namesOf(data, ends).join('>');
    const isHeld = (vertex: number) => data.vertices[vertex]!.tokens.length > 0;
    const leaders = leadersOf(data, to).filter(isHeld);
    if (first && isHeld(first.index)) {
      // Tapping another token takes that one up instead, and coming back puts this one down.
      const isChange = to === first.index || (isHeld(to) && !hand?.trail);
      return isChange && !leaders.includes(first.index) ? undefined : text(first.index, to);
    }
    if (first && isHeld(to) && followersOf(data, to).includes(first.index)) return text(to, first.index);
    if (leaders.length > 1 || (isHeld(to) && (leaders.length === 0 || followersOf(data, to).length > 0)))
      return undefined;
    return text(leaders[0] ?? to, to);
  }

  help({ t, click }: View, { vertices }: DigraphView, { tool, chosen }: Hand): string {
    const { help } = t.drawings;
    if (tool === 'draw') return help.drawArrow(click);
    if (tool === 'token') return help.token(click);
    if (tool === 'erase') return help.eraseGraph(click);
    if (!chosen) return help.slide(click);
    return vertices[chosen.index]!.tokens.length > 0 ? help.whereTo(click) : help.whichToken(click);
  }

  size({ t, facts }: View, { vertexCount, edgeCount }: DigraphView): string {
    return t.drawings.graphSize(vertexCount, edgeCount, facts.rows);
  }

  sheet(view: View, graph: DigraphView): Sheet {
    const { t } = view;
    const marked = graph.edges.find(({ isMarked }) => isMarked);
    const columns = showsValues(view) ? 4 : 3;
    const rows = graph.vertices.map(({ name, tokens, value, outcome }, index) => [
      { text: name, isMarked: index === marked?.from || index === marked?.to },
      { text: namesOf(graph, followersOf(graph, index)).join(', ') },
      { text: String(tokens.length || '') },
      { text: outcome === 'draw' ? `∞ ${t.drawings.draw}` : String(value ?? '∞') },
    ]);
    const head = [...t.drawings.graphColumns, t.sg].slice(0, columns);
    return { head, rows: rows.map((row) => row.slice(0, columns)), notes: [] };
  }

  why(view: View, graph: DigraphView, copy: () => unknown): unknown {
    const { t, state } = view;
    const words = t.drawings.labelling;
    const choose = (scheme: Scheme) => {
      this.#scheme = scheme;
      this.steps.restart(view);
      state.notify();
    };
    const sentences = stepsOf(t, graph, this.#scheme).map(({ sentence }) => sentence);
    const rule = (graph.hasCycle ? words.ruleWithCycles : words.rule)[this.#scheme];
    return this.steps.panel(
      view,
      sentences,
      rule,
      copy,
      segmented(words.scheme, words.schemes, this.#scheme, choose),
    );
  }
}

export class GraphBoard extends SketchBoard<DigraphView> {
  constructor() {
    super(new Graph());
  }
}
