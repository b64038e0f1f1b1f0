// What the package's functions take, and the checks that it passes on its way to the engine.

import { hostError } from './engine/error.ts';
import type { GameSpec } from './engine/game.ts';
import { loadEngine } from './engine/load.ts';
import type { Progress } from './engine/types.ts';

/** A position as text, or its piles. Past 2^53 a pile must be a string or a bigint. */
export type Position = string | readonly (number | bigint | string)[];

/** A game's name, or its rules. */
export type Game = string | { rules: string };

/** One end of a range. Past 2^53 it must be a string or a bigint. */
export type Bound = number | bigint | string;

export interface SearchOptions {
  /** Seconds of searching: 10 by default, and no limit for `table` and `check`. */
  budget?: number;
  /** Megabytes of values: 512 by default. */
  memory?: number;
  signal?: AbortSignal;
  /** Called between slices of a long search. */
  onProgress?: (progress: Progress) => void;
}

export interface EndingOptions extends SearchOptions {
  /** The last move loses. */
  misere?: boolean;
}

/** @internal */
export function refuse(cause: string): never {
  throw hostError('bad_argument', cause);
}

/** @internal */
export const text = (name: string, value: unknown): string =>
  typeof value === 'string' ? value : refuse(`${name} must be a string`);

/** wasm would silently round or wrap any other number.
 * @internal */
export function count(name: string, value: unknown): number {
  const isCount = typeof value === 'number' && value >= 0 && (Number.isInteger(value) || value === Infinity);
  return isCount ? Math.min(value, 2 ** 32 - 1) : refuse(`${name} must be a whole number, 0 or more`);
}

/** @internal */
export function positionText(position: unknown): string {
  if (!Array.isArray(position)) return text('position', position);
  const pile = (size: unknown, index: number) =>
    typeof size === 'bigint' || Number.isSafeInteger(size) || (typeof size === 'string' && size.trim())
      ? String(size)
      : refuse(`pile ${index + 1} must be a safe integer, a bigint or a string`);
  return Array.from(position, pile).join('\n');
}

/** @internal */
export function checkOptions(options: object, known: string[]): void {
  if (typeof options !== 'object' || options === null) refuse('options must be an object');
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) refuse(`there is no option "${unknown}"; the options are ${known.join(', ')}`);
}

/** Checks the options, and starts the engine.
 * @internal */
export async function specOf(
  game: Game,
  options: EndingOptions,
  others: string[],
  defaultBudget?: number,
): Promise<GameSpec> {
  checkOptions(options, [...others, 'budget', 'memory', 'signal', 'onProgress']);
  const { budget = defaultBudget, memory, misere = false } = options;
  if (typeof misere !== 'boolean') refuse('misere must be true or false');
  if (budget !== undefined && !(typeof budget === 'number' && budget > 0))
    refuse('budget must be a positive number');
  const named =
    typeof game === 'string' ? { game, rules: '' } : { game: '', rules: text('rules', game?.rules) || '\n' };
  await loadEngine();
  return {
    ...named,
    misere,
    seconds: budget,
    megabytes: memory === undefined ? undefined : count('memory', memory),
  };
}

/** @internal */
export const bound = (value: Bound | undefined) => (value === undefined ? undefined : positionText([value]));
