// A row of coins, counted from 1. It wraps, and a pager reaches places that do not fit.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { PlaceView } from '../../engine/types.ts';
import { atLeast, clamp, MOST_STONES } from '../../numbers.ts';
import { arrowStep, hasModifier, iconButton, sidewaysStep } from '../../panels/controls.ts';
import { valueText } from '../../panels/format.ts';
import { playControls } from '../../panels/play-controls.ts';
import type { View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { mayCancelScrolling } from '../drag.ts';
import { coinFace, Flips } from '../face.ts';
import { markClass } from '../mark.ts';
import { slotSheet } from '../sheet.ts';
import { draftedPlaces, RowInput } from './input.ts';
import { lineBreak, type Lines } from './line-break.ts';

/** In a picture: the coins in a line, the most in all, and a coin's side in em. */
const STILL = { across: 12, most: 96n, coin: 4 };
/** The height in em that a line needs besides its coins. */
const LABEL = 1.75;

/** On screen: the fewest and the most coins that the room is shared among, and a coin's side in em. */
const SHARED = { least: 8, most: 60, smallest: 3.2, largest: 8 };

function lastTails({ term, facts }: View): bigint {
  return facts.rows > 0 ? BigInt(term.label(facts.rows - 1)!.args.place!) : 1n;
}

/** No move turns a coin beyond the last tails, so such a board needs no spare places. */
const isOnlyPlayed = ({ state }: View) => !!state.presentation.figure && state.settings.mode === 'play';

/** One line if its coins can be tapped, and otherwise the largest coins of which so many fit. */
function coinSize({ width, height, em }: Room, count: number): number {
  const inLines = (lines: number) => Math.min(width / Math.ceil(count / lines), height / lines - em * LABEL);
  const largest = inLines(1) >= em * SHARED.smallest ? inLines(1) : Math.max(...[2, 3, 4, 5].map(inLines));
  return Math.floor(clamp(largest, em * SHARED.smallest, em * SHARED.largest));
}

function coin(
  view: View,
  place: string,
  { slot, value, turned }: PlaceView,
  isCursor: boolean,
  input?: RowInput,
): TemplateResult {
  const { t, term, answer } = view;
  const [tails, shown] = [
    slot !== undefined,
    answer.showsValues && value !== undefined ? valueText(value) : '',
  ];
  const flipped = turned || draftedPlaces(view).includes(place);
  const isPicked = input?.first.in(view) === BigInt(place);
  const onEnter = ({ pointerType }: PointerEvent) => {
    if (pointerType === 'touch') return;
    term.point(tails ? { key: place, slot } : undefined);
    input?.aim(view, BigInt(place));
  };
  const words = [
    t.coinAt(place),
    tails ? t.tails : t.heads,
    shown && `${t.sg} ${shown}`,
    flipped && !term.preview && t.inWinningMove,
    isPicked && t.squares.picked,
  ];
  const classes = {
    coin: true,
    tails,
    flipped,
    picked: isPicked,
    valued: !!shown,
    lit: tails && term.isLit(slot!, place),
    hinted: tails && slot === answer.hintedSlot && !answer.best,
  };
  return html`<button
    type="button"
    data-place=${place}
    tabindex=${isCursor ? 0 : -1}
    aria-pressed=${term.preview ? flipped : nothing}
    @pointerenter=${onEnter}
  >
    <span class="spoken">${words.filter(Boolean).join(', ')}</span>
    <div
      id="place-${term.field(place)}"
      class=${classMap(classes)}
      part=${flipped && !term.preview ? 'best-move-mark' : nothing}
      aria-hidden="true"
    >
      ${coinFace(t, tails, html`<b part=${shown && tails ? 'value' : nothing}>${shown.length > 4 ? '…' : shown}</b>`)}
    </div>
    <small aria-hidden="true">${place.length > 6 ? `…${place.slice(-4)}` : place}</small>
  </button>`;
}

export class RowBoard implements Board {
  readonly #input = new RowInput();
  readonly #flips = new Flips();
  #first = 1n;
  /** The place that stays in view when the room changes. */
  #anchor = 1n;
  #count = BigInt(STILL.across);
  #across = 1;
  /** The place of the row's one tab stop. */
  #cursor = 1n;

  render(view: View, room: Room): TemplateResult {
    const { term } = view;
    const last = Number(lastTails(view));
    const columns = isOnlyPlayed(view)
      ? Math.min(last, SHARED.most)
      : clamp(last + 1, SHARED.least, SHARED.most);
    const wanted = this.#input.extent.of(view, { columns, rows: 1 }).columns;
    const size = coinSize(room, wanted);
    const across = (this.#across = Math.max(1, Math.floor(room.width / size)));
    const lines = clamp(Math.floor(room.height / (size + room.em * LABEL)), 1, Math.ceil(wanted / across));
    const count = (this.#count = BigInt(across * lines));
    this.#turnPageTo(this.#anchor);
    const sought = term.takeSought();
    const place = sought && term.label(sought.cell)?.args.place;
    if (place) this.#turnPageTo(BigInt(place));
    if (!this.#shows(this.#cursor)) this.#cursor = this.#first;
    return this.#draw(view, this.#first, count, { size, across, em: room.em }, this.#input);
  }

  still(view: View, em: number): Still {
    const { t } = view;
    const last = draftedPlaces(view).map(BigInt).reduce(atLeast, lastTails(view));
    const isWhole = last <= STILL.most;
    const [first, count] = isWhole ? [1n, last] : [this.#first, this.#count];
    const [size, lines] = [em * STILL.coin, Math.ceil(Number(count) / STILL.across)];
    const across = Math.ceil(Number(count) / lines);
    const end = first + count - 1n;
    return {
      room: { width: across * size, height: lines * (size + em * LABEL), em },
      content: this.#draw(view, first, isWhole ? BigInt(across * lines) : count, { size, across, em }),
      note: isWhole || (first === 1n && end >= last) ? undefined : t.inView(first, end, atLeast(last, end)),
    };
  }

  sheet(view: View): Sheet {
    return slotSheet(view, view.answer.hintedSlot ?? 0, () => []);
  }

  #draw(view: View, first: bigint, count: bigint, lines: Lines, input?: RowInput): TemplateResult {
    const [{ term }, { size, across }] = [view, lines];
    const places = term.places(first, first + count);
    const coinAt = (own: PlaceView, index: number) => [
      index > 0 && index % across === 0 ? lineBreak(lines) : nothing,
      coin(view, String(first + BigInt(index)), own, first + BigInt(index) === this.#cursor, input),
    ];
    // A pointer's click is part of its gesture. Any other comes from a key or a screen reader.
    const onClick = ({ target, detail }: MouseEvent) => {
      const place = (target as Element).closest('button')?.dataset.place;
      if (place && detail === 0) this.#input.pick(view, BigInt(place));
    };
    const onLeave = () => {
      term.point(undefined);
      term.hover(undefined);
    };
    return html`<div
      class="coin-row ${markClass(term)}"
      .style=${`--coin:${size}px`}
      @focusin=${({ target }: Event) => (this.#cursor = BigInt((target as HTMLElement).dataset.place!))}
      @pointerdown=${(event: PointerEvent) => this.#input.onPointerDown(view, event)}
      @pointerleave=${onLeave}
      @touchmove=${mayCancelScrolling}
      @click=${onClick}
      @keydown=${(event: KeyboardEvent) => this.#onKey(view, event)}
    >
      ${places.map(coinAt)}
    </div>`;
  }

  #shows(place: bigint): boolean {
    return place >= this.#first && place < this.#first + this.#count;
  }

  #turnPageTo(place: bigint): void {
    this.#anchor = place;
    this.#first = 1n + ((place - 1n) / this.#count) * this.#count;
  }

  /** As on a grid, Space turns a coin, and so does Enter until there is a move to confirm. */
  #onKey(view: View, event: KeyboardEvent): void {
    const { state, term, match } = view;
    const step = sidewaysStep(event) - arrowStep(event) * this.#across;
    if (hasModifier(event)) return;
    if (step) {
      const place = this.#cursor + BigInt(step);
      if (place >= 1n && place <= MOST_STONES) this.#cursor = place;
      if (!this.#shows(this.#cursor)) this.#turnPageTo(this.#cursor);
      this.#input.aim(view, this.#cursor);
      state.notify();
    } else if (event.key === 'Escape' && this.isMidMove(view)) {
      this.#input.first.set(view, undefined);
    } else if (event.key === 'Enter' && term.drafted) {
      if (!match.isComputersTurn) state.confirm();
    } else {
      return;
    }
    event.preventDefault();
  }

  toolbar(view: View): TemplateResult {
    const { t, state } = view;
    if (isOnlyPlayed(view) && this.#first === 1n && this.#shows(lastTails(view))) return this.#tools(view);
    const go = (by: bigint) => () => {
      this.#turnPageTo(atLeast(1n, this.#first + by * this.#count));
      state.notify();
    };
    return html`${iconButton('left', t.earlier, go(-1n), { disabled: this.#first === 1n })}
    ${iconButton('right', t.later, go(1n), { disabled: this.#first + this.#count > MOST_STONES })}
    ${this.#tools(view)}`;
  }

  #tools(view: View): TemplateResult {
    const { t, state, facts, answer } = view;
    const input = this.#input;
    const cancel = iconButton('close', t.cancel, () => input.first.set(view, undefined));
    if (this.isMidMove(view)) return html`<span class="spring"></span>${cancel}`;
    if (state.settings.mode === 'play') return playControls(view);
    const toggle = () => {
      input.wantsToInspect = !input.wantsToInspect;
      state.notify();
    };
    const lens = iconButton('lens', t.tools.inspect, toggle, { pressed: input.wantsToInspect });
    return html`<span class="spring"></span
      >${view.canInspect && answer.showsValues && facts.hasValues ? lens : nothing}`;
  }

  isMidMove(view: View): boolean {
    return this.#input.first.in(view) !== undefined;
  }

  help(view: View): string {
    return this.#input.help(view);
  }

  drawn(_view: View, root: ParentNode): void {
    this.#flips.drawn(root);
    // The focus follows the cursor.
    if (root.querySelector('.coin-row :focus'))
      root.querySelector<HTMLElement>('.coin-row [tabindex="0"]')?.focus({ preventScroll: true });
  }
}
