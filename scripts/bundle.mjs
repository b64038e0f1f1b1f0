// Writes dist/ from the TypeScript and the generated engine.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { ESBUILD_TARGET } from './floor/targets.mjs';
import { licences, packageFolders } from './licences.mjs';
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

/** A script for a <script> tag, which ends in the licences of all that is in it. Its syntax is far older than
 * the floor's, so that an older browser gets as far as saying that it is too old.
 * @param {string} entry @param {string[]} crates @param {esbuild.BuildOptions} [options] */
async function classicScript(entry, crates, options) {
  const { outputFiles, metafile } = await esbuild.build({
    ...common,
    target: 'es2017',
    logOverride: { bigint: 'silent' },
    entryPoints: [entry],
    ...options,
    write: false,
    metafile: true,
  });
  return `${outputFiles[0]?.text}/*!\n${licences([...packageFolders(metafile), ...crates])}\n*/\n`;
}

/** @param {string[]} crates */
async function buildPlayground(crates) {
  const icon = `data:image/svg+xml,${encodeURIComponent(read('www/icon.svg').trim())}`;
  const [before, after] = read('www/index.html')
    .replace('icon.svg', icon)
    .split('<script src="playground.js">');
  const shell = [`${before}<script>`, after];
  const body = await classicScript('www/src/startup/playground.ts', crates, {
    plugins: [sources],
    define: {
      OFFLINE_SHELL: JSON.stringify(shell),
      HUGO_SHORTCODE: JSON.stringify(read('www/hugo/grundy.html')),
    },
  });
  const script = `(function playground() {${body}})()`;
  writeFileSync(join(dist, 'playground.js'), script);
  if (/<!--|<\/script/i.test(script)) stop('The playground has text that would end an inline script.');
  writeFileSync(join(dist, 'offline.html'), shell.join(script));
}

/** @param {string[]} crates */
async function buildEmbed(crates) {
  const code = await classicScript('www/src/startup/script.ts', crates, {
    plugins: [sources, smallEngine],
  });
  writeFileSync(join(dist, 'grundy-lab.js'), code);
  writeFileSync(join(dist, 'embed.js'), await classicScript('www/src/embed/frame.ts', []));
  say(`dist/grundy-lab.js is ${(gzipSync(code).length / 1000).toFixed(1)} kB gzipped`);
}

/** @param {string[]} crates */
async function buildPackage(crates) {
  const entryPoints = { index: 'www/src/api.ts', elements: 'www/src/elements/index.ts' };
  const { metafile } = await esbuild.build({
    ...common,
    entryPoints,
    metafile: true,
    outdir: 'dist/package',
    format: 'esm',
    splitting: true,
    minify: false,
    packages: 'external',
    plugins: [sources],
  });
  writeFileSync(join(dist, 'package/LICENCES.txt'), licences([...packageFolders(metafile), ...crates]));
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

/** @param {string[]} crates The folders of the crates in the engine. */
export async function bundle(crates = []) {
  rmSync(dist, { recursive: true, force: true });
  for (const file of ['index.html', 'embed.html', 'example.html', 'icon.svg', 'hugo/grundy.html']) {
    mkdirSync(dirname(join(dist, file)), { recursive: true });
    copyFileSync(join(root, 'www', file), join(dist, file));
  }
  await Promise.all([buildPlayground(crates), buildEmbed(crates), buildPackage(crates)]);
}
