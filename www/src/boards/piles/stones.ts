// Draws piles of stones, and the move that is marked on them.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { PileView } from '../../engine/types.ts';
import { clamp, range } from '../../numbers.ts';
import { isHeap, type Layout, MOST_DRAWN } from './layout.ts';

type Placed = Layout['piles'][number];

/** The same stone always looks the same, and no two look quite alike. */
const jitter = (cell: number, level: number, salt: number) =>
  Math.sin(cell * 12.9898 + level * 78.233 + salt * 37.7) * 0.5;

export const stoneRadius = (layout: Layout): number =>
  Math.min(layout.pile * 0.38, Math.max(layout.unit * 1.25, layout.em * 1.45));

function stone(
  layout: Layout,
  { cell, x }: Placed,
  level: number,
  lift: number,
  kind: string,
): SVGTemplateResult {
  const rx = stoneRadius(layout) * (0.95 + jitter(cell, level, 1) * 0.16);
  const ry = layout.unit * 0.5;
  const [cx, cy] = [
    x + jitter(cell, level, 2) * rx * 0.16,
    layout.ground - (level + 0.5) * layout.unit - lift,
  ];
  const outline = `M${-rx} 0C${-rx} ${-ry * 1.36} ${rx} ${-ry * 1.36} ${rx} 0S${-rx} ${ry * 1.36} ${-rx} 0`;
  return svg`<g class="stone ${kind}" data-cell=${cell} data-level=${level} transform="translate(${cx} ${cy})">
    <path d=${outline} /><ellipse cx=${-rx * 0.2} cy=${-ry * 0.42} rx=${rx * 0.5} ry=${ry * 0.26} />
  </g>`;
}

/** In steps, so that an edit seldom changes the drawing. */
const heapHeight = (layout: Layout, size: string) =>
  Math.round(Math.min(layout.ground * (0.67 + size.length * 0.007), layout.ground - layout.em * 2.2));

/** Heaps of one shape are many, and slow to work out. */
const mounds = new Map<string, string>();

/** Pebbles in rows, about the origin at the middle of the ground. */
function mound(half: number, height: number): string {
  const rx = clamp(half / 4, 6, 15);
  const ry = rx * 0.62;
  const rows = Math.max(1, Math.round(height / (ry * 1.6)));
  const pebble = (row: number, place: number) => {
    const [left, y] = [(place + jitter(place, row, 3) * 0.4) * rx * 1.85 - rx, -ry - (row * height) / rows];
    return `M${left.toFixed(1)} ${y.toFixed(1)}a${rx} ${ry.toFixed(1)} 0 1 0 0-.01`;
  };
  const across = (row: number) => Math.max(1, Math.round((half * Math.sqrt(1 - (row / rows) ** 1.7)) / rx));
  return range(rows)
    .flatMap((row) => range(across(row)).map((i) => pebble(row, i - (across(row) - 1) / 2)))
    .join('');
}

function heap(layout: Layout, { x, size }: Placed, kind: string): SVGTemplateResult {
  const shape = [Math.round(layout.pile * 0.44), heapHeight(layout, size)] as const;
  if (mounds.size > 100) mounds.clear();
  if (!mounds.has(shape.join())) mounds.set(shape.join(), mound(...shape));
  return svg`<g class="stone heap ${kind}" transform="translate(${x} ${layout.ground})"><path d=${mounds.get(shape.join())} /></g>`;
}

function label(layout: Layout, x: number, above: number, text: string): SVGTemplateResult {
  const size = Math.min(layout.em * 1.05, (layout.pile * 1.55) / text.length);
  return svg`<text class="mark" x=${x} y=${Math.max(size, above - layout.em * 0.45)} font-size=${size}>${text}</text>`;
}

function describe(pile: PileView, parts: bigint[], discardWord: string): string {
  if (parts.length !== 1) return parts.length === 0 ? discardWord : parts.join(' + ');
  const change = parts[0]! - BigInt(pile.size);
  return change < 0n ? `−${-change}` : `+${change}`;
}

const gapOf = (layout: Layout) => Math.min(layout.unit * 0.45, layout.em * 0.6);

/** The y of a pile's top, with its marks. */
function topOf(layout: Layout, pile: PileView): number {
  if (isHeap(pile)) return layout.ground - heapHeight(layout, pile.size) - layout.em * 0.3;
  const parts = pile.becomes?.map(Number) ?? [];
  const tallest = Math.min(Math.max(Number(pile.size), ...parts), layout.levels - 1, MOST_DRAWN);
  const isTaken = parts.length > 0 && parts.reduce((sum, part) => sum + part) < tallest;
  const gaps = clamp(parts.length - 1 + Number(isTaken), 0, 2);
  return layout.ground - tallest * layout.unit - gaps * gapOf(layout);
}

export function drawPile(layout: Layout, pile: Placed, discardWord: string): SVGTemplateResult {
  const parts = pile.becomes?.map(BigInt);
  const mark = parts
    ? label(layout, pile.x, topOf(layout, pile), describe(pile, parts, discardWord))
    : nothing;
  if (isHeap(pile))
    return svg`${heap(layout, pile, !parts ? '' : parts.length > 0 ? 'moved' : 'discarded')}${mark}`;

  const size = Number(pile.size);
  const sums = (parts ?? []).map((_, i) => Number(parts!.slice(0, i + 1).reduce((sum, part) => sum + part)));
  // Stones that are taken as a pile is split come from between its two parts.
  const isGapped = sums.length === 2 && sums[1]! < size;
  const tops = isGapped ? [sums[0]!, size - Number(parts![1])] : sums;
  const cuts = tops.filter((top) => top < size && (top > 0 || tops.length === 1));
  const gap = gapOf(layout) * Math.min(1, 2 / cuts.length);
  const stones = range(
    clamp(tops.at(-1) ?? 0, size, Math.max(size, Math.min(layout.levels - 1, MOST_DRAWN))),
  ).map((level) => {
    const cutsBelow = cuts.filter((cut) => cut <= level).length;
    const isMoved = isGapped ? level >= tops[0]! && level < tops[1]! : tops.length > 1 || cutsBelow > 0;
    const kind = level >= size ? 'ghost' : parts?.length === 0 ? 'discarded' : isMoved ? 'moved' : '';
    return stone(layout, pile, level, cutsBelow * gap, kind);
  });
  const reach = Math.min(stoneRadius(layout) * 1.35, layout.pile * 0.49);
  const lines = cuts.map(
    (cut, i) => `M${pile.x - reach} ${layout.ground - cut * layout.unit - (i + 0.5) * gap}h${2 * reach}`,
  );
  const shadow = svg`<ellipse class="shadow" cx=${pile.x} cy=${layout.ground} rx=${stoneRadius(layout) * 1.1} ry=${layout.em * 0.2} />`;
  return svg`${shadow}${stones}<path class="cut" d=${lines.join('')} />${mark}`;
}

/** Arrows from the pile played from, or from the edge that it lies beyond, to each pile that gains. */
export function drawArrows(layout: Layout, source: number): SVGTemplateResult[] {
  const from = layout.piles.find((pile) => pile.cell === source);
  const edge = source < layout.piles[0]!.cell ? 0 : layout.width;
  const gains = ({ becomes, size }: PileView) => becomes?.length === 1 && BigInt(becomes[0]!) > BigInt(size);
  return layout.piles
    .filter((pile) => pile.cell !== source && gains(pile))
    .map((to) => {
      const toward = Math.sign(to.x - (from?.x ?? edge));
      const x1 = from ? from.x + toward * layout.em * 1.2 : edge;
      const y1 = Math.max(layout.em * 0.6, from ? topOf(layout, from) - layout.em * 0.9 : 0);
      const y2 = Math.max(layout.em, topOf(layout, to) - layout.em * 1.7);
      const peak = Math.max(0, Math.min(y1, y2) - layout.em * 1.6);
      const head = layout.em * 0.3;
      return svg`<path class="arrow" d="M${x1} ${y1}C${(x1 + to.x) / 2} ${peak} ${to.x} ${peak} ${to.x} ${y2}m${-head} ${-head * 1.3}l${head} ${head * 1.3} ${head} ${-head * 1.3}" />`;
    });
}
