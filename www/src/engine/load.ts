// One wasm instance for the whole page, replaced if it ever traps.

import createGlue from '../../generated/full/create-glue.js';
import { base64, layout } from '../../generated/full/packed.js';
import { GrundyError, hostError } from './error.ts';
import { unpack } from './packing.ts';
import type { Message } from './types.ts';

export type Engine = ReturnType<typeof createGlue>;

let loading: Promise<void> | undefined;
let module: WebAssembly.Module | undefined;
let engine: Engine | undefined;

async function start(): Promise<void> {
  const compiled = await WebAssembly.compile(await unpack(base64, layout));
  const first = createGlue();
  await first.default({ module_or_path: compiled });
  [module, engine] = [compiled, first];
}

export function loadEngine(): Promise<void> {
  return (loading ??= start().catch((cause: unknown) => {
    const blocked = /unsafe-eval|Content Security|CSP/i.test(String(cause));
    throw hostError(blocked ? 'engine_blocked' : 'engine_unavailable', cause);
  }));
}

export const isEngineLoaded = (): boolean => module !== undefined;

/** Rust refuses with plain data. Anything else that is thrown has left the instance unusable. */
const isRefusal = (thrown: unknown): thrown is Message =>
  !(thrown instanceof Error) && typeof thrown === 'object' && thrown !== null && 'code' in thrown;

export function callEngine<T>(call: (engine: Engine) => T): T {
  try {
    if (!engine) {
      const next = createGlue();
      next.initSync({ module: module! });
      engine = next;
    }
    return call(engine);
  } catch (thrown) {
    if (thrown instanceof GrundyError) throw thrown;
    if (isRefusal(thrown)) throw new GrundyError(thrown);
    engine = undefined;
    throw hostError('engine_crashed', thrown);
  }
}
