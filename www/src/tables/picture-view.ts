// A table's picture, with zooming and panning.

import { html, type TemplateResult } from 'lit';
import { beginDrag, mayCancelScrolling, type Point } from '../boards/drag.ts';
import { callEngine } from '../engine/load.ts';
import type { Messages } from '../i18n/index.ts';
import { clamp } from '../numbers.ts';
import { arrowStep, iconButton, sidewaysStep } from '../panels/controls.ts';
import type { TableModel } from './model.ts';
import { cellAt, crowdingNote, drawTable, type Size, type Zoom } from './pictures.ts';

const sizeOf = (canvas: Element): Size => ({ width: canvas.clientWidth, height: canvas.clientHeight });

export class PictureView {
  readonly #model: TableModel;
  readonly #redraw: () => void;
  #zoom?: Zoom & { generation: number };
  /** What the canvas shows, and whether drawing that is still under way. */
  #shown?: { canvas: HTMLCanvasElement; picture: string; known: number; isDrawing: boolean };

  constructor(model: TableModel, redraw: () => void) {
    this.#model = model;
    this.#redraw = redraw;
  }

  get #whole(): number {
    return this.#model.isSquare ? this.#model.side : this.#model.length;
  }

  get zoom(): Zoom {
    return this.#zoom?.generation === this.#model.generation ? this.#zoom : { span: this.#whole, x: 0, y: 0 };
  }

  #look(wanted: number, x: number, y: number): void {
    const span = clamp(Math.round(wanted), Math.min(8, this.#whole), this.#whole);
    const within = (first: number) => clamp(Math.round(first), 0, this.#whole - span);
    this.#zoom = { span, x: within(x), y: within(y), generation: this.#model.generation };
    this.#redraw();
  }

  buttons(t: Messages): TemplateResult {
    const { span, x, y } = this.zoom;
    return html`${iconButton('plus', t.zoomIn, () => this.#look(span / 2, x, y), { disabled: span <= 8 })}
    ${iconButton('minus', t.zoomOut, () => this.#look(span * 2, x, y), { disabled: span === this.#whole })}`;
  }

  /** A click opens a cell, and a drag or an arrow key pans. */
  render(t: Messages, open: (index: number) => void): TemplateResult {
    const onPointerDown = (event: PointerEvent) => {
      const [zoom, size] = [this.zoom, sizeOf(event.currentTarget as Element)];
      const press = (origin: Point) => {
        const { index, pitch } = cellAt(size, this.#model, zoom, origin);
        let hasMoved = false;
        const move = ({ x, y }: Point) => {
          hasMoved ||= Math.hypot(x - origin.x, y - origin.y) > 4;
          if (hasMoved)
            this.#look(zoom.span, zoom.x + (origin.x - x) / pitch, zoom.y + (origin.y - y) / pitch);
        };
        return { move, end: () => hasMoved || index >= this.#model.known || open(index) };
      };
      beginDrag(event, { press });
    };
    const onKey = (event: KeyboardEvent) => {
      const [{ span, x, y }, across, up] = [this.zoom, sidewaysStep(event), arrowStep(event)];
      if (!across && !up) return;
      event.preventDefault();
      this.#look(span, x + (across * span) / 4, y - (up * span) / 4);
    };
    const [preperiod = 0, period] = callEngine(() => this.#model.table!.provedPeriod()) ?? [];
    return html`<canvas
      class=${this.#model.isSquare ? 'square' : ''}
      role="img"
      tabindex="0"
      aria-label=${period ? t.joined(...t.periodMarks(preperiod, period)) : t.tableViews.picture}
      @keydown=${onKey}
      @pointerdown=${onPointerDown}
      @touchmove=${mayCancelScrolling}
    ></canvas>`;
  }

  async drawn(canvas: HTMLCanvasElement, t: Messages, isDark: boolean): Promise<void> {
    const { generation, known, table } = this.#model;
    const size = sizeOf(canvas);
    if (size.width === 0) return;
    const picture = JSON.stringify([generation, size, this.zoom, t.language, isDark]);
    const before = this.#shown;
    // More values alone do not interrupt a drawing, or a fast table would never be seen.
    if (
      before?.canvas === canvas &&
      before.picture === picture &&
      (before.isDrawing || before.known === known)
    )
      return;
    const shown = { canvas, picture, known, isDrawing: true };
    this.#shown = shown;
    // A screen reader cannot see what is written on a canvas.
    canvas.title = crowdingNote(size, this.#model, this.zoom, t) ?? '';
    const isStale = () => this.#shown !== shown || this.#model.table !== table;
    await drawTable(canvas, size, this.#model, this.zoom, t, isStale);
    shown.isDrawing = false;
    if (this.#model.known !== known) this.#redraw();
  }
}
