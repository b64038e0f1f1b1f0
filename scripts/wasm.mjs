// Compiles the engine, and writes it and its glue to www/generated.

import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pack } from './pack.mjs';
import { cache, output, root, run, stop } from './run.mjs';
import { WASM_TARGET } from './setup.mjs';

/** @param {(string | Buffer)[]} contents */
const digest = (...contents) =>
  contents
    .reduce((hash, content) => hash.update(content), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);

/** @param {string[]} paths */
const contentsOf = (...paths) => paths.map((path) => readFileSync(join(root, path)));

/** The tool takes a minute to build, so clones share it.
 * @param {NodeJS.ProcessEnv} env */
function wasmTool(env) {
  const version = output('cargo', ['pkgid', '--locked', 'wasm-bindgen-cli-support'], { env }) ?? '';
  const sources = contentsOf('scripts/wasm-tool/main.rs', 'scripts/wasm-tool/panics.rs');
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const tool = join(cache, `wasm-tool-${digest(version, ...sources)}${suffix}`);
  if (!existsSync(tool)) {
    const quickToBuild = ['opt-level=0', 'debug=false', 'package.lzma-rust2.opt-level=2'];
    const settings = quickToBuild.flatMap((setting) => ['--config', `profile.dev.${setting}`]);
    run('cargo', ['build', '--locked', '-p', 'wasm-tool', '--example', 'wasm-tool', ...settings], { env });
    mkdirSync(cache, { recursive: true });
    copyFileSync(join(env.CARGO_TARGET_DIR ?? '', 'debug/examples', `wasm-tool${suffix}`), tool);
  }
  return tool;
}

/** The generated glue holds one instance for good. As a function, it can make another after a panic.
 * @param {string} glue */
function asFactory(glue) {
  const names = [...glue.matchAll(/^export (?:class|function) (\w+)/gm)].map((match) => match[1]);
  const body = glue.replace(/^export (?=class|function)/gm, '').replace(/^export \{.*\};?$/m, '');
  if (/^(export|import) /m.test(body))
    stop('The generated glue has a form that scripts/wasm.mjs does not know.');
  return `export default function createGlue() {
${body}
return { default: __wbg_init, initSync, ${names.join(', ')} };
}
`;
}

/** The playground and the package get all of the engine, built for speed. The embed is built for size. */
const BUILDS = {
  full: { profile: 'wasm', features: [], wasmOpt: ['-O2'] },
  embed: {
    profile: 'embed',
    features: ['--no-default-features', '--features', 'classics'],
    wasmOpt: [
      '--low-memory-unused',
      '--zero-filled-memory',
      // Long functions and scattered copies of one generic function both compress badly.
      '--one-caller-inline-max-function-size=40',
      '-Oz',
      '-Oz',
      '--reorder-functions-by-name',
    ],
  },
};

/** @param {NodeJS.ProcessEnv} env @param {keyof typeof BUILDS} name */
export async function buildWasm(env, name) {
  const { profile, features, wasmOpt } = BUILDS[name];
  const flags = [
    '-Ctarget-feature=+simd128',
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`,
  ];
  const target = ['--lib', '--crate-type', 'cdylib', '--target', WASM_TARGET, '--profile', profile];
  run('cargo', ['rustc', '--locked', ...target, ...features], {
    env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') },
  });

  const compiled = join(env.CARGO_TARGET_DIR ?? '', WASM_TARGET, profile, 'grundy_lab.wasm');
  const folder = join(root, 'www/generated', name);
  const stamp = join(folder, 'stamp');
  const tool = wasmTool(env);
  const recipe = contentsOf('scripts/wasm.mjs', 'scripts/pack.mjs', 'www/src/engine/packing.ts');
  const inputs = digest(readFileSync(compiled), tool, ...recipe);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;

  run(tool, ['glue', compiled, folder]);
  const wasm = join(folder, 'glue_bg.wasm');
  if (name === 'embed') run(tool, ['trap-on-panic', wasm]);
  run(process.execPath, [
    join(root, 'node_modules/binaryen/bin/wasm-opt'),
    ...wasmOpt,
    '--strip-producers',
    wasm,
    '-o',
    wasm,
  ]);
  const { base64, layout } = await pack(wasm, tool);
  const files = {
    'create-glue.js': asFactory(readFileSync(join(folder, 'glue.js'), 'utf8')),
    'create-glue.d.ts': "export default function createGlue(): typeof import('./glue.js');\n",
    'packed.js': `export const base64 = '${base64}';\nexport const layout = ${JSON.stringify(layout)};\n`,
    'packed.d.ts':
      "export const base64: string;\nexport const layout: import('../../src/engine/packing.ts').Layout;\n",
    stamp: inputs,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
}
