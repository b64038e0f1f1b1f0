// What the pointer and the keys do to the coins on a strip.

import type { ListedMoves } from '../../engine/types.ts';
import { clamp } from '../../numbers.ts';
import { arrowStep, sidewaysStep } from '../../panels/controls.ts';
import type { Draft } from '../../state/draft.ts';
import { isEditing, type View } from '../../state/view.ts';
import type { Point, Stroke } from '../drag.ts';
import { type Hands, isPressKey } from '../playfield.ts';
import { squareAt } from './layout.ts';
import { type Coin, type Scene, topCoin } from './scene.ts';

const MOST_MOVES = 400;
/** How far a tap may slip, as a share of a square. */
const SLIP = 0.25;

const slide = ({ facts }: View, { slot }: Coin, to: number): Draft => ({
  kind: 'text',
  text: `${facts.prefix}${slot + 1}:${to}`,
});

export class StripInput {
  #version = '';
  /** By square, or under 0 if the whole strip is one part. */
  readonly #moves = new Map<number, ListedMoves>();
  #isInviting = false;
  /** The square of the coin that has been picked up. */
  picked?: number;
  /** A coin that is being dragged, and where it is. */
  carried?: { slot: number; at: Point };
  cursor?: number;

  /** Forgets what belonged to another position or mode. */
  sync({ state }: View, { coins, layout }: Scene): void {
    const version = `${state.version} ${state.settings.mode}`;
    if (version !== this.#version) {
      this.#moves.clear();
      this.picked = this.carried = undefined;
    }
    this.#version = version;
    this.cursor = clamp(this.cursor ?? coins[0]?.square ?? 0, layout.least, layout.least + layout.count - 1);
  }

  /** The squares that a coin may go to. Any other move, such as off the strip, is NaN. */
  targetsOf({ term, facts }: View, { slot, square }: Coin): number[] {
    const part = facts.hasParts ? square : 0;
    if (!this.#moves.has(part)) this.#moves.set(part, term.options(slot, { most: MOST_MOVES }));
    const { moves, complete } = this.#moves.get(part)!;
    const own = moves.filter(({ cell }) => facts.hasParts || cell === slot);
    const squares = own.map(({ text }) => Number(text.slice(text.indexOf(':') + 1)));
    return complete ? squares : [...squares, NaN];
  }

  hands(view: View, scene: Scene): Hands {
    const { t, state, term } = view;
    const here = scene.coins.filter((coin) => coin.square === this.cursor).length;
    return {
      label: isEditing(view) ? t.strip.editKeys : t.strip.keys,
      spoken: t.joined(
        t.strip.cursor(this.cursor!, here),
        this.picked !== undefined && t.strip.picked(this.picked),
      ),
      isInviting: this.#isInviting,
      press: (at) => this.#press(view, scene, at),
      hover: (at) => {
        const square = at && squareAt(scene.layout, at);
        this.#preview(view, scene, square);
        const canPick = view.canMove && (!!topCoin(scene, square) || !!term.preview);
        const isInviting = square !== undefined && (isEditing(view) || canPick);
        if (isInviting !== this.#isInviting) state.notify();
        this.#isInviting = isInviting;
      },
      key: (event) => this.#onKey(view, scene, event),
    };
  }

  /** The coin that a tap would send to a square: the one picked up, or else the only one that can go there. */
  #moverTo(view: View, scene: Scene, square: number): Coin | undefined {
    const [picked, isTaken] = [topCoin(scene, this.picked), !!topCoin(scene, square)];
    const reaches = (coin: Coin) => this.targetsOf(view, coin).includes(square);
    if (picked) return isTaken && !reaches(picked) ? undefined : picked;
    const able = isTaken ? [] : scene.coins.filter(reaches);
    return able.every((coin) => coin.square === able[0]!.square) ? able.at(-1) : undefined;
  }

  #preview(view: View, scene: Scene, square: number | undefined): void {
    const coin = view.canMove && square !== undefined ? this.#moverTo(view, scene, square) : undefined;
    view.term.hover(coin && slide(view, coin, square!));
  }

  #tap(view: View, scene: Scene, square: number): void {
    const { term, facts } = view;
    const coin = topCoin(scene, square);
    this.cursor = square;
    if (isEditing(view)) {
      term.edit(
        coin ? { removeSlot: { slot: coin.slot } } : { put: { cell: facts.rows, sizes: [String(square)] } },
      );
      return;
    }
    const mover = this.#moverTo(view, scene, square);
    if (mover) return term.play(slide(view, mover, square));
    this.picked = coin && this.picked !== square ? square : undefined;
    if (coin) term.select(coin.slot);
    term.draft(undefined);
  }

  #put(view: View, { slot }: Coin, square: number): void {
    view.term.edit({ setSize: { cell: slot, size: String(square) } });
  }

  #press(view: View, scene: Scene, origin: Point): Stroke | undefined {
    const [{ state, term }, { layout }, { version }] = [view, scene, view.state];
    const from = squareAt(layout, origin);
    if (!isEditing(view) && !view.canMove) return undefined;
    if (from === undefined) {
      this.picked = undefined;
      state.notify();
      return undefined;
    }
    const coin = topCoin(scene, from);
    let [to, isTap] = [from as number | undefined, true];
    return {
      move: (at) => {
        isTap &&= Math.hypot(at.x - origin.x, at.y - origin.y) < layout.pitch * SLIP;
        if (isTap || !coin || state.version !== version) return;
        to = squareAt(layout, at, layout.em * 2);
        this.carried = { slot: coin.slot, at };
        if (view.canMove) this.picked = from;
        term.hover(view.canMove && to !== undefined ? slide(view, coin, to) : undefined);
        state.notify();
      },
      release: () => {
        if (state.version !== version) return;
        if (isTap) return this.#tap(view, scene, from);
        if (!coin || to === from) return;
        this.picked = undefined;
        if (to === undefined) return;
        if (isEditing(view)) this.#put(view, coin, to);
        else term.play(slide(view, coin, to));
      },
      end: () => {
        this.carried = undefined;
        term.hover(undefined);
        state.notify();
      },
    };
  }

  #onKey(view: View, scene: Scene, event: KeyboardEvent): boolean {
    const { term, state } = view;
    const { least, count, across } = scene.layout;
    const [from, step] = [this.cursor!, sidewaysStep(event) - arrowStep(event) * across];
    if (step) {
      const to = from + step >= least && from + step < least + count ? from + step : from;
      const coin = isEditing(view) && event.shiftKey ? topCoin(scene, from) : undefined;
      if (coin) this.#put(view, coin, to);
      if (!coin || !state.refusal) this.cursor = to;
      this.#preview(view, scene, to);
    } else if (isPressKey(event) && (isEditing(view) || view.canMove)) {
      // A move that was chosen from the list is confirmed by the same key.
      if (term.drafted) return false;
      this.#tap(view, scene, from);
    } else if (event.key === 'Escape' && this.picked !== undefined) {
      this.picked = undefined;
      term.hover(undefined);
    } else {
      return false;
    }
    return true;
  }
}
