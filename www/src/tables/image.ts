// A table as a PNG: its values, and under them the legend.

import { render } from 'lit';
import { drawList } from './list-picture.ts';

/** In CSS pixels: the room for a legend under a narrow table. */
const LEAST_WIDTH = 320;
const DENSITY = 2;

/** The legend is laid out afresh, since on screen it is as wide as the card and not as the values. */
function drawLegend(section: HTMLElement, legend: unknown, width: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const holder = section.appendChild(document.createElement('div'));
  Object.assign(holder.style, { position: 'fixed', width: `${Math.max(LEAST_WIDTH, width)}px` });
  render(legend, holder);
  if (holder.querySelector('.swatch')) drawList(canvas, holder);
  else canvas.width = canvas.height = 1;
  holder.remove();
  return canvas;
}

export function withLegend(values: HTMLCanvasElement, section: HTMLElement, legend: unknown): Promise<Blob> {
  const key = drawLegend(section, legend, values.width / DENSITY);
  const whole = new OffscreenCanvas(Math.max(values.width, key.width), values.height + key.height);
  const pen = whole.getContext('2d')!;
  pen.fillStyle = getComputedStyle(section).getPropertyValue('--card');
  pen.fillRect(0, 0, whole.width, whole.height);
  pen.drawImage(values, 0, 0);
  pen.drawImage(key, 0, values.height);
  return whole.convertToBlob();
}
