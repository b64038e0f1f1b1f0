// A picture of a view that is text, traced from the screen. It is painted, since a host may forbid data: images.

import { type Mark, trace } from '../tracing.ts';

const MARGIN = 12;

function paint(pen: CanvasRenderingContext2D, mark: Mark): void {
  if (mark.kind === 'words') {
    pen.font = `${mark.weight} ${mark.size}px ${mark.family}`;
    pen.fillStyle = mark.colour;
    pen.fillText(mark.text, mark.x, mark.baseline);
  } else if (mark.kind === 'fill') {
    pen.fillStyle = mark.colour;
    pen.beginPath();
    pen.roundRect(mark.x, mark.y, mark.width, mark.height, mark.radius);
    pen.fill();
  } else if (mark.kind === 'ring') {
    [pen.strokeStyle, pen.lineWidth] = [mark.colour, mark.thickness];
    pen.beginPath();
    pen.roundRect(mark.x, mark.y, mark.width, mark.height, mark.radius);
    pen.stroke();
  }
}

/** All of the page that is open, including what is scrolled out of sight. */
export function drawList(canvas: HTMLCanvasElement, list: HTMLElement): void {
  const marks = trace(list);
  const [left, top] = [Math.min(...marks.map(({ x }) => x)), Math.min(...marks.map(({ y }) => y))];
  canvas.width = 2 * (Math.max(...marks.map(({ x, width }) => x + width)) - left + 2 * MARGIN);
  canvas.height = 2 * (Math.max(...marks.map(({ y, height }) => y + height)) - top + 2 * MARGIN);
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = getComputedStyle(list).getPropertyValue('--card');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(2, 2);
  pen.translate(MARGIN - left, MARGIN - top);
  for (const mark of marks) paint(pen, mark);
}
