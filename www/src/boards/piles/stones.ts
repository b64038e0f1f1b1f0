// Draws a pile's stones, each as the move on show leaves it.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import { clamp, range } from '../../numbers.ts';
import type { Point } from '../drag.ts';
import { centreOf, isHeap, type Lane, type Layout, placesIn } from './layout.ts';

/** `moved` stones are taken, the parts of a split are `parted` and `apart` by turns, and a `ghost` is yet to arrive. */
export type Fate = '' | 'moved' | 'parted' | 'apart' | 'discarded' | 'ghost';

export interface Stone extends Point {
  cell: number;
  level: number;
  fate: Fate;
  size: number;
}

/** A stone is drawn 100 wide, with the space around it. */
const transformOf = ({ x, y, size }: Pick<Stone, 'x' | 'y' | 'size'>): string =>
  `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${(size / 100).toFixed(3)})`;

const BODY = svg`<circle class="rim" r="44" /><circle class="top" cx="-2" cy="-3.5" r="38.5" />
  <path class="glint" d="M-29-10A30 30 0 0 1-7-31" />`;
const SIGNS: Partial<Record<Fate, SVGTemplateResult>> = {
  moved: svg`<path class="sign" d="M-13-14l24 24m0-24l-24 24" />`,
  ghost: svg`<path class="sign" d="M-15 0h30M0-15v30" />`,
};

/** `count` is how many stones a click on it takes, where only some counts are allowed. */
export function drawStone(stone: Stone, count?: number, isOutOfReach = false): SVGTemplateResult {
  const face = SIGNS[stone.fate] ?? (count && svg`<text x="-1" y="13" font-size="44">${count}</text>`);
  return svg`<g class="stone ${stone.fate} ${isOutOfReach && !stone.fate ? 'beyond' : ''}" data-cell=${stone.cell}
    data-level=${stone.level} transform=${transformOf(stone)}>${BODY}${face}</g>`;
}

/** Where the parts that a pile becomes end. Stones that are taken as it is split come from between two parts. */
export function endsOf({ size, becomes = [] }: Lane): { ends: number[]; isGapped: boolean } {
  const parts = becomes.map(Number);
  const sums = parts.map((_, index) => parts.slice(0, index + 1).reduce((sum, part) => sum + part));
  const isGapped = parts.length === 2 && sums[1]! < Number(size);
  return { ends: isGapped ? [parts[0]!, Number(size) - parts[1]!] : sums, isGapped };
}

export function stonesOf(layout: Layout, lane: Lane): Stone[] {
  if (isHeap(lane)) return [];
  const size = Number(lane.size);
  const { ends, isGapped } = endsOf(lane);
  const fateOf = (level: number): Fate => {
    if (!lane.becomes) return '';
    if (ends.length === 0) return 'discarded';
    if (level >= size) return 'ghost';
    if (isGapped) return level >= ends[0]! && level < ends[1]! ? 'moved' : '';
    if (level >= ends.at(-1)!) return 'moved';
    if (ends.length === 1) return '';
    return ends.findIndex((end) => level < end) % 2 ? 'apart' : 'parted';
  };
  return range(clamp(ends.at(-1) ?? 0, size, placesIn(layout, lane))).map((level) => ({
    ...centreOf(layout, lane, level),
    cell: lane.cell,
    level,
    fate: fateOf(level),
    size: layout.pitch * (layout.stoneScale ?? 1),
  }));
}

/** The free places, which a click fills. */
export function drawSockets(layout: Layout, lane: Lane, from: number): SVGTemplateResult {
  const dots = range(Math.max(0, placesIn(layout, lane) - from)).map((index) => {
    const { x, y } = centreOf(layout, lane, from + index);
    return `M${x.toFixed(1)} ${y.toFixed(1)}h0`;
  });
  return svg`<path class="sockets" d=${dots.join('')} stroke-width=${Math.max(3, layout.pitch * 0.15)} />`;
}

/** A few stones in a mound: across and up from the middle of its foot, in stones. */
const MOUND = [
  [0, 1.1],
  [-0.4, 0.55],
  [0.4, 0.55],
  [-0.8, 0],
  [0.8, 0],
  [0, 0],
] as const;

/** The middle of a heap, and the size of its stones. */
export function heapOf({ heads, pitch, em }: Layout, lane: Lane): Pick<Stone, 'x' | 'y' | 'size'> {
  if (heads !== 'below') {
    const size = Math.min(Math.max(pitch, em * 1.6) / 2, (lane.right - lane.x + pitch / 2) / 2.8);
    return { x: lane.x - pitch / 2 + size * 1.4, y: lane.y, size };
  }
  const size = Math.min(lane.box.width / 3, em * 2.6);
  return { x: lane.box.x + lane.box.width / 2, y: lane.head.y - size, size };
}

export function drawHeap(layout: Layout, lane: Lane): SVGTemplateResult | typeof nothing {
  const { x, y, size } = heapOf(layout, lane);
  const { becomes } = lane;
  // A heap that stays one heap has only its top stone marked, or it would seem to be taken whole.
  const stays = becomes?.length === 1 && Number(becomes[0]) > 0;
  const fate = !becomes || stays ? '' : becomes.length > 0 ? 'parted' : 'discarded';
  const stones = MOUND.slice(Math.max(0, MOUND.length - Number(lane.size))).map(
    ([across, up], index) =>
      svg`<g class=${stays && index === 0 ? 'touched' : nothing} transform=${transformOf({ x: x + across * size, y: y + (0.55 - up) * size, size })}>${BODY}</g>`,
  );
  return size > 0 ? svg`<g class="stone heap ${fate}">${stones}</g>` : nothing;
}
