// Animates a change of position: a stone that left one place flies to where another appeared.

import { prefersStillness } from '../board.ts';

interface Seen {
  cell: number;
  level: number;
  element: SVGElement;
  /** From the middle of the board, which stays put when piles are added. */
  x: number;
  y: number;
}

const TIMING = { duration: 320, easing: 'cubic-bezier(.3, 0, .2, 1)' };

export class Flight {
  #version = -1;
  #stones: Seen[] = [];
  #sizes: string[] = [];

  /** `sizes` are those of the piles in view, of which the first is pile `first`. */
  show(drawing: SVGSVGElement, version: number, first: number, sizes: string[]): void {
    const middle = drawing.width.baseVal.value / 2;
    const stones = [...drawing.querySelectorAll<SVGGElement>('.piles .stone[data-cell]:not(.ghost)')].map(
      (element) => {
        const [x = 0, y = 0] = element.getAttribute('transform')!.slice(10, -1).split(' ').map(Number);
        return {
          cell: Number(element.dataset.cell) - first,
          level: Number(element.dataset.level),
          element,
          x: x - middle,
          y,
        };
      },
    );
    if (version === this.#version + 1 && !prefersStillness()) this.#animate(drawing, stones, sizes, middle);
    this.#version = version;
    this.#sizes = sizes;
    this.#stones = stones.map((stone) => ({
      ...stone,
      element: stone.element.cloneNode(true) as SVGElement,
    }));
  }

  #animate(drawing: SVGSVGElement, stones: Seen[], sizes: string[], middle: number): void {
    // Piles after an inserted or removed one keep their stones under a new number.
    const added = sizes.length - this.#sizes.length;
    const changedAt = this.#sizes.findIndex((size, cell) => size !== sizes[cell]);
    const renumbered = (cell: number) => (changedAt >= 0 && cell > changedAt ? cell + added : cell);
    const before = new Map(this.#stones.map((stone) => [`${renumbered(stone.cell)} ${stone.level}`, stone]));
    const at = ({ x, y }: Seen, up = 0) => `translate(${x + middle}px, ${y - up}px)`;

    const arrivals = stones.filter((stone) => {
      const was = before.get(`${stone.cell} ${stone.level}`);
      before.delete(`${stone.cell} ${stone.level}`);
      if (was && at(was) !== at(stone)) stone.element.animate({ transform: [at(was), at(stone)] }, TIMING);
      return !was;
    });
    // Stones that are discarded outright are the last to be taken for a flight.
    const isDiscarded = (stone: Seen) => Number(stone.element.classList.contains('discarded'));
    const departures = [...before.values()].toSorted((a, b) => isDiscarded(a) - isDiscarded(b));
    for (const stone of arrivals) {
      const from = departures.shift();
      stone.element.animate(
        { transform: [from ? at(from) : at(stone, 14), at(stone)], opacity: [from ? 1 : 0, 1] },
        TIMING,
      );
    }
    for (const stone of departures) {
      drawing.querySelector('.leaving')!.append(stone.element);
      const leaving = stone.element.animate(
        { transform: [at(stone), at(stone, 30)], opacity: [1, 0] },
        TIMING,
      );
      leaving.onfinish = leaving.oncancel = () => stone.element.remove();
    }
  }
}
