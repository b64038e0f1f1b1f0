// The package's functions. Plain data goes in and out, and there is nothing to set up or free.

import { GrundyError, hostError } from './engine/error.ts';
import { callEngine, loadEngine } from './engine/load.ts';
import { inSlices } from './engine/slices.ts';
import type { Analysis, JudgeRun } from './engine/types.ts';

export { GrundyError };
export type { Analysis };

/** A position as text, or its piles. Past 2^53 a pile must be a string or a bigint. */
export type Position = string | readonly (number | bigint | string)[];

export interface GameInfo {
  name: string;
  /** Its rule, in a line of English. */
  summary: string;
  example: string;
}

export interface AnalyzeOptions {
  /** The window of parts to list, counted from 0. The default is the first 1,000. */
  firstPart?: number;
  partLimit?: number;
  signal?: AbortSignal;
}

function refuse(cause: string): never {
  throw hostError('bad_argument', cause);
}

const text = (name: string, value: unknown): string =>
  typeof value === 'string' ? value : refuse(`${name} must be a string`);

/** wasm would silently round or wrap any other number. */
function count(name: string, value: unknown): number {
  const isCount = typeof value === 'number' && value >= 0 && (Number.isInteger(value) || value === Infinity);
  return isCount ? Math.min(value, 2 ** 32 - 1) : refuse(`${name} must be a whole number, 0 or more`);
}

function positionText(position: unknown): string {
  if (!Array.isArray(position)) return text('position', position);
  const pile = (size: unknown, index: number) =>
    typeof size === 'bigint' || Number.isSafeInteger(size) || (typeof size === 'string' && size.trim())
      ? String(size)
      : refuse(`pile ${index + 1} must be a safe integer, a bigint or a string`);
  return Array.from(position, pile).join('\n');
}

function checkOptions(options: object, known: string[]): void {
  if (typeof options !== 'object' || options === null) refuse('options must be an object');
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) refuse(`there is no option "${unknown}"; the options are ${known.join(', ')}`);
}

/** Lists the built-in games. */
export async function games(): Promise<GameInfo[]> {
  await loadEngine();
  return callEngine((engine) => engine.games() as GameInfo[]);
}

/** Finds a position's value, its winner and a winning move. Bad input throws a `GrundyError`. */
export async function analyze(
  game: string,
  position: Position,
  options: AnalyzeOptions = {},
): Promise<Analysis> {
  checkOptions(options, ['firstPart', 'partLimit', 'signal']);
  const { firstPart = 0, partLimit = 1000, signal } = options;
  const request = [
    text('game', game),
    positionText(position),
    count('firstPart', firstPart),
    count('partLimit', partLimit),
  ] as const;
  await loadEngine();
  signal?.throwIfAborted();
  return callEngine((engine) => engine.analyze(...request));
}

/** Plays moves, and returns the position reached. An illegal move throws a `GrundyError`. */
export async function play(
  game: string,
  position: Position,
  ...moves: (string | readonly string[])[]
): Promise<string> {
  const request = [
    text('game', game),
    positionText(position),
    moves
      .flat()
      .map((move) => text('a move', move))
      .join(' '),
  ] as const;
  await loadEngine();
  return callEngine((engine) => engine.play(...request));
}

export interface JudgeOptions {
  signal?: AbortSignal;
  /** Called between slices of a long input, with the fraction read. */
  onProgress?: (fraction: number) => void;
}

/** Gives exactly what a contest's judge expects for this input. Bytes may be UTF-8 or UTF-16. */
export async function judge(
  format: string,
  input: string | Uint8Array | ArrayBuffer,
  options: JudgeOptions = {},
): Promise<string> {
  checkOptions(options, ['signal', 'onProgress']);
  const given = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  const bytes = given instanceof Uint8Array ? given : new TextEncoder().encode(text('input', given));
  text('format', format);
  await loadEngine();
  const held = callEngine((engine) => new engine.JudgeInput(bytes));
  let run: JudgeRun | undefined;
  try {
    const started = (run = callEngine(() => held.run(format)));
    await inSlices((time) => callEngine(() => started.advance(time)), options);
    return callEngine(() => started.output());
  } finally {
    run?.free();
    held.free();
  }
}
