// A tray or a stair, and what is written on it: each pile's size, as a field, and the value.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import type { PileGroup, PileView } from '../../engine/types.ts';
import { arrowStep, hasModifier, selectAll, valueOf } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import type { GameState } from '../../state/game.ts';
import { isEditing, type View } from '../../state/view.ts';
import type { Point } from '../drag.ts';
import { markPart } from '../mark.ts';
import { valueChip } from '../numbers/fields.ts';
import type { PileInput } from './input.ts';
import { type Box, type Layout, type Tile } from './layout.ts';
import { entryName, fullEntryName, listPrefix } from './lists.ts';
import { isStairs } from './needs.ts';
import type { Rack } from './rack.ts';

function pileLabel(view: View, cell: number): string {
  if (cell >= 99) return `#${cell + 1}`;
  return isStairs(view) ? view.t.piles.stair(cell + 1) : view.t.pile(cell + 1);
}

function namesOf(view: View, group: PileGroup, pile: PileView): { shown: string; spoken: string } {
  const { t, facts } = view;
  const { cell, name } = pile;
  if (facts.hasLists)
    return {
      shown: listPrefix(view, group) + entryName(view, group, pile),
      spoken: fullEntryName(view, group, pile),
    };
  if (name !== undefined)
    return { shown: name, spoken: `${slotName(view, group.slot)}, ${name || (cell % facts.width) + 1}` };
  return { shown: pileLabel(view, cell), spoken: (isStairs(view) ? t.piles.stair : t.pile)(cell + 1) };
}

const placing = ({ x, y, width, height }: Box, within: Point = { x: 0, y: 0 }) =>
  `left:${x - within.x}px;top:${y - within.y}px;width:${width}px;height:${height}px`;

/** The numbers of these groups that have a field. */
const withFields = (view: View, groups: PileGroup[]) =>
  groups.flatMap(({ piles, limit }) => (limit && isEditing(view) ? [...piles, limit] : piles));

export class Labels {
  readonly #input: PileInput;
  #layout!: Layout;
  #focusedText?: string;
  /** Whether the selected pile's field takes the focus once it is drawn. */
  wantsFocus = false;

  constructor(input: PileInput) {
    this.#input = input;
  }

  render(view: View, layout: Layout, { group, box, worth, lanes }: Tile, rack: Rack): TemplateResult {
    this.#layout = layout;
    const { term, answer, t } = view;
    const classes = {
      group: true,
      selected: term.isActive && group.slot === term.slot,
      lit: term.isLit(group.slot, group.part?.key) && (!term.isOneList || !!term.held),
      hinted: group.slot === answer.hintedSlot && !answer.best && !term.isOneList,
      other: rack.isSpread && group.slot % 2 === 1,
      counted: isStairs(view) && answer.showsReason && group.heap !== undefined,
    };
    const leaves = group.leaves && t.notation(group.leaves).replaceAll('+', ' + ');
    const isNamed = view.facts.hasLists && !term.isOneList;
    const names = [isNamed && slotName(view, group.slot), group.kind].filter(Boolean);
    // A list that is spread out is named on each of its piles.
    const isOfMany = rack.isSpread && lanes.length > 0;
    const caption = isOfMany ? '' : names.join(' · ');
    const whole = isOfMany ? `${term.isOneList ? t.piles.all : slotName(view, group.slot)} ` : '';
    return html`<div class=${classMap(classes)} .style=${placing(box)}>
      ${isStairs(view) ? html`<div class="tread"></div>` : nothing}
      <div class="caption">
        ${caption}${group.copies && html`<strong class="copies">${t.piles.copies(BigInt(group.copies))}</strong>`}
        ${leaves && html`<b part=${markPart(term)}>${whole}→&nbsp;${leaves}</b>`}
      </div>
      ${group.limit && this.#limit(view, group.limit)}
      ${lanes.map((lane) => this.#size(view, group, lane, placing(lane.head, box)))}
      <div class="worth" .style=${placing(worth, box)}>
        ${worth.width > 0 ? this.#worth(view, group) : nothing}
      </div>
    </div>`;
  }

  /** The most that may be taken: a field while editing, and in play also what the drafted move makes it. */
  #limit(view: View, limit: PileView): TemplateResult {
    const { t, term } = view;
    const next = term.preview?.move && limit.becomes?.[0];
    const number = isEditing(view) ? this.#field(view, limit, t.piles.limit) : html`<b>${limit.size}</b>`;
    return html`<label class="limit">
      <span>${t.piles.atMost}</span
      >${number}${next && html`<span class="next">${t.piles.nextLimit(next)}</span>`}
    </label>`;
  }

  #worth(view: View, group: PileGroup): unknown {
    const { t, answer } = view;
    const { part, partner, piles } = group;
    if (part && answer.showsValues) return valueChip(view, group);
    if (view.facts.why !== 'pairing' || !answer.showsReason || piles[0]!.size === '0') return nothing;
    return html`<span class="tag ${partner === undefined ? 'odd' : ''}"
      >${partner === undefined ? t.unpaired : `= ${pileLabel(view, partner)}`}</span
    >`;
  }

  #size(view: View, group: PileGroup, pile: PileView, place: string): TemplateResult {
    const { shown, spoken } = namesOf(view, group, pile);
    return html`<label class="size" .style=${place}>
      <small aria-hidden="true">${shown}</small>
      ${this.#field(view, pile, spoken)}
    </label>`;
  }

  #field(view: View, pile: PileView, name: string): TemplateResult {
    const { state, term } = view;
    const groups = this.#layout.tiles.map((tile) => tile.group);
    const inView = withFields(view, groups);
    const tabStop = (inView.find(({ cell }) => cell >= term.cell) ?? inView.at(-1)!).cell;
    const onFocus = (event: Event) => {
      selectAll(event);
      if (term.cell !== pile.cell || !term.isActive) term.select(pile.cell);
      state.notify();
    };
    const isPlayedByHand = view.facts.controls.take || (view.facts.hasLists && view.canMove);
    return html`<input
      class="number"
      inputmode="numeric"
      autocomplete="off"
      data-cell=${pile.cell}
      tabindex=${pile.cell === tabStop ? 0 : -1}
      aria-label=${name}
      aria-invalid=${term.isAtFault(pile.cell)}
      ?readonly=${this.#input.isSplitting(view) || (!isEditing(view) && !isPlayedByHand)}
      .value=${live(this.#input.shown(view, pile))}
      @focus=${onFocus}
      @blur=${() => state.leaveField()}
      @input=${(event: Event) => this.#input.type(view, pile, valueOf(event))}
      @keydown=${(event: KeyboardEvent) => this.#onKey(view, pile, event)}
    />`;
  }

  #onKey(view: View, pile: PileView, event: KeyboardEvent): void {
    const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement;
    const { state, term } = view;
    const leftwards = event.key === 'ArrowLeft' && selectionStart === 0;
    const rightwards = event.key === 'ArrowRight' && selectionEnd === value.length;
    if (hasModifier(event)) return;
    if (arrowStep(event)) {
      this.#input.step(view, pile, arrowStep(event), Number(event.shiftKey));
    } else if ((leftwards || rightwards) && !event.shiftKey) {
      const slot = term.slotOfCell(pile.cell);
      const near = withFields(view, term.piles(Math.max(0, slot - 1), slot + 2));
      const { cell } =
        near[near.findIndex((other) => other.cell === pile.cell) + (leftwards ? -1 : 1)] ?? pile;
      term.select(cell);
      term.seek(cell);
    } else if (event.key.toLowerCase() === 's' && state.settings.mode === 'play') {
      this.#input.chooseSplit(view, !this.#input.isSplitting(view));
    } else {
      return;
    }
    event.preventDefault();
    this.wantsFocus = true;
    state.notify();
  }

  drawn(state: GameState, root: ParentNode): void {
    // A size that changed under the caret is selected, so that the next digit replaces it.
    const focused = root.querySelector<HTMLInputElement>('.group input:focus');
    if (focused?.value !== this.#focusedText && !state.typed && !state.preview) focused?.select();
    this.#focusedText = focused?.value;
    if (this.wantsFocus) this.#focus(root);
    this.wantsFocus = false;
  }

  #focus(root: ParentNode): void {
    const field = root.querySelector<HTMLInputElement>('.group input[tabindex="0"]');
    field?.focus({ preventScroll: true });
    field?.select();
  }
}
