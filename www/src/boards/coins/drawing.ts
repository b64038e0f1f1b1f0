// Draws the coins in view: as elements when they are large, and on a canvas when they are small.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { mix, parseColour, setPixel } from '../../colours.ts';
import { range } from '../../numbers.ts';
import { coinValueHtml, coinValueText } from '../../panels/format.ts';
import type { Rectangle } from '../../state/term.ts';
import type { View } from '../../state/view.ts';
import { coinFace } from '../face.ts';
import { waysOf } from '../turning.ts';
import { coinDraft } from './input.ts';
import { FLIPPED, placeIn, TAILS, type Window } from './window.ts';

/** The engine marks a legal move. An illegal draft is drawn as it was entered. */
export function coinsIn(view: View, rectangle: Rectangle): Uint8Array {
  const coins = view.term.coins(rectangle);
  for (const cell of coinDraft(view)?.cells ?? []) {
    const at = placeIn(rectangle, view.facts.width, cell);
    if (at) coins[at.y * rectangle.columns + at.x]! |= FLIPPED;
  }
  return coins;
}

export function coinElements(
  view: View,
  window: Window,
  coins: Uint8Array,
  pivot: number | undefined,
): TemplateResult {
  const { t, term, facts, answer } = view;
  const values = answer.showsValues && facts.hasValues ? term.coinValues(window) : undefined;
  const coin = (row: number, column: number) => {
    const index = (row - window.top) * window.columns + column - window.left;
    const cell = row * facts.width + column;
    const [tails, flipped, value] = [!!(coins[index]! & TAILS), !!(coins[index]! & FLIPPED), values?.[index]];
    const text = value === undefined ? '' : coinValueText(value);
    const words = [
      t.coin(row + 1, column + 1),
      tails ? t.tails : t.heads,
      tails && text && `${t.sg} ${text}`,
      flipped && !term.preview && t.inWinningMove,
      cell === pivot && t.pivot,
    ];
    const classes = {
      coin: true,
      tails,
      flipped,
      valued: !!text,
      selected: term.isActive && cell === term.cell,
      lit: term.isLit(cell, `${row + 1},${column + 1}`),
      hinted: cell === answer.hintedSlot && !answer.best,
    };
    return html`<div
      id="coin-${term.field(cell)}"
      role="gridcell"
      class=${classMap(classes)}
      aria-colindex=${column + 1}
      aria-selected=${flipped && !!term.preview}
    >
      <span class="words">${words.filter(Boolean).join(', ')}</span>
      ${coinFace(t, tails, value === undefined ? nothing : html`<b part="value" class=${text.length > 3 ? 'power' : ''}>${coinValueHtml(value)}</b>`)}
    </div>`;
  };
  const columns = range(window.columns).map((x) => window.left + x);
  const rows = range(window.rows).map((y) => window.top + y);
  return html`${repeat(
    rows,
    String,
    (row) =>
      html`<div role="row" aria-rowindex=${row + 1}>
        ${repeat(columns, String, (column) => coin(row, column))}
      </div>`,
  )}`;
}

/** Where a dot stands for several coins, it is as golden as their share of tails, and marked if any of them is. */
export function paintCoins(
  canvas: HTMLCanvasElement,
  window: Window,
  coins: Uint8Array,
  isBest: boolean,
): void {
  const { rows, columns, block } = window;
  const image = new ImageData(Math.ceil(columns / block), Math.ceil(rows / block));
  const tally = () => new Uint32Array(image.width * image.height);
  const [counts, tails, flips] = [tally(), tally(), tally()];
  for (let row = 0; row < rows; row++) {
    const firstDot = Math.floor(row / block) * image.width;
    for (let column = 0; column < columns; column++) {
      const [coin, dot] = [coins[row * columns + column]!, firstDot + Math.floor(column / block)];
      counts[dot]!++;
      tails[dot]! += coin & TAILS;
      flips[dot]! |= coin & FLIPPED;
    }
  }
  const style = getComputedStyle(canvas);
  const colour = (name: string) => parseColour(style.getPropertyValue(name));
  const [pale, golden, mark] = [
    colour('--heads-edge'),
    colour('--tails-edge'),
    colour(isBest ? '--accent' : '--draft'),
  ];
  counts.forEach((count, dot) =>
    setPixel(
      image,
      dot,
      flips[dot] && window.size < OUTLINED ? mark : mix(pale, golden, tails[dot]! / count),
    ),
  );
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext('2d')!.putImageData(image, 0, 0);
}

/** Coins smaller than this show a move by their colour, since an outline would hide them. */
export const OUTLINED = 7;

/** The flipped coins' squares, and the edges that they do not share. */
function regionPaths(
  { size, rows, columns }: Pick<Window, 'size' | 'rows' | 'columns'>,
  coins: Uint8Array,
): { fill: string; edges: string } {
  const isIn = (x: number, y: number) =>
    x >= 0 && x < columns && y >= 0 && y < rows && coins[y * columns + x]! & FLIPPED;
  let [fill, edges] = ['', ''];
  coins.forEach((coin, index) => {
    if (!(coin & FLIPPED)) return;
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const corner = (dx: number, dy: number) => `M${(x + dx) * size} ${(y + dy) * size}`;
    fill += `${corner(0, 0)}h${size}v${size}h${-size}z`;
    if (!isIn(x, y - 1)) edges += `${corner(0, 0)}h${size}`;
    if (!isIn(x, y + 1)) edges += `${corner(0, 1)}h${size}`;
    if (!isIn(x - 1, y)) edges += `${corner(0, 0)}v${size}`;
    if (!isIn(x + 1, y)) edges += `${corner(1, 0)}v${size}`;
  });
  return { fill, edges };
}

export function overlay(
  view: View,
  window: Window,
  coins: Uint8Array,
  pivot: number | undefined,
  detailed: boolean,
): TemplateResult {
  const { t, term, facts, answer } = view;
  const { size } = window;
  const { fill, edges } = size >= OUTLINED ? regionPaths(window, coins) : { fill: '', edges: '' };
  const ring = (cell: number | undefined, kind: string) => {
    const at = cell === undefined ? undefined : placeIn(window, facts.width, cell);
    const radius = Math.max(size * 0.45, detailed ? 0 : 7);
    return at
      ? svg`<circle class=${kind} cx=${(at.x + 0.5) * size} cy=${(at.y + 0.5) * size} r=${radius} />`
      : nothing;
  };
  const pivotAt =
    pivot === undefined || size < 40 || waysOf(view) ? undefined : placeIn(window, facts.width, pivot);
  const isBest = !term.preview && answer.best;
  return html`<svg
      class="overlay"
      width=${window.columns * size}
      height=${window.rows * size}
      aria-hidden="true"
    >
      <g part=${isBest ? 'best-move-mark' : nothing}>
        <path class="region" d=${detailed ? '' : fill} />
        <path class="outline" d=${edges} stroke-width=${Math.min(3, size / 6)} />
        ${ring(pivot, 'pivot')}
      </g>
      ${detailed ? nothing : [ring(term.cell, 'cursor'), ring(isBest ? undefined : answer.hintedSlot, 'pivot')]}
    </svg>
    ${
      pivotAt
        ? html`<span
            class="pivot-tag"
            aria-hidden="true"
            .style=${`left:${(pivotAt.x + 0.5) * size}px;top:${(pivotAt.y + 1) * size}px`}
            >${t.pivot}</span
          >`
        : nothing
    }`;
}

/** The numbers of rows and columns, thinned out so that they never touch. */
export function rulers(window: Window): TemplateResult {
  const along = (first: number, count: number, side: 'left' | 'top') => {
    const room = window.ruler * (side === 'left' && first + count > 99 ? 1.3 : 0.8);
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * window.size >= room) ?? 500;
    const numbers = range(count)
      .map((i) => first + i + 1)
      .filter((number) => number % every === 0);
    return numbers.map(
      (number) =>
        html`<span class="ruler ${side}" .style=${`${side}:${(number - first - 0.5) * window.size}px`}
          >${number}</span
        >`,
    );
  };
  return html`<div aria-hidden="true">
    ${along(window.left, window.columns, 'left')}${along(window.top, window.rows, 'top')}
  </div>`;
}
