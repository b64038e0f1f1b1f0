// The cells at which an expression holds. The engine is asked about a run at a time, as they are drawn.

import { GrundyError } from '../engine/error.ts';
import { callEngine } from '../engine/load.ts';
import type { TableModel } from './model.ts';

const RUN = 1024;

export class Highlight {
  /** Empty if there is none, or if it is refused. */
  expression = '';
  error?: GrundyError;
  readonly #model: TableModel;
  readonly #runs: Uint8Array[] = [];

  constructor(model: TableModel, expression: string) {
    this.#model = model;
    if (!model.table || !expression.trim()) return;
    this.expression = expression;
    this.#pick(0, 0);
  }

  has(index: number): boolean {
    const { known, redraw } = this.#model;
    if (!this.expression || index >= known) return false;
    const [run, place] = [Math.floor(index / RUN), index % RUN];
    if (place >= (this.#runs[run]?.length ?? 0)) {
      this.#runs[run] = this.#pick(run * RUN, Math.min(known, (run + 1) * RUN));
      // This is called while drawing, too late for the error to be drawn too.
      if (this.error) setTimeout(redraw);
    }
    return this.#runs[run]![place] === 1;
  }

  #pick(first: number, end: number): Uint8Array {
    try {
      return callEngine(() => this.#model.table!.highlighted(this.expression, first, end));
    } catch (thrown) {
      if (!(thrown instanceof GrundyError)) throw thrown;
      [this.expression, this.error] = ['', thrown];
      return new Uint8Array();
    }
  }
}
