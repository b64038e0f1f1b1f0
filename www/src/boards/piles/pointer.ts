// The mouse and the finger on the stones. A hover or a press shows the move, and letting go plays it.

import { atLeast, clamp } from '../../numbers.ts';
import { withSize } from '../../state/draft.ts';
import { isEditing, type View } from '../../state/view.ts';
import type { Point, Stroke } from '../drag.ts';
import { type Intent, pileDraft, type PileInput } from './input.ts';
import { holds, isHeap, type Lane, lanesOf, type Layout, placesIn, spotAt } from './layout.ts';
import { listDraft, pressed as withPressed, resized, sizeReaching } from './lists.ts';

/** In pixels. A finger cannot pick among smaller stones, so its move waits to be checked. */
const TAPPABLE = 20;

export const isTooFine = ({ byTouch }: View, layout: Layout): boolean => byTouch && layout.pitch < TAPPABLE;

const laneAt = (layout: Layout, point: Point) => lanesOf(layout).find((lane) => holds(lane.box, point));

const hasStoneMoves = ({ canMove, facts: { controls, hasLists } }: View) =>
  canMove && (hasLists || controls.take || !controls.listed);

export class PilePointer {
  readonly #input: PileInput;
  /** The place under the mouse, if a click there would do something. */
  aim?: { cell: number; level: number; version: number };
  isDragging = false;

  constructor(input: PileInput) {
    this.#input = input;
  }

  /** The place that a press would act on. */
  #levelAt(view: View, layout: Layout, lane: Lane, point: Point): number | undefined {
    if (isHeap(lane) || !(isEditing(view) || hasStoneMoves(view))) return undefined;
    const isCut = this.#input.isSplitting(view);
    const places = isEditing(view) || view.facts.hasLists ? placesIn(layout, lane) : Number(lane.size);
    const { level, isOn } = spotAt(layout, lane, point);
    if (!isOn || level >= places) return undefined;
    return isCut ? Math.min(spotAt(layout, lane, point, true).level, places - 1) : level;
  }

  /** Without a point, the mouse has left. */
  hover(view: View, layout: Layout, point?: Point): void {
    if (this.isDragging) return;
    const { term, state } = view;
    const lane = point && laneAt(layout, point);
    const group = layout.tiles.find((tile) => lane && tile.lanes.includes(lane))?.group;
    term.point(group && { slot: group.slot, key: group.part?.key ?? '' });
    const level = lane && this.#levelAt(view, layout, lane, point);
    const aim = lane && level !== undefined ? { cell: lane.cell, level, version: state.version } : undefined;
    if (JSON.stringify(aim) === JSON.stringify(this.aim)) return;
    this.aim = aim;
    term.hover(aim && view.canMove ? this.#input.intent(view, lane!, aim.level, undefined).draft : undefined);
    state.notify();
  }

  press(view: View, layout: Layout, origin: Point): Stroke | undefined {
    const lane = laneAt(layout, origin);
    const empty = layout.tiles.find((tile) => tile.lanes.length === 0 && holds(tile.box, origin));
    const cell = lane?.cell ?? (empty && view.term.cellOfSlot(empty.group.slot));
    if (cell !== undefined) view.term.select(cell);
    view.state.notify();
    if (!lane) return undefined;
    const stroke = this.#strokeFrom(view, layout, lane, origin);
    if (!stroke) return undefined;
    this.isDragging = true;
    this.aim = undefined;
    const end = () => {
      this.isDragging = false;
      view.term.hover(undefined);
      view.state.notify();
    };
    return { ...stroke, end };
  }

  #strokeFrom(view: View, layout: Layout, lane: Lane, origin: Point): Stroke | undefined {
    const level = this.#levelAt(view, layout, lane, origin);
    const before = pileDraft(view);
    if (isEditing(view)) return level === undefined ? undefined : resizing(view, layout, lane, level);
    if (!hasStoneMoves(view)) return undefined;
    if (view.facts.hasLists) {
      if (isHeap(lane) && this.#input.shown(view, lane) === lane.size) this.#input.step(view, lane, -1);
      return level === undefined ? undefined : shaping(view, layout, lane, level);
    }
    if (this.#input.receives(view, lane, before)) return this.#giving(view, layout, lane, origin);
    if (level !== undefined) return this.#moving(view, layout, lane, level);
    if (!isHeap(lane) || before?.cell === lane.cell) return undefined;
    if (before && view.facts.controls.together) this.#input.step(view, lane, -1);
    else this.#input.begin(view, lane);
    return undefined;
  }

  /** A press gives one stone, and a drag gives as many as it reaches. */
  #giving(view: View, layout: Layout, lane: Lane, origin: Point): Stroke {
    this.#input.step(view, lane, 1);
    let reached = spotAt(layout, lane, origin).level;
    const move = (point: Point) => {
      const { level } = spotAt(layout, lane, point);
      if (level === reached || isHeap(lane)) return;
      reached = level;
      view.term.draft(withSize(pileDraft(view), lane, String(Math.max(Number(lane.size), level + 1)), true));
    };
    return { move };
  }

  /** Dragging off the pile, or past its last stone, calls the move off. */
  #moving(view: View, layout: Layout, lane: Lane, pressed: number): Stroke {
    const { term, state } = view;
    const [before, version] = [pileDraft(view), state.version];
    let intent: Intent | undefined;
    let reached: number | undefined;
    const reach = (level: number | undefined) => {
      if (level === reached || state.version !== version) return;
      reached = level;
      intent = level === undefined ? undefined : this.#input.intent(view, lane, level, before);
      if (intent && isTooFine(view, layout)) intent.isSettled = false;
      term.draft(!intent ? before : intent.isSettled ? undefined : intent.draft);
      if (intent?.isSettled) term.hover(intent.draft);
    };
    reach(pressed);
    const move = (point: Point) => {
      const { level } = spotAt(layout, lane, point);
      const isAway = level >= Number(lane.size) || !holds(lane.box, point, layout.em * 1.5);
      reach(isAway ? undefined : (this.#levelAt(view, layout, lane, point) ?? Math.max(0, level)));
    };
    const release = () => {
      if (intent?.isSettled && intent.draft && state.version === version) term.play(intent.draft);
    };
    return { move, release };
  }
}

/** Sets one pile of a list's move. The others keep their changes. */
function shaping(view: View, layout: Layout, lane: Lane, pressed: number): Stroke {
  const [before, { version }] = [listDraft(view), view.state];
  let reached = pressed;
  view.term.draft(withPressed(view, before, lane, pressed));
  const move = (point: Point) => {
    const level = Math.min(spotAt(layout, lane, point).level, placesIn(layout, lane) - 1);
    if (level === reached || view.state.version !== version) return;
    reached = level;
    view.term.draft(resized(view, before, lane, sizeReaching(lane, level)));
  };
  return { move };
}

/** The pile ends at the place under the pointer. One drag is one step to undo. */
function resizing({ term, state, facts }: View, layout: Layout, lane: Lane, pressed: number): Stroke {
  const version = state.version;
  let shown = state.fault ? undefined : lane.size;
  const reach = (level: number) => {
    const size = String(atLeast(BigInt(facts.least), BigInt(clamp(level + 1, 0, placesIn(layout, lane)))));
    if (size !== shown) term.edit({ setSize: { cell: lane.cell, size } }, state.version !== version);
    shown = size;
  };
  reach(pressed);
  return { move: (point) => reach(spotAt(layout, lane, point).level) };
}
