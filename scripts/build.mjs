// `npm run build`: sets up, compiles the engine, and writes dist/.

import { join } from 'node:path';
import { crateFolders } from './licences.mjs';
import { installPackages, rustEnvironment, WASM_TARGET } from './setup.mjs';
import { buildWasm } from './wasm.mjs';

installPackages();
export const env = rustEnvironment();
await buildWasm(env, 'full');
await buildWasm(env, 'embed');

// The bundler can be imported only once it is installed.
const { bundle } = await import('./bundle.mjs');
await bundle(crateFolders(join(env.CARGO_TARGET_DIR, WASM_TARGET, 'wasm/deps')));
