// A pile as a sum of Fibonacci numbers: a band under each block of stones, with its size on it.

import { svg, type SVGTemplateResult } from 'lit';
import { clamp, range } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import { centreOf, type Lane, type Layout } from './layout.ts';

/** Stones are drawn this much smaller, so that the bands show around them. */
export const STONE_ON_BAND = 0.8;

/** The blocks, largest first, if the game has any and the reason is on show. */
export function blocksOf({ term, answer }: View): string[] {
  const working = answer.showsReason ? term.working(0)?.now : undefined;
  return working?.kind === 'zeckendorf' ? working.terms : [];
}

const startsOf = (blocks: string[]) =>
  blocks.map((_, index) => blocks.slice(0, index).reduce((sum, block) => sum + Number(block), 0));

export function drawBands(layout: Layout, lane: Lane, blocks: string[]): SVGTemplateResult[] {
  return startsOf(blocks).map((start, index) => {
    const steps = range(Number(blocks[index])).map((offset) => {
      const { x, y } = centreOf(layout, lane, start + offset);
      return offset === 0 || (start + offset) % layout.perLine === 0 ? `M${x} ${y}h0` : `H${x}`;
    });
    return svg`<path class="band ${index % 2 ? 'other' : ''}" d=${steps.join('')} stroke-width=${layout.pitch * 0.94} />`;
  });
}

export function drawBlockSizes(layout: Layout, lane: Lane, blocks: string[]): SVGTemplateResult[] {
  const radius = clamp(layout.pitch * 0.19, layout.em * 0.55, layout.em * 0.9);
  return startsOf(blocks).map((start, index) => {
    const first = centreOf(layout, lane, start);
    const [x, y] = [first.x - layout.pitch * 0.34, first.y - layout.pitch * 0.34];
    return svg`<g class="block-size"><circle cx=${x} cy=${y} r=${radius} /><text
      x=${x} y=${y + radius * 0.4} font-size=${radius * 1.15}>${blocks[index]}</text></g>`;
  });
}
