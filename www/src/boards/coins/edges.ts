// What a tartan game adds to its grid: the values of rows and columns, and the rectangle that is being made.

import { html, nothing } from 'lit';
import { range } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import type { Room } from '../board.ts';
import { waysOf } from '../turning.ts';
import type { Diagonal } from './corners.ts';
import type { Window } from './window.ts';

/** The room that the values take, to the right and below. It is kept while they are hidden. */
export function edgeRoom(view: View, em: number): Omit<Room, 'em'> {
  const hasEdges = waysOf(view) && view.facts.hasValues;
  return hasEdges ? { width: em * 2.4, height: em * 1.7 } : { width: 0, height: 0 };
}

export function edgeValues(view: View, { top, left, rows, columns, size }: Window): unknown {
  const { term, facts, answer } = view;
  if (!answer.showsReason || !facts.hasValues || !waysOf(view)) return nothing;
  const value = (side: 'row' | 'column', cell: number, x: number, y: number) => {
    const working = term.working(cell)?.now;
    return html`<span class="edge-value of-${side}" .style=${`left:${x * size}px;top:${y * size}px`}
      >${working?.kind === 'product' ? working[side] : nothing}</span
    >`;
  };
  return html`<div aria-hidden="true">
    ${range(rows).map((y) => value('row', (top + y) * facts.width, columns, y + 0.5))}
    ${range(columns).map((x) => value('column', left + x, x + 0.5, rows))}
    <span class="edge-value of-both" .style=${`left:${columns * size}px;top:${rows * size}px`}>⊗</span>
  </div>`;
}

export function rubberBand({ facts }: View, window: Window, corners: Diagonal | undefined): unknown {
  if (!corners) return nothing;
  const { from, to } = corners;
  const along = (one: number, other: number, first: number) => ({
    start: (Math.min(one, other) - first) * window.size,
    length: (Math.abs(one - other) + 1) * window.size,
  });
  const down = along(Math.floor(from / facts.width), Math.floor(to / facts.width), window.top);
  const across = along(from % facts.width, to % facts.width, window.left);
  const place = `top:${down.start}px;left:${across.start}px;width:${across.length}px;height:${down.length}px`;
  return html`<div class="rubber-band" .style=${place}></div>`;
}
