// What a table's values suggest for showing them. It is only layout, and claims nothing about the game.

import { range } from '../numbers.ts';
import type { Exact, TableModel } from './model.ts';

/** So many cells are read from the start, and as many again from all over the rest. */
const SAMPLED = 2048;
const GOLDEN = 0.618_033_988_75;
/** A shorter period makes a thin column, so a row holds several. */
const SHORTEST_ALONE = 6;
const USUAL_ROW = 8;
/** A repeat with exceptions, as in Kayles, counts if this share of the cells keep to it. */
const LEAST_SHARE = 0.7;

export const WIDEST_ROW = 100;

export interface Survey {
  /** The cells that were read, in order. All have values. */
  cells: number[];
  /** Their different values, rising. */
  values: Exact[];
  /** After so many cells the values repeat, or do so with the same amount added. */
  period?: number;
}

/** The first third is left out, since many games take a while to settle. */
function seenPeriod(values: bigint[]): number | undefined {
  const tail = values.slice(Math.floor(values.length / 3));
  const repeatsAfter = (period: number) =>
    tail.slice(period).every((value, index) => tail[0]! + value === tail[period]! + tail[index]!);
  const longest = tail.length < USUAL_ROW ? 0 : Math.min(WIDEST_ROW, Math.floor(tail.length / 2));
  const periods = range(longest).map((less) => less + 1);
  const exact = periods.find(repeatsAfter);
  if (exact) return exact;
  const shares = periods.map(
    (period) =>
      tail.slice(period).filter((value, index) => value === tail[index]).length / (tail.length - period),
  );
  // A multiple of the period does about as well as the period.
  const wanted = Math.max(LEAST_SHARE, Math.max(...shares) - 0.15);
  return periods.find((period) => shares[period - 1]! >= wanted);
}

export function surveyOf(model: TableModel): Survey {
  const { known } = model;
  const start = range(Math.min(known, SAMPLED));
  // Even strides would fall into step with a period.
  const rest = known > SAMPLED ? start.map((step) => Math.floor(((step * GOLDEN) % 1) * known)) : [];
  const cells = [...start, ...rest].filter((index) => model.exact(index) !== undefined);
  const values = [...new Set(cells.map((index) => model.exact(index)!))].toSorted((a, b) => (a < b ? -1 : 1));
  if (model.variables.length !== 1) return { cells, values };
  const run = cells.filter((index, place) => index === place).map((index) => BigInt(model.exact(index)!));
  return { cells, values, period: model.provedPeriod?.period ?? seenPeriod(run) };
}

/** The row that puts each cell under the one a period before it, if that is no wider than `widest`. */
export function rowOfPeriod({ period }: Survey, widest: number): number | undefined {
  if (!period || period === 1 || period > widest) return undefined;
  return period < SHORTEST_ALONE ? Math.ceil(USUAL_ROW / period) * period : period;
}
