// Packs a wasm module as www/src/engine/packing.ts describes.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, stop } from './run.mjs';

const CODE_SECTION = 10;

/** Node 20 cannot import TypeScript.
 * @returns {Promise<typeof import('../www/src/engine/packing.ts')>} */
async function importPacking() {
  const esbuild = await import('esbuild');
  const entryPoints = [join(root, 'www/src/engine/packing.ts')];
  const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

/** @param {Buffer} module @returns {[number, number]} */
function codeSection(module) {
  for (let at = 8; ;) {
    const id = module.readUint8(at++);
    let size = 0;
    for (let shift = 0, byte = 0x80; byte > 0x7f; shift += 7) {
      byte = module.readUint8(at++);
      size |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return [at, at + size];
    at += size;
  }
}

/** @param {string} path @param {string} tool */
export async function pack(path, tool) {
  const { STREAM_COUNT, unpack, walk } = await importPacking();
  const module = readFileSync(path);
  const code = codeSection(module);
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAM_COUNT }, () => []);
  walk(module.length, code, (at, stream) => {
    streams[stream]?.push(module.readUint8(at));
    return module.readUint8(at);
  });

  const file = `${path}.lzma`;
  writeFileSync(file, Uint8Array.from(streams.flat()));
  run(tool, ['lzma', file]);
  const base64 = readFileSync(file, 'base64');
  rmSync(file);

  const layout = { code, streamLengths: streams.map((stream) => stream.length) };
  if (!module.equals(await unpack(base64, layout)))
    stop('The packed engine does not unpack to the same bytes.');
  return { base64, layout };
}
