// A position that is too large to draw: a card of numbers for each slot.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PileGroup, PileView } from '../../engine/types.ts';
import { clamp, stretchAround } from '../../numbers.ts';
import { hasModifier, sidewaysStep } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import { playControls } from '../../panels/play-controls.ts';
import { isEditing, type View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { markClass, markPart } from '../mark.ts';
import { pager } from '../piles/pager.ts';
import { slotSheet } from '../sheet.ts';
import { moveChooser } from './chooser.ts';
import { numberField, valueChip } from './fields.ts';
import { slotControls } from './toolbar.ts';

/** In em: a card's height with its gap, and the pager's. */
const [CARD, PAGER] = [5.6, 3];
const STILL = { across: 3, most: 24 };

const numbersOf = ({ piles, limit }: PileGroup): PileView[] => (limit ? [...piles, limit] : piles);

/** In em. */
const cardWidth = ({ facts }: View): number => Math.max(10.5, facts.columns * (facts.digits * 0.7 + 1.6) + 2);

/** What the move on show makes of a slot. */
function outcome({ t }: View, { leaves, piles }: PileGroup): string | undefined {
  if (leaves) return t.notation(leaves).replaceAll('+', ' + ');
  if (!piles.some((pile) => pile.becomes)) return undefined;
  const left = piles.map(({ becomes, size }) => becomes?.join(' + ') ?? size);
  return left.filter(Boolean).join(', ') || t.nothingLeft;
}

/** A lone queen has a slot for each of her numbers. */
function cardName(view: View, slot: number): string {
  const { t, facts } = view;
  if (facts.board !== 'chessboard' || facts.hasParts) return slotName(view, slot);
  return slot === 0 ? t.squares.column : t.squares.row;
}

function card(view: View, group: PileGroup, isEditable: boolean): TemplateResult {
  const { term, answer } = view;
  const { slot, kind, part } = group;
  const [name, numbers, left] = [cardName(view, slot), numbersOf(group), outcome(view, group)];
  const isSelected = term.isActive && slot === term.slot;
  const classes = {
    selected: isSelected,
    lit: term.isLit(slot, part?.key),
    hinted: slot === answer.hintedSlot && !answer.best,
  };
  const choose = () => term.select(term.cellOfSlot(slot));
  const field = (pile: PileView, index: number) =>
    numberField(view, pile, numbers.length > 1 ? `${name}, ${pile.name || index + 1}` : name);
  const sizes = numbers.map(({ size }) => size).join(', ');
  const chooser = html`<button
    type="button"
    data-cell=${term.cellOfSlot(slot)}
    tabindex=${slot === term.slot ? 0 : -1}
    aria-label="${name}: ${sizes}"
    aria-pressed=${isSelected}
    @click=${choose}
  >
    ${sizes}
  </button>`;
  return html`<div class="number-card ${classMap(classes)}">
    <header><small>${name}${kind && ` · ${kind}`}</small>${valueChip(view, group)}</header>
    <div class="numbers">${isEditable ? numbers.map(field) : chooser}</div>
    ${left && html`<b part=${markPart(term)} title=${left}>→ ${left}</b>`}
  </div>`;
}

export class NumberBoard implements Board {
  #first = 0;
  #count = 1;
  /** What becomes of the focus once the board is drawn: it goes to the selected slot, perhaps to type on. */
  focus?: 'select' | 'resume';

  render(view: View, { width, height, em }: Room): TemplateResult {
    const { state, term, facts } = view;
    const across = clamp(Math.floor(width / em / cardWidth(view)), 1, Math.max(1, facts.rows));
    const fit = (room: number) => across * Math.max(1, Math.floor(room / CARD));
    const isPaged = facts.rows > fit(height / em);
    const count = (this.#count = isPaged ? fit(height / em - PAGER) : facts.rows);
    const wanted = term.takeSought() ?? (this.focus && term);
    const sought = wanted ? term.slotOfCell(wanted.cell) : this.#first;
    if (sought < this.#first || sought >= this.#first + count) this.#first = sought - Math.floor(count / 2);
    const first = (this.#first = clamp(this.#first, 0, facts.rows - count));
    const scrollTo = (to: number) => {
      this.#first = clamp(to, 0, facts.rows - count);
      term.select(term.cellOfSlot(clamp(term.slot, this.#first, this.#first + count - 1)));
    };
    const cards = this.#draw(view, term.piles(first, first + count), across, state.settings.mode === 'edit');
    return html`${cards}${isPaged ? pager(view, first, count, scrollTo) : nothing}`;
  }

  #draw(view: View, groups: PileGroup[], across: number, isEditable: boolean): TemplateResult {
    if (groups.length === 0) return html`<p class="nothing-left">${view.t.nothingLeft}</p>`;
    return html`<div
      class="number-board ${markClass(view.term)}"
      .style=${`--across:${across};--card-width:${cardWidth(view) + 6}em`}
      @keydown=${(event: KeyboardEvent) => this.#onKey(view, event)}
    >
      ${repeat(
        groups,
        (group) => group.slot,
        (group) => card(view, group, isEditable),
      )}
    </div>`;
  }

  /** Sideways arrows go from slot to slot, unless a caret has further to go. */
  #onKey({ state, term, facts }: View, event: KeyboardEvent): void {
    const [step, field] = [sidewaysStep(event), event.target];
    if (!step || event.shiftKey || hasModifier(event)) return;
    const isField = field instanceof HTMLInputElement;
    if (isField && (step < 0 ? field.selectionStart !== 0 : field.selectionEnd !== field.value.length))
      return;
    event.preventDefault();
    term.select(term.cellOfSlot(clamp(term.slot + step, 0, facts.rows - 1)));
    this.focus = 'select';
    state.notify();
  }

  still(view: View, em: number): Still {
    const { t, term, facts } = view;
    const { first, end } = stretchAround(this.#middle, STILL.most, facts.rows);
    const across = clamp(end - first, 1, STILL.across);
    const lines = Math.max(1, Math.ceil((end - first) / across));
    return {
      room: { width: across * (cardWidth(view) + 4) * em, height: lines * CARD * em, em },
      content: this.#draw(view, term.piles(first, end), across, false),
      note: end - first < facts.rows ? t.inView(first + 1, end, facts.rows) : undefined,
    };
  }

  sheet(view: View): Sheet {
    const sizesOf = (group: PileGroup) => numbersOf(group).map(({ size }) => size);
    return slotSheet(view, this.#middle, ({ first, end }) => [
      { head: view.t.numbers.head, cells: view.term.piles(first, end).map((own) => sizesOf(own).join(', ')) },
    ]);
  }

  get #middle(): number {
    return this.#first + Math.floor(this.#count / 2);
  }

  toolbar(view: View): TemplateResult {
    return isEditing(view) ? slotControls(view) : html`${moveChooser(view)}${playControls(view)}`;
  }

  help({ t, state, facts }: View): string {
    if (state.settings.mode === 'edit') return t.numbers.edit;
    return facts.hasParts && facts.rows > 1 ? t.numbers.playPart : t.numbers.play;
  }

  drawn({ term }: View, root: ParentNode): void {
    const { focus } = this;
    this.focus = undefined;
    const target = focus && root.querySelector<HTMLElement>(`.number-board [data-cell="${term.cell}"]`);
    target?.focus({ preventScroll: true });
    if (focus === 'resume' && target instanceof HTMLInputElement) target.selectionStart = target.value.length;
  }
}
