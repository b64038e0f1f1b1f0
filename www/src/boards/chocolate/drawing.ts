// Draws a bar of chocolate, the bite on show, and what each bite leads to.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { View } from '../../state/view.ts';
import type { Point } from '../drag.ts';
import { markClass, markPart } from '../mark.ts';
import {
  boxes,
  centreOf,
  coordinates,
  cornerOf,
  type Grid,
  placing,
  SMALLEST,
  type Square,
  squaresOf,
} from '../squares/grid.ts';

export type Outcome = 'wins' | 'loses' | 'unknown';

export interface Bite extends Square {
  outcome: Outcome;
}

/** The lengths of the rows, from the top. */
export type Bar = number[];

export interface Scene {
  grid: Grid;
  bar: Bar;
  /** What the move on show leaves. */
  after: Bar;
  bites: Bite[];
  /** The bar before the last move, whose bite fades away. */
  before?: Bar;
}

export const has = (bar: Bar, { column, row }: Square): boolean => column < (bar[row] ?? 0);

export const MARKS: Record<Outcome, unknown> = {
  wins: svg`<circle class="bite-wins" r="24" /><path class="bite-tick" d="M-11 1l8 8 14-17" />`,
  loses: svg`<path class="bite-loses" d="M-8-8L8 8M8-8L-8 8" />`,
  unknown: svg`<path class="bite-unknown" d="M-8-8a8 8 0 1 1 12 7q-4 2-4 6M0 15v1" />`,
};

const POISON = svg`<rect class="poison" x="-33" y="-33" width="66" height="66" rx="4" />
  <path class="bones" d="M-22 8L22 24M22 8L-22 24" />
  <path class="skull" d="M-10 12V4a17 16 0 1 1 20 0v8z" />
  <path class="poison" d="M-12-8a5 5 0 1 0 0-.1zM2-8a5 5 0 1 0 0-.1zM0-3l3 6h-6z" />`;

/** Each square is a low pyramid with a flat top, lit from the top left. */
function slab(grid: Grid, squares: Square[]): unknown {
  const unit = grid.size / 100;
  const facet = (...points: [number, number][]) => {
    const outline = ({ x, y }: Point) => points.map(([dx, dy]) => `${x + dx * unit} ${y + dy * unit}`);
    return squares.map((square) => `M${outline(cornerOf(grid, square)).join(' ')}z`).join('');
  };
  return svg`<path class="cocoa-edge" d=${boxes(grid, squares)} transform="translate(0 ${Math.min(4, unit * 6)})" />
    <path class="cocoa-groove" d=${boxes(grid, squares)} />
    <path class="cocoa-shade" d=${boxes(grid, squares, 0.04)} />
    <path class="cocoa-side" d=${facet([4, 4], [96, 4], [4, 96])} />
    <path class="cocoa-light" d=${facet([4, 4], [96, 4], [50, 50])} />
    <path class="cocoa-top" d=${boxes(grid, squares, 0.17)} />
    <path class="cocoa-gloss" d=${facet([17, 17], [62, 17], [17, 62])} />`;
}

/** The outline of the squares that one bar has and the other lacks. */
function biteOutline(grid: Grid, bar: Bar, after: Bar): string {
  const rows = bar.flatMap((length, row) => (length > after[row]! ? row : []));
  const { x, y } = cornerOf(grid, { column: after[rows[0]!]!, row: rows[0]! });
  return `M${x} ${y}${rows.map((row) => `H${grid.left + bar[row]! * grid.size}v${grid.size}`).join('')}H${x}z`;
}

export const MOST_SQUARES = 2500;

/** A larger bar is drawn as one shape. */
export const hasSquares = ({ size, columns, rows }: Grid): boolean =>
  size >= SMALLEST && columns * rows <= MOST_SQUARES;

function chocolate({ state }: View, { grid, bar, before }: Scene): unknown {
  if (!hasSquares(grid))
    return svg`<path class="cocoa-whole" d=${biteOutline(
      grid,
      bar,
      bar.map(() => 0),
    )} />`;
  const all = squaresOf(grid);
  const [left, eaten] = [all.filter((square) => has(bar, square)), all.filter((square) => !has(bar, square))];
  const justEaten = before && eaten.filter((square) => has(before, square));
  return svg`<path class="eaten" d=${boxes(grid, eaten, 0.07)} />
    ${justEaten ? keyed(state.version, svg`<g class="just-eaten">${slab(grid, justEaten)}</g>`) : nothing}
    ${slab(grid, left)}`;
}

export function drawBar(view: View, scene: Scene): TemplateResult {
  const [{ term, answer }, { grid, bar, after, bites }] = [view, scene];
  const poisoned = hasSquares(grid) ? grid : { ...grid, size: 24 };
  const on = (own: Grid, square: Square, shape: unknown) =>
    svg`<g transform=${placing(own, centreOf(own, square))}>${shape}</g>`;
  const outline = bar.some((length, row) => length > after[row]!) && biteOutline(grid, bar, after);
  const bite =
    outline &&
    svg`<g class=${markClass(term)} part=${markPart(term)}>
      <path class="bite-fill" d=${outline} /><path class="bite-halo" d=${outline} />
      <path class="bite-edge" d=${outline} />
    </g>`;
  const row = answer.best ? undefined : answer.hintedSlot;
  const hint =
    row !== undefined &&
    svg`<rect class="hinted-row" x=${grid.left} y=${grid.top + row * grid.size} width=${bar[row]! * grid.size}
      height=${grid.size} />`;
  return html`<svg
    class="square-drawing ${view.facts.isSum && !answer.best ? 'aside' : ''}"
    aria-hidden="true"
  >
    ${coordinates(grid, 1)}${chocolate(view, scene)}${on(poisoned, { column: 0, row: 0 }, POISON)}
    ${bite || nothing}${hint || nothing}
    ${hasSquares(grid) ? bites.map((each) => on(grid, each, MARKS[each.outcome])) : nothing}
  </svg>`;
}
