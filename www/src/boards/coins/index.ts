// A grid of coins. It starts fitted to its room, so that the wheel and a swipe scroll the page,
// and scrolls by itself only once the user has zoomed in.

import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../elements/view.ts';
import { iconButton, point } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import { playControls } from '../../panels/play-controls.ts';
import { type CoinDraft, withCoins } from '../../state/draft.ts';
import { type Board, clamp, prefersStillness, range, type Room } from '../board.ts';
import { beginDrag, mayCancelScrolling, type Point, type Stroke } from '../drag.ts';
import { coinElements, overlay, paintCoins, rulers } from './drawing.ts';
import { sideStepper } from './toolbar.ts';
import {
  asRequest,
  cellAt,
  CLICKABLE,
  CLOSE_UP,
  DETAILED,
  fittingSize,
  FLIPPED,
  placeIn,
  TAILS,
  type Window,
  windowOn,
} from './window.ts';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The width of the zoom buttons' column in em, as in coins.css. */
const ZOOM_BUTTONS = 3.2;

function coinDraft({ state }: View): CoinDraft | undefined {
  const draft = state.preview?.draft;
  return draft?.kind === 'coins' ? draft : undefined;
}

export class CoinBoard implements Board {
  /** A coin's size when zoomed in, or 0 to fit. */
  #zoom = 0;
  #scroll: Point = { x: 0, y: 0 };
  /** Where the viewport is. Asking it would force a layout. */
  #scrolled?: Point;
  #tool?: 'inspect' | 'pan';
  #room!: Room;
  #window!: Window;
  #coins: Uint8Array = new Uint8Array();
  #painted = '';
  #faces = new Map<string, boolean>();

  render(view: View, whole: Room): TemplateResult {
    const { state, facts, t, answer } = view;
    const zooms = fittingSize(facts, whole) < DETAILED + 6;
    const room = (this.#room = { ...whole, width: whole.width - (zooms ? whole.em * ZOOM_BUTTONS : 0) });
    if (!zooms) [this.#zoom, this.#tool] = [0, this.#tool === 'pan' ? undefined : this.#tool];
    this.#seek(view);
    const window = (this.#window = windowOn(facts, room, this.#zoom, this.#scroll));
    const coins = (this.#coins = this.#coinsInView(view));
    const pivot = state.preview ? state.preview.move?.cell : answer.best?.cell;
    const detailed = window.size >= DETAILED;
    const cursorInView = detailed && placeIn(window, facts.width, state.attention.cell);
    const beyond = {
      x: (facts.width - window.columns) * window.size,
      y: (facts.rows - window.rows) * window.size,
    };

    return html`<div
        class="viewport ${zooms ? 'zooms' : ''} ${window.fitsWhole ? '' : 'zoomed'} ${this.#tool ?? ''}"
        tabindex="0"
        role=${detailed ? 'grid' : 'application'}
        aria-label=${detailed ? t.gridSize(facts.rows, facts.width) : `${t.gridSize(facts.rows, facts.width)}, ${slotName(view, state.attention.cell)}`}
        aria-rowcount=${detailed ? facts.rows : nothing}
        aria-colcount=${detailed ? facts.width : nothing}
        aria-activedescendant=${cursorInView ? `coin-${state.attention.cell}` : nothing}
        @scroll=${(event: Event) => this.#onScroll(view, event.target as HTMLElement)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(view, event)}
      >
        <div .style=${`width:calc(100% + ${beyond.x}px);height:${room.height + beyond.y}px`}>
          <div
            class="surface"
            .style=${`width:calc(100% - ${beyond.x}px);height:${room.height}px;--coin:${window.size}px`}
            @pointerdown=${(event: PointerEvent) => beginDrag(event, { press: (at) => this.#press(view, at) })}
            @pointermove=${(event: PointerEvent) => this.#onHover(view, event)}
            @pointerleave=${() => point(state, undefined)}
            @touchmove=${mayCancelScrolling}
          >
            <div
              class="coins ${window.size < 48 ? 'small' : ''} ${state.preview ? 'draft' : 'best'}"
              .style=${`left:${window.origin.x}px;top:${window.origin.y}px`}
            >
              ${
                detailed
                  ? coinElements(view, window, coins, pivot)
                  : html`<canvas
                      class=${window.size >= 6 ? 'round' : ''}
                      .style=${`width:${window.columns * window.size}px;height:${window.rows * window.size}px`}
                    ></canvas>`
              }
              ${overlay(view, window, coins, pivot, detailed)}${rulers(window)}
            </div>
          </div>
        </div>
      </div>
      ${zooms ? this.#zoomButtons(view) : nothing}`;
  }

  /** The engine marks a legal move. An illegal draft is drawn as it was entered. */
  #coinsInView(view: View): Uint8Array {
    const window = this.#window;
    const coins = view.state.ask((board) => board.coins(asRequest(window), view.state.marked));
    for (const cell of window.stride === 1 ? (coinDraft(view)?.cells ?? []) : []) {
      const at = placeIn(window, view.facts.width, cell);
      if (at) coins[at.y * window.columns + at.x]! |= FLIPPED;
    }
    return coins;
  }

  #seek(view: View): void {
    const { attention } = view.state;
    const { sought } = attention;
    attention.sought = undefined;
    if (!sought) return;
    const now = windowOn(view.facts, this.#room, this.#zoom, this.#scroll);
    if (sought.closely || !placeIn(now, view.facts.width, sought.cell)) {
      this.#centre(view, sought.cell, sought.closely ? Math.max(this.#zoom, CLOSE_UP) : this.#zoom);
    }
  }

  #centre({ facts, state }: View, cell: number, size: number): void {
    this.#zoom = size > fittingSize(facts, this.#room) * 1.05 ? Math.min(size, CLOSE_UP * 1.5) : 0;
    const window = windowOn(facts, this.#room, this.#zoom, this.#scroll);
    const offset = (index: number, shown: number, all: number) =>
      clamp(index - Math.floor(shown / 2), 0, all - shown) * window.size;
    this.#scroll = {
      x: offset(cell % facts.width, window.columns, facts.width),
      y: offset(Math.floor(cell / facts.width), window.rows, facts.rows),
    };
    state.notify();
  }

  #zoomBy(view: View, factor: number): void {
    const { top, left, rows, columns, size } = this.#window;
    this.#centre(view, (top + (rows >> 1)) * view.facts.width + left + (columns >> 1), size * factor);
  }

  #zoomButtons(view: View): TemplateResult {
    const { t, state, answer } = view;
    return html`<div class="zoom">
      ${iconButton('plus', t.zoomIn, () => this.#zoomBy(view, 2), { disabled: this.#zoom >= CLOSE_UP * 1.5 })}
      ${iconButton('minus', t.zoomOut, () => this.#zoomBy(view, 0.5), { disabled: this.#zoom === 0 })}
      ${this.#zoom > 0 ? this.#toolButton(view, 'pan') : nothing}
      ${answer.best ? iconButton('target', t.goToMove, () => state.seekBest(true), { kind: 'accent' }) : nothing}
    </div>`;
  }

  #toolButton({ t, state }: View, tool: 'inspect' | 'pan'): TemplateResult {
    const toggle = () => {
      this.#tool = this.#tool === tool ? undefined : tool;
      state.notify();
    };
    return iconButton(tool === 'pan' ? 'pan' : 'lens', t.tools[tool], toggle, {
      pressed: this.#tool === tool,
    });
  }

  #onScroll({ state }: View, viewport: HTMLElement): void {
    this.#scrolled = this.#scroll = { x: viewport.scrollLeft, y: viewport.scrollTop };
    state.notify();
  }

  #onHover({ state, facts }: View, { offsetX, offsetY, pointerType }: PointerEvent): void {
    const canLight = pointerType !== 'touch' && this.#window.size >= DETAILED;
    const slot = canLight ? cellAt(this.#window, facts.width, { x: offsetX, y: offsetY }) : undefined;
    point(
      state,
      slot === undefined
        ? undefined
        : { slot, key: `${Math.floor(slot / facts.width) + 1},${(slot % facts.width) + 1}` },
    );
  }

  #press(view: View, origin: Point): Stroke | undefined {
    const window = this.#window;
    const cell = cellAt(window, view.facts.width, origin);
    if (this.#tool === 'pan' && !window.fitsWhole) {
      const from = this.#scroll;
      const move = ({ x, y }: Point) => {
        this.#scroll = { x: from.x + origin.x - x, y: from.y + origin.y - y };
        view.state.notify();
      };
      return { move };
    }
    if (cell === undefined) return undefined;
    if (window.size < CLICKABLE) {
      view.state.attention.select(cell);
      this.#centre(view, cell, CLOSE_UP);
      return undefined;
    }
    const paint = this.#toggle(view, cell);
    let last = origin;
    const move = (at: Point) => {
      // A quick drag skips pixels, so the line between two events is filled in.
      const steps = Math.ceil((Math.hypot(at.x - last.x, at.y - last.y) / window.size) * 3);
      const along = (i: number) => ({
        x: last.x + ((at.x - last.x) * (i + 1)) / steps,
        y: last.y + ((at.y - last.y) * (i + 1)) / steps,
      });
      const cells = new Set(range(steps).flatMap((i) => cellAt(window, view.facts.width, along(i)) ?? []));
      cells.delete(cellAt(window, view.facts.width, last)!);
      last = at;
      if (cells.size > 0) paint?.([...cells]);
    };
    return { move };
  }

  /** Acts on one coin, and returns how to do the same to others. */
  #toggle(view: View, cell: number): ((cells: number[]) => void) | undefined {
    const { state, facts, match } = view;
    if (this.#isInspecting(view)) {
      view.inspect(cell);
      return undefined;
    }
    state.attention.select(cell);
    if (state.settings.mode === 'play') {
      const chosen = !coinDraft(view)?.cells.has(cell);
      const choose = (cells: number[]) =>
        match.isComputersTurn || facts.over || state.draft(withCoins(coinDraft(view), cells, chosen));
      choose([cell]);
      return choose;
    }
    const [row, column] = [Math.floor(cell / facts.width), cell % facts.width];
    const tails = !(
      state.ask((board) => board.coins(Uint32Array.of(row, row + 1, column, column + 1, 1)))[0]! & TAILS
    );
    const paint = (cells: number[], continues = true) =>
      state.change((board) => board.paint(Uint32Array.from(cells), tails, continues));
    paint([cell], false);
    return paint;
  }

  #isInspecting({ answer }: View): boolean {
    return this.#tool === 'inspect' && answer.showsValues;
  }

  #onKey(view: View, event: KeyboardEvent): void {
    const { state, facts } = view;
    const { cell } = state.attention;
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const row = clamp(Math.floor(cell / facts.width) + arrow[0], 0, facts.rows - 1);
      const next = row * facts.width + clamp((cell % facts.width) + arrow[1], 0, facts.width - 1);
      state.attention.select(next);
      state.attention.sought = { cell: next, closely: this.#window.size < DETAILED };
      state.notify();
    } else if (event.key === ' ' || (event.key === 'Enter' && !state.preview)) {
      this.#toggle(view, cell);
    } else if (['+', '=', '-'].includes(event.key)) {
      this.#zoomBy(view, event.key === '-' ? 0.5 : 2);
    } else {
      return;
    }
    event.preventDefault();
  }

  toolbar(view: View): TemplateResult {
    const inspect = view.canInspect && view.answer.showsValues ? this.#toolButton(view, 'inspect') : nothing;
    if (view.state.settings.mode === 'play') return html`${inspect}${playControls(view)}`;
    return html`${sideStepper(view, 'rows')}${sideStepper(view, 'columns')}<span class="spring"></span
      >${inspect}`;
  }

  help(view: View): string {
    const { t, state } = view;
    if (this.#tool === 'pan' && !this.#window.fitsWhole) return t.tools.pan;
    if (this.#window.size < CLICKABLE) return t.help.zoom;
    if (this.#isInspecting(view)) return t.help.inspect;
    return state.settings.mode === 'edit' ? t.help.editCoins : t.help.region;
  }

  drawn({ state }: View, root: ParentNode): void {
    const viewport = root.querySelector('.viewport')!;
    const { x, y } = this.#scroll;
    if (!this.#window.fitsWhole && this.#scroll !== this.#scrolled) viewport.scrollTo(x, y);
    this.#scrolled = this.#scroll;

    const canvas = viewport.querySelector('canvas');
    const picture = canvas
      ? JSON.stringify([
          state.version,
          state.revision,
          state.marked,
          state.alternatives,
          this.#window,
          root.querySelector('.dark') !== null,
        ])
      : '';
    if (canvas && picture !== this.#painted) paintCoins(canvas, this.#window, this.#coins, !state.preview);
    this.#painted = picture;

    const before = this.#faces;
    this.#faces = new Map();
    for (const coin of viewport.querySelectorAll('.coin')) {
      const tails = coin.classList.contains('tails');
      this.#faces.set(coin.id, tails);
      if (before.get(coin.id) === !tails && !prefersStillness()) {
        coin.lastElementChild!.animate(
          { transform: ['scaleX(0.1)', 'none'] },
          { duration: 240, easing: 'ease-out' },
        );
      }
    }
  }
}
