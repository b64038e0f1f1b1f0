// Turns taps, strokes and keys on a drawing into edits and moves.

import { arrowStep, hasModifier, sidewaysStep } from '../../panels/controls.ts';
import type { Draft } from '../../state/draft.ts';
import type { Point, Stroke } from '../drag.ts';
import { angleTo, crosses, distance, freeAngle, petal, pointOn, UP } from './curves.ts';
import { inside, placeBeside } from './figure.ts';
import type { Places } from './places.ts';
import type { Change, End, Hand, Scene, Subject, Tool, Trail } from './subject.ts';
import { type Target, targetAfter, targetAt } from './targets.ts';

/** In pixels: a pointer that stays this near has tapped. */
const SLOP = 10;

export class Pen<Data extends { newNames: string[] }> {
  readonly #subject: Subject<Data>;
  readonly #places: Places;
  #scene!: Scene<Data>;
  #moment = '';
  #cursor?: Pick<Target, 'key' | 'at'>;
  tool: Tool = 'draw';
  hand: Hand = { tool: 'draw' };
  targets: Target[] = [];

  constructor(subject: Subject<Data>, places: Places) {
    this.#subject = subject;
    this.#places = places;
  }

  /** Takes up what is about to be drawn. A gesture does not outlast its position, its tool or its room. */
  see(scene: Scene<Data>): Scene<Data> {
    const { state } = scene.view;
    const tool = state.settings.mode === 'play' ? 'play' : this.tool;
    const moment = `${state.version} ${tool} ${scene.figure.room.width} ${this.#places.canPutBack}`;
    if (moment !== this.#moment) this.hand = { tool };
    this.#moment = moment;
    this.#scene = { ...scene, hand: this.hand };
    this.targets = [...this.#subject.targets(this.#scene, tool), ...(tool === 'draw' ? this.#offers() : [])];
    return this.#scene;
  }

  /** The one tab stop. If its target has gone, the nearest takes over. */
  get cursor(): Target | undefined {
    const cursor = this.#cursor;
    const away = ({ key, at }: Target) => (cursor && key !== cursor.key ? distance(at, cursor.at) : -1);
    return this.targets.toSorted((a, b) => away(a) - away(b))[0];
  }

  #offers(): Target[] {
    const { view, figure } = this.#scene;
    const { room, radius, step, dots } = figure;
    const { chosen } = this.hand;
    const words = view.t.drawings;
    const offer = (kind: 'new' | 'loop', at: Point): Target => {
      return {
        key: ` ${kind}`,
        kind,
        index: 0,
        at,
        reach: Math.max(radius, room.em * 1.3),
        words: words.offers[kind],
      };
    };
    if (!chosen) return dots[0] ? [] : [offer('new', { x: room.width / 4, y: room.height / 2 })];
    const fresh = offer('new', placeBeside(figure, chosen.at));
    if (chosen.kind === 'ground') return [fresh];
    const angle = freeAngle([...dots[chosen.index]!.taken, angleTo(chosen.at, fresh.at)], UP, 1);
    const curve = petal(chosen.at, angle, Math.max(radius * 2.6, step * 0.6, room.em * 2.4), 0.55);
    return [fresh, { ...offer('loop', pointOn(curve)), shape: curve }];
  }

  get #isIdle(): boolean {
    const { view } = this.#scene;
    return this.hand.tool === 'play' ? !view.canMove : !!view.state.fault;
  }

  apply({ edits, placed = new Map() }: Change): void {
    const { term } = this.#scene.view;
    this.#places.expectEdit(placed);
    edits.forEach((edit, index) => term.edit(edit, index > 0));
  }

  clear(): void {
    this.apply(this.#subject.erase(this.#scene));
  }

  /** The ground is met wherever the pointer is. */
  #targetAt(point: Point): Target | undefined {
    const target = targetAt(this.targets, point);
    return target?.kind === 'ground' ? { ...target, at: { x: point.x, y: target.at.y } } : target;
  }

  #draftOf(to?: Target, from?: Target): Draft | undefined {
    const move = to && this.#subject.move(this.#scene, to, from);
    return move ? { kind: 'text', text: this.#scene.view.facts.prefix + move } : undefined;
  }

  #aim(target: Target | undefined, from = this.hand.chosen): void {
    const { state, term } = this.#scene.view;
    if (this.#isIdle || target?.key === this.hand.aimed?.key) return;
    this.hand.aimed = target;
    if (this.hand.tool === 'play') term.hover(this.#draftOf(target, from));
    state.notify();
  }

  hover(point?: Point): void {
    if (!this.hand.trail) this.#aim(point && this.#targetAt(point));
  }

  /** Each end is a vertex, or the place of a new one. */
  #join(...ends: (Target | Point)[]): void {
    const { data, figure } = this.#scene;
    const names = [...data.newNames];
    const endOf = (end: Target | Point): End => {
      if (!('kind' in end)) return { name: names.shift()!, at: inside(figure, end) };
      return { name: end.kind === 'new' ? names.shift()! : figure.dots[end.index]!.name, at: end.at };
    };
    const [from, to] = ends.map(endOf);
    this.#cursor = { key: '', at: (to ?? from!).at };
    this.apply(this.#subject.join(this.#scene, from!, to));
  }

  /** `point` is where a pointer was, which may be on nothing. */
  tap(target: Target | undefined, point?: Point): void {
    if (this.#isIdle) return;
    const [scene, subject, hand] = [this.#scene, this.#subject, this.hand];
    const { tool, chosen } = hand;
    const draft = tool === 'play' ? this.#draftOf(target, chosen) : undefined;
    const isAgain = target?.key === chosen?.key;
    hand.chosen = hand.aimed = undefined;
    if (draft) scene.view.term.play(draft);
    else if (tool === 'erase' && target) this.apply(subject.erase(scene, target));
    else if (tool === 'token') this.apply(subject.putToken!(scene, target));
    else if (tool === 'move' && chosen && !target) this.#move(chosen, point!);
    else if (tool === 'draw' && chosen && !isAgain)
      this.#join(chosen, target?.kind === 'loop' ? chosen : (target ?? point!));
    else if (tool === 'draw' && (!target || target.kind === 'new')) this.#join(target ?? point!);
    else if (!isAgain) hand.chosen = target;
    if (hand.chosen) subject.choose?.(scene, hand.chosen);
    if (tool === 'play' && !draft) scene.view.term.draft(undefined);
    scene.view.state.notify();
  }

  #move({ index }: Target, to: Point): void {
    const { figure } = this.#scene;
    const { key, name } = figure.dots[index]!;
    // A foot slides along the ground.
    this.#places.move(key, { ...inside(figure, to), ...(key !== name && { y: figure.ground! }) });
  }

  #canDrag(target: Target | undefined): target is Target {
    const { tool } = this.hand;
    if (!target || target.kind === 'loop' || this.#isIdle || tool === 'erase') return false;
    return tool === 'draw' || tool === 'move' || this.#subject.carries(this.#scene, target);
  }

  /** Whether a finger that lands here drags at once, in any direction, and so cannot scroll the page. */
  grabs(point: Point): boolean {
    const [target, { radius, room }] = [this.#targetAt(point), this.#scene.figure];
    return this.#canDrag(target) && distance(target.at, point) < Math.max(radius, room.em * 1.7);
  }

  press(origin: Point): Stroke | undefined {
    if (this.#isIdle) return undefined;
    const { hand } = this;
    const { state, term } = this.#scene.view;
    const start = this.#targetAt(origin);
    state.attention.term = term.index;
    const isSlash = hand.tool === 'erase' || (hand.tool === 'play' && !!this.#scene.figure.ground);
    const trail: Trail = { curve: [origin], start: this.#canDrag(start) ? start : undefined };
    // Only a stroke that has left its vertex can come back to it as a loop.
    let hasLeft = false;
    const move = (at: Point) => {
      const last = trail.curve.at(-1)!;
      if (hand !== this.hand || (!hand.trail && distance(origin, at) < SLOP)) return;
      if (!hand.trail) [hand.trail, hand.chosen] = [trail, undefined];
      trail.curve.push(at);
      if (hand.tool === 'move' && start) this.#move(start, at);
      const over = this.#targetAt(at);
      hasLeft ||= over?.key !== start?.key;
      if (isSlash) trail.end ??= this.targets.find(({ curve }) => curve && crosses(curve, last, at));
      else trail.end = hasLeft ? over : undefined;
      if (isSlash || trail.start) this.#aim(trail.end, trail.start);
      state.notify();
    };
    const release = () => {
      const at = trail.curve.at(-1)!;
      if (hand !== this.hand) return;
      if (!hand.trail || (start && !hasLeft && !trail.end && hand.tool !== 'move')) this.tap(start, origin);
      else if (isSlash) this.tap(trail.end);
      else this.#drop(trail, origin, at);
    };
    const end = () => {
      hand.trail = hand.aimed = undefined;
      if (term.preview?.isPassing) term.hover(undefined);
      state.notify();
    };
    return { move, release, end };
  }

  #drop({ start, end }: Trail, origin: Point, at: Point): void {
    const [scene, { tool }] = [this.#scene, this.hand];
    const draft = tool === 'play' && start && this.#draftOf(end, start);
    const isBlot = !start && !end && distance(origin, at) < scene.figure.radius * 2.5;
    if (draft) scene.view.term.play(draft);
    else if (tool === 'token' && start) this.apply(this.#subject.putToken!(scene, end, start));
    else if (tool === 'draw' && !isBlot) this.#join(start ?? origin, end ?? at);
  }

  letGo(event: Event): void {
    if (!this.hand.chosen) return;
    this.hand.chosen = undefined;
    event.preventDefault();
    this.hover();
    this.#scene.view.state.notify();
  }

  focus(target: Target): void {
    this.#cursor = target;
  }

  key(target: Target, event: KeyboardEvent): void {
    const [scene, hand] = [this.#scene, this.hand];
    const [right, up] = [sidewaysStep(event), arrowStep(event)];
    const isEditing = hand.tool !== 'play' && !this.#isIdle;
    if (hasModifier(event)) return;
    if ((right || up) && hand.tool === 'move' && hand.chosen?.key === target.key) {
      const { em } = scene.figure.room;
      this.#move(target, { x: target.at.x + right * em, y: target.at.y - up * em });
    } else if (right || up) {
      const next = targetAfter(this.targets, target, event) ?? target;
      this.#cursor = next;
      this.#aim(next);
    } else if (/^(Delete|Backspace)$/.test(event.key) && isEditing && /vertex|edge/.test(target.kind)) {
      this.apply(this.#subject.erase(scene, target));
    } else {
      return;
    }
    event.preventDefault();
    scene.view.state.notify();
  }
}
