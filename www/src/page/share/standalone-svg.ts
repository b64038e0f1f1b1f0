// Writes traced marks as a file that any viewer shows alike, and turns that into a PNG.

import { nothing, render, svg } from 'lit';
import { type Area, type Fill, type Mark, type Ring, trace, type Words } from '../../tracing.ts';
import { copyDrawing } from './copy-drawing.ts';
import { NAMESPACE, Paints, rounded, writable } from './svg-values.ts';

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

/** A bitmap's pixels to a CSS pixel, each way. */
const DENSITY = 2;
const MARGIN = 16;
/** The radius of a mask's disc, as a share of its tile. */
const DISC = 0.415;

/** A tiled mask is taken to be a disc in each tile. */
function keepDiscs(pen: CanvasRenderingContext2D, tile: number): void {
  const { width, height } = pen.canvas;
  const disc = new OffscreenCanvas(Math.ceil(tile), Math.ceil(tile));
  const stencil = disc.getContext('2d')!;
  stencil.arc(disc.width / 2, disc.width / 2, disc.width * DISC, 0, 2 * Math.PI);
  stencil.fill();
  const pattern = pen.createPattern(disc, 'repeat')!;
  pattern.setTransform(new DOMMatrix().scale(tile / disc.width));
  Object.assign(pen, { fillStyle: pattern, globalCompositeOperation: 'destination-in' });
  pen.fillRect(0, 0, width, height);
}

function bitmap(canvas: HTMLCanvasElement, { x, y, width, height }: Area): unknown {
  // A viewer would blur it if it had to enlarge it.
  const size = { width: Math.ceil(width * DENSITY), height: Math.ceil(height * DENSITY) };
  const enlarged = Object.assign(document.createElement('canvas'), size);
  const [pen, style] = [enlarged.getContext('2d')!, getComputedStyle(canvas)];
  pen.imageSmoothingEnabled = style.imageRendering !== 'pixelated';
  pen.drawImage(canvas, 0, 0, size.width, size.height);
  const tile = parseFloat(style.getPropertyValue('-webkit-mask-size'));
  if (tile > 0) keepDiscs(pen, tile * DENSITY);
  return svg`<image x=${x} y=${y} width=${width} height=${height} href=${enlarged.toDataURL()} />`;
}

class Writer {
  readonly #paints = new Paints();
  readonly #gradients = new Map<string, unknown>();
  readonly #family: string;

  constructor(family: string) {
    this.#family = family;
  }

  get definitions(): unknown {
    return svg`<defs>${[...this.#gradients.values()]}</defs>`;
  }

  shape(mark: Mark): unknown {
    const opacity = mark.opacity * (mark.kind === 'graphic' ? 1 : this.#paints.opacity(mark.colour));
    const shape = this.#opaque(mark);
    return opacity < 1 ? svg`<g opacity=${rounded(opacity)}>${shape}</g>` : shape;
  }

  #opaque(mark: Mark): unknown {
    if (mark.kind === 'words') return this.#text(mark);
    if (mark.kind !== 'graphic') return this.#rectangle(mark);
    const { element } = mark;
    return element instanceof HTMLCanvasElement
      ? bitmap(element, mark)
      : copyDrawing(element, mark, this.#paints);
  }

  #paint({ colour, highlight }: Fill): string {
    if (!highlight) return this.#paints.plain(colour);
    const [inner, outer] = [this.#paints.plain(highlight.colour), this.#paints.plain(colour)];
    const id = `glow${[inner, outer, highlight.x, highlight.y].join().replace(/\D+/g, '-')}`;
    const stops = svg`<stop stop-color=${inner} /><stop offset="1" stop-color=${outer} />`;
    this.#gradients.set(
      id,
      svg`<radialGradient id=${id} cx=${highlight.x} cy=${highlight.y} r="0.7">${stops}</radialGradient>`,
    );
    return `url(#${id})`;
  }

  #rectangle(mark: Fill | Ring): unknown {
    const ring = mark.kind === 'ring' ? mark : undefined;
    return svg`<rect x=${rounded(mark.x)} y=${rounded(mark.y)} width=${rounded(mark.width)} height=${rounded(mark.height)}
      rx=${rounded(mark.radius) || nothing} fill=${mark.kind === 'fill' ? this.#paint(mark) : 'none'}
      stroke=${ring ? this.#paints.plain(ring.colour) : nothing} stroke-width=${ring ? rounded(ring.thickness) : nothing}
      stroke-dasharray=${ring?.isDashed ? '6 4' : nothing} />`;
  }

  /** Its length is fixed, since the viewer's fonts are unknown. */
  #text({ x, width, baseline, text, colour, size, weight, family }: Words): unknown {
    const length = text.length > 1 && rounded(width);
    return svg`<text x=${rounded(length ? x : x + width / 2)} y=${rounded(baseline)}
      text-anchor=${length ? nothing : 'middle'} textLength=${length || nothing}
      font-size=${rounded(size)} font-weight=${weight === '400' ? nothing : weight}
      font-family=${family === this.#family ? nothing : family} fill=${this.#paints.plain(colour)}>${writable(text)}</text>`;
  }
}

function written(element: HTMLElement, marks: Mark[], { x, y, width, height }: Area, title: string): Picture {
  const family = getComputedStyle(element).fontFamily;
  const writer = new Writer(family);
  const shapes = marks.map((mark) => writer.shape(mark));
  const drawing = document.createElementNS(NAMESPACE, 'svg');
  const attributes = { width, height, viewBox: `${x} ${y} ${width} ${height}`, 'font-family': family };
  for (const [name, value] of Object.entries(attributes)) drawing.setAttribute(name, String(value));
  drawing.setAttribute('lang', element.lang);
  render(svg`<title>${writable(title)}</title>${writer.definitions}${shapes}`, drawing);
  // Lit leaves comments as markers.
  return { svg: new XMLSerializer().serializeToString(drawing).replace(/<!-{2}.*?-->/g, ''), width, height };
}

/** `element` must be laid out. The title is for screen readers. */
export function standalone(element: HTMLElement, title: string): Picture {
  const area = { x: 0, y: 0, width: element.offsetWidth, height: element.offsetHeight };
  return written(element, trace(element), area, title);
}

function around(marks: Area[]): Area {
  let [left, top, right, bottom] =
    marks.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y, width, height } of marks) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  const [x, y] = [Math.floor(left) - MARGIN, Math.floor(top) - MARGIN];
  return { x, y, width: Math.ceil(right) + MARGIN - x, height: Math.ceil(bottom) + MARGIN - y };
}

/** What is in the element's card, with a margin: all of it, even what is scrolled out of sight. */
export function cropped(element: HTMLElement, leftOut: string, title: string): Picture {
  const card = element.querySelector<HTMLElement>('.card') ?? element;
  const isEdge = ({ kind, width, height }: Mark) =>
    (kind === 'fill' || kind === 'ring') && width > card.offsetWidth - 2 && height > card.offsetHeight - 2;
  const marks = trace(element, leftOut).filter((mark) => mark.height > 0 && !isEdge(mark));
  const area = around(marks);
  const colour = getComputedStyle(element).getPropertyValue('--card');
  return written(element, [{ kind: 'fill', ...area, radius: 0, colour, opacity: 1 }, ...marks], area, title);
}

export const dataUrl = (picture: Picture): string => `data:image/svg+xml,${encodeURIComponent(picture.svg)}`;

export async function asPng(picture: Picture): Promise<Blob> {
  const image = new Image();
  image.src = dataUrl(picture);
  await image.decode();
  const canvas = new OffscreenCanvas(picture.width * DENSITY, picture.height * DENSITY);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
