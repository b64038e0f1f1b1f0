// The Nim heaps that a strip hides: a stone over each square that counts, on a rail that ends at its coin.

import { nothing, svg } from 'lit';
import { range } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import { segments } from '../wrapping.ts';
import { middleOf, topAt } from './layout.ts';
import { type Coin, type Scene, slideOf } from './scene.ts';

function heapOver(view: View, scene: Scene, coin: Coin, tier: number): unknown {
  const { term, facts } = view;
  const [{ layout }, { square, heap = 0 }, move] = [scene, coin, slideOf(scene)];
  const { pitch, least, across } = layout;
  const rise = (tier + 0.6) * layout.tier;
  const first = square - heap;
  // Where coins are paired, the rail comes down on the partner too.
  const partner = facts.hasParts ? undefined : scene.coins[coin.slot - 1];
  const rail = segments((partner?.square ?? first) - least, square - least + 1, across).map(
    (part, index, all) => {
      const [opens, closes] = [index === 0 && !!partner, index === all.length - 1];
      const { x, y } = topAt(layout, part.line, part.first);
      const right = x + (part.end - part.first - (closes ? 0.5 : 0)) * pitch;
      return `M${opens ? `${x + pitch / 2} ${y}v${-rise}` : `${x} ${y - rise}`}H${right}${closes ? `V${y}` : ''}`;
    },
  );
  const stone = (over: number, fate: string) => {
    const { x, y } = middleOf(layout, over);
    const radius = Math.min(layout.tier * 0.4, pitch * 0.17);
    return svg`<circle class="bead ${fate}" cx=${x} cy=${y - pitch / 2 - rise} r=${radius} />`;
  };
  const to = move?.to ?? Infinity;
  const isTaken = (over: number) => move?.coin === coin && over >= to;
  const gained = partner && move?.coin === partner ? Math.max(0, partner.square - to) : 0;
  return svg`<g class="heap ${term.isLit(coin.slot, coin.group.part?.key) ? 'lit' : ''}">
    <path class="rail" d=${rail.join('')} />
    ${range(heap).map((index) => stone(first + index, isTaken(first + index) ? 'taken' : ''))}
    ${range(gained).map((index) => stone(to + 1 + index, 'gained'))}
  </g>`;
}

/** Longer heaps lie higher, so that no rails cross. */
export function heaps(view: View, scene: Scene): unknown {
  const ordered = scene.coins.toSorted((a, b) => a.square - b.square);
  return ordered.map((coin, index) =>
    coin.heap === undefined ? nothing : heapOver(view, scene, coin, view.facts.hasParts ? index : 0),
  );
}
