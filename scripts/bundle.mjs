// Writes dist/ from the TypeScript and the generated engine.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { minify } from 'terser';
import { ESBUILD_TARGET } from './floor/targets.mjs';
import { root, run, say, stop } from './run.mjs';

const dist = join(root, 'dist');

/** ASCII output reads the same whatever character set a host serves it as.
 * @satisfies {esbuild.BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ESBUILD_TARGET,
  charset: 'ascii',
  legalComments: 'none',
};

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');

/** Gives an imported style sheet as minified text, to be adopted. It also drops the indentation of templates.
 * @type {esbuild.Plugin} */
const sources = {
  name: 'sources',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild.build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0]?.text, loader: 'text' };
    });
    build.onLoad({ filter: /www[\\/]src.*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^ +/gm, ''),
      loader: 'ts',
    }));
  },
};

/** @type {esbuild.Plugin} */
const smallEngine = {
  name: 'small-engine',
  setup(build) {
    build.onResolve({ filter: /generated\/full\// }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace('/full/', '/embed/')),
    }));
  },
};

const NOTICE = '/*! Grundy Lab, MIT licence. Includes Lit, (c) Google LLC, BSD-3-Clause licence. */';

async function buildPlayground() {
  const icon = `data:image/svg+xml,${encodeURIComponent(read('www/icon.svg').trim())}`;
  const [before, after] = read('www/index.html')
    .replace('icon.svg', icon)
    .split('<script src="playground.js">');
  const shell = [`${before}<script>`, after];
  await esbuild.build({
    ...common,
    entryPoints: ['www/src/page/main.ts'],
    outfile: 'dist/playground.js',
    plugins: [sources],
    define: {
      OFFLINE_SHELL: JSON.stringify(shell),
      HUGO_SHORTCODE: JSON.stringify(read('www/hugo/grundy.html')),
    },
    banner: { js: `(function playground() {${NOTICE}` },
    footer: { js: '})()' },
  });
  const script = read('dist/playground.js');
  if (/<!--|<\/script/i.test(script)) stop('The playground has text that would end an inline script.');
  writeFileSync(join(dist, 'offline.html'), shell.join(script));
}

async function buildEmbed() {
  const plugins = [sources, smallEngine];
  // Lit warns when it is loaded twice, so a second load stops before it starts.
  const banner = {
    js: `${NOTICE}\nif (typeof customElements !== 'undefined' && !customElements.get('grundy-game')) {`,
  };
  const { outputFiles } = await esbuild.build({
    ...common,
    entryPoints: ['www/src/elements/index.ts'],
    write: false,
    plugins,
    banner,
    footer: { js: '}' },
  });
  // Terser finds 2 kB that esbuild leaves.
  const { code = '' } = await minify(outputFiles[0]?.text ?? '', {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true },
  });
  writeFileSync(join(dist, 'grundy-lab.js'), code);
  await esbuild.build({ ...common, entryPoints: ['www/src/embed/frame.ts'], outfile: 'dist/embed.js' });
  say(`dist/grundy-lab.js is ${(gzipSync(code).length / 1000).toFixed(1)} kB gzipped`);
}

async function buildPackage() {
  const entryPoints = { index: 'www/src/api.ts', elements: 'www/src/elements/index.ts' };
  await esbuild.build({
    ...common,
    entryPoints,
    outdir: 'dist/package',
    format: 'esm',
    splitting: true,
    minify: false,
    packages: 'external',
    plugins: [sources],
  });
  const declarations = [
    '--noEmit',
    'false',
    '--declaration',
    '--emitDeclarationOnly',
    '--stripInternal',
    '--noCheck',
  ];
  run('npx', ['tsc', ...declarations, '--rootDir', 'www', '--outDir', 'dist/package/types']);
  // Only the data types are needed. The glue's classes would ask a newer `lib` of every user.
  const [types = ''] = read('www/generated/full/glue.d.ts').split(
    /(?:\/\*\*(?:(?!\*\/)[^])*\*\/\s*)?export class /,
  );
  mkdirSync(join(dist, 'package/types/generated/full'), { recursive: true });
  writeFileSync(join(dist, 'package/types/generated/full/glue.d.ts'), types);
}

export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  for (const file of ['index.html', 'embed.html', 'example.html', 'icon.svg', 'hugo']) {
    cpSync(join(root, 'www', file), join(dist, file), { recursive: true });
  }
  await Promise.all([buildPlayground(), buildEmbed(), buildPackage()]);
}
