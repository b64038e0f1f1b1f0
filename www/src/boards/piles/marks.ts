// What is drawn over the stones: the cuts, the size of the change, and arrows to the piles that gain.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { PileView } from '../../engine/types.ts';
import { clamp } from '../../numbers.ts';
import type { Point } from '../drag.ts';
import { type Box, centreOf, isHeap, type Lane, lanesOf, type Layout } from './layout.ts';
import { endsOf, heapOf, stonesOf } from './stones.ts';

/** The width of a bold digit, in em. A Chinese letter takes about two. */
const DIGIT = 0.68;
const widthOf = (text: string) =>
  text.replace(/[\u3000-\u9fff]/g, '00').replace(/ /g, '').length * DIGIT + text.split(' ').length * 0.4;

function changeOf({ size, becomes = [] }: PileView, discardWord: string): string {
  if (becomes.length !== 1) return becomes.length === 0 ? discardWord : becomes.join(' + ');
  const change = BigInt(becomes[0]!) - BigInt(size);
  return change < 0n ? `−${-change}` : `+${change}`;
}

/** The last stone or the heap, as a circle. */
function tipOf(layout: Layout, lane: Lane): Point & { radius: number } {
  const heap = heapOf(layout, lane);
  if (isHeap(lane)) return { ...heap, radius: heap.size * 1.3 };
  return { ...(stonesOf(layout, lane).at(-1) ?? lane), radius: layout.pitch / 2 };
}

/** After the last stone if there is room, and otherwise on its shoulder or its foot. On a stair it is over the pile. */
export function badgeBox(layout: Layout, lane: Lane, text: string): Box {
  const { em, pitch, heads } = layout;
  const tip = tipOf(layout, lane);
  const after = tip.x + tip.radius + em * 0.2;
  const widest = isHeap(lane) && heads !== 'below' ? Math.max(lane.right - after, em * 5) : lane.box.width;
  const type = Math.min(clamp(pitch * 0.32, em * 0.8, em * 1.3), widest / (widthOf(text) + 0.6));
  const size = { width: type * (widthOf(text) + 0.6), height: type * 1.45 };
  if (heads === 'below')
    return {
      ...size,
      x: lane.box.x + (lane.box.width - size.width) / 2,
      y: tip.y - tip.radius - size.height,
    };
  if (after + size.width <= lane.right + 1) return { ...size, x: after, y: tip.y - size.height / 2 };
  // It covers some of the stones there, so it is kept small.
  const shrink = Math.min(1, (em * 0.85) / type);
  const [width, height] = [size.width * shrink, size.height * shrink];
  const x = Math.max(lane.box.x, Math.min(after - width * 0.6, lane.right - width));
  const shoulder = tip.y - tip.radius - height * 0.55;
  // A head above the stones has the value's chip at this end.
  if (heads === 'beside' || shoulder >= lane.head.y + lane.head.height)
    return { width, height, x, y: shoulder };
  const foot = Math.min(tip.y + tip.radius - height * 0.45, lane.box.y + lane.box.height - height);
  return { width, height, x, y: foot };
}

function badge(box: Box, text: string): SVGTemplateResult {
  const { x, y, width, height } = box;
  return svg`<g class="badge"><rect x=${x} y=${y} width=${width} height=${height} rx=${height / 2} /><text
    x=${x + width / 2} y=${y + height * 0.74} font-size=${height / 1.45}>${text}</text></g>`;
}

/** A heap's size, beside it, where there is room. */
export function drawNumber(layout: Layout, lane: Lane): SVGTemplateResult | typeof nothing {
  const tip = tipOf(layout, lane);
  const left = tip.x + tip.radius + layout.em * 0.4;
  const text = BigInt(lane.size).toLocaleString('en');
  const type = Math.min(Math.max(tip.radius * 0.8, layout.em * 1.3), (lane.right - left) / widthOf(text));
  if (layout.heads === 'below' || type < layout.em) return nothing;
  return svg`<text class="amount" x=${left} y=${tip.y + type * 0.35} font-size=${type}>${text}</text>`;
}

export function drawChange(layout: Layout, lane: Lane, discardWord: string): SVGTemplateResult {
  const { ends } = endsOf(lane);
  const { pitch, perLine } = layout;
  const isSplit = ends.length > 1 && !isHeap(lane);
  const cuts = (isSplit ? ends : []).filter((end) => end > 0 && end < Number(lane.size));
  const lines = cuts.map((cut) => {
    const next = centreOf(layout, lane, cut);
    const before = cut % perLine === 0 ? next.x - pitch : centreOf(layout, lane, cut - 1).x;
    return `M${(before + next.x) / 2} ${next.y - pitch * 0.5}v${pitch}`;
  });
  const text = changeOf(lane, discardWord);
  const box = badgeBox(layout, lane, text);
  // The verdict has the move in words.
  const isLegible = box.height > layout.em * 0.8;
  return svg`<path class="cut" d=${lines.join('')} stroke-width=${clamp(pitch * 0.07, 2, 5)} />${isLegible ? badge(box, text) : nothing}`;
}

const gains = ({ becomes, size }: PileView) => becomes?.length === 1 && BigInt(becomes[0]!) > BigInt(size);

/** A curve that ends heading from `bend` to `to`, with a head there. */
function arrow(from: Point, first: Point, bend: Point, to: Point, head: number): SVGTemplateResult {
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (turn: number) =>
    `${to.x - Math.cos(angle + turn) * head} ${to.y - Math.sin(angle + turn) * head}`;
  const curve = [first, bend, to].map(({ x, y }) => `${x} ${y}`).join(' ');
  return svg`<path class="arrow" d="M${from.x} ${from.y}C${curve}M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}" />`;
}

/** Arrows from the pile played from, if it is in view, to each pile that gains. */
export function drawArrows(layout: Layout): SVGTemplateResult[] {
  const { em } = layout;
  const changed = lanesOf(layout).filter((lane) => lane.becomes);
  const [source, ...otherSources] = changed.filter((lane) => !gains(lane));
  if (!source || otherSources.length > 0) return [];
  const boxOf = (lane: Lane) => badgeBox(layout, lane, changeOf(lane, ''));
  return changed.filter(gains).map((lane) => {
    const [start, end] = [boxOf(source), boxOf(lane)];
    if (layout.heads === 'below') {
      const from = { x: start.x - 2, y: start.y + start.height / 2 };
      const to = { x: end.x + end.width + 3, y: end.y + end.height / 2 };
      const middle = (from.x + to.x) / 2;
      return arrow(from, { x: middle, y: from.y }, { x: middle, y: to.y - em * 0.4 }, to, em * 0.55);
    }
    const from = { x: start.x + start.width / 2, y: end.y < start.y ? start.y : start.y + start.height };
    const to = { x: end.x + end.width + 3, y: end.y + end.height / 2 };
    const bend = { x: Math.max(from.x, to.x + em * 2), y: to.y };
    // With no room beside the badge, the arrow comes straight at it.
    if (bend.x > layout.width && end.y !== start.y) {
      const edge = { x: end.x + end.width / 2, y: end.y < start.y ? end.y + end.height + 3 : end.y - 3 };
      const middle = (from.y + edge.y) / 2;
      return arrow(from, { x: from.x, y: middle }, { x: edge.x, y: middle }, edge, em * 0.55);
    }
    return arrow(from, { x: bend.x, y: (from.y + to.y) / 2 }, bend, to, em * 0.55);
  });
}
