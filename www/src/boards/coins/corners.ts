// The moves of a tartan game, made from the corners of a rectangle.

import { range } from '../../numbers.ts';
import type { CoinDraft } from '../../state/draft.ts';
import type { View } from '../../state/view.ts';
import type { Point, Stroke } from '../drag.ts';
import { FirstPick, type Way, waysOf } from '../turning.ts';
import { cellAt, type Window } from './window.ts';

/** A larger rectangle is only outlined until it is played. */
const MOST_PREVIEWED = 2500;

/** The rows or the columns that coins stand for. The first coin is the move's own corner. */
function lines(way: Way, picked: number[]): number[] {
  if (way === 'mock-turtles') return [...new Set(picked)];
  const corner = picked[0]!;
  const other = picked.findLast((line) => line !== corner) ?? corner;
  if (way !== 'ruler') return [...new Set([corner, other])];
  return range(Math.abs(corner - other) + 1).map((step) => Math.min(corner, other) + step);
}

function crossings(view: View, coins: number[]): CoinDraft {
  const [{ width }, [down, across]] = [view.facts, waysOf(view)!];
  const rowOf = (cell: number) => Math.floor(cell / width);
  const columnOf = (cell: number) => cell % width;
  const [rows, columns] = [lines(down, coins.map(rowOf)), lines(across, coins.map(columnOf))];
  return {
    kind: 'coins',
    cells: new Set(rows.flatMap((row) => columns.map((column) => row * width + column))),
  };
}

/** Three rows or columns take more than two corners, so such a move is put together and confirmed. */
const needsConfirm = (view: View) => waysOf(view)!.includes('mock-turtles');

/** The cells at opposite corners of the rectangle that is being made. */
export interface Diagonal {
  from: number;
  to: number;
}

export class Corners {
  readonly #first = new FirstPick<number>();
  /** The coin that the pointer or the cursor is on. */
  #second?: number;
  /** The coins picked for a move that waits for Confirm. */
  #picked: number[] = [];

  span(view: View): Diagonal | undefined {
    const first = this.#first.in(view);
    return first === undefined ? undefined : { from: first, to: this.#second ?? first };
  }

  press(view: View, window: Window, cell: number): Stroke {
    let over = cell;
    let hasLeft = false;
    const move = (at: Point) => {
      over = cellAt(window, view.facts.width, at) ?? over;
      if (over !== cell && !hasLeft) this.#first.set(view, cell);
      hasLeft ||= over !== cell;
      this.aim(view, over);
    };
    const release = () => {
      if (hasLeft && over === cell) return this.cancel(view);
      if (hasLeft && needsConfirm(view)) {
        this.cancel(view);
        this.pick(view, cell);
      }
      this.pick(view, over);
    };
    return { move, release };
  }

  aim(view: View, cell: number | undefined): void {
    const first = this.#first.in(view);
    if (first === undefined || cell === this.#second) return;
    const { width } = view.facts;
    const isSmall = (other: number) =>
      Math.abs((first % width) - (other % width)) * Math.abs((first - other) / width) <= MOST_PREVIEWED;
    this.#second = cell;
    view.term.hover(cell !== undefined && isSmall(cell) ? crossings(view, [first, cell]) : undefined);
    view.state.notify();
  }

  pick(view: View, cell: number): void {
    const { term } = view;
    const first = this.#first.in(view);
    term.select(cell);
    this.#second = undefined;
    if (needsConfirm(view)) {
      const before = term.preview ? this.#picked : [];
      this.#picked = before.includes(cell) ? before.filter((other) => other !== cell) : [...before, cell];
      term.draft(this.#picked.length > 0 ? crossings(view, this.#picked) : undefined);
    } else if (first === undefined) {
      this.#first.set(view, cell);
    } else {
      this.cancel(view);
      if (cell !== first || !waysOf(view)!.includes('twins')) term.play(crossings(view, [first, cell]));
    }
  }

  cancel(view: View): void {
    this.#second = undefined;
    this.#first.set(view, undefined);
  }

  help(view: View): string {
    const { t, click } = view;
    if (needsConfirm(view)) return t.squares.crossings(click);
    if (!this.span(view)) return t.squares.firstCoin.rectangle(click);
    return t.squares.secondCoin[waysOf(view)!.includes('twins') ? 'corners' : 'rectangle'](click);
  }
}
