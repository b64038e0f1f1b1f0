// A Hackenbush picture on its ground line.

import { nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { BushView } from '../../engine/types.ts';
import { clamp, range } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import type { Sheet } from '../board.ts';
import { SketchBoard } from '../sketch/board.ts';
import { cheapest, distance, pointOn } from '../sketch/curves.ts';
import type { Line } from '../sketch/figure.ts';
import { showsValues } from '../sketch/marks.ts';
import type { Outline } from '../sketch/places.ts';
import { Steps } from '../sketch/steps.ts';
import type { Change, End, Hand, Scene, Subject, Tool } from '../sketch/subject.ts';
import type { Target } from '../sketch/targets.ts';
import { debris, drawBush } from './drawing.ts';
import { bushFigure } from './figure.ts';
import { edgeKeys, layOutBush, pairKey, pairsOf } from './layout.ts';
import { stepsOf } from './why.ts';

type BushScene = Scene<BushView>;

const standingSlots = ({ edges }: BushView) =>
  range(edges.length).filter((slot) => edges[slot]!.state !== 'gone');
const pairOf = ({ from, to }: Line) => pairKey(from.name, to.name);
const footOf = ({ from, to }: Line) => [from, to].find(({ key, name }) => key !== name);
const removal = ({ from, to }: Line) => ({ removeEdge: { from: from.name, to: to.name } });

/** The places of the feet once only these lines are left, which may renumber them. */
function feetOf(lines: Line[]): NonNullable<Change['placed']> {
  const keys = edgeKeys(lines.map(pairOf));
  return new Map(lines.flatMap((line, index) => (footOf(line) ? [[keys[index]!, footOf(line)!.at]] : [])));
}

/** The whole line is one vertex. The keyboard meets it where it is clear. */
function groundTarget({ view, figure }: BushScene, feet: number[]): Target {
  const { room, step, ground: y = 0 } = figure;
  const places = range(19).map((index) => (room.width * (index + 1)) / 20);
  const cost = (x: number) =>
    Math.abs(x - room.width / 2) / 50 - Math.min(step * 1.5, ...feet.map((foot) => Math.abs(foot - x)));
  const curve = [0, room.width].map((x) => ({ x, y: y + room.em * 0.4 }));
  const at = { x: cheapest(places, cost)!, y };
  return {
    key: ' ground',
    kind: 'ground',
    index: 0,
    at,
    curve,
    reach: room.em * 1.4,
    words: view.t.drawings.ground,
  };
}

class Bush implements Subject<BushView> {
  readonly tools: Tool[] = ['draw', 'move', 'erase'];
  readonly layOut = layOutBush;
  readonly figure = bushFigure;
  readonly steps = new Steps();
  /** The engine cuts the first of parallel edges, so that one trades lines with the one that was touched. */
  #traded = { picture: '', lines: [] as number[] };
  #last?: { version: number; picture: string; standing: Line[]; fallen: Line[] };

  read({ term }: View): BushView {
    return term.bush();
  }

  outline(bush: BushView): Outline | undefined {
    if (bush.vertices.length === 0) return undefined;
    const edges = pairsOf(bush);
    const feet = edgeKeys(edges).filter((_, slot) => !bush.edges[slot]!.from || !bush.edges[slot]!.to);
    const keys = [...bush.vertices.slice(1).map(({ name }) => name), ...feet];
    return { keys, edges, standing: standingSlots(bush).map((slot) => edges[slot]!) };
  }

  /** Each edge's line. */
  #lines({ figure: { lines } }: BushScene): Line[] {
    const picture = lines.map(({ key }) => key).join();
    if (picture !== this.#traded.picture) this.#traded = { picture, lines: range(lines.length) };
    return this.#traded.lines.map((index) => lines[index]!);
  }

  #standing(scene: BushScene): Line[] {
    const lines = this.#lines(scene);
    return standingSlots(scene.data).map((slot) => lines[slot]!);
  }

  /** What the last change took away, if it was a cut. */
  #fallen(scene: BushScene): Line[] {
    const [{ version }, last, standing] = [scene.view.state, this.#last, this.#standing(scene)];
    const { picture } = this.#traded;
    const gone = () => last!.standing.filter(({ key }) => standing.every((line) => line.key !== key));
    const fallen = last?.version === version ? last.fallen : last?.picture === picture ? gone() : [];
    this.#last = { version, picture, standing, fallen };
    return fallen;
  }

  draw(scene: BushScene): unknown {
    const { view, data, figure, hand } = scene;
    const count = this.steps.count(view);
    const steps = count === undefined ? undefined : stepsOf(view.t, data).slice(0, count);
    const fallen = hand ? this.#fallen(scene) : [];
    const falling = fallen.length > 0 ? keyed(view.state.version, debris(figure, fallen)) : nothing;
    return svg`${drawBush(scene, this.#lines(scene), steps)}${falling}`;
  }

  targets(scene: BushScene, tool: Hand['tool']): Target[] {
    const { view, data, figure } = scene;
    const { t } = view;
    const { room, step, dots } = figure;
    const lines = this.#lines(scene);
    if (tool === 'play' || tool === 'erase') {
      const edges = standingSlots(data).map((slot): Target => {
        const { key, from, to, curve } = lines[slot]!;
        const value = showsValues(view) ? [`${t.sg} ${data.edges[slot]!.value}`] : [];
        const words = t.drawings.list([t.drawings.edge(`${from.name}-${to.name}`), ...value]);
        const index = this.#traded.lines[slot]!;
        return { key, kind: 'edge', index, at: pointOn(curve), curve, reach: room.em * 1.5, words };
      });
      return edges.toSorted((a, b) => a.index - b.index);
    }
    const held = new Set(this.#standing(scene).flatMap(({ from, to }) => [from, to]));
    const reach = clamp(step / 2.5, room.em * 0.7, room.em * 1.5);
    const vertices = [...held].map((dot): Target => {
      const words = dot.key === dot.name ? t.drawings.vertex(dot.name) : t.drawings.ground;
      return { key: dot.key, kind: 'vertex', index: dots.indexOf(dot), at: dot.at, reach, words };
    });
    if (tool === 'move') return vertices;
    const isFoot = ({ key, index }: Target) => key !== dots[index]!.name;
    const feet = vertices.filter(isFoot).map(({ at }) => at.x);
    return [groundTarget(scene, feet), ...vertices.filter((vertex) => !isFoot(vertex))];
  }

  join(scene: BushScene, from: End, to?: End): Change {
    if (!to) return { edits: [] };
    const { data, figure } = scene;
    const [standing, pair] = [this.#standing(scene), pairKey(from.name, to.name)];
    const placed = feetOf(standing);
    for (const { name, at } of [to, from]) {
      if (name === figure.dots[0]!.name) placed.set(edgeKeys([...standing.map(pairOf), pair]).at(-1)!, at);
      else if (data.newNames.includes(name)) placed.set(name, at);
    }
    return { edits: [{ addEdge: { from: from.name, to: to.name } }], placed };
  }

  erase(scene: BushScene, target?: Target): Change {
    const standing = this.#standing(scene);
    if (!target) return { edits: standing.filter(footOf).map(removal) };
    // A vertex goes with the edge that comes up to it from lowest down.
    const depth = ({ from, to }: Line) =>
      [from, to].some(({ at }) => distance(at, target.at) === 0) ? -from.at.y - to.at.y : Infinity;
    const line = target.kind === 'edge' ? scene.figure.lines[target.index]! : cheapest(standing, depth)!;
    return { edits: [removal(line)], placed: feetOf(standing.filter((other) => other !== line)) };
  }

  carries(): boolean {
    return false;
  }

  move(scene: BushScene, { index }: Target): string {
    const [line, lines] = [scene.figure.lines[index]!, this.#lines(scene)];
    const first = standingSlots(scene.data).find((slot) => pairOf(lines[slot]!) === pairOf(line))!;
    const traded = this.#traded.lines;
    traded[traded.indexOf(index)] = traded[first]!;
    traded[first] = index;
    return `${line.from.name}-${line.to.name}`;
  }

  help({ t, click }: View, _bush: BushView, { tool }: Hand): string {
    const { help } = t.drawings;
    return tool === 'draw' ? help.drawEdge : tool === 'erase' ? help.eraseEdge(click) : help.cut(click);
  }

  size({ t }: View, { standingCount }: BushView): string {
    return t.nouns.edge.size({ rows: 0, width: 0, extent: standingCount });
  }

  sheet(view: View, bush: BushView): Sheet {
    const { t } = view;
    const columns = showsValues(view) ? 2 : 1;
    const rows = standingSlots(bush).map((slot) => {
      const { from, to, state, value } = bush.edges[slot]!;
      const text = `${bush.vertices[from]!.name}-${bush.vertices[to]!.name}`;
      return [{ text, isMarked: state === 'cut' }, { text: String(value) }].slice(0, columns);
    });
    return { head: [t.drawings.edgeColumn, t.sg].slice(0, columns), rows, notes: [] };
  }

  why(view: View, bush: BushView, copy: () => unknown): unknown {
    const sentences = stepsOf(view.t, bush).map(({ sentence }) => sentence);
    // Outside a sum, the theorem says it, but that waits for the steps to end.
    const rule =
      view.facts.isSum || this.steps.count(view) !== undefined ? view.t.drawings.reducing.rule : '';
    return this.steps.panel(view, sentences, rule, copy);
  }
}

export class HackenbushBoard extends SketchBoard<BushView> {
  constructor() {
    super(new Bush());
  }
}
