// The package's functions. Plain data goes in and out, and there is nothing to set up or free.

import { GrundyError, hostError } from './engine/error.ts';
import { callEngine, loadEngine, release } from './engine/load.ts';
import { inSlices } from './engine/slices.ts';
import { finish, type GameSpec, withGame } from './engine/game.ts';
import type { Analysis, Check, JudgeRun, Moves, Pattern, Progress } from './engine/types.ts';

export { GrundyError };
export type { Analysis, Check, Moves, Pattern, Progress };

declare global {
  /** In a page that has loaded grundy-lab.js or grundy-lab.core.js: these functions, except `judge`. */
  var GrundyLab: {
    GrundyError: typeof GrundyError;
    games: typeof games;
    analyze: typeof analyze;
    moves: typeof moves;
    play: typeof play;
    table: typeof table;
    pattern: typeof pattern;
    check: typeof check;
  };
}

/** A position as text, or its piles. Past 2^53 a pile must be a string or a bigint. */
export type Position = string | readonly (number | bigint | string)[];

export interface GameInfo {
  name: string;
  /** Its rule, in a line of English. */
  summary: string;
  example: string;
}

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

export interface MovesOptions extends EndingOptions {
  /** The most moves to list: 1,000 by default. */
  limit?: number;
}

export interface AnalyzeOptions extends EndingOptions {
  /** The window of parts to list, counted from 0. The default is the first 1,000. */
  firstPart?: number;
  partLimit?: number;
}

/** It includes both ends, and applies to every coordinate. */
export interface RangeOptions extends SearchOptions {
  from?: Bound;
  to?: Bound;
}

export interface Table {
  game: string;
  variables: string[];
  from: string;
  to: string;
  /** The last coordinate runs fastest. */
  values: string[];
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

/** The core script's engine leaves some functions out. */
function offering<Held extends object>(held: Held, name: keyof Held & string): Held {
  if (name in held) return held;
  const message = `${name} is not in grundy-lab.core.js; load grundy-lab.js instead`;
  throw new GrundyError({ code: 'needs_full_script', args: { name }, message });
}

/** Lists the built-in games. */
export async function games(): Promise<GameInfo[]> {
  await loadEngine();
  return callEngine((engine) => engine.games() as GameInfo[]);
}

/** Checks the options, and starts the engine. */
async function specOf(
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

const bound = (value: Bound | undefined) => (value === undefined ? undefined : positionText([value]));
const end = (value: Bound | undefined) => bound(value) ?? refuse('to is needed');

/** Finds a position's value, its winner and a winning move. Bad input throws a `GrundyError`. */
export async function analyze(
  game: Game,
  position: Position,
  options: AnalyzeOptions = {},
): Promise<Analysis> {
  const spec = await specOf(game, options, ['firstPart', 'partLimit', 'misere']);
  const { firstPart = 0, partLimit = 1000 } = options;
  const request = [
    positionText(position),
    count('firstPart', firstPart),
    count('partLimit', partLimit),
  ] as const;
  return finish(
    withGame(spec, (held) => held.analyze(...request)),
    options,
  );
}

/** Lists a position's winning moves: by part, and the gentlest first. */
export async function moves(game: Game, position: Position, options: MovesOptions = {}): Promise<Moves> {
  const spec = await specOf(game, options, ['limit', 'misere']);
  const request = [positionText(position), count('limit', options.limit ?? 1000)] as const;
  return finish(
    withGame(spec, (held) => held.moves(...request)),
    options,
  );
}

/** Plays moves, and returns the position reached. An illegal move throws a `GrundyError`. */
export async function play(
  game: Game,
  position: Position,
  ...played: (string | readonly string[])[]
): Promise<string> {
  const list = played.flat().map((move) => text('a move', move));
  return withGame(await specOf(game, {}, []), (held) => held.play(positionText(position), list.join(' ')));
}

/** The exact values of a game's main kind of part. */
export async function table(game: Game, options: RangeOptions & { to: Bound }): Promise<Table> {
  const spec = await specOf(game, options, ['from', 'to'], Infinity);
  const [name, variables, filling] = withGame(
    spec,
    (held) => [held.name(), held.variables(), held.table(bound(options.from), end(options.to))] as const,
  );
  try {
    await finish(
      callEngine(() => filling.work()!),
      options,
    );
    return callEngine(() => {
      // One text crosses out of wasm far faster than a string for each value.
      const [from, values] = [filling.origin()[0]!, filling.write('txt').trimEnd().split(', ')];
      return { game: name, variables, from, to: String(BigInt(from) + BigInt(filling.side() - 1)), values };
    });
  } finally {
    release(filling);
  }
}

/** Looks for a period or a formula. Without `to`, the table grows until one is believed or the budget ends. */
export async function pattern(game: Game, options: RangeOptions = {}): Promise<Pattern> {
  const spec = await specOf(game, options, ['from', 'to']);
  return finish(
    withGame(spec, (held) => offering(held, 'pattern').pattern(bound(options.from), bound(options.to))),
    options,
  );
}

/** Finds the first counterexample to a formula in the rules language. */
export async function check(
  game: Game,
  formula: string,
  options: RangeOptions & { to: Bound },
): Promise<Check> {
  const spec = await specOf(game, options, ['from', 'to'], Infinity);
  return finish(
    withGame(spec, (held) =>
      offering(held, 'check').check(text('formula', formula), bound(options.from), end(options.to)),
    ),
    options,
  );
}

export interface JudgeOptions {
  signal?: AbortSignal;
  /** Called between slices of a long input, with the fraction read. */
  onProgress?: (fraction: number) => void;
}

/** Gives exactly what a contest's judge expects for this input. Bytes may be UTF-8, UTF-16 or GBK. */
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
    release(run);
    release(held);
  }
}
