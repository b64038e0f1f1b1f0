// What pressing, dragging or a key on a grid means: an edit, a change to the drafted move, or a look.

import { clamp, range } from '../../numbers.ts';
import { hasFocus } from '../../panels/controls.ts';
import { type CoinDraft, withCoins } from '../../state/draft.ts';
import type { View } from '../../state/view.ts';
import type { Point, Stroke } from '../drag.ts';
import type { Camera } from './camera.ts';
import { cellAt, CLICKABLE, CLOSE_UP, DETAILED, TAILS } from './window.ts';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function coinDraft({ state }: View): CoinDraft | undefined {
  const draft = state.preview?.draft;
  return draft?.kind === 'coins' ? draft : undefined;
}

export class CoinInput {
  readonly #camera: Camera;
  tool?: 'inspect' | 'pan';

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  press(view: View, origin: Point): Stroke | undefined {
    const window = this.#camera.window;
    const cell = cellAt(window, view.facts.width, origin);
    if (this.tool === 'pan' && !window.fitsWhole) {
      const from = this.#camera.scroll;
      const move = ({ x, y }: Point) => {
        this.#camera.scroll = { x: from.x + origin.x - x, y: from.y + origin.y - y };
        view.state.notify();
      };
      return { move };
    }
    if (cell === undefined) return undefined;
    if (window.size < CLICKABLE) {
      view.state.attention.select(cell);
      this.#camera.centre(view, cell, CLOSE_UP);
      return undefined;
    }
    const paint = this.#toggle(view, cell);
    let last = origin;
    const move = (at: Point) => {
      // A quick drag skips pixels, so the line between two events is filled in.
      const steps = Math.ceil((Math.hypot(at.x - last.x, at.y - last.y) / window.size) * 3);
      const along = (i: number) => ({
        x: last.x + ((at.x - last.x) * (i + 1)) / steps,
        y: last.y + ((at.y - last.y) * (i + 1)) / steps,
      });
      const cells = new Set(range(steps).flatMap((i) => cellAt(window, view.facts.width, along(i)) ?? []));
      cells.delete(cellAt(window, view.facts.width, last)!);
      last = at;
      if (cells.size > 0) paint?.([...cells]);
    };
    return { move };
  }

  /** Acts on one coin, and returns how to do the same to others. */
  #toggle(view: View, cell: number): ((cells: number[]) => void) | undefined {
    const { state, facts, match } = view;
    if (this.isInspecting(view)) {
      view.inspect(cell);
      return undefined;
    }
    state.attention.select(cell);
    if (state.settings.mode === 'play') {
      const chosen = !coinDraft(view)?.cells.has(cell);
      const choose = (cells: number[]) =>
        match.isComputersTurn || facts.over || state.draft(withCoins(coinDraft(view), cells, chosen));
      choose([cell]);
      return choose;
    }
    const [row, column] = [Math.floor(cell / facts.width), cell % facts.width];
    const tails = !(
      state.ask((board) => board.coins(Uint32Array.of(row, row + 1, column, column + 1, 1)))[0]! & TAILS
    );
    const paint = (cells: number[], continues = true) =>
      state.change((board) => board.paint(Uint32Array.from(cells), tails, continues));
    paint([cell], false);
    return paint;
  }

  isInspecting({ answer }: View): boolean {
    return this.tool === 'inspect' && answer.showsValues;
  }

  onKey(view: View, event: KeyboardEvent): void {
    const { state, facts } = view;
    const { cell } = state.attention;
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !hasFocus(event.target as Element)) return;
    if (arrow) {
      const row = clamp(Math.floor(cell / facts.width) + arrow[0], 0, facts.rows - 1);
      const next = row * facts.width + clamp((cell % facts.width) + arrow[1], 0, facts.width - 1);
      state.attention.select(next);
      state.attention.sought = { cell: next, closely: this.#camera.window.size < DETAILED };
      state.notify();
    } else if (event.key === ' ' || (event.key === 'Enter' && !state.preview)) {
      this.#toggle(view, cell);
    } else if (['+', '=', '-'].includes(event.key)) {
      this.#camera.zoomBy(view, event.key === '-' ? 0.5 : 2);
    } else {
      return;
    }
    event.preventDefault();
  }
}
