// Compiles the engine, and writes it and its glue to www/generated.

import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { cache, digest, output, root, runBeside } from './run.mjs';
import { WASM_TARGET } from './setup.mjs';

/** Each has a Cargo profile of its own, so that none rebuilds another's work or waits for it. */
export const BUILDS = {
  full: { profile: 'wasm', features: [], wasmOpt: '-O2' },
  embed: { profile: 'embed', features: ['--no-default-features', '--features', 'classics'], wasmOpt: '-Oz' },
  core: { profile: 'core', features: ['--no-default-features'], wasmOpt: '-Oz' },
};

/** @typedef {keyof typeof BUILDS} BuildName */

/** The tool takes a minute to build, so clones share it.
 * @param {NodeJS.ProcessEnv} env */
async function wasmTool(env) {
  const version = output('cargo', ['pkgid', '--locked', 'wasm-bindgen-cli-support'], { env }) ?? '';
  const source = readFileSync(join(root, 'scripts/wasm-tool/main.rs'));
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const tool = join(cache, `wasm-tool-${digest(version, source)}${suffix}`);
  if (!existsSync(tool)) {
    const quick = [
      'opt-level=0',
      'debug=false',
      'package.zopfli.opt-level=3',
      'package.wasm-tool.opt-level=3',
    ];
    const settings = quick.flatMap((each) => ['--config', `profile.dev.${each}`]);
    const example = ['-p', 'wasm-tool', '--example', 'wasm-tool'];
    await runBeside('cargo', ['build', '--locked', ...example, ...settings], env);
    mkdirSync(cache, { recursive: true });
    copyFileSync(join(env.CARGO_TARGET_DIR ?? '', 'debug/examples', `wasm-tool${suffix}`), tool);
  }
  return tool;
}

/** @param {NodeJS.ProcessEnv} env @param {BuildName} name */
async function compile(env, name) {
  const { profile, features } = BUILDS[name];
  const flags = [
    '-Ctarget-feature=+simd128',
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`,
  ];
  const target = ['--lib', '--crate-type', 'cdylib', '--target', WASM_TARGET, '--profile', profile];
  await runBeside('cargo', ['rustc', '--locked', ...target, ...features], {
    ...env,
    CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
  });
  return join(env.CARGO_TARGET_DIR ?? '', WASM_TARGET, profile, 'grundy_lab.wasm');
}

/** The glue holds one instance for good. In a function, it can make another after a trap.
 * wasm-bindgen's own reset can only do that synchronously, which Chrome refuses before version 115.
 * @param {string} folder */
async function writeEngineModule(folder) {
  const glue = readFileSync(join(folder, 'glue.js'));
  const { code } = await esbuild.transform(glue, { format: 'iife', globalName: 'glue' });
  const base64 = readFileSync(join(folder, 'glue_bg.wasm.gz'), 'base64');
  writeFileSync(
    join(folder, 'engine.js'),
    `export const gzippedWasm = '${base64}';
export function createGlue() {\n${code}return { ...glue };\n}\n`,
  );
  writeFileSync(
    join(folder, 'engine.d.ts'),
    `/** In base64. */
export const gzippedWasm: string;
export function createGlue(): typeof import('./glue.js');\n`,
  );
}

/** @param {string} compiled @param {string} tool @param {BuildName} name */
async function generate(compiled, tool, name) {
  const folder = join(root, 'www/generated', name);
  const stamp = join(folder, 'stamp');
  const inputs = digest(readFileSync(compiled), tool, readFileSync(new URL(import.meta.url)));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;

  rmSync(folder, { recursive: true, force: true });
  await runBeside(tool, ['glue', compiled, folder]);
  const wasm = join(folder, 'glue_bg.wasm');
  const wasmOpt = join(root, 'node_modules/binaryen/bin/wasm-opt');
  await runBeside(process.execPath, [wasmOpt, BUILDS[name].wasmOpt, wasm, '-o', wasm]);
  await runBeside(tool, ['gzip', wasm, `${wasm}.gz`]);
  await writeEngineModule(folder);
  writeFileSync(stamp, inputs);
}

/** Most of a build runs on one core, so they run side by side.
 * @param {NodeJS.ProcessEnv} env */
export async function buildEngines(env) {
  const tool = wasmTool(env);
  const names = /** @type {BuildName[]} */ (Object.keys(BUILDS));
  await Promise.all(names.map(async (name) => generate(await compile(env, name), await tool, name)));
}
