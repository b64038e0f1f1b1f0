// A row of piles or pairs. Only those that fit are drawn; a pager reaches the rest.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { View } from '../../elements/view.ts';
import type { PileGroup, PileView } from '../../engine/types.ts';
import { arrowStep, iconButton, point, selectAll, valueOf } from '../../panels/controls.ts';
import { slotName, slotOfCell, valueHtml, valueText } from '../../panels/format.ts';
import { asInteger, sizeIn } from '../../state/draft.ts';
import { type Board, clamp, type Room } from '../board.ts';
import { beginDrag, mayCancelScrolling, type Point } from '../drag.ts';
import { Flight } from './flight.ts';
import { pileDraft, PileInput } from './input.ts';
import { columnsFor, isHeap, type Layout, layOut, levelAt, levelsFor, pileAt } from './layout.ts';
import { drawArrows, drawPile, stoneRadius } from './stones.ts';
import { pileToolbar } from './toolbar.ts';

/** Heights in em, as in piles.css. */
const FOOT = 6.2;
const PAGER = 3;

export class PileBoard implements Board {
  readonly #input = new PileInput();
  readonly #flight = new Flight();
  #first = 0;
  #layout?: Layout;
  /** The scale is held during a drag, so that the pile stays under the pointer. */
  #heldLevels?: number;
  #hover?: { cell: number; level: number };
  #wantsFocus = false;
  #focusedText?: string;

  render(view: View, room: Room): TemplateResult {
    const { state, facts, t } = view;
    this.#layout = undefined;
    if (facts.rows === 0) return html`<p class="caption">${t.nothingLeft}</p>`;
    const columns = columnsFor(facts, room);
    const sought = state.attention.sought && slotOfCell(view, state.attention.sought.cell);
    state.attention.sought = undefined;
    if (sought !== undefined && (sought < this.#first || sought >= this.#first + columns.count)) {
      this.#first = sought - Math.floor(columns.count / 2);
    }
    const first = (this.#first = clamp(this.#first, 0, facts.rows - columns.count));
    const paged = columns.count < facts.rows;
    const groups = this.#groups(view, first, first + columns.count);
    const height = Math.max(room.em * 3, room.height - room.em * (FOOT + (paged ? PAGER : 0)));
    const layout = (this.#layout = layOut(
      groups,
      columns,
      height,
      this.#heldLevels ?? levelsFor(groups),
      room.em,
    ));
    const source = state.preview
      ? (pileDraft(view)?.cell ?? state.preview.move?.cell)
      : view.answer.best?.cell;
    const isBest = !state.preview && source !== undefined;

    return html`<div
        class="pile-row ${paged ? 'paged' : ''} ${state.preview ? 'draft' : 'best'} ${layout.pile < room.em * 4 ? 'tight' : ''}"
        .style=${`width:${layout.width}px;--piles:${columns.piles};--digits:${Math.max(2, facts.digits)};--pile:${layout.pile}px;--margin:${layout.margin}px`}
      >
        ${repeat(
          groups,
          (group) => group.slot,
          (group) => this.#group(view, group),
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
      </div>
      ${paged ? this.#pager(view, columns.count) : nothing}`;
  }

  /** The engine marks a legal move. An illegal draft is drawn as it was entered. */
  #groups(view: View, first: number, end: number): PileGroup[] {
    const { groups } = view.state.ask((board) => board.piles(first, end, view.state.marked));
    const draft = pileDraft(view);
    if (!draft || view.state.preview?.move) return groups;
    for (const pile of groups.flatMap((group) => group.piles)) {
      const entered = pile.cell === draft.cell ? draft.parts : [sizeIn(draft, pile)];
      if (entered.join() !== pile.size && entered.every((part) => asInteger(part) !== undefined))
        pile.becomes = entered;
    }
    return groups;
  }

  #group(view: View, group: PileGroup): TemplateResult {
    const { state, answer, facts } = view;
    const classes = {
      group: true,
      tray: facts.width > 1,
      selected: group.slot === slotOfCell(view, state.attention.cell),
      lit: state.attention.isLit(group.slot, group.part?.key),
      hinted: group.slot === answer.hintedSlot && !answer.best,
    };
    return html`<div class=${classMap(classes)}>
      <div class="caption">
        ${group.kind}${group.leaves && html`<b part=${state.preview ? nothing : 'best-move-mark'}>→ ${group.leaves}</b>`}
      </div>
      <div class="sizes">${group.piles.map((pile) => this.#sizeField(view, pile))}</div>
      <div class="worth">${this.#worth(view, group, classes.selected)}</div>
    </div>`;
  }

  #worth(
    view: View,
    { slot, part, partner, piles }: PileGroup,
    selected: boolean,
  ): TemplateResult | typeof nothing {
    const { t, answer, state } = view;
    if (part && answer.showsValues) {
      return html`<button
        type="button"
        class="chip"
        part="value"
        tabindex=${selected ? 0 : -1}
        aria-label=${t.valueOf(slotName(view, slot), valueText(part.value))}
        @click=${() => view.inspect(piles[0]!.cell)}
        @pointerenter=${() => point(state, { key: part.key, slot })}
        @pointerleave=${() => point(state, undefined)}
      >
        <span><small>${t.sg}</small> ${part.basis === 'proved' ? '' : '≈'}${valueHtml(part.value)}</span>
      </button>`;
    }
    if (view.facts.isSum || answer.theorem || !answer.showsReason || piles[0]!.size === '0') return nothing;
    return html`<span class="tag ${partner === undefined ? 'odd' : ''}"
      >${partner === undefined ? t.unpaired : `= ${this.#pileLabel(view, partner)}`}</span
    >`;
  }

  #pileLabel({ t, facts }: View, cell: number): string {
    if (facts.shape === 'components' && facts.width > 1) return '';
    const { pile, em } = this.#layout!;
    return pile > em * 4 && cell < 99 ? t.pile(cell + 1) : `#${cell + 1}`;
  }

  #sizeField(view: View, pile: PileView): TemplateResult {
    const { state, t } = view;
    const inView = this.#layout!.piles;
    const tabStop = (inView.find(({ cell }) => cell >= state.attention.cell) ?? inView.at(-1)!).cell;
    const onFocus = (event: Event) => {
      selectAll(event);
      if (state.attention.cell !== pile.cell) state.attention.select(pile.cell);
      state.notify();
    };
    return html`<label class="size">
      <small aria-hidden="true">${this.#pileLabel(view, pile.cell)}</small>
      <input
        class="number"
        inputmode="numeric"
        autocomplete="off"
        data-cell=${pile.cell}
        tabindex=${pile.cell === tabStop ? 0 : -1}
        aria-label=${t.pile(pile.cell + 1)}
        aria-invalid=${state.fault?.field === pile.cell}
        ?readonly=${this.#input.isSplitting(view) || (state.settings.mode === 'play' && !view.facts.controls.take)}
        .value=${live(this.#input.shown(view, pile))}
        @focus=${onFocus}
        @blur=${() => state.leaveField()}
        @input=${(event: Event) => this.#input.type(view, pile, valueOf(event))}
        @keydown=${(event: KeyboardEvent) => this.#onKey(view, pile, event)}
      />
    </label>`;
  }

  #onKey(view: View, pile: PileView, event: KeyboardEvent): void {
    const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement;
    const { state } = view;
    const leftwards = event.key === 'ArrowLeft' && selectionStart === 0;
    const rightwards = event.key === 'ArrowRight' && selectionEnd === value.length;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrowStep(event)) {
      this.#input.step(view, pile, arrowStep(event), Number(event.shiftKey));
    } else if ((leftwards || rightwards) && !event.shiftKey) {
      const slot = slotOfCell(view, pile.cell);
      const near = state
        .ask((board) => board.piles(Math.max(0, slot - 1), slot + 2))
        .groups.flatMap((group) => group.piles);
      const { cell } =
        near[near.findIndex((other) => other.cell === pile.cell) + (leftwards ? -1 : 1)] ?? pile;
      state.attention.select(cell);
      state.attention.sought = { cell, closely: false };
    } else if (event.key.toLowerCase() === 's' && state.settings.mode === 'play') {
      this.#input.chooseSplit(view, !this.#input.isSplitting(view));
    } else {
      return;
    }
    event.preventDefault();
    this.#wantsFocus = true;
    state.notify();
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
      this.#wantsFocus = !byTouch;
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
    const group = pile && groups[slotOfCell(view, pile.cell) - this.#first];
    point(view.state, group && { slot: group.slot, key: group.part?.key ?? '' });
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

  #pager(view: View, count: number): TemplateResult {
    const { t, facts, answer, state } = view;
    const [first, last] = [this.#first, facts.rows - count];
    return html`<div class="pager">
      ${iconButton('left', t.earlier, () => this.#scrollTo(view, first - count), { disabled: first === 0 })}
      <label>
        <input
          type="range"
          max=${last}
          aria-label=${t.scrollPiles}
          .value=${live(String(first))}
          @input=${(event: Event) => this.#scrollTo(view, Number(valueOf(event)))}
        />
        <small
          >${t.inView(first * facts.width + 1, (first + count) * facts.width, facts.rows * facts.width)}</small
        >
      </label>
      ${iconButton('right', t.later, () => this.#scrollTo(view, first + count), { disabled: first === last })}
      ${answer.best ? iconButton('target', t.goToMove, () => state.seekBest(true), { kind: 'accent' }) : nothing}
    </div>`;
  }

  toolbar(view: View): TemplateResult {
    return pileToolbar(view, this.#input);
  }

  help(view: View): string {
    const { help } = view.t;
    if (view.state.settings.mode === 'edit') return help.editPiles;
    if (view.facts.controls.listed) return help.listed;
    return this.#input.isSplitting(view) ? help.split : view.facts.controls.spread ? help.spread : help.take;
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
    // A size that changed under the caret is selected, so that the next digit replaces it.
    const focused = root.querySelector<HTMLInputElement>('.size input:focus');
    if (focused?.value !== this.#focusedText && !state.typed && !state.preview) focused?.select();
    this.#focusedText = focused?.value;
    if (this.#wantsFocus) this.#focus(root);
    this.#wantsFocus = false;
  }

  #focus(root: ParentNode): void {
    const field = root.querySelector<HTMLInputElement>('.size input[tabindex="0"]');
    field?.focus({ preventScroll: true });
    field?.select();
  }
}
