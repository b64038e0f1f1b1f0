// What the pointer and the keys do to the rows.

import { clamp } from '../../numbers.ts';
import { arrowStep, sidewaysStep } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import type { Draft } from '../../state/draft.ts';
import { isEditing, type View } from '../../state/view.ts';
import type { Point, Stroke } from '../drag.ts';
import { type Hands, isPressKey } from '../playfield.ts';
import type { Run } from './lanes.ts';
import { along, holds, type Layout } from './layout.ts';
import { type Hit, type Repertoire, repertoire, sweep, tap } from './moves.ts';
import { hasPins, memoryOf, type Scene } from './scene.ts';

const MOST_MOVES = 1000;
/** As shares of a place: how near to the line between two pins a tap is on it, and how far a tap may slip. */
const [SEAM, FINGER_SEAM, SLIP] = [0.17, 0.1, 0.35];
/** In pixels. A finger cannot be sure of a narrower pin, so its move waits for Confirm. */
const FINEST = 22;

export const isTooFine = ({ byTouch }: View, { pitch }: Layout): boolean => byTouch && pitch < FINEST;

/** Some places of a run that are pointed at. */
export interface Aim extends Pick<Hit, 'first' | 'count'> {
  run: Run;
}

const draftOf = ({ facts }: View, { slot }: Run, { text }: Hit): Draft => ({
  kind: 'text',
  text: `${facts.prefix}${slot + 1}:${text}`,
});

export class RunInput {
  /** A game's moves depend only on the length of the row. */
  readonly #repertoires = new Map<number, Repertoire>();
  /** The keyboard's place along the selected run, and the pin from which Shift has stretched it. */
  #at = 0.5;
  #anchor?: number;
  /** The pins that a drag covers, which may be no legal move. */
  swept?: Aim;
  /** While a row is dragged to a length, the lanes keep their room. */
  heldPlaces?: number[];

  movesOf({ term }: View, { slot, size }: Run): Repertoire {
    if (!this.#repertoires.has(size))
      this.#repertoires.set(size, repertoire(size, term.options(slot, { most: MOST_MOVES })));
    return this.#repertoires.get(size)!;
  }

  hands(view: View, scene: Scene): Hands {
    const { t, term } = view;
    const cursor = this.cursor(view, scene);
    const words = t.runs[hasPins(view) ? 'pins' : 'cells'];
    const where = ({ run, first, count }: Aim) =>
      t.runs.cursor(slotName(view, run.slot), run.size, isEditing(view) ? '' : words.at(first + 1, count));
    return {
      label: isEditing(view) ? t.runs.editKeys : words.keys,
      spoken: cursor ? where(cursor) : t.nothingLeft,
      isInviting: isEditing(view) || !!term.preview?.isPassing,
      press: (at) => (isEditing(view) ? this.#resize(view, scene, at) : this.#strike(view, scene, at)),
      hover: (at) => {
        const spot = at && view.canMove ? this.#spotAt(scene, at) : undefined;
        term.hover(spot && draftOf(view, spot.run, this.#tapped(view, spot.run, spot.at)));
      },
      key: (event) => !!cursor && this.#onKey(view, scene, cursor.run, event),
    };
  }

  cursor(view: View, { runs }: Scene): Aim | undefined {
    const run = runs.find(({ slot }) => slot >= view.term.slot) ?? runs.at(-1);
    if (!run || isEditing(view)) return run && { run, first: 0, count: run.size };
    const at = this.#within(run);
    if (this.#anchor === undefined) return { run, first: Math.floor(at), count: Math.ceil(at % 1) };
    const anchor = Math.min(this.#anchor, run.size - 1);
    return { run, first: Math.min(anchor, Math.floor(at)), count: Math.abs(anchor - Math.floor(at)) + 1 };
  }

  #within({ size }: Run, at = this.#at): number {
    return clamp(at, 0.5, size - 0.5);
  }

  #spotAt({ layout, runs }: Scene, point: Point): { run: Run; at: number } | undefined {
    const lane = layout.trays.findIndex((tray) => holds(tray, point));
    if (lane < 0) return undefined;
    const at = along(layout, layout.trays[lane]!, point);
    const run = runs.find((own) => own.lane === lane && at >= own.start && at < own.start + own.size);
    return run && { run, at: at - run.start };
  }

  #tapped(view: View, run: Run, at: number): Hit {
    const moves = this.movesOf(view, run);
    // Cells touch each other, so there is nothing between them unless a move cuts there.
    const seam = moves.hasCuts ? SEAM : !hasPins(view) ? 0 : view.byTouch ? FINGER_SEAM : SEAM;
    return tap(moves, run.size, at, seam);
  }

  #play(view: View, run: Run, hit: Hit): void {
    const leaves = [hit.first, run.size - hit.first - hit.count];
    memoryOf(view.term).expect({ slot: run.slot, leaves }, true);
    view.term.play(draftOf(view, run, hit));
  }

  #strike(view: View, scene: Scene, origin: Point): Stroke | undefined {
    const { state, term } = view;
    const spot = this.#spotAt(scene, origin);
    if (!spot || !view.canMove) return undefined;
    const [{ run }, { layout }, { version }] = [spot, scene, state];
    const tray = layout.trays[run.lane]!;
    const tapped = this.#tapped(view, run, spot.at);
    let hit: Hit | undefined = tapped;
    term.select(run.slot);
    const move = (point: Point) => {
      if (state.version !== version) return;
      const at = along(layout, tray, point) - run.start;
      const [from, to] = [Math.floor(spot.at), Math.floor(this.#within(run, at))];
      const isTap = from === to || Math.abs(at - spot.at) < SLIP;
      hit = isTap ? tapped : sweep(this.movesOf(view, run), run.size, from, to);
      // Leaving the lane calls the move off.
      if (!holds(tray, point, layout.em * 2)) hit = undefined;
      this.swept = hit && { run, ...hit };
      term.hover(hit && draftOf(view, run, hit));
      state.notify();
    };
    move(origin);
    return {
      move,
      release: () => {
        if (!hit || state.version !== version) return;
        if (isTooFine(view, layout)) term.draft(draftOf(view, run, hit));
        else this.#play(view, run, hit);
      },
      end: () => {
        this.swept = undefined;
        term.hover(undefined);
        state.notify();
      },
    };
  }

  #resize({ state, term }: View, { layout, lanes, runs }: Scene, origin: Point): Stroke | undefined {
    const lane = layout.trays.findIndex((tray) => holds(tray, origin));
    if (lane < 0) return undefined;
    const [tray, own] = [layout.trays[lane]!, runs.filter((run) => run.lane === lane)];
    const pressed = Math.floor(along(layout, tray, origin));
    const run = own.findLast(({ start }) => start <= pressed) ?? own[0];
    if (!run) {
      term.edit({ put: { cell: term.facts.rows, sizes: [String(pressed + 1)] } });
      return undefined;
    }
    let [size, continues] = [run.size, false];
    const move = (point: Point) => {
      const wanted =
        clamp(Math.floor(along(layout, tray, point)) + 1, run.start + 1, tray.places) - run.start;
      if (wanted === size) return;
      term.edit({ setSize: { cell: run.slot, size: String((size = wanted)) } }, continues);
      continues = true;
    };
    term.select(run.slot);
    // A press on the label under a row only selects it.
    if ((origin.y - tray.y) % layout.lineHeight > layout.tall + layout.em) return undefined;
    move(origin);
    // An edit gives each run a lane of its own, so one that shared a lane is no longer under the pointer.
    if (lanes.length !== term.facts.rows || runs.some((other) => other.size < lanes[other.lane]!.length))
      return undefined;
    this.heldPlaces = layout.trays.map(({ places }) => places);
    const end = () => {
      this.heldPlaces = undefined;
      state.notify();
    };
    return { move, end };
  }

  #onKey(view: View, scene: Scene, run: Run, event: KeyboardEvent): boolean {
    const { term } = view;
    const [sideways, down] = [sidewaysStep(event), -arrowStep(event)];
    if (isEditing(view) && sideways) {
      term.edit({ setSize: { cell: run.slot, size: String(Math.max(0, run.size + sideways)) } });
    } else if (isEditing(view) && event.key === 'Delete') {
      term.edit({ removeSlot: { slot: run.slot } });
    } else if (sideways || down) {
      const next = this.#step(view, scene, run, event);
      term.select(next.slot);
      if (view.canMove) term.hover(draftOf(view, next, this.#underCursor(view, next)));
    } else if (isPressKey(event) && view.canMove && !term.drafted) {
      this.#play(view, run, this.#underCursor(view, run));
      this.#anchor = undefined;
    } else {
      return false;
    }
    return true;
  }

  /** Moves the cursor, and gives the run that it is then on. It stops between pins if a move can cut there. */
  #step(view: View, { runs }: Scene, run: Run, event: KeyboardEvent): Run {
    const [sideways, at] = [sidewaysStep(event), this.#within(run)];
    const isStretching = event.shiftKey && sideways !== 0;
    this.#anchor = isStretching ? (this.#anchor ?? Math.floor(at)) : undefined;
    const byHalves = !isStretching && sideways !== 0 && this.movesOf(view, run).hasCuts;
    const wanted = byHalves ? at + sideways / 2 : Math.floor(at) + 0.5 + sideways;
    this.#at = this.#within(run, wanted);
    if (isStretching || (sideways && wanted === this.#at)) return run;
    const next = runs[runs.indexOf(run) + sideways - arrowStep(event)];
    if (next && sideways) this.#at = sideways > 0 ? 0.5 : next.size - 0.5;
    return next ?? run;
  }

  #underCursor(view: View, run: Run): Hit {
    const [moves, at] = [this.movesOf(view, run), this.#within(run)];
    if (this.#anchor === undefined) return tap(moves, run.size, at, SEAM);
    return sweep(moves, run.size, Math.min(this.#anchor, run.size - 1), Math.floor(at));
  }
}
