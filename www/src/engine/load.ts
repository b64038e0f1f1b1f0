// One wasm instance for the whole page, replaced if it ever traps.

import { type Build, ownBuild } from './build.ts';
import { GrundyError, hostError } from './error.ts';
import type { Message } from './types.ts';
import { unpack } from './unpack.ts';

export type Engine = ReturnType<Build['createGlue']>;

interface Compiled {
  build: Build;
  module: WebAssembly.Module;
}

interface Instance {
  engine: Engine;
  memory: WebAssembly.Memory;
}

const PAGE_BYTES = 2 ** 16;
/** What a search may ask for by default. */
const USUAL_BUDGET = 512 * 2 ** 20;

let wanted = ownBuild;
let loading: Promise<void> | undefined;
let compiled: Compiled | undefined;
let instance: Instance | undefined;

/** Its `replaced` event says that a fuller engine has taken over. */
export const engineEvents = new EventTarget();

async function instantiate({ build, module }: Compiled): Promise<Instance> {
  const engine = build.createGlue();
  return { engine, memory: (await engine.default({ module_or_path: module })).memory };
}

async function start(build: Build): Promise<void> {
  const next = { build, module: await WebAssembly.compile(await unpack(build.gzippedWasm)) };
  const fresh = await instantiate(next);
  if (build !== wanted) return loadEngine();
  const isReplacement = isEngineLoaded();
  [compiled, instance] = [next, fresh];
  if (isReplacement) engineEvents.dispatchEvent(new Event('replaced'));
}

/** At once, so that the other boards never notice. Chrome allows that only since version 115, and must wait. */
function restart(from: Compiled): Instance {
  const engine = from.build.createGlue();
  try {
    return { engine, memory: engine.initSync({ module: from.module }).memory };
  } catch (refusal) {
    instantiate(from).then((fresh) => (instance ??= fresh), console.error);
    throw hostError('engine_crashed', refusal);
  }
}

export function loadEngine(): Promise<void> {
  return (loading ??= start(wanted).catch((cause: unknown) => {
    if (cause instanceof GrundyError) throw cause;
    const blocked = /unsafe-eval|Content Security|CSP/i.test(String(cause));
    throw hostError(blocked ? 'engine_blocked' : 'engine_unavailable', cause);
  }));
}

export function replaceEngine(fuller: Build): void {
  const wasAskedFor = !!loading;
  [wanted, loading] = [fuller, undefined];
  if (wasAskedFor) loadEngine().catch(console.error);
}

/** It changes when a fuller engine takes over. */
export const buildInUse = (): Build | undefined => compiled?.build;

export const hasGame = (name: string): boolean => buildInUse()?.onlyGames?.includes(name) ?? true;

export const isEngineLoaded = (): boolean => compiled !== undefined;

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
  const { engine, memory } = (instance ??= restart(compiled!));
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
