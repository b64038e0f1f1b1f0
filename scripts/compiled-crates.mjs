// A new clone starts with the dependencies that an earlier one compiled. Clones cannot simply share a
// target folder: cargo goes by files' dates, and would take one clone's build for another's.

import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { cache, digest, root } from './run.mjs';

const shelf = join(cache, 'crates');
const asCompiled = { recursive: true, preserveTimestamps: true };

/** @param {string} target Its name holds the compiler's version. */
function keptFor(target) {
  const manifests = ['Cargo.toml', 'Cargo.lock'].map((file) => readFileSync(join(root, file)));
  return join(shelf, digest(basename(target), ...manifests));
}

/** Of this workspace's own packages nothing is kept, and nor are the programs of its tests.
 * @param {string} path */
const isOwn = (path) =>
  /grundy|wasm.tool|(^|[\\/])(incremental|tmp)$|deps[\\/][^.\\/]+(\.exe|\.pdb)?$/.test(path);

/** @param {string} target */
export function restoreCompiledCrates(target) {
  const kept = keptFor(target);
  if (!existsSync(target) && existsSync(kept)) cpSync(kept, target, asCompiled);
}

/** It replaces what was kept for other dependencies, so that the cache does not grow.
 * @param {string} target */
export function keepCompiledCrates(target) {
  const kept = keptFor(target);
  if (existsSync(kept)) return;
  const copy = `${shelf}-${process.pid}`;
  const filter = (/** @type {string} */ path) => !isOwn(relative(target, path));
  cpSync(target, join(copy, basename(kept)), { ...asCompiled, filter });
  rmSync(shelf, { recursive: true, force: true });
  renameSync(copy, shelf);
}
