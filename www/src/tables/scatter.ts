// The picture of a table of one argument.

import { cssColour, mix } from '../colours.ts';
import { callEngine } from '../engine/load.ts';
import { nextTask } from '../engine/slices.ts';
import { clamp } from '../numbers.ts';
import { areaIn, Palette, type Picture, pitchIn, placing, startDrawing, write } from './canvas.ts';
import { PLAIN, type Tone } from './colouring.ts';

const DOTS_AT_ONCE = 60_000;
/** A tone that suits a cell is too faint for a dot. */
const TOWARDS_INK = 0.33;
const LAYERS = { dot: 1, exception: 2, ring: 4 };

function drawAxes(pen: CanvasRenderingContext2D, picture: Picture): void {
  const [{ model, zoom }, area, place] = [picture, areaIn(picture), placing(picture)];
  const [foot, highest] = [area.top + area.height, Math.max(model.largest, 1)];
  pen.fillRect(area.left, foot + 6, area.width, 0.5);
  for (const part of [0, 0.5, 1]) {
    const [index, value] = [zoom.x + Math.round(part * (zoom.span - 1)), Math.round(part * highest)];
    write(
      pen,
      model.pointOf(index).join(),
      { x: place(index).x, y: foot + 17 },
      part === 1 ? 'right' : 'center',
    );
    write(pen, value, { x: area.left - 8, y: foot - (area.height * value) / highest }, 'right');
  }
}

function shadePeriod(pen: CanvasRenderingContext2D, picture: Picture, palette: Palette): void {
  const [{ model, zoom, t }, area] = [picture, areaIn(picture)];
  if (!model.provedPeriod) return;
  const { preperiod, period } = model.provedPeriod;
  const start = preperiod - Number(model.first) - zoom.x;
  const edge = (cells: number) => area.left + clamp(cells, 0, zoom.span) * pitchIn(picture);
  pen.fillStyle = cssColour(palette.colour('--draft-tint'));
  pen.fillRect(edge(start), area.top, Math.max(edge(start + period) - edge(start), 1), area.height);
  pen.fillStyle = cssColour(palette.colour('--draft'));
  if (start >= 0 && start < zoom.span) pen.fillRect(edge(start), area.top, 1, area.height);
  t.periodMarks(preperiod, period).forEach((line, row) =>
    write(pen, line, { x: area.left, y: 8 + 15 * row }, 'left'),
  );
}

export async function drawScatter(picture: Picture): Promise<void> {
  const { model, zoom, size, look } = picture;
  const [palette, pen, place] = [new Palette(picture.canvas), startDrawing(picture), placing(picture)];
  drawAxes(pen, picture);
  shadePeriod(pen, picture, palette);
  const radius = clamp(pitchIn(picture) + 0.6, 0.75, 4.5);
  const ink = palette.colour('--ink');
  const paints = new Map<Tone, { full: string; faded: string }>();
  const paintOf = (index: number) => {
    const tone = look.colouring.toneAt(index);
    if (!paints.has(tone)) {
      const colour = tone === PLAIN ? palette.colour('--muted') : mix(palette.of(tone), ink, TOWARDS_INK);
      paints.set(tone, { full: cssColour(colour), faded: cssColour(palette.faded(colour)) });
    }
    return paints.get(tone)![look.highlight.expression && !look.highlight.has(index) ? 'faded' : 'full'];
  };
  // Most of a million dots land on a pixel that is already drawn.
  const columns = Math.ceil(size.width);
  const layers = new Uint8Array(columns * Math.ceil(size.height));
  const plot = (index: number, layer: keyof typeof LAYERS, reach: number) => {
    const { x, y } = place(index);
    const pixel = Math.floor(y) * columns + Math.floor(x);
    if (layers[pixel]! & LAYERS[layer]) return;
    layers[pixel]! |= LAYERS[layer];
    if (layer === 'dot') pen.fillStyle = paintOf(index);
    // A square is much quicker to draw, and a tiny one looks the same.
    if (reach < 2) return pen.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
    pen.beginPath();
    pen.arc(x, y, reach, 0, 2 * Math.PI);
    if (layer === 'ring') pen.stroke();
    else pen.fill();
  };
  pen.strokeStyle = cssColour(ink);
  const last = Math.min(model.known, zoom.x + zoom.span);
  for (let first = zoom.x; first < last && !picture.isStale(); first += DOTS_AT_ONCE) {
    const end = Math.min(first + DOTS_AT_ONCE, last);
    for (let index = first; index < end; index++) {
      if (look.highlight.has(index)) plot(index, 'ring', radius + 2.5);
      plot(index, 'dot', radius);
    }
    pen.fillStyle = cssColour(palette.colour('--error'));
    for (const index of callEngine(() => model.table!.exceptions(first, end)))
      plot(index, 'exception', radius + 1);
    if (end < last) await nextTask();
  }
}
