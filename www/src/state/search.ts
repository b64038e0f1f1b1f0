// One piece of long work that the user can watch and stop.

import { asGrundyError, type GrundyError } from '../engine/error.ts';
import type { Watch } from '../engine/game.ts';
import { nextTask } from '../engine/slices.ts';
import type { Progress } from '../engine/types.ts';

/** Redrawing after every slice would take longer than the work. */
const REDRAW_EVERY = 100;

export class Search {
  readonly #redraw: () => void;
  #running?: AbortController;
  /** Present while it runs. */
  progress?: Progress;
  error?: GrundyError;
  wasCancelled = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Stops any work before it. `work` must do nothing more once its signal is aborted. */
  async start(work: (watch: Required<Watch>) => Promise<void>): Promise<void> {
    this.reset();
    const { signal } = (this.#running = new AbortController());
    this.progress = { seconds: 0, values: 0 };
    let drawnAt = performance.now();
    const onProgress = (progress: Progress) => {
      this.progress = progress;
      if (performance.now() - drawnAt < REDRAW_EVERY) return;
      drawnAt = performance.now();
      this.#redraw();
    };
    try {
      await nextTask();
      signal.throwIfAborted();
      await work({ signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      this.error = asGrundyError(error);
    }
    if (!signal.aborted) this.progress = undefined;
    this.#redraw();
  }

  reset(): void {
    this.#running?.abort();
    this.progress = this.error = undefined;
    this.wasCancelled = false;
  }

  cancel(): void {
    this.reset();
    this.wasCancelled = true;
    this.#redraw();
  }
}
