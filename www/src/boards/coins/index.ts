// A grid of coins. It starts fitted to its room, so that the wheel and a swipe scroll the page,
// and scrolls by itself only once the user has zoomed in.

import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import { playControls } from '../../panels/play-controls.ts';
import { isPlaying, type View } from '../../state/view.ts';
import { type Board, type Room, type Sheet, type Still } from '../board.ts';
import { beginDrag, mayCancelScrolling } from '../drag.ts';
import { Flips } from '../face.ts';
import { markClass } from '../mark.ts';
import { sideSteppers } from '../squares/stepper.ts';
import { Camera } from './camera.ts';
import type { Diagonal } from './corners.ts';
import { coinElements, coinsIn, OUTLINED, overlay, paintCoins, rulers } from './drawing.ts';
import { edgeRoom, edgeValues, rubberBand } from './edges.ts';
import { CoinInput } from './input.ts';
import { coinSheet } from './sheet.ts';
import {
  cellAt,
  CLICKABLE,
  CLOSE_UP,
  DETAILED,
  fittingSize,
  placeIn,
  roomFor,
  type Window,
  windowOn,
} from './window.ts';

/** The width of the zoom buttons' column in em, as in coins.css. */
const ZOOM_BUTTONS = 3.2;
/** The height in em of the line that says that coins are blended. */
const NOTE = 1.2;
/** Painted coins of this size and up are round. */
const ROUND = 6;
/** In a picture, the most pixels for a side of the grid, and for a coin. */
const STILL = { side: 1100, coin: 64 };

/** The coins in a window, with the move on show and the numbers of rows and columns. */
function drawing(view: View, window: Window, corners?: Diagonal): TemplateResult {
  const { term, answer } = view;
  const { size, origin } = window;
  // A million coins are fetched only when they are to be painted.
  const coins = size >= OUTLINED ? coinsIn(view, window) : new Uint8Array();
  const pivot = term.preview ? term.preview.move?.cell : answer.best?.cell;
  const detailed = size >= DETAILED;
  const extent = `width:${window.columns * size}px;height:${window.rows * size}px`;
  return html`<div
    class="coins ${size < 48 ? 'small' : ''} ${markClass(term)}"
    .style=${`left:${origin.x}px;top:${origin.y}px;--coin:${size}px`}
  >
    ${detailed ? coinElements(view, window, coins, pivot) : html`<canvas class=${size >= ROUND ? 'round' : ''} .style=${extent}></canvas>`}
    ${overlay(view, window, coins, pivot, detailed)}${rulers(window)}
    ${detailed ? edgeValues(view, window) : nothing}${rubberBand(view, window, corners)}
  </div>`;
}

function paint(view: View, window: Window, root: ParentNode): void {
  const canvas = root.querySelector('canvas');
  if (canvas) paintCoins(canvas, window, coinsIn(view, window), !view.term.preview);
}

export class CoinBoard implements Board {
  readonly #camera = new Camera();
  readonly #input = new CoinInput(this.#camera);
  #painted = '';
  readonly #flips = new Flips();

  render(view: View, whole: Room): TemplateResult {
    const { term, facts, t } = view;
    const edges = edgeRoom(view, whole.em);
    const inside = (outer: Room) => ({
      ...outer,
      width: outer.width - edges.width,
      height: outer.height - edges.height,
    });
    const zooms = fittingSize(facts, inside(whole)) < DETAILED + 6;
    const room = { ...whole, width: whole.width - (zooms ? whole.em * ZOOM_BUTTONS : 0) };
    if (Math.max(this.#camera.zoom, fittingSize(facts, room)) < 1) room.height -= whole.em * NOTE;
    if (!zooms) this.#camera.zoom = 0;
    if (!zooms && this.#input.tool === 'pan') this.#input.tool = undefined;
    const window = this.#camera.frame(view, inside(room));
    const detailed = window.size >= DETAILED;
    const cursorInView = detailed && placeIn(window, facts.width, term.cell);
    const beyond = {
      x: (facts.width - window.columns) * window.size,
      y: (facts.rows - window.rows) * window.size,
    };

    return html`<div
        class="viewport ${zooms ? 'zooms' : ''} ${window.fitsWhole ? '' : 'zoomed'} ${this.#input.tool ?? ''}"
        tabindex="0"
        role=${detailed ? 'grid' : 'application'}
        aria-label=${detailed ? t.gridSize(facts.rows, facts.width) : `${t.gridSize(facts.rows, facts.width)}, ${slotName(view, term.cell)}`}
        aria-rowcount=${detailed ? facts.rows : nothing}
        aria-colcount=${detailed ? facts.width : nothing}
        aria-activedescendant=${cursorInView ? `coin-${term.field(term.cell)}` : nothing}
        @scroll=${(event: Event) => this.#camera.onScroll(view, event.target as HTMLElement)}
        @keydown=${(event: KeyboardEvent) => this.#input.onKey(view, event)}
      >
        <div .style=${`width:calc(100% + ${beyond.x}px);height:${room.height + beyond.y}px`}>
          <div
            class="surface"
            .style=${`width:calc(100% - ${beyond.x}px);height:${room.height}px`}
            @pointerdown=${(event: PointerEvent) => beginDrag(event, { press: (at) => this.#input.press(view, at) })}
            @pointermove=${(event: PointerEvent) => this.#onHover(view, event)}
            @pointerleave=${() => term.point(undefined)}
            @touchmove=${mayCancelScrolling}
          >
            ${drawing(view, window, this.#input.corners.span(view))}
          </div>
        </div>
      </div>
      ${window.block > 1 ? html`<small class="blended">${t.coinsBlended(window.block)}</small>` : nothing}
      ${zooms ? this.#zoomButtons(view) : nothing}`;
  }

  /** What the user has zoomed in on is kept if the whole grid would be too small to read. */
  still(view: View, em: number): Still {
    const { t, facts } = view;
    const sizeFor = (rows: number, columns: number) =>
      Math.min(STILL.coin, STILL.side / Math.max(rows, columns));
    const isPart = this.#isZoomed && sizeFor(facts.rows, facts.width) < DETAILED;
    const { top, left, rows, columns } = isPart
      ? this.#camera.window
      : { top: 0, left: 0, rows: facts.rows, columns: facts.width };
    const exact = sizeFor(rows, columns);
    const size = Math.floor(exact) || exact;
    const room = roomFor(rows, columns, size, em);
    const window = { ...windowOn({ rows, width: columns }, room, size, { x: 0, y: 0 }), top, left };
    const blended = window.block > 1 ? t.coinsBlended(window.block) : undefined;
    const edges = edgeRoom(view, em);
    return {
      room: { width: room.width + edges.width, height: room.height + edges.height, em },
      content: drawing(view, window),
      note: isPart ? t.partOfGrid(t.gridSize(facts.rows, facts.width)) : blended,
      drawn: (root) => paint(view, window, root),
    };
  }

  sheet(view: View): Sheet {
    if (!this.#isZoomed) return coinSheet(view, view.answer.hintedSlot ?? 0);
    return coinSheet(view, this.#camera.middle(view));
  }

  get #isZoomed(): boolean {
    return this.#camera.zoom > 0 && !this.#camera.window.fitsWhole;
  }

  #zoomButtons(view: View): TemplateResult {
    const { t, state, answer } = view;
    return html`<div class="zoom">
      ${iconButton('plus', t.zoomIn, () => this.#camera.zoomBy(view, 2), { disabled: this.#camera.zoom >= CLOSE_UP * 1.5 })}
      ${iconButton('minus', t.zoomOut, () => this.#camera.zoomBy(view, 0.5), { disabled: this.#camera.zoom === 0 })}
      ${this.#camera.zoom > 0 ? this.#toolButton(view, 'pan') : nothing}
      ${answer.best ? iconButton('target', t.goToMove, () => state.seekBest({ closely: true }), { kind: 'accent' }) : nothing}
    </div>`;
  }

  #toolButton({ t, state }: View, tool: 'inspect' | 'pan'): TemplateResult {
    const toggle = () => {
      this.#input.tool = this.#input.tool === tool ? undefined : tool;
      state.notify();
    };
    return iconButton(tool === 'pan' ? 'pan' : 'lens', t.tools[tool], toggle, {
      pressed: this.#input.tool === tool,
    });
  }

  #onHover(view: View, { offsetX, offsetY, pointerType, buttons }: PointerEvent): void {
    const { term, facts } = view;
    const { window } = this.#camera;
    const cell =
      pointerType === 'touch' ? undefined : cellAt(window, facts.width, { x: offsetX, y: offsetY });
    const slot = window.size >= DETAILED ? cell : undefined;
    if (!buttons) this.#input.corners.aim(view, cell);
    term.point(
      slot === undefined
        ? undefined
        : { slot, key: `${Math.floor(slot / facts.width) + 1},${(slot % facts.width) + 1}` },
    );
  }

  toolbar(view: View): TemplateResult {
    const inspect =
      view.canInspect && view.answer.showsValues && view.facts.hasValues
        ? this.#toolButton(view, 'inspect')
        : nothing;
    const cancel = iconButton('close', view.t.cancel, () => this.#input.corners.cancel(view));
    if (this.isMidMove(view)) return html`<span class="spring"></span>${cancel}`;
    if (isPlaying(view)) return html`${inspect}${playControls(view)}`;
    const extent = { rows: view.facts.rows, columns: view.facts.width };
    return html`${sideSteppers(view, extent)}<span class="spring"></span>${inspect}`;
  }

  isMidMove(view: View): boolean {
    return !!this.#input.corners.span(view);
  }

  help(view: View): string {
    const { t, state } = view;
    if (this.#input.tool === 'pan' && !this.#camera.window.fitsWhole) return t.tools.pan;
    if (this.#camera.window.size < CLICKABLE) return t.help.zoom(view.click);
    if (this.#input.isInspecting(view)) return t.help.inspect(view.click);
    if (this.#input.usesCorners(view)) return this.#input.corners.help(view);
    return state.settings.mode === 'edit' ? t.help.editCoins(view.click) : t.help.region(view.click);
  }

  drawn(view: View, root: ParentNode): void {
    const { state } = view;
    const viewport = root.querySelector('.viewport')!;
    this.#camera.drawn(viewport);

    const canvas = viewport.querySelector('canvas');
    const picture = canvas
      ? JSON.stringify([
          state.version,
          state.revision,
          state.marked,
          view.facts.alternatives,
          this.#camera.window,
          viewport.closest('.dark') !== null,
        ])
      : '';
    if (picture !== this.#painted) paint(view, this.#camera.window, viewport);
    this.#painted = picture;

    this.#flips.drawn(viewport);
  }
}
