// A row of piles or pairs. Only those that fit are drawn; a pager reaches the rest.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PileGroup } from '../../engine/types.ts';
import { asInteger, clamp, stretchAround } from '../../numbers.ts';
import { sizeIn } from '../../state/draft.ts';
import type { View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { beginDrag, mayCancelScrolling, type Point } from '../drag.ts';
import { Feet } from './feet.ts';
import { Flight } from './flight.ts';
import { pileDraft, PileInput } from './input.ts';
import {
  type Columns,
  columnsFor,
  isHeap,
  type Layout,
  layOut,
  levelAt,
  levelsFor,
  pileAt,
  roomyWidth,
} from './layout.ts';
import { pager } from './pager.ts';
import { pileSheet } from './sheet.ts';
import { drawArrows, drawPile, stoneRadius } from './stones.ts';
import { pileToolbar } from './toolbar.ts';

/** Heights in em, as in piles.css. */
const FOOT = 6.2;
const PAGER = 3;
/** A picture's room, in em. */
const STILL = { narrowest: 8, widest: 88, height: 21 };

const nothingLeft = ({ t }: View) => html`<p class="caption">${t.nothingLeft}</p>`;

export class PileBoard implements Board {
  readonly #input = new PileInput();
  readonly #feet = new Feet(this.#input);
  readonly #flight = new Flight();
  #first = 0;
  #layout?: Layout;
  /** The scale is held during a drag, so that the pile stays under the pointer. */
  #heldLevels?: number;
  #hover?: { cell: number; level: number };

  render(view: View, room: Room): TemplateResult {
    const { term, facts } = view;
    this.#layout = undefined;
    if (facts.rows === 0) return nothingLeft(view);
    const columns = columnsFor(facts, room);
    const wanted = term.takeSought();
    const sought = wanted && term.slotOfCell(wanted.cell);
    if (sought !== undefined && (sought < this.#first || sought >= this.#first + columns.count)) {
      this.#first = sought - Math.floor(columns.count / 2);
    }
    const first = (this.#first = clamp(this.#first, 0, facts.rows - columns.count));
    const paged = columns.count < facts.rows;
    const drawing = this.#draw(
      view,
      { ...room, height: room.height - (paged ? room.em * PAGER : 0) },
      columns,
      paged,
    );
    return html`${drawing}${paged ? pager(view, first, columns.count, (to) => this.#scrollTo(view, to)) : nothing}`;
  }

  still(view: View, em: number): Still {
    const { t, facts } = view;
    if (facts.rows === 0)
      return { room: { width: em * STILL.narrowest, height: em * 2, em }, content: nothingLeft(view) };
    const { width = 0, em: screenEm = em } = this.#layout ?? {};
    const widest = Math.max(em * STILL.widest, Math.ceil((width * em) / screenEm) + 1);
    const room = { width: Math.min(roomyWidth(facts, em), widest), height: em * STILL.height, em };
    const columns = columnsFor(facts, room);
    const { first, end } = stretchAround(this.#middle, columns.count, facts.rows);
    // Another board draws it, so that this one keeps its place and its layout.
    const twin = new PileBoard();
    twin.#first = first;
    const cells = (slots: number) => slots * facts.width;
    const note =
      columns.count < facts.rows ? t.inView(cells(first) + 1, cells(end), cells(facts.rows)) : undefined;
    return { room, content: twin.#draw(view, room, columns, false), note };
  }

  sheet(view: View): Sheet {
    return pileSheet(view, this.#middle);
  }

  /** The slot in the middle of the screen. */
  get #middle(): number {
    return this.#first + Math.floor((this.#layout?.count ?? 0) / 2);
  }

  #draw(view: View, room: Room, columns: Columns, paged: boolean): TemplateResult {
    const { term, facts, t } = view;
    const groups = this.#groups(view, this.#first, this.#first + columns.count);
    const height = Math.max(room.em * 3, room.height - room.em * FOOT);
    const layout = (this.#layout = layOut(
      groups,
      columns,
      height,
      this.#heldLevels ?? levelsFor(groups),
      room.em,
    ));
    const source = term.preview ? (pileDraft(view)?.cell ?? term.preview.move?.cell) : view.answer.best?.cell;
    const isBest = !term.preview && source !== undefined;

    const classes = {
      paged,
      draft: !!term.preview,
      best: !term.preview,
      tight: layout.pile < room.em * 4,
      squeezed: layout.pile < room.em * facts.digits * 0.8,
    };

    return html`<div
      class="pile-row ${classMap(classes)}"
      .style=${`width:${layout.width}px;--piles:${columns.piles};--digits:${Math.max(2, facts.digits)};--pile:${layout.pile}px;--margin:${layout.margin}px`}
    >
      ${repeat(
        groups,
        (group) => group.slot,
        (group) => this.#feet.render(view, layout, group),
      )}
      <div
        class="surface"
        @pointerdown=${(event: PointerEvent) => this.#onPointerDown(view, event)}
        @pointermove=${(event: PointerEvent) => this.#onHover(view, groups, event)}
        @pointerleave=${() => this.#onHover(view, groups)}
        @mousedown=${(event: Event) => event.preventDefault()}
        @touchmove=${mayCancelScrolling}
      >
        <svg class=${isBest ? 'best' : 'draft'} width=${layout.width} height=${height} aria-hidden="true">
          <g class="piles">
            ${repeat(
              layout.piles,
              (pile) => pile.cell,
              (pile) =>
                svg`<g part=${isBest && pile.becomes ? 'best-move-mark' : nothing}>${drawPile(layout, pile, t.discard)}</g>`,
            )}
          </g>
          ${source === undefined || layout.piles.length === 0 ? nothing : drawArrows(layout, source)}${this.#hoverMark(view, layout)}
          <g class="leaving"></g>
        </svg>
      </div>
    </div>`;
  }

  /** The engine marks a legal move. An illegal draft is drawn as it was entered. */
  #groups(view: View, first: number, end: number): PileGroup[] {
    const groups = view.term.piles(first, end);
    const draft = pileDraft(view);
    if (!draft || view.term.preview?.move) return groups;
    for (const pile of groups.flatMap((group) => group.piles)) {
      const entered = pile.cell === draft.cell ? draft.parts : [sizeIn(draft, pile)];
      if (entered.join() !== pile.size && entered.every((part) => asInteger(part) !== undefined))
        pile.becomes = entered;
    }
    return groups;
  }

  #onPointerDown(view: View, event: PointerEvent): void {
    const { state } = view;
    const layout = this.#layout!;
    if (layout.piles.length === 0) return;
    const press = (origin: Point, byTouch: boolean) => {
      const { cell } = pileAt(layout, origin.x);
      const before = state.version;
      let level = levelAt(layout, origin.y);
      this.#heldLevels = layout.levels;
      // Focusing a field would open a phone's keyboard.
      this.#feet.wantsFocus = !byTouch;
      this.#input.press(view, cell, level, false);
      return {
        move: ({ y }: Point) => {
          if (levelAt(layout, y) === level) return;
          level = levelAt(layout, y);
          this.#hover = undefined;
          this.#input.press(view, cell, level, state.settings.mode === 'play' || state.version !== before);
        },
        end: () => {
          this.#heldLevels = undefined;
          state.notify();
        },
      };
    };
    const swipe = (origin: Point) => {
      const first = this.#first;
      return {
        move: ({ x }: Point) =>
          this.#scrollTo(view, first + Math.round(((origin.x - x) * layout.count) / layout.width)),
      };
    };
    beginDrag(event, { press, swipe });
  }

  #onHover(view: View, groups: PileGroup[], event?: PointerEvent): void {
    const layout = this.#layout!;
    const pile =
      event && event.pointerType !== 'touch' && event.buttons === 0 && layout.piles.length > 0
        ? pileAt(layout, event.offsetX)
        : undefined;
    const hover =
      pile && !isHeap(pile) ? { cell: pile.cell, level: levelAt(layout, event!.offsetY) } : undefined;
    if (hover?.cell !== this.#hover?.cell || hover?.level !== this.#hover?.level) view.state.notify();
    this.#hover = hover;
    const group = pile && groups[view.term.slotOfCell(pile.cell) - this.#first];
    view.term.point(group && { slot: group.slot, key: group.part?.key ?? '' });
  }

  /** A line at the height that a click would set, or cut at. */
  #hoverMark({ state }: View, layout: Layout): unknown {
    const pile = layout.piles.find(({ cell }) => cell === this.#hover?.cell);
    if (!pile || !this.#hover) return nothing;
    const { level } = this.#hover;
    const height =
      state.settings.mode === 'edit' ? level + 1 : clamp(level, 0, Math.max(0, Number(pile.size) - 1));
    const reach = Math.min(stoneRadius(layout) * 1.35, layout.pile * 0.49);
    return svg`<path class="hover" d="M${pile.x - reach} ${layout.ground - height * layout.unit}h${2 * reach}" />`;
  }

  #scrollTo({ state }: View, first: number): void {
    this.#first = first;
    state.notify();
  }

  toolbar(view: View): TemplateResult {
    return pileToolbar(view, this.#input);
  }

  help(view: View): string {
    const { help } = view.t;
    if (view.state.settings.mode === 'edit') return help.editPiles(view.click);
    if (view.facts.controls.listed) return view.facts.controls.take ? help.keep(view.click) : help.listed;
    return this.#input.isSplitting(view)
      ? help.split(view.click)
      : view.facts.controls.spread
        ? help.spread(view.click)
        : help.take(view.click);
  }

  drawn({ state }: View, root: ParentNode): void {
    const piles = this.#layout?.piles ?? [];
    if (piles.length === 0) return;
    this.#flight.show(
      root.querySelector('.surface svg')!,
      state.version,
      piles[0]!.cell,
      piles.map((pile) => pile.size),
    );
    this.#feet.drawn(state, root);
  }
}
