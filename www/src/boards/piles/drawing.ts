// The picture of the piles in view, over their trays or stairs.

import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { View } from '../../state/view.ts';
import { drawBands, drawBlockSizes } from './blocks.ts';
import { centreOf, isHeap, type Lane, lanesOf, type Layout } from './layout.ts';
import { drawArrows, drawChange, drawNumber } from './marks.ts';
import { drawHeap, drawSockets, drawStone, stonesOf } from './stones.ts';

export interface Extras {
  hasSockets: boolean;
  /** The numbers of stones that may be taken, where only some may. */
  takes(lane: Lane): number[];
  /** The most that may be taken, and the pile's blocks, in a game of one pile and a limit. */
  limit?: number;
  blocks: string[];
  /** The place to ring. */
  aim?: { cell: number; level: number };
}

function drawPile(layout: Layout, lane: Lane, extras: Extras, takes: number[]): SVGTemplateResult {
  if (isHeap(lane)) return svg`${drawHeap(layout, lane)}${lane.becomes ? nothing : drawNumber(layout, lane)}`;
  const { hasSockets, limit, blocks } = extras;
  const stones = stonesOf(layout, lane);
  const drawn = stones.map((stone) => {
    const count = Number(lane.size) - stone.level;
    const isBeyond = limit !== undefined && count > limit;
    // Beside the blocks' sizes, more numbers would confuse.
    const isNumbered = limit === undefined ? takes.includes(count) : !isBeyond && blocks.length === 0;
    return drawStone(stone, isNumbered ? count : undefined, isBeyond);
  });
  const sockets = hasSockets ? drawSockets(layout, lane, stones.length) : nothing;
  return svg`${sockets}${drawBands(layout, lane, blocks)}${drawn}${drawBlockSizes(layout, lane, blocks)}`;
}

function drawAim(layout: Layout, { aim }: Extras): unknown {
  const lane = lanesOf(layout).find(({ cell }) => cell === aim?.cell);
  if (!lane || !aim) return nothing;
  const { x, y } = centreOf(layout, lane, aim.level);
  return svg`<circle class="aim" cx=${x} cy=${y} r=${layout.pitch * 0.47} />`;
}

export function drawing({ t, term }: View, layout: Layout, extras: Extras): TemplateResult {
  const { pitch, perLine, em, heads } = layout;
  const { hasSockets, limit, blocks } = extras;
  const pile = (lane: Lane) => {
    const takes = extras.takes(lane);
    // An edit changes few of the piles, and there may be a thousand stones.
    const looks = JSON.stringify([lane, takes, hasSockets, limit, blocks, pitch, perLine, em, heads]);
    return svg`<g part=${lane.becomes && !term.preview ? 'best-move-mark' : nothing}>
      ${guard([looks], () => drawPile(layout, lane, extras, takes))}
      ${lane.becomes && drawChange(layout, lane, t.discard)}
    </g>`;
  };
  return html`<svg width=${layout.width} height=${layout.height} aria-hidden="true">
    <g class="piles">${repeat(lanesOf(layout), (lane) => lane.cell, pile)}</g>
    ${drawArrows(layout)}${drawAim(layout, extras)}
    <g class="leaving"></g>
  </svg>`;
}
