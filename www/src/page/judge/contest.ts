// A contest input that was pasted or opened, and what each format makes of it.

import { GrundyError, hostError } from '../../engine/error.ts';
import { callEngine, loadEngine, release } from '../../engine/load.ts';
import { inSlices } from '../../engine/slices.ts';
import type { Difference, JudgeFormat, JudgeInput, JudgeRun } from '../../engine/types.ts';
import { type Source, textOf } from '../source.ts';

export const MOST_MEGABYTES = 128;

export interface Trial {
  format: JudgeFormat;
  run: JudgeRun;
  error?: GrundyError;
}

export class Contest {
  readonly #redraw: () => void;
  input?: Source;
  output?: Source;
  trials: Trial[] = [];
  /** The format that the user chose, if they did. */
  chosen = '';
  /** From 0 to 1 while reading. */
  progress?: number;
  /** `null` means that the outputs agree. */
  difference?: Difference | null;
  firstListed = 0;
  /** The case that was put on the board, and its position as the board writes it. */
  opened?: { index: number; position: string; isChanged?: boolean };

  #held?: JudgeInput;
  #reading?: AbortController;
  /** Why the input cannot be read at all. */
  #unreadable?: GrundyError;
  /** Why the last action did nothing. The next one clears it. */
  #refusal?: GrundyError;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get error(): GrundyError | undefined {
    return this.#refusal ?? this.#unreadable;
  }

  get fitting(): Trial[] {
    return this.trials.filter((trial) => !trial.error);
  }

  /** The chosen format's, or that of the only format that fits. */
  get trial(): Trial | undefined {
    if (this.progress !== undefined) return undefined;
    const { fitting } = this;
    return (
      this.trials.find((trial) => trial.format.name === this.chosen) ??
      (fitting.length === 1 ? fitting[0] : undefined)
    );
  }

  /** Any read that is under way stops. */
  async read(input: Source | undefined, format: string): Promise<void> {
    this.#reading?.abort();
    const { signal } = (this.#reading = new AbortController());
    for (const held of [this.#held, ...this.trials.map((trial) => trial.run)]) release(held);
    this.trials = [];
    this.#held = this.#unreadable = this.#refusal = this.difference = this.opened = this.progress = undefined;
    this.input = input;
    this.chosen = format;
    this.#redraw();
    if (!input || input.text?.trim() === '') return;
    this.progress = 0;
    try {
      await loadEngine();
      signal.throwIfAborted();
      await this.#tryFormats(input, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#unreadable = error as GrundyError;
    }
    this.progress = undefined;
    this.choose(this.chosen);
  }

  async #tryFormats(input: Source, signal: AbortSignal): Promise<void> {
    const held = (this.#held = callEngine((engine) => new engine.JudgeInput(input.bytes)));
    const formats = callEngine((engine) => engine.judgeFormats());
    for (const [index, format] of formats.entries()) {
      signal.throwIfAborted();
      const trial: Trial = { format, run: callEngine(() => held.run(format.name)) };
      this.trials.push(trial);
      const onProgress = (fraction: number) => {
        this.progress = (index + fraction) / formats.length;
        this.#redraw();
      };
      await inSlices((time) => callEngine(() => trial.run.advance(time)), { signal, onProgress }).catch(
        (error: unknown) => {
          if (!(error instanceof GrundyError)) throw error;
          trial.error = error;
        },
      );
    }
    signal.throwIfAborted();
  }

  refuseSize(): void {
    this.#refusal = hostError('file_too_large', MOST_MEGABYTES);
    this.#redraw();
  }

  choose(format: string): void {
    this.chosen = format;
    this.firstListed = 0;
    this.compare(this.output);
  }

  compare(output: Source | undefined): void {
    this.output = output;
    this.difference = undefined;
    const { trial } = this;
    this.attempt(() => {
      const text = output && textOf(output);
      if (trial && !trial.error && text?.trim()) this.difference = trial.run.compare(text) ?? null;
      if (this.difference) this.firstListed = Math.min(this.difference.index, trial!.run.count() - 1);
    });
  }

  /** Shows a refusal instead of throwing it. */
  attempt(work: () => void): void {
    this.#refusal = undefined;
    try {
      work();
    } catch (error) {
      if (!(error instanceof GrundyError)) throw error;
      this.#refusal = error;
    }
    this.#redraw();
  }
}
