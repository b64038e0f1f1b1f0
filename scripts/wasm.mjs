// Compiles the engine, and writes it and its glue to www/generated.

import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cache, output, root, run, stop } from './run.mjs';
import { WASM_TARGET } from './setup.mjs';

/** @param {(string | Buffer)[]} contents */
const digest = (...contents) =>
  contents
    .reduce((hash, content) => hash.update(content), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);

/** The helper takes a minute to build, so clones share it.
 * @param {NodeJS.ProcessEnv} env */
function bindgenHelper(env) {
  const version = output('cargo', ['pkgid', '--locked', 'wasm-bindgen-cli-support'], { env }) ?? '';
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const helper = join(
    cache,
    `bindgen-${digest(version, readFileSync(join(root, 'scripts/bindgen/main.rs')))}${suffix}`,
  );
  if (!existsSync(helper)) {
    const quickToBuild = ['--config', 'profile.dev.opt-level=0', '--config', 'profile.dev.debug=false'];
    run('cargo', ['build', '--locked', '-p', 'bindgen', '--example', 'bindgen', ...quickToBuild], { env });
    mkdirSync(cache, { recursive: true });
    copyFileSync(join(env.CARGO_TARGET_DIR ?? '', 'debug/examples', `bindgen${suffix}`), helper);
  }
  return helper;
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
  full: { profile: 'wasm', rustc: [], wasmOpt: ['-O2'] },
  embed: { profile: 'embed', rustc: ['--cfg', 'embed'], wasmOpt: ['-Oz', '--converge'] },
};

/** @param {NodeJS.ProcessEnv} env @param {keyof typeof BUILDS} name */
export async function buildWasm(env, name) {
  const { profile, rustc, wasmOpt } = BUILDS[name];
  const flags = [
    '-Ctarget-feature=+simd128',
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`,
  ];
  const target = ['--lib', '--crate-type', 'cdylib', '--target', WASM_TARGET, '--profile', profile];
  run('cargo', ['rustc', '--locked', ...target, '--', ...rustc], {
    env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') },
  });

  const compiled = join(env.CARGO_TARGET_DIR ?? '', WASM_TARGET, profile, 'grundy_lab.wasm');
  const folder = join(root, 'www/generated', name);
  const stamp = join(folder, 'stamp');
  const inputs = digest(readFileSync(compiled), readFileSync(import.meta.filename));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;

  run(bindgenHelper(env), [compiled, folder]);
  const wasm = join(folder, 'glue_bg.wasm');
  run(process.execPath, [
    join(root, 'node_modules/binaryen/bin/wasm-opt'),
    ...wasmOpt,
    '--strip-producers',
    wasm,
    '-o',
    wasm,
  ]);
  // Compressed before base64, it costs almost nothing extra once the script is gzipped.
  const { zlibAsync } = await import('@gfx/zopfli');
  const packed = Buffer.from(await zlibAsync(readFileSync(wasm), { numiterations: 5 })).toString('base64');
  const files = {
    'create-glue.js': asFactory(readFileSync(join(folder, 'glue.js'), 'utf8')),
    'create-glue.d.ts': "export default function createGlue(): typeof import('./glue.js');\n",
    'packed.js': `export default '${packed}';\n`,
    'packed.d.ts': 'declare const packed: string;\nexport default packed;\n',
    stamp: inputs,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
}
