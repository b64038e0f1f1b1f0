// A grid of coins. It starts fitted to its room, so that the wheel and a swipe scroll the page,
// and scrolls by itself only once the user has zoomed in.

import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import { playControls } from '../../panels/play-controls.ts';
import type { View } from '../../state/view.ts';
import { type Board, prefersStillness, type Room } from '../board.ts';
import { beginDrag, mayCancelScrolling } from '../drag.ts';
import { Camera } from './camera.ts';
import { coinElements, OUTLINED, overlay, paintCoins, rulers } from './drawing.ts';
import { coinDraft, CoinInput } from './input.ts';
import { sideStepper } from './toolbar.ts';
import { cellAt, CLICKABLE, CLOSE_UP, DETAILED, fittingSize, FLIPPED, placeIn } from './window.ts';

/** The width of the zoom buttons' column in em, as in coins.css. */
const ZOOM_BUTTONS = 3.2;
/** The height in em of the line that says that coins are blended. */
const NOTE = 1.2;

export class CoinBoard implements Board {
  readonly #camera = new Camera();
  readonly #input = new CoinInput(this.#camera);
  #painted = '';
  #faces = new Map<string, boolean>();

  render(view: View, whole: Room): TemplateResult {
    const { term, facts, t, answer } = view;
    const zooms = fittingSize(facts, whole) < DETAILED + 6;
    const room = { ...whole, width: whole.width - (zooms ? whole.em * ZOOM_BUTTONS : 0) };
    if (Math.max(this.#camera.zoom, fittingSize(facts, room)) < 1) room.height -= whole.em * NOTE;
    if (!zooms) this.#camera.zoom = 0;
    if (!zooms && this.#input.tool === 'pan') this.#input.tool = undefined;
    const window = this.#camera.frame(view, room);
    // A million coins are fetched only when they are to be painted.
    const coins = window.size >= OUTLINED ? this.#coinsInView(view) : new Uint8Array();
    const pivot = term.preview ? term.preview.move?.cell : answer.best?.cell;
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
            .style=${`width:calc(100% - ${beyond.x}px);height:${room.height}px;--coin:${window.size}px`}
            @pointerdown=${(event: PointerEvent) => beginDrag(event, { press: (at) => this.#input.press(view, at) })}
            @pointermove=${(event: PointerEvent) => this.#onHover(view, event)}
            @pointerleave=${() => term.point(undefined)}
            @touchmove=${mayCancelScrolling}
          >
            <div
              class="coins ${window.size < 48 ? 'small' : ''} ${term.preview ? 'draft' : 'best'}"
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
      ${window.block > 1 ? html`<small class="blended">${t.coinsBlended(window.block)}</small>` : nothing}
      ${zooms ? this.#zoomButtons(view) : nothing}`;
  }

  /** The engine marks a legal move. An illegal draft is drawn as it was entered. */
  #coinsInView(view: View): Uint8Array {
    const window = this.#camera.window;
    const coins = view.term.coins(window);
    for (const cell of coinDraft(view)?.cells ?? []) {
      const at = placeIn(window, view.facts.width, cell);
      if (at) coins[at.y * window.columns + at.x]! |= FLIPPED;
    }
    return coins;
  }

  #zoomButtons(view: View): TemplateResult {
    const { t, state, answer } = view;
    return html`<div class="zoom">
      ${iconButton('plus', t.zoomIn, () => this.#camera.zoomBy(view, 2), { disabled: this.#camera.zoom >= CLOSE_UP * 1.5 })}
      ${iconButton('minus', t.zoomOut, () => this.#camera.zoomBy(view, 0.5), { disabled: this.#camera.zoom === 0 })}
      ${this.#camera.zoom > 0 ? this.#toolButton(view, 'pan') : nothing}
      ${answer.best ? iconButton('target', t.goToMove, () => state.seekBest(true), { kind: 'accent' }) : nothing}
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

  #onHover({ term, facts }: View, { offsetX, offsetY, pointerType }: PointerEvent): void {
    const canLight = pointerType !== 'touch' && this.#camera.window.size >= DETAILED;
    const slot = canLight ? cellAt(this.#camera.window, facts.width, { x: offsetX, y: offsetY }) : undefined;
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
    if (view.state.settings.mode === 'play') return html`${inspect}${playControls(view)}`;
    return html`${sideStepper(view, 'rows')}${sideStepper(view, 'columns')}<span class="spring"></span
      >${inspect}`;
  }

  help(view: View): string {
    const { t, state } = view;
    if (this.#input.tool === 'pan' && !this.#camera.window.fitsWhole) return t.tools.pan;
    if (this.#camera.window.size < CLICKABLE) return t.help.zoom;
    if (this.#input.isInspecting(view)) return t.help.inspect;
    return state.settings.mode === 'edit' ? t.help.editCoins : t.help.region;
  }

  drawn(view: View, root: ParentNode): void {
    const { state, term } = view;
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
    if (canvas && picture !== this.#painted)
      paintCoins(canvas, this.#camera.window, this.#coinsInView(view), !term.preview);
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
