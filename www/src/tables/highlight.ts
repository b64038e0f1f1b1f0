// The cells at which an expression holds. The engine is asked about a run at a time, as they are drawn.

import { GrundyError } from '../engine/error.ts';
import { callEngine } from '../engine/load.ts';
import type { TableModel } from './model.ts';

const RUN = 1024;

export class Highlight {
  /** Empty if there is none, or if it cannot be read. */
  readonly expression: string = '';
  readonly error?: GrundyError;
  readonly #model: TableModel;
  readonly #runs: Uint8Array[] = [];

  constructor(model: TableModel, expression: string) {
    this.#model = model;
    if (!model.table || !expression.trim()) return;
    try {
      callEngine(() => model.table!.highlighted(expression, 0, 0));
      this.expression = expression;
    } catch (thrown) {
      if (!(thrown instanceof GrundyError)) throw thrown;
      this.error = thrown;
    }
  }

  has(index: number): boolean {
    const { table, known } = this.#model;
    if (!this.expression || index >= known) return false;
    const [run, place] = [Math.floor(index / RUN), index % RUN];
    if (place >= (this.#runs[run]?.length ?? 0)) {
      const end = Math.min(known, (run + 1) * RUN);
      this.#runs[run] = callEngine(() => table!.highlighted(this.expression, run * RUN, end));
    }
    return this.#runs[run]![place] === 1;
  }
}
