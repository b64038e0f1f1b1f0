// Writes dist/ from the TypeScript and the generated engine.

import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { root } from './run.mjs';

const dist = join(root, 'dist');
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: 'es2022',
  charset: /** @type {const} */ ('ascii'),
};

/** Gives an imported style sheet as minified text, for a shadow root to adopt.
 * @type {esbuild.Plugin} */
const cssAsText = {
  name: 'css-as-text',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild.build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0]?.text, loader: 'text' };
    });
  },
};

export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const file of ['index.html', 'icon.svg']) cpSync(join(root, 'www', file), join(dist, file));
  await esbuild.build({
    ...common,
    entryPoints: ['www/src/styles/page.css'],
    outfile: 'dist/playground.css',
  });
  await esbuild.build({
    ...common,
    entryPoints: ['www/src/page/main.ts'],
    outfile: 'dist/playground.js',
    plugins: [cssAsText],
  });
}
