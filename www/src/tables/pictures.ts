// The views of a table that are drawn: a scatter plot for one argument, and a heat map for two.

import { clamp } from '../boards/board.ts';
import type { Point } from '../boards/drag.ts';
import { callEngine } from '../engine/load.ts';
import { nextTask } from '../engine/slices.ts';
import type { Messages } from '../i18n/index.ts';
import type { TableModel } from './model.ts';

/** The canvas's own size. It is drawn at twice this, and scaled to its column. */
export const SIZE = { width: 720, height: 440 };
const MARGIN = { left: 56, bottom: 26, top: 24 };
const AREA = { width: SIZE.width - MARGIN.left - 16, height: SIZE.height - MARGIN.top - MARGIN.bottom };
const DOTS_AT_ONCE = 60_000;

/** The stretch of every axis that is in view, in cells. */
export interface Zoom {
  span: number;
  x: number;
  y: number;
}

type Pen = CanvasRenderingContext2D;

function prepare(canvas: HTMLCanvasElement): [Pen, (name: string) => string] {
  [canvas.width, canvas.height] = [2 * SIZE.width, 2 * SIZE.height];
  const [pen, style] = [canvas.getContext('2d')!, getComputedStyle(canvas)];
  const colour = (name: string) => (pen.fillStyle = style.getPropertyValue(name));
  pen.scale(2, 2);
  colour('--card');
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  Object.assign(pen, { font: '12px system-ui, sans-serif', textBaseline: 'middle' });
  return [pen, colour];
}

function write(pen: Pen, text: unknown, x: number, y: number, align: CanvasTextAlign): void {
  pen.textAlign = align;
  pen.fillText(String(text), x, y);
}

const isSquare = (model: TableModel) => model.variables.length === 2;

/** The cell at a point of the canvas, and by how many pixels cells are apart. */
export function cellAt(model: TableModel, { span, x, y }: Zoom, at: Point): { index: number; pitch: number } {
  const pitch = (isSquare(model) ? AREA.height : AREA.width) / span;
  const along = (first: number, pixels: number) => first + clamp(Math.floor(pixels / pitch), 0, span - 1);
  const column = along(x, at.x - MARGIN.left);
  return { index: isSquare(model) ? along(y, at.y - MARGIN.top) * model.side + column : column, pitch };
}

function heatMap(canvas: HTMLCanvasElement, model: TableModel, { span, x, y }: Zoom): void {
  const [pen, colour] = prepare(canvas);
  const [pitch, stride] = [AREA.height / span, Math.ceil(span / 130)];
  const [heat, zero, ink] = [colour('--heat'), colour('--heads'), colour('--ink')];
  for (let row = 0; row < span; row += stride) {
    for (let column = 0; column < span; column += stride) {
      const index = (y + row) * model.side + x + column;
      if (index >= model.known) break;
      const [value, left, top] = [
        model.values[index]!,
        MARGIN.left + column * pitch,
        MARGIN.top + row * pitch,
      ];
      pen.fillStyle = value === 0 ? zero : heat;
      pen.globalAlpha =
        value === 0 ? 1 : 0.1 + (0.9 * Math.log(value + 1)) / Math.log(Math.max(model.largest, 4) + 1) || 1;
      pen.fillRect(left, top, pitch * stride - (pitch > 8 ? 0.6 : 0), pitch * stride - (pitch > 8 ? 0.6 : 0));
      Object.assign(pen, {
        fillStyle: ink,
        globalAlpha: 1,
        font: `${Math.min(13, pitch * 0.7)}px system-ui, sans-serif`,
      });
      if (pitch > 11 && value < 10 ** Math.floor(pitch / 5.5))
        write(pen, value, left + pitch / 2, top + pitch / 2, 'center');
    }
  }
  colour('--muted');
  pen.font = '12px system-ui, sans-serif';
  write(pen, `${model.variables[0]} ↓  ${model.variables[1]} →`, MARGIN.left + AREA.height + 12, 12, 'left');
  for (let step = 0; step < span; step += 2 ** Math.max(0, Math.ceil(Math.log2(28 / pitch)))) {
    write(pen, model.first + BigInt(x + step), MARGIN.left + (step + 0.5) * pitch, 12, 'center');
    write(pen, model.first + BigInt(y + step), MARGIN.left - 6, MARGIN.top + (step + 0.5) * pitch, 'right');
  }
}

async function scatter(
  canvas: HTMLCanvasElement,
  model: TableModel,
  { span, x }: Zoom,
  t: Messages,
  isStale: () => boolean,
): Promise<void> {
  const [pen, colour] = prepare(canvas);
  const highest = Math.max(model.largest, 1);
  const across = (index: number) => MARGIN.left + ((index - x + 0.5) / span) * AREA.width;
  const down = (value: number) => MARGIN.top + AREA.height * (1 - value / highest);
  const dot = clamp(AREA.width / span, 1, 5);
  const [preperiod, period] = callEngine(() => model.table!.provedPeriod()) ?? [];
  const start = (preperiod ?? 0) - Number(model.first);
  if (period) {
    colour('--draft-tint');
    const [left, right] = [start, start + period].map((index) =>
      clamp(across(index - 0.5), MARGIN.left, MARGIN.left + AREA.width),
    );
    pen.fillRect(left!, MARGIN.top, Math.max(right! - left!, 1), AREA.height);
    colour('--draft');
    if (start >= x && start < x + span) pen.fillRect(left!, MARGIN.top, 1, AREA.height);
    write(pen, t.periodMarks(preperiod!, period), MARGIN.left, 10, 'left');
  }
  colour('--muted');
  pen.fillRect(MARGIN.left, down(0) + 4, AREA.width, 0.5);
  for (const part of [0, 0.5, 1]) {
    const index = x + Math.round(part * (span - 1));
    write(pen, model.pointOf(index).join(), across(index), SIZE.height - 10, part === 1 ? 'right' : 'center');
    write(pen, Math.round(part * highest), MARGIN.left - 8, down(Math.round(part * highest)), 'right');
  }
  // Most of a million dots land on a pixel that is already drawn.
  const drawn = new Uint8Array(SIZE.width * SIZE.height);
  for (let first = x; first < Math.min(model.known, x + span) && !isStale(); first += DOTS_AT_ONCE) {
    const end = Math.min(first + DOTS_AT_ONCE, model.known, x + span);
    const plot = (index: number, size: number, layer: number) => {
      const [left, top] = [across(index), down(model.values[index]!)];
      const pixel = Math.floor(top) * SIZE.width + Math.floor(left);
      if (drawn[pixel]! < layer) pen.fillRect(left - size / 2, top - size / 2, size, size);
      drawn[pixel] = Math.max(drawn[pixel]!, layer);
    };
    colour('--stone');
    for (let index = first; index < end; index++) plot(index, dot, 1);
    colour('--error');
    for (const index of callEngine(() => model.table!.exceptions(first, end))) plot(index, dot + 1.5, 2);
    if (end < Math.min(model.known, x + span)) await nextTask();
  }
}

export async function drawTable(
  canvas: HTMLCanvasElement,
  model: TableModel,
  zoom: Zoom,
  t: Messages,
  isStale: () => boolean,
): Promise<void> {
  if (isSquare(model)) heatMap(canvas, model, zoom);
  else await scatter(canvas, model, zoom, t, isStale);
}
