// Piles of stones, in trays or on stairs. Only those that fit are drawn; a pager reaches the rest.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PileGroup } from '../../engine/types.ts';
import { asInteger, clamp, stretchAround } from '../../numbers.ts';
import { sizeIn } from '../../state/draft.ts';
import { isEditing, type View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { beginDrag, mayCancelScrolling, type Point } from '../drag.ts';
import { blocksOf, STONE_ON_BAND } from './blocks.ts';
import { drawing } from './drawing.ts';
import { Flight } from './flight.ts';
import { pileHelp } from './help.ts';
import { pileDraft, pileIn, PileInput } from './input.ts';
import { Labels } from './labels.ts';
import { type Lane, layOut, type Layout, PAGER } from './layout.ts';
import { listDraft } from './lists.ts';
import { fixedNeeds, hasLongNumbers, isStairs, Places } from './needs.ts';
import { pager } from './pager.ts';
import { PilePointer } from './pointer.ts';
import { type Rack, rackOf } from './rack.ts';
import { pileSheet } from './sheet.ts';
import { stairs } from './stairs.ts';
import { pileToolbar } from './toolbar.ts';
import { trays } from './trays.ts';

/** In em. */
const WIDEST_STILL = 88;

const nothingLeft = ({ t }: View) => html`<p class="nothing-left">${t.nothingLeft}</p>`;
const arrangementOf = (view: View) => (isStairs(view) ? stairs : trays);

export class PileBoard implements Board {
  readonly #input = new PileInput();
  readonly #pointer = new PilePointer(this.#input);
  readonly #labels = new Labels(this.#input);
  readonly #places = new Places();
  readonly #flight = new Flight();
  #first = 0;
  /** The tray that stays in view when the room shrinks, until the user pages away. */
  #sought?: number;
  #layout?: Layout;

  render(view: View, room: Room): TemplateResult {
    const { term, facts } = view;
    const rack = rackOf(view);
    this.#layout = undefined;
    if (rack.trays === 0) return nothingLeft(view);
    const count = arrangementOf(view).countFor(rack.trays, fixedNeeds(view, rack), room);
    const wanted = term.takeSought();
    if (wanted) this.#sought = rack.trayOf(wanted.cell);
    const sought = this.#sought;
    if (sought !== undefined && (sought < this.#first || sought >= this.#first + count)) {
      this.#first = sought - Math.floor(count / 2);
    }
    const first = (this.#first = clamp(this.#first, 0, rack.trays - count));
    const paged = count < rack.trays;
    const height = room.height - (paged ? room.em * PAGER : 0);
    const canGrow = isEditing(view) || facts.hasLists;
    const piles = this.#draw(view, rack, { ...room, height }, count, canGrow);
    return html`${piles}${paged ? pager(view, first, count, (to) => this.#scrollTo(view, to), rack) : nothing}`;
  }

  still(view: View, em: number): Still {
    const rack = rackOf(view);
    if (rack.trays === 0) return { room: { width: em * 8, height: em * 2, em }, content: nothingLeft(view) };
    const [arrangement, needs] = [arrangementOf(view), fixedNeeds(view, rack)];
    const { width, height } = arrangement.roomFor(rack.trays, needs);
    const room = { width: Math.ceil(Math.min(width, WIDEST_STILL) * em), height: Math.ceil(height * em), em };
    const count = arrangement.countFor(rack.trays, needs, room);
    const { first, end } = stretchAround(this.#middle, count, rack.trays);
    // Another board draws it, so that this one keeps its place and its layout.
    const twin = new PileBoard();
    twin.#first = first;
    const { each, all } = rack;
    const note = count * each < all ? view.t.inView(first * each + 1, end * each, all) : undefined;
    return { room, content: twin.#draw(view, rack, room, count, false), note };
  }

  sheet(view: View): Sheet {
    return pileSheet(view, this.#layout?.tiles[this.#middle - this.#first]?.group.slot ?? 0);
  }

  /** The tray in the middle of the screen. */
  get #middle(): number {
    return this.#first + Math.floor((this.#layout?.tiles.length ?? 0) / 2);
  }

  #draw(view: View, rack: Rack, room: Room, count: number, canGrow: boolean): TemplateResult {
    const { term, facts, state } = view;
    const [pointer, { choices }] = [this.#pointer, this.#input];
    const groups = this.#asEntered(view, rack.groups(this.#first, this.#first + count));
    const hasSockets = canGrow && (isEditing(view) || view.canMove);
    for (const pile of groups.flatMap((group) => group.piles)) choices.of(view, pile);
    const places = this.#places.of(view, groups, canGrow, pointer.isDragging);
    const needs = { ...fixedNeeds(view, rack), places };
    const layout = (this.#layout = layOut(arrangementOf(view), groups, needs, room));
    const limit = groups[0]!.limit && Number(groups[0]!.limit.size);
    const blocks = limit === undefined ? [] : blocksOf(view);
    if (blocks.length > 0) layout.stoneScale = STONE_ON_BAND;
    const aim = pointer.aim?.version === state.version ? pointer.aim : undefined;
    const takes = (lane: Lane) => (this.#input.isSplitting(view) ? [] : choices.takes(view, lane));
    const isRinged = isEditing(view) || !!pileDraft(view) || !!listDraft(view);
    const classes = {
      [`heads-${layout.heads}`]: true,
      draft: !!term.preview,
      best: !term.preview,
      aiming: !!aim && (isRinged || !!term.preview),
      spread: rack.isSpread,
      several: rack.isSpread && !term.isOneList,
      long: hasLongNumbers(view),
      low: layout.tiles.some((tile) => tile.lanes.some((lane) => lane.head.height < room.em * 3.2)),
    };
    const hover = (event: PointerEvent) =>
      event.pointerType === 'touch' || pointer.hover(view, layout, { x: event.offsetX, y: event.offsetY });

    return html`<div
      class="pile-board ${classMap(classes)}"
      .style=${`height:${room.height}px;--digits:${Math.max(2, facts.digits)}`}
    >
      ${repeat(
        layout.tiles,
        ({ group }) => group.piles[0]?.cell ?? `empty ${group.slot}`,
        (tile) => this.#labels.render(view, layout, tile, rack),
      )}
      <div
        class="surface"
        @pointerdown=${(event: PointerEvent) => this.#onPointerDown(view, layout, rack, event)}
        @pointermove=${hover}
        @pointerleave=${() => pointer.hover(view, layout)}
        @mousedown=${(event: Event) => event.preventDefault()}
        @touchmove=${mayCancelScrolling}
      >
        ${drawing(view, layout, { hasSockets, takes, limit, blocks, aim: isRinged ? aim : undefined })}
      </div>
    </div>`;
  }

  /** The engine marks a legal move. An illegal draft is drawn as it was entered. */
  #asEntered(view: View, groups: PileGroup[]): PileGroup[] {
    const draft = pileDraft(view);
    if (!draft || view.term.preview?.move) return groups;
    for (const pile of groups.flatMap((group) => group.piles)) {
      const entered = pile.cell === draft.cell ? draft.parts : [sizeIn(draft, pile)];
      if (entered.join() !== pile.size && entered.every((part) => asInteger(part) !== undefined))
        pile.becomes = entered;
    }
    return groups;
  }

  #onPointerDown(view: View, layout: Layout, rack: Rack, event: PointerEvent): void {
    const board = (event.currentTarget as Element).closest<HTMLElement>('.board');
    const press = (origin: Point, byTouch: boolean) => {
      const stroke = this.#pointer.press(view, layout, origin);
      const hasField = !view.facts.hasLists || !!pileIn(view, view.term.cell);
      // Focusing a field would open a phone's keyboard, and a move that is played at once needs none.
      this.#labels.wantsFocus = !byTouch && hasField && (!stroke?.release || !!pileDraft(view));
      if (!byTouch && !this.#labels.wantsFocus) board?.focus({ preventScroll: true });
      return stroke;
    };
    const [first, count] = [this.#first, layout.tiles.length];
    const swipe = (origin: Point) => ({
      move: ({ x }: Point) =>
        this.#scrollTo(view, first + Math.round(((origin.x - x) * count) / layout.width)),
    });
    beginDrag(event, { press, swipe: count < rack.trays ? swipe : undefined });
  }

  #scrollTo({ state }: View, first: number): void {
    this.#first = first;
    this.#sought = undefined;
    state.notify();
  }

  toolbar(view: View): TemplateResult {
    return pileToolbar(view, this.#input);
  }

  help(view: View): string {
    return pileHelp(view, this.#input, this.#layout);
  }

  drawn({ state }: View, root: ParentNode): void {
    if (!this.#layout) return;
    this.#flight.show(root.querySelector('.surface svg')!, state.version, this.#layout);
    this.#labels.drawn(state, root);
  }
}
