// What the two pictures of a table share: their frame, their pen and their labels.

import type { Point } from '../boards/drag.ts';
import { type Colour, mix, parseColour } from '../colours.ts';
import type { Messages } from '../i18n/index.ts';
import { clamp } from '../numbers.ts';
import type { Tone } from './colouring.ts';
import type { Look } from './look.ts';
import type { TableModel } from './model.ts';

/** In the picture's own units, each of which is `scale` CSS pixels. */
export interface Size {
  width: number;
  height: number;
  scale: number;
}

/** The stretch of every axis that is in view, in cells. */
export interface Zoom {
  span: number;
  x: number;
  y: number;
}

export interface Frame {
  model: TableModel;
  size: Size;
  zoom: Zoom;
}

export interface Picture extends Frame {
  canvas: HTMLCanvasElement;
  look: Look;
  t: Messages;
  isStale(): boolean;
}

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The room at the foot for a line that says how cells are combined. */
const NOTE = 16;
/** How much of its colour a cell keeps when others are highlighted. */
const FADED = 0.3;

/** What the labels leave for the values. */
export function areaIn({ size, model }: Frame): Area {
  const widest = model.isSquare ? model.first + BigInt(model.side) : Math.round(model.largest);
  const left = 14 + 7 * Math.min(12, String(widest).length);
  const top = model.isSquare || model.provedPeriod ? 38 : 10;
  const width = size.width - left - 8;
  if (!model.isSquare) return { left, top, width, height: size.height - top - 26 - NOTE };
  const whole = Math.min(width, size.height - top - 2);
  const side = model.side > whole - NOTE ? Math.min(width, size.height - top - 2 - NOTE) : whole;
  return { left: left + (width - side) / 2, top, width: side, height: side };
}

/** The middle of a cell, or of a value's dot. */
export function placing(frame: Frame): (index: number) => Point {
  const [{ model, zoom }, area] = [frame, areaIn(frame)];
  const along = (cells: number) => ((cells + 0.5) * area.width) / zoom.span;
  const highest = Math.max(model.largest, 1);
  return model.isSquare
    ? (index) => ({
        x: area.left + along((index % model.side) - zoom.x),
        y: area.top + along(Math.floor(index / model.side) - zoom.y),
      })
    : (index) => ({
        x: area.left + along(index - zoom.x),
        y: area.top + area.height * (1 - (model.values[index] ?? 0) / highest),
      });
}

/** By how much cells are apart. */
export const pitchIn = (frame: Frame): number => areaIn(frame).width / frame.zoom.span;

export function cellAt(frame: Frame, at: Point): number {
  const [{ model, zoom }, area] = [frame, areaIn(frame)];
  const along = (first: number, distance: number) =>
    first + clamp(Math.floor(distance / pitchIn(frame)), 0, zoom.span - 1);
  const column = along(zoom.x, at.x - area.left);
  return model.isSquare ? along(zoom.y, at.y - area.top) * model.side + column : column;
}

/** How many cells along an axis share a pixel. */
export const crowdingIn = (frame: Frame): number =>
  Math.ceil(frame.zoom.span / Math.max(1, areaIn(frame).width));

/** What a picture says of itself when it cannot show each cell apart. */
export function crowdingNote(frame: Frame, t: Messages): string {
  const crowding = crowdingIn(frame);
  return crowding > 1 ? (frame.model.isSquare ? t.cellsAveraged : t.dotsOverlaid)(crowding) : '';
}

/** The theme's colours, read once for a drawing. */
export class Palette {
  readonly #style: CSSStyleDeclaration;
  readonly #read = new Map<string, Colour>();

  constructor(canvas: HTMLCanvasElement) {
    this.#style = getComputedStyle(canvas);
  }

  colour(variable: string): Colour {
    if (!this.#read.has(variable))
      this.#read.set(variable, parseColour(this.#style.getPropertyValue(variable)));
    return this.#read.get(variable)!;
  }

  of({ fill }: Tone): Colour {
    return this.colour(fill);
  }

  faded(colour: Colour): Colour {
    return mix(this.colour('--card'), colour, FADED);
  }
}

/** Clears the canvas, and writes the note at its foot. */
export function startDrawing(picture: Picture): CanvasRenderingContext2D {
  const { canvas, size, t } = picture;
  const density = 2 * size.scale;
  [canvas.width, canvas.height] = [density * size.width, density * size.height];
  const pen = canvas.getContext('2d')!;
  pen.scale(density, density);
  Object.assign(pen, { font: '12px system-ui, sans-serif', textBaseline: 'middle', textAlign: 'center' });
  pen.fillStyle = getComputedStyle(canvas).getPropertyValue('--muted');
  pen.fillText(crowdingNote(picture, t), size.width / 2, size.height - NOTE / 2, size.width);
  return pen;
}

export function write(pen: CanvasRenderingContext2D, text: unknown, at: Point, align: CanvasTextAlign): void {
  pen.textAlign = align;
  pen.fillText(String(text), at.x, at.y);
}
