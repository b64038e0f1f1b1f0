import type { Message } from './types.ts';

/** An input that was refused, or an engine that could not run. */
export class GrundyError extends Error {
  override readonly name = 'GrundyError';
  /** A stable name for the kind of mistake, such as `not_a_number`. */
  readonly code: string;
  /** What a translation of the message needs. */
  readonly args: Record<string, string | number>;
  /** Where the mistake is, counted from 1. */
  declare readonly line?: number;
  declare readonly column?: number;

  /** @internal */
  constructor({ code, args, message, ...place }: Message & { line?: number; column?: number }) {
    super(message);
    this.code = code;
    this.args = args;
    // WebKit gives every Error the line and column of the script that made it.
    for (const key of ['line', 'column']) Reflect.deleteProperty(this, key);
    Object.assign(this, place);
  }

  toJSON(): { code: string; args: object; message: string; line?: number; column?: number } {
    const { code, args, message, line, column } = this;
    return { code, args, message, line, column };
  }
}

/** The failures that Rust cannot report itself. */
const HOST_PROBLEMS = {
  engine_blocked: "this page's security policy does not allow WebAssembly; it needs 'wasm-unsafe-eval'",
  engine_unavailable: 'the solver could not start in this browser ({cause})',
  engine_crashed: 'the solver stopped unexpectedly and was restarted ({cause})',
  engine_out_of_memory: 'not finished: the browser has no more memory for the solver, which was restarted',
  unexpected_error: 'something went wrong that is no fault of the input ({cause})',
  file_too_large: 'the input is past the page’s limit of {cause} MB; the command line has none',
  no_move_found: 'not finished: the computer found no move that can be played',
  bad_attribute: '{cause}',
  bad_argument: 'bad argument: {cause}',
};

/** @internal */
export type HostProblems = Record<keyof typeof HOST_PROBLEMS, { cause: string }>;

/** @internal */
export function hostError(code: keyof HostProblems, reason: unknown): GrundyError {
  const cause = reason instanceof Error ? reason.message : String(reason);
  return new GrundyError({
    code,
    args: { cause },
    message: HOST_PROBLEMS[code].replace('{cause}', () => cause),
  });
}

/**
 * For showing whatever was thrown. A fault of ours is also logged, with its stack.
 * @internal
 */
export function asGrundyError(thrown: unknown): GrundyError {
  if (thrown instanceof GrundyError) return thrown;
  console.error('Grundy Lab:', thrown);
  return hostError('unexpected_error', thrown);
}

/**
 * Does the work, and gives the reason if it is refused. Anything else that it throws goes on.
 * @internal
 */
export function refusalOf(work: () => unknown): GrundyError | undefined {
  try {
    work();
    return undefined;
  } catch (thrown) {
    if (thrown instanceof GrundyError) return thrown;
    throw thrown;
  }
}

/** @internal */
export const isCrash = (error: unknown): boolean =>
  error instanceof GrundyError && error.code === 'engine_crashed';

/** @internal */
export const isOutOfBudget = ({ code }: GrundyError): boolean =>
  [
    'out_of_time',
    'out_of_memory',
    'engine_out_of_memory',
    'game_too_long',
    'move_too_long',
    'too_large_to_search',
  ].includes(code);
