// Installs what building needs. Each step does nothing once it is done.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cache, onPath, output, root, run, say, stop, succeeds } from './run.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const CONDA_RUST = '1.96.0';

export function installPackages() {
  const stamp = join(root, 'node_modules', '.installed');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  // As `prepare`, this runs inside an install that has just fetched the packages.
  const justInstalled =
    process.env.npm_lifecycle_event === 'prepare' && existsSync(join(root, 'node_modules', 'esbuild'));
  if (!justInstalled) run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run']);
  writeFileSync(stamp, lock);
}

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
  const folder = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET], { env });
  return folder !== undefined && existsSync(folder);
}

/** @returns {[NodeJS.ProcessEnv, string]} */
function findRust() {
  const folder = join(cache, `rust-${CONDA_RUST}`);
  const cached = { ...process.env, PATH: join(folder, 'bin') + delimiter + process.env.PATH };
  if (hasWasmTarget(process.env)) return [process.env, 'from PATH'];
  if (hasWasmTarget(cached)) return [cached, `from ${folder}`];
  if (output('rustup', ['target', 'add', WASM_TARGET]) !== undefined && hasWasmTarget(process.env)) {
    return [process.env, 'with the wasm target that rustup just added'];
  }
  if (onPath('micromamba')) {
    say('rustup could not add the wasm target. Installing Rust from conda-forge.');
    rmSync(folder, { recursive: true, force: true });
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    const installed = succeeds('micromamba', [
      'create',
      '-q',
      '-y',
      '-p',
      folder,
      '-c',
      'conda-forge',
      ...packages,
    ]);
    if (installed && hasWasmTarget(cached)) return [cached, `installed in ${folder}`];
  }
  return stop(
    `Rust has no WebAssembly target. With Rust from rustup, run:\n\n  rustup target add ${WASM_TARGET}\n`,
  );
}

/** The environment in which cargo can build for the browser. */
export function rustEnvironment() {
  const [env, source] = findRust();
  const version = output('rustc', ['--version'], { env })?.split(' ')[1];
  say(`Using Rust ${version} ${source}`);
  // Two compilers that share a target folder rebuild each other's work.
  return { ...env, CARGO_TARGET_DIR: join(root, 'target', `rust-${version}`) };
}
