// A table's picture, with zooming, panning and the cursor's mark.

import { html, nothing, type TemplateResult } from 'lit';
import { beginDrag, mayCancelScrolling, type Point } from '../boards/drag.ts';
import type { Messages } from '../i18n/index.ts';
import { clamp } from '../numbers.ts';
import { iconButton } from '../panels/controls.ts';
import {
  cellAt,
  crowdingNote,
  type Frame,
  type Picture,
  pitchIn,
  placing,
  type Size,
  type Zoom,
} from './canvas.ts';
import { drawHeatMap } from './heat-map.ts';
import type { Look } from './look.ts';
import type { TableModel } from './model.ts';
import { drawScatter } from './scatter.ts';

const EXPORTED: Size = { width: 720, height: 520, scale: 1 };
/** In a larger picture the labels and the dots grow too. */
const USUAL_SIDE = 460;
const LEAST_MARK = 12;
/** So many cells drawn earn a millisecond of rest. */
const CELLS_PER_REST = 300;

/** On a projector a square is read in tiles of this side. One that needs too many is a picture to see whole. */
const TILE = { side: 17, mostAcross: 3 };

function sizeOf({ clientWidth, clientHeight }: Element): Size {
  const scale = Math.max(1, Math.min(clientWidth, clientHeight) / USUAL_SIDE);
  return { width: clientWidth / scale, height: clientHeight / scale, scale };
}

const draw = (picture: Picture) => (picture.model.isSquare ? drawHeatMap : drawScatter)(picture);

export class PictureView {
  readonly #model: TableModel;
  readonly #redraw: () => void;
  #zoom?: Zoom & { generation: number };
  /** The tile on a projector, in reading order. After the last comes the whole. */
  #tile?: number;
  /** What the canvas shows, and whether drawing that is still under way. */
  #shown?: { canvas: HTMLCanvasElement; picture: string; content: string; isDrawing: boolean };

  constructor(model: TableModel, redraw: () => void) {
    this.#model = model;
    this.#redraw = redraw;
  }

  get #whole(): number {
    return this.#model.isSquare ? this.#model.side : this.#model.length;
  }

  #frame(size: Size): Frame {
    return { model: this.#model, size, zoom: this.#inView };
  }

  get #inView(): Zoom {
    if (this.#zoom?.generation === this.#model.generation) return this.#zoom;
    const [tile, across, whole] = [this.#tile ?? Infinity, this.#tilesAcross, this.#whole];
    if (tile >= across ** 2) return { span: whole, x: 0, y: 0 };
    const span = Math.ceil(whole / across);
    const first = (place: number) => Math.min(place * span, whole - span);
    return { span, x: first(tile % across), y: first(Math.floor(tile / across)) };
  }

  get #tilesAcross(): number {
    const across = Math.ceil(this.#whole / TILE.side);
    return this.#model.isSquare && across > 1 && across <= TILE.mostAcross ? across : 0;
  }

  showTile(tile: number | undefined): void {
    if (tile === this.#tile) return;
    [this.#tile, this.#zoom] = [tile, undefined];
    this.#redraw();
  }

  /** Says whether there was such a tile. */
  turnTile(by: 1 | -1): boolean {
    const tile = (this.#tile ?? 0) + by;
    const exists = tile >= 0 && tile <= this.#tilesAcross ** 2;
    if (exists) this.showTile(tile);
    return exists;
  }

  #look(wanted: number, x: number, y: number): void {
    const span = clamp(Math.round(wanted), Math.min(8, this.#whole), this.#whole);
    const within = (first: number) => clamp(Math.round(first), 0, this.#whole - span);
    this.#zoom = { span, x: within(x), y: within(y), generation: this.#model.generation };
    this.#redraw();
  }

  /** Pans no further than it must. */
  bringIntoView(index: number): void {
    const { span, x, y } = this.#inView;
    const holding = (first: number, place: number) => clamp(first, place - span + 1, place);
    this.#look(span, holding(x, index % this.#whole), holding(y, Math.floor(index / this.#whole)));
  }

  buttons(t: Messages): TemplateResult {
    const { span, x, y } = this.#inView;
    return html`${iconButton('plus', t.zoomIn, () => this.#look(span / 2, x, y), { disabled: span <= 8 })}
    ${iconButton('minus', t.zoomOut, () => this.#look(span * 2, x, y), { disabled: span === this.#whole })}`;
  }

  /** A click opens a cell, and a drag pans. Without `open` it is still. */
  render(t: Messages, open?: (index: number) => void): TemplateResult {
    const onPointerDown = (event: PointerEvent) => {
      const frame = this.#frame(sizeOf(event.currentTarget as Element));
      const { zoom, size } = frame;
      const pitch = pitchIn(frame) * size.scale;
      const press = (origin: Point) => {
        const index = cellAt(frame, { x: origin.x / size.scale, y: origin.y / size.scale });
        let hasMoved = false;
        const move = ({ x, y }: Point) => {
          hasMoved ||= Math.hypot(x - origin.x, y - origin.y) > 4;
          if (hasMoved)
            this.#look(zoom.span, zoom.x + (origin.x - x) / pitch, zoom.y + (origin.y - y) / pitch);
        };
        return { move, end: () => hasMoved || index >= this.#model.known || open!(index) };
      };
      beginDrag(event, { press });
    };
    const { provedPeriod: proved, isSquare, side } = this.#model;
    return html`<div class="plot ${isSquare ? 'square' : ''}" .style=${`--side:${side}`}>
      <canvas
        role="img"
        aria-label=${proved ? t.joined(...t.periodMarks(proved.preperiod, proved.period)) : t.tableViews.picture}
        @pointerdown=${open ? onPointerDown : nothing}
        @touchmove=${open ? mayCancelScrolling : nothing}
      ></canvas>
      <div class="plot-cursor" hidden></div>
    </div>`;
  }

  /** The mark is apart from the canvas, so that a key need not draw a million dots again. */
  mark(canvas: HTMLCanvasElement, index: number | undefined): void {
    const spot = canvas.nextElementSibling as HTMLElement;
    const frame = this.#frame(sizeOf(canvas));
    const { span, x, y } = frame.zoom;
    const isWithin = (first: number, place: number) => place >= first && place < first + span;
    const isRowInView = (cell: number) =>
      !this.#model.isSquare || isWithin(y, Math.floor(cell / this.#whole));
    spot.hidden = index === undefined || !isWithin(x, index % this.#whole) || !isRowInView(index);
    if (spot.hidden) return;
    const [at, { scale }] = [placing(frame)(index!), frame.size];
    const side = Math.max(LEAST_MARK, this.#model.isSquare ? pitchIn(frame) : 0);
    const pixels = (units: number) => `${units * scale}px`;
    Object.assign(spot.style, {
      left: pixels(at.x - side / 2),
      top: pixels(at.y - side / 2),
      width: pixels(side),
    });
  }

  async drawn(canvas: HTMLCanvasElement, look: Look, t: Messages, isDark: boolean): Promise<void> {
    const { generation, known, table } = this.#model;
    const frame = this.#frame(sizeOf(canvas));
    if (frame.size.width === 0) return;
    const picture = JSON.stringify([generation, frame.size, frame.zoom, t.language, isDark]);
    const content = known + look.signature;
    const before = this.#shown;
    // More values alone do not interrupt a drawing, or a fast table would never be seen.
    if (
      before?.canvas === canvas &&
      before.picture === picture &&
      (before.isDrawing || before.content === content)
    )
      return;
    const shown = { canvas, picture, content, isDrawing: true };
    this.#shown = shown;
    // A screen reader cannot see what is written on a canvas.
    canvas.title = crowdingNote(frame, t);
    await draw({
      ...frame,
      canvas,
      look,
      t,
      isStale: () => this.#shown !== shown || this.#model.table !== table,
    });
    // A table that is still filling gets most of the time.
    if (this.#model.search.progress)
      await new Promise((resume) => setTimeout(resume, Math.min(1500, known / CELLS_PER_REST)));
    shown.isDrawing = false;
    // What changed in the meantime is drawn next.
    if (this.#shown === shown) this.#redraw();
  }

  /** At a size of its own, and on the card's colour. */
  async drawForExport(canvas: HTMLCanvasElement, look: Look, t: Messages): Promise<void> {
    const { table } = this.#model;
    await draw({ ...this.#frame(EXPORTED), canvas, look, t, isStale: () => this.#model.table !== table });
    const pen = canvas.getContext('2d')!;
    pen.globalCompositeOperation = 'destination-over';
    pen.fillStyle = getComputedStyle(canvas).getPropertyValue('--card');
    pen.fillRect(0, 0, EXPORTED.width, EXPORTED.height);
  }
}
