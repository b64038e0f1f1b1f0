// One wasm instance for the whole page, replaced if it ever traps.

import createGlue from '../../generated/full/create-glue.js';
import { base64, layout } from '../../generated/full/packed.js';
import { GrundyError, hostError } from './error.ts';
import { unpack } from './packing.ts';
import type { Message } from './types.ts';

export type Engine = ReturnType<typeof createGlue>;

interface Instance {
  engine: Engine;
  memory: WebAssembly.Memory;
}

const PAGE_BYTES = 2 ** 16;
/** What a search may ask for by default. */
const USUAL_BUDGET = 512 * 2 ** 20;

let loading: Promise<void> | undefined;
let module: WebAssembly.Module | undefined;
let instance: Instance | undefined;

async function start(): Promise<void> {
  const compiled = await WebAssembly.compile(await unpack(base64, layout));
  const engine = createGlue();
  const { memory } = await engine.default({ module_or_path: compiled });
  [module, instance] = [compiled, { engine, memory }];
}

function restart(): Instance {
  const engine = createGlue();
  return { engine, memory: engine.initSync({ module: module! }).memory };
}

export function loadEngine(): Promise<void> {
  return (loading ??= start().catch((cause: unknown) => {
    const blocked = /unsafe-eval|Content Security|CSP/i.test(String(cause));
    throw hostError(blocked ? 'engine_blocked' : 'engine_unavailable', cause);
  }));
}

export const isEngineLoaded = (): boolean => module !== undefined;

/** Rust refuses with plain data. */
const isRefusal = (thrown: unknown): thrown is Message =>
  !(thrown instanceof Error) && typeof thrown === 'object' && thrown !== null && 'code' in thrown;

/** Whatever is thrown through Rust's frames leaves their borrows held, and so the instance unusable. */
const cameThroughWasm = (thrown: unknown): thrown is Error =>
  thrown instanceof WebAssembly.RuntimeError ||
  (thrown instanceof Error && /wasm-function|\[wasm code\]/.test(thrown.stack ?? ''));

/** Firefox calls a stack overflow an InternalError. */
const isTrap = ({ name }: Error): boolean => ['RuntimeError', 'RangeError', 'InternalError'].includes(name);

/** A failed allocation traps just as a panic does. It shows in a memory that can grow no further. */
function isExhausted(memory: WebAssembly.Memory): boolean {
  try {
    memory.grow(Math.max(memory.buffer.byteLength, USUAL_BUDGET) / PAGE_BYTES);
    return false;
  } catch {
    return true;
  }
}

/** A refusal or a trap becomes a `GrundyError`. An exception of JavaScript's own stays as it is. */
export function callEngine<T>(call: (engine: Engine) => T): T {
  const { engine, memory } = (instance ??= restart());
  try {
    return call(engine);
  } catch (thrown) {
    if (isRefusal(thrown)) throw new GrundyError(thrown);
    if (thrown instanceof GrundyError || !cameThroughWasm(thrown)) throw thrown;
    instance = undefined;
    if (!isTrap(thrown)) throw thrown;
    throw hostError(isExhausted(memory) ? 'engine_out_of_memory' : 'engine_crashed', thrown);
  }
}

/** Whether an object of the engine's belongs to the instance now in use. */
export const isLive = (held: object): boolean =>
  Object.values<unknown>(instance?.engine ?? {}).includes(held.constructor);

/** Frees an object of the engine's. In an instance that has trapped, that would throw and hide the cause. */
export function release(held: { free(): void } | undefined): void {
  if (!held) return;
  if (isLive(held)) callEngine(() => held.free());
  // This keeps the garbage collector from trying.
  else (held as unknown as { __destroy_into_raw(): number }).__destroy_into_raw();
}
