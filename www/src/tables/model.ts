// A table of values: one that the engine has made beside a board, or one that fills in time slices.
// What has been found stays on show if the filling is stopped.

import { GrundyError, refusalOf } from '../engine/error.ts';
import { finish, type GameSpec, type Watch, withGame } from '../engine/game.ts';
import { callEngine, isLive, release } from '../engine/load.ts';
import { nextTask } from '../engine/slices.ts';
import type { Game, Tabulation } from '../engine/types.ts';
import { MOST_STONES } from '../numbers.ts';
import { Search } from '../state/search.ts';

/** Values are copied out of the engine this many at a time. */
const COPIED_AT_ONCE = 50_000;
const DEFAULT_SIDES = [0, 256, 32, 6];

/** The label of a cell whose value has not been found. */
export const UNKNOWN = '?';

/** A small value is a number, which is quicker. */
export type Exact = number | bigint;
/** `values` rounds those from here up. */
const FIRST_ROUNDED = 2 ** 24;

/** The engine reads `from`, which may be written as `1e9` or `2^20`. */
function usualEnd(game: Game, from: string): string {
  const oneCell = from ? game.table(from, from) : undefined;
  const end = BigInt(oneCell?.origin()[0] ?? 0) + BigInt(DEFAULT_SIDES[game.variables().length] ?? 2);
  release(oneCell);
  return String(end < MOST_STONES ? end : MOST_STONES);
}

const tableOf = (spec: GameSpec, from: string, to: string) =>
  withGame(spec, (game) => game.table(from || undefined, to || usualEnd(game, from)));

const isReadable = (spec: GameSpec, from: string) => !refusalOf(() => release(tableOf(spec, from, '')));

export class TableModel {
  /** The end of the range that is why there is no table. */
  refused?: 'from' | 'to';
  readonly search: Search;
  readonly redraw: () => void;
  table?: Tabulation;
  variables: string[] = [];
  /** The first of each coordinate. */
  origin: bigint[] = [];
  side = 0;
  /** The first `known` cells' values, for drawing. Labels come from the engine, which has them exactly. */
  values = new Float32Array();
  known = 0;
  largest = 0;
  /** Rises whenever the table starts again. */
  generation = 0;

  constructor(redraw = () => {}) {
    this.redraw = redraw;
    this.search = new Search(redraw);
  }

  /** The caller frees the model, and with it the table. */
  static of(table: Tabulation): TableModel {
    const model = new TableModel();
    callEngine(() => model.#hold(table));
    // Any of its cells may be unknown, so none is copied, and `exact` asks about each.
    model.values.fill(Infinity);
    model.known = model.length;
    return model;
  }

  #hold(table: Tabulation): void {
    release(this.table);
    this.table = table;
    this.variables = table.variables();
    this.origin = table.origin().map(BigInt);
    this.side = table.side();
    this.known = this.largest = 0;
    this.values = new Float32Array(this.length);
    this.generation++;
  }

  /** Where a range of every coordinate starts. */
  get first(): bigint {
    return this.origin[0] ?? 0n;
  }

  get isSquare(): boolean {
    return this.variables.length === 2;
  }

  /** The cells that are parts on the board beside it. */
  get onBoard(): Set<number> {
    return new Set(callEngine(() => this.table!.onBoard()));
  }

  get length(): number {
    return this.side ** this.variables.length;
  }

  pointOf(index: number): bigint[] {
    const places = this.variables.map((_, axis) => this.side ** (this.variables.length - 1 - axis));
    return places.map((place, axis) => this.origin[axis]! + BigInt(Math.floor(index / place) % this.side));
  }

  label(index: number): string {
    return callEngine(() => this.table!.value(index)) ?? UNKNOWN;
  }

  exact(index: number): Exact | undefined {
    if (index >= this.known) return undefined;
    if (this.values[index]! < FIRST_ROUNDED) return this.values[index];
    const label = this.label(index);
    return label === UNKNOWN ? undefined : Number(label) < FIRST_ROUNDED ? Number(label) : BigInt(label);
  }

  get provedPeriod(): { preperiod: number; period: number } | undefined {
    const [preperiod = 0, period] = (this.table && callEngine(() => this.table!.provedPeriod())) ?? [];
    return period ? { preperiod, period } : undefined;
  }

  start(spec: GameSpec, from: string, to: string): Promise<void> {
    this.free();
    return this.search.start((watch) => this.#fill(spec, from, to, watch));
  }

  #open(spec: GameSpec, from: string, to: string): Tabulation {
    try {
      return tableOf(spec, from, to);
    } catch (thrown) {
      if (thrown instanceof GrundyError && isReadable(spec, ''))
        this.refused = isReadable(spec, from) ? 'to' : 'from';
      throw thrown;
    }
  }

  async #fill(
    spec: GameSpec,
    from: string,
    to: string,
    { signal, onProgress }: Required<Watch>,
  ): Promise<void> {
    const table = this.#open(spec, from, to);
    callEngine(() => this.#hold(table));
    try {
      await finish(table.work()!, { signal, onProgress: (progress) => (this.#copy(), onProgress(progress)) });
    } finally {
      // A trap takes the table with it.
      if (!signal.aborted && !isLive(table)) this.#drop();
      while (!signal.aborted && this.table && this.#copy()) {
        onProgress({ ...this.search.progress!, values: this.known });
        await nextTask();
      }
    }
  }

  /** Says whether there may be more. */
  #copy(): boolean {
    const fresh = callEngine(() => this.table!.values(this.known, this.known + COPIED_AT_ONCE));
    for (const value of fresh) {
      this.values[this.known++] = value;
      this.largest = Math.max(this.largest, value);
    }
    return fresh.length === COPIED_AT_ONCE;
  }

  free(): void {
    this.search.reset();
    this.refused = undefined;
    this.#drop();
  }

  #drop(): void {
    release(this.table);
    this.table = undefined;
    this.known = 0;
  }
}
