// Joins the last coin of a line to the first of the next.

import { html, type TemplateResult } from 'lit';
import { wayBack } from '../wrapping.ts';

export interface Lines {
  /** A coin's side, in pixels. */
  size: number;
  across: number;
  em: number;
}

/** In em: the height of the number under a coin. */
const NUMBER = 1.2;

export function lineBreak({ size, across, em }: Lines): TemplateResult {
  const [width, inset] = [size * across, size * 0.06];
  const from = { x: width - inset, y: -size / 2 - em * NUMBER };
  const way = wayBack(from, em * 0.1, { x: inset, y: size / 2 + em * 0.3 }, inset + em * 0.25);
  return html`<div class="line-break" aria-hidden="true">
    <svg width=${width} height="1"><path class="way-back" d=${way} /></svg>
  </div>`;
}
