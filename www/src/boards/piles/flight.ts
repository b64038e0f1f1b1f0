// Animates a change of position: a stone that left one place flies to where another appeared.

import { render } from 'lit';
import { prefersStillness } from '../board.ts';
import { lanesOf, type Layout } from './layout.ts';
import { drawStone, type Stone, stonesOf } from './stones.ts';

const TIMING = { duration: 320, easing: 'cubic-bezier(.3, 0, .2, 1)' };
/** More than this would stutter, and could not be followed. */
const MOST_FLYING = 200;

const at = ({ x, y, size }: Stone, up = 0, scale = 1) =>
  `translate(${x}px, ${y - up}px) scale(${(size * scale) / 100})`;

const realStones = (layout: Layout) =>
  lanesOf(layout)
    .flatMap((lane) => stonesOf(layout, lane))
    .filter((stone) => stone.fate !== 'ghost');

export class Flight {
  #version = -1;
  #layout?: Layout;

  show(drawing: SVGSVGElement, version: number, layout: Layout): void {
    if (this.#layout && version === this.#version + 1 && !prefersStillness())
      animate(drawing, this.#layout, layout);
    this.#version = version;
    this.#layout = layout;
  }
}

function animate(drawing: SVGSVGElement, earlier: Layout, layout: Layout): void {
  const stones = realStones(layout);
  if (stones.length > MOST_FLYING) return;
  const old = realStones(earlier);
  if (old.length > MOST_FLYING) return;
  // Piles after an inserted or removed one keep their stones under a new number.
  const [before, after] = [lanesOf(earlier), lanesOf(layout)];
  const changed = before.find((lane, index) => lane.size !== after[index]?.size)?.cell ?? Infinity;
  const renumbered = (cell: number) => (cell > changed ? cell + after.length - before.length : cell);
  const left = new Map(old.map((stone) => [`${renumbered(stone.cell)} ${stone.level}`, stone]));
  const elements = drawing.querySelectorAll('.piles .stone[data-cell]:not(.ghost)');

  const arrivals = [...stones.entries()].filter(([index, stone]) => {
    const was = left.get(`${stone.cell} ${stone.level}`);
    left.delete(`${stone.cell} ${stone.level}`);
    if (was && at(was) !== at(stone)) elements[index]!.animate({ transform: [at(was), at(stone)] }, TIMING);
    return !was;
  });
  // Stones that are discarded outright are the last to be taken for a flight.
  const isDiscarded = (stone: Stone) => Number(stone.fate === 'discarded');
  const departures = [...left.values()].toSorted((a, b) => isDiscarded(a) - isDiscarded(b));
  for (const [index, stone] of arrivals) {
    const from = departures.shift();
    elements[index]!.animate({ transform: [from ? at(from) : at(stone, 0, 0.2), at(stone)] }, TIMING);
  }
  if (departures.length === 0) return;
  const leaving = document.createElementNS(drawing.namespaceURI, 'g') as SVGGElement;
  const copies = departures.map((stone) => drawStone({ ...stone, cell: -1, fate: '' }));
  render(copies, leaving as unknown as HTMLElement);
  drawing.querySelector('.leaving')!.append(leaving);
  const fading = leaving.animate({ transform: ['none', 'translateY(-1.5em)'], opacity: [1, 0] }, TIMING);
  fading.onfinish = fading.oncancel = () => leaving.remove();
}
