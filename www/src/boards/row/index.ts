// A row of coins, counted from 1. It wraps, and a pager reaches places that do not fit.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { PlaceView } from '../../engine/types.ts';
import { atLeast, clamp, MOST_STONES } from '../../numbers.ts';
import { arrowStep, iconButton, sidewaysStep } from '../../panels/controls.ts';
import { valueText } from '../../panels/format.ts';
import { playControls } from '../../panels/play-controls.ts';
import type { View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { coinFace } from '../face.ts';
import { slotSheet } from '../sheet.ts';

/** In a picture: the coins in a line, the most in all, and a coin's side in em. */
const STILL = { across: 12, most: 96n, coin: 4 };
/** The height in em that a line needs besides its coins. */
const LABEL = 1.6;

function draftedPlaces({ term }: View): string[] {
  const draft = term.preview?.draft;
  return draft?.kind === 'places' ? draft.places : [];
}

function turn(view: View, place: string): void {
  const { state, term, match, facts } = view;
  if (state.settings.mode === 'edit') {
    term.edit({ turn: { place } });
    term.select(term.slotOf(place) ?? 0);
  } else if (!match.isComputersTurn && !facts.over) {
    const before = draftedPlaces(view);
    const places = before.includes(place) ? before.filter((other) => other !== place) : [...before, place];
    term.draft(places.length > 0 ? { kind: 'places', places } : undefined);
  }
}

function coin(
  view: View,
  place: string,
  { slot, value, turned }: PlaceView,
  isCursor: boolean,
): TemplateResult {
  const { t, term, answer } = view;
  const [tails, shown] = [
    slot !== undefined,
    answer.showsValues && value !== undefined ? valueText(value) : '',
  ];
  const flipped = turned || draftedPlaces(view).includes(place);
  const words = [
    t.coinAt(place),
    tails ? t.tails : t.heads,
    shown && `${t.sg} ${shown}`,
    flipped && !term.preview && t.inWinningMove,
  ];
  const classes = {
    coin: true,
    tails,
    flipped,
    valued: !!shown,
    lit: tails && term.isLit(slot!, place),
    hinted: tails && slot === answer.hintedSlot && !answer.best,
  };
  return html`<button
    type="button"
    data-place=${place}
    tabindex=${isCursor ? 0 : -1}
    aria-pressed=${term.preview ? flipped : nothing}
    @click=${() => turn(view, place)}
  >
    <span class="spoken">${words.filter(Boolean).join(', ')}</span>
    <div
      class=${classMap(classes)}
      part=${flipped && !term.preview ? 'best-move-mark' : nothing}
      aria-hidden="true"
    >
      ${coinFace(t, tails, html`<b>${shown.length > 4 ? '…' : shown}</b>`)}
    </div>
    <small aria-hidden="true">${place.length > 6 ? `…${place.slice(-4)}` : place}</small>
  </button>`;
}

export class RowBoard implements Board {
  #first = 1n;
  #count = BigInt(STILL.across);
  #across = 1;
  /** The place of the row's one tab stop. */
  #cursor = 1n;

  render(view: View, { width, height, em }: Room): TemplateResult {
    const { term } = view;
    const size = Math.floor(clamp(width / 12, em * 3.4, em * 4.6));
    const across = (this.#across = Math.max(1, Math.floor(width / size)));
    const count = (this.#count = BigInt(across * clamp(Math.floor(height / (size + em * LABEL)), 1, 3)));
    const sought = term.takeSought();
    const place = sought && term.label(sought.cell)?.args.place;
    if (place) this.#turnPageTo(BigInt(place));
    if (!this.#shows(this.#cursor)) this.#cursor = this.#first;
    return this.#draw(view, this.#first, count, size);
  }

  still(view: View, em: number): Still {
    const { t, term, facts } = view;
    const lastTails = facts.rows > 0 ? [term.label(facts.rows - 1)!.args.place!] : [];
    const last = [...lastTails, ...draftedPlaces(view)].map(BigInt).reduce(atLeast, 1n);
    const isWhole = last <= STILL.most;
    const [first, count] = isWhole ? [1n, last] : [this.#first, this.#count];
    const [size, lines] = [em * STILL.coin, Math.ceil(Number(count) / STILL.across)];
    const across = Math.ceil(Number(count) / lines);
    const end = first + count - 1n;
    return {
      room: { width: across * size, height: lines * (size + em * LABEL), em },
      content: this.#draw(view, first, isWhole ? BigInt(across * lines) : count, size),
      note: isWhole || (first === 1n && end >= last) ? undefined : t.inView(first, end, atLeast(last, end)),
    };
  }

  sheet(view: View): Sheet {
    return slotSheet(view, view.answer.hintedSlot ?? 0, () => []);
  }

  #draw(view: View, first: bigint, count: bigint, size: number): TemplateResult {
    const { term } = view;
    const places = term.places(first, first + count);
    const coinAt = (own: PlaceView, index: number) =>
      coin(view, String(first + BigInt(index)), own, first + BigInt(index) === this.#cursor);
    return html`<div
      class="coin-row ${term.preview ? 'draft' : 'best'}"
      .style=${`--coin:${size}px`}
      @focusin=${({ target }: Event) => (this.#cursor = BigInt((target as HTMLElement).dataset.place!))}
      @click=${({ target }: Event) => (target as Element).closest('button')?.focus()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(view, event)}
    >
      ${places.map(coinAt)}
    </div>`;
  }

  #shows(place: bigint): boolean {
    return place >= this.#first && place < this.#first + this.#count;
  }

  #turnPageTo(place: bigint): void {
    this.#first = 1n + ((place - 1n) / this.#count) * this.#count;
  }

  /** As on a grid, Space turns a coin, and so does Enter until there is a move to confirm. */
  #onKey({ state, term, match }: View, event: KeyboardEvent): void {
    const step = sidewaysStep(event) - arrowStep(event) * this.#across;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) {
      const place = this.#cursor + BigInt(step);
      if (place >= 1n && place <= MOST_STONES) this.#cursor = place;
      if (!this.#shows(this.#cursor)) this.#turnPageTo(this.#cursor);
      state.notify();
    } else if (event.key === 'Enter' && term.preview) {
      if (!match.isComputersTurn) state.confirm();
    } else {
      return;
    }
    event.preventDefault();
  }

  toolbar(view: View): TemplateResult {
    const { t, state } = view;
    const go = (by: bigint) => () => {
      this.#first = atLeast(1n, this.#first + by * this.#count);
      state.notify();
    };
    return html`${iconButton('left', t.earlier, go(-1n), { disabled: this.#first === 1n })}
    ${iconButton('right', t.later, go(1n), { disabled: this.#first + this.#count > MOST_STONES })}
    ${state.settings.mode === 'play' ? playControls(view) : nothing}`;
  }

  help({ t, state, click }: View): string {
    return state.settings.mode === 'edit' ? t.help.editRow(click) : t.help.turnRow(click);
  }

  drawn(_view: View, root: ParentNode): void {
    // The focus follows the cursor.
    if (root.querySelector('.coin-row :focus'))
      root.querySelector<HTMLElement>('.coin-row [tabindex="0"]')?.focus({ preventScroll: true });
  }
}
