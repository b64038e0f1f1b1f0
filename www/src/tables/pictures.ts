// The views of a table that are drawn: a scatter plot for one argument, and a heat map for two.

import type { Point } from '../boards/drag.ts';
import { mix, parseColour, setPixel } from '../colours.ts';
import { callEngine } from '../engine/load.ts';
import { nextTask } from '../engine/slices.ts';
import type { Messages } from '../i18n/index.ts';
import { clamp, range } from '../numbers.ts';
import type { TableModel } from './model.ts';

/** In CSS pixels. The canvas has twice as many each way. */
export interface Size {
  width: number;
  height: number;
}

export const EXPORTED: Size = { width: 720, height: 520 };

const DOTS_AT_ONCE = 60_000;
/** The room at the foot for a line that says how cells are combined. */
const NOTE = 16;

/** The stretch of every axis that is in view, in cells. */
export interface Zoom {
  span: number;
  x: number;
  y: number;
}

interface Area extends Size {
  left: number;
  top: number;
}

type Pen = CanvasRenderingContext2D;

function prepare(canvas: HTMLCanvasElement, size: Size): [Pen, (name: string) => string] {
  [canvas.width, canvas.height] = [2 * size.width, 2 * size.height];
  const [pen, style] = [canvas.getContext('2d')!, getComputedStyle(canvas)];
  const colour = (name: string) => (pen.fillStyle = style.getPropertyValue(name));
  pen.scale(2, 2);
  colour('--card');
  pen.fillRect(0, 0, size.width, size.height);
  Object.assign(pen, { font: '12px system-ui, sans-serif', textBaseline: 'middle' });
  return [pen, colour];
}

function write(pen: Pen, text: unknown, x: number, y: number, align: CanvasTextAlign): void {
  pen.textAlign = align;
  pen.fillText(String(text), x, y);
}

function writeNote(pen: Pen, size: Size, note = ''): void {
  pen.textAlign = 'center';
  pen.fillText(note, size.width / 2, size.height - NOTE / 2, size.width);
}

/** What the labels leave for the values. */
function areaIn(size: Size, model: TableModel): Area {
  const widest = model.isSquare ? model.first + BigInt(model.side) : Math.round(model.largest);
  const [left, top] = [14 + 7 * Math.min(12, String(widest).length), 38];
  const width = size.width - left - 8;
  if (!model.isSquare) return { left, top, width, height: size.height - top - 26 - NOTE };
  const side = Math.min(width, size.height - top - 2 - NOTE);
  return { left: left + (width - side) / 2, top, width: side, height: side };
}

/** The cell at a point of the canvas, and by how many pixels cells are apart. */
export function cellAt(
  size: Size,
  model: TableModel,
  { span, x, y }: Zoom,
  at: Point,
): { index: number; pitch: number } {
  const area = areaIn(size, model);
  const pitch = area.width / span;
  const along = (first: number, pixels: number) => first + clamp(Math.floor(pixels / pitch), 0, span - 1);
  const column = along(x, at.x - area.left);
  return { index: model.isSquare ? along(y, at.y - area.top) * model.side + column : column, pitch };
}

/** How many cells along an axis share a pixel. */
const crowdingIn = (size: Size, model: TableModel, { span }: Zoom): number =>
  Math.ceil(span / Math.max(1, areaIn(size, model).width));

/** What a picture says of itself when it cannot show each cell apart. */
export function crowdingNote(size: Size, model: TableModel, zoom: Zoom, t: Messages): string | undefined {
  const crowding = crowdingIn(size, model, zoom);
  return crowding > 1 ? (model.isSquare ? t.cellsAveraged : t.dotsOverlaid)(crowding) : undefined;
}

/** The mean value of each square of `block` × `block` cells, row by row. It is NaN where none is known yet. */
function blockMeans(model: TableModel, { span, x, y }: Zoom, block: number): Float64Array {
  const side = Math.ceil(span / block);
  const [sums, counts] = [new Float64Array(side * side), new Uint32Array(side * side)];
  for (let row = 0; row < span; row++) {
    const first = (y + row) * model.side + x;
    for (let column = 0; column < span && first + column < model.known; column++) {
      const at = Math.floor(row / block) * side + Math.floor(column / block);
      sums[at]! += model.values[first + column]!;
      counts[at]!++;
    }
  }
  return sums.map((sum, at) => sum / counts[at]!);
}

/** One pixel for each block. */
function heatPixels(
  model: TableModel,
  zoom: Zoom,
  block: number,
  colour: (name: string) => string,
): HTMLCanvasElement {
  const [card, heat, zero] = [
    parseColour(colour('--card')),
    parseColour(colour('--heat')),
    parseColour(colour('--heads')),
  ];
  const side = Math.ceil(zoom.span / block);
  const image = new ImageData(side, side);
  const hottest = Math.log1p(Math.max(model.largest, 4));
  blockMeans(model, zoom, block).forEach((mean, index) => {
    if (Number.isNaN(mean)) return;
    setPixel(
      image,
      index,
      mean === 0 ? zero : mix(card, heat, 0.1 + (0.9 * Math.log1p(mean)) / hottest || 1),
    );
  });
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

/** Those that fit in their cells. */
function writeValues(pen: Pen, area: Area, model: TableModel, { span, x, y }: Zoom): void {
  const pitch = area.height / span;
  pen.font = `${Math.min(13, pitch * 0.7)}px system-ui, sans-serif`;
  for (const row of range(span)) {
    for (const column of range(span)) {
      const index = (y + row) * model.side + x + column;
      if (index >= model.known || model.values[index]! >= 10 ** Math.floor(pitch / 5.5)) continue;
      write(
        pen,
        model.label(index),
        area.left + (column + 0.5) * pitch,
        area.top + (row + 0.5) * pitch,
        'center',
      );
    }
  }
}

function heatMap(canvas: HTMLCanvasElement, size: Size, model: TableModel, zoom: Zoom, t: Messages): void {
  const [[pen, colour], area] = [prepare(canvas, size), areaIn(size, model)];
  const { span, x, y } = zoom;
  const [pitch, block] = [area.height / span, crowdingIn(size, model, zoom)];
  pen.imageSmoothingEnabled = false;
  const pixels = heatPixels(model, zoom, block, colour);
  pen.drawImage(pixels, 0, 0, span / block, span / block, area.left, area.top, area.width, area.height);
  colour('--card');
  for (const line of pitch > 8 ? range(span) : []) {
    pen.fillRect(area.left + line * pitch - 0.3, area.top, 0.6, area.height);
    pen.fillRect(area.left, area.top + line * pitch - 0.3, area.width, 0.6);
  }
  colour('--ink');
  if (pitch > 11) writeValues(pen, area, model, zoom);
  colour('--muted');
  pen.font = '12px system-ui, sans-serif';
  writeNote(pen, size, crowdingNote(size, model, zoom, t));
  write(pen, `${model.variables[0]} ↓  ${model.variables[1]} →`, area.left, 9, 'left');
  for (let step = 0; step < span; step += 2 ** Math.max(0, Math.ceil(Math.log2(28 / pitch)))) {
    write(pen, model.first + BigInt(x + step), area.left + (step + 0.5) * pitch, area.top - 10, 'center');
    write(pen, model.first + BigInt(y + step), area.left - 6, area.top + (step + 0.5) * pitch, 'right');
  }
}

async function scatter(
  canvas: HTMLCanvasElement,
  size: Size,
  model: TableModel,
  zoom: Zoom,
  t: Messages,
  isStale: () => boolean,
): Promise<void> {
  const { span, x } = zoom;
  const [[pen, colour], area] = [prepare(canvas, size), areaIn(size, model)];
  const highest = Math.max(model.largest, 1);
  const across = (index: number) => area.left + ((index - x + 0.5) / span) * area.width;
  const down = (value: number) => area.top + area.height * (1 - value / highest);
  const dot = clamp((2 * area.width) / span, 1.5, 5);
  const [preperiod, period] = callEngine(() => model.table!.provedPeriod()) ?? [];
  const start = (preperiod ?? 0) - Number(model.first);
  if (period) {
    colour('--draft-tint');
    const [left, right] = [start, start + period].map((index) =>
      clamp(across(index - 0.5), area.left, area.left + area.width),
    );
    pen.fillRect(left!, area.top, Math.max(right! - left!, 1), area.height);
    colour('--draft');
    if (start >= x && start < x + span) pen.fillRect(left!, area.top, 1, area.height);
    t.periodMarks(preperiod!, period).forEach((line, index) =>
      write(pen, line, area.left, 8 + 15 * index, 'left'),
    );
  }
  colour('--muted');
  writeNote(pen, size, crowdingNote(size, model, zoom, t));
  pen.fillRect(area.left, down(0) + 4, area.width, 0.5);
  for (const part of [0, 0.5, 1]) {
    const index = x + Math.round(part * (span - 1));
    write(
      pen,
      model.pointOf(index).join(),
      across(index),
      size.height - 10 - NOTE,
      part === 1 ? 'right' : 'center',
    );
    write(pen, Math.round(part * highest), area.left - 8, down(Math.round(part * highest)), 'right');
  }
  // Most of a million dots land on a pixel that is already drawn.
  const drawn = new Uint8Array(size.width * size.height);
  for (let first = x; first < Math.min(model.known, x + span) && !isStale(); first += DOTS_AT_ONCE) {
    const end = Math.min(first + DOTS_AT_ONCE, model.known, x + span);
    const plot = (index: number, side: number, layer: number) => {
      const [left, top] = [across(index), down(model.values[index]!)];
      const pixel = Math.floor(top) * size.width + Math.floor(left);
      if (drawn[pixel]! < layer) pen.fillRect(left - side / 2, top - side / 2, side, side);
      drawn[pixel] = Math.max(drawn[pixel]!, layer);
    };
    colour('--muted');
    for (let index = first; index < end; index++) plot(index, dot, 1);
    colour('--error');
    for (const index of callEngine(() => model.table!.exceptions(first, end))) plot(index, dot + 1.5, 2);
    if (end < Math.min(model.known, x + span)) await nextTask();
  }
}

export async function drawTable(
  canvas: HTMLCanvasElement,
  size: Size,
  model: TableModel,
  zoom: Zoom,
  t: Messages,
  isStale: () => boolean,
): Promise<void> {
  if (model.isSquare) heatMap(canvas, size, model, zoom, t);
  else await scatter(canvas, size, model, zoom, t, isStale);
}
