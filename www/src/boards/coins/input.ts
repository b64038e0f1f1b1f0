// What pressing, dragging or a key on a grid means: an edit, a change to the drafted move, or a look.

import { clamp, range } from '../../numbers.ts';
import { arrowStep, hasFocus, hasModifier, sidewaysStep } from '../../panels/controls.ts';
import { type CoinDraft, withCoins } from '../../state/draft.ts';
import { isPlaying, type View } from '../../state/view.ts';
import type { Point, Stroke } from '../drag.ts';
import { waysOf } from '../turning.ts';
import type { Camera } from './camera.ts';
import { Corners } from './corners.ts';
import { cellAt, CLICKABLE, CLOSE_UP, DETAILED, TAILS } from './window.ts';

export function coinDraft({ term }: View): CoinDraft | undefined {
  const draft = term.preview?.draft;
  return draft?.kind === 'coins' ? draft : undefined;
}

export class CoinInput {
  readonly #camera: Camera;
  readonly corners = new Corners();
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
      view.term.select(cell);
      this.#camera.centre(view, cell, CLOSE_UP);
      return undefined;
    }
    if (this.usesCorners(view)) return view.canMove ? this.corners.press(view, window, cell) : undefined;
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
    const { state, term, facts, match } = view;
    if (this.isInspecting(view)) {
      view.inspect(view.term, cell);
      return undefined;
    }
    term.select(cell);
    if (state.settings.mode === 'play') {
      const chosen = !coinDraft(view)?.cells.has(cell);
      const choose = (cells: number[]) =>
        match.isComputersTurn || facts.over || term.draft(withCoins(coinDraft(view), cells, chosen));
      choose([cell]);
      return choose;
    }
    const [row, column] = [Math.floor(cell / facts.width), cell % facts.width];
    const tails = !(term.coins({ top: row, left: column, rows: 1, columns: 1 })[0]! & TAILS);
    const paint = (cells: number[], continues = true) => term.edit({ paint: { cells, tails } }, continues);
    paint([cell], false);
    return paint;
  }

  usesCorners(view: View): boolean {
    return isPlaying(view) && !!waysOf(view) && !this.isInspecting(view);
  }

  isInspecting({ answer }: View): boolean {
    return this.tool === 'inspect' && answer.showsValues;
  }

  onKey(view: View, event: KeyboardEvent): void {
    const { state, term, facts } = view;
    const { cell } = term;
    const [right, up] = [sidewaysStep(event), arrowStep(event)];
    if (hasModifier(event) || !hasFocus(event.target as Element)) return;
    if (right || up) {
      const row = clamp(Math.floor(cell / facts.width) - up, 0, facts.rows - 1);
      const next = row * facts.width + clamp((cell % facts.width) + right, 0, facts.width - 1);
      term.select(next);
      term.seek(next, this.#camera.window.size < DETAILED);
      this.corners.aim(view, next);
      state.notify();
    } else if (event.key === 'Escape' && this.corners.span(view)) {
      this.corners.cancel(view);
    } else if (event.key === ' ' || (event.key === 'Enter' && !term.drafted)) {
      if (!this.usesCorners(view)) this.#toggle(view, cell);
      else if (view.canMove) this.corners.pick(view, cell);
    } else if (['+', '=', '-'].includes(event.key)) {
      this.#camera.zoomBy(view, event.key === '-' ? 0.5 : 2);
    } else {
      return;
    }
    event.preventDefault();
  }
}
