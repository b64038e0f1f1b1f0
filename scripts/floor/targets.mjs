// The oldest browsers that must work, from `browserslist` in package.json.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.mjs';

/** Where MDN's data and esbuild have other names for a browser.
 * @type {Record<string, { mdn: string, esbuild: string }>} */
const OTHER_NAMES = { ios_saf: { mdn: 'safari_ios', esbuild: 'ios' } };

/** @type {string[]} */
const queries = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).browserslist;

export const FLOOR = queries.map((query) => {
  const [name = '', version = ''] = query.split(' >= ');
  return { mdn: name, esbuild: name, ...OTHER_NAMES[name], version };
});

export const ESBUILD_TARGET = FLOOR.map(({ esbuild, version }) => esbuild + version);
