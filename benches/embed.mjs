// The two scripts for posts: how large they are, and how soon they show a verdict.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../scripts/browsers.mjs';
import { root } from '../scripts/run.mjs';
import { serve } from '../scripts/serve.mjs';
import { firstVerdict } from './first-verdict.mjs';
import { median, ms, printTable } from './harness.mjs';

const RUNS = 9;

const dist = join(root, 'dist');
const [server, browser] = [await serve(dist, 0), await launchChromium()];
const scripts = ['grundy-lab.core.js', 'grundy-lab.js'].map((name) => ({ name, times: [] }));
for (let round = 0; round < RUNS; round++) {
  for (const { name, times } of scripts) times.push(await firstVerdict(browser, server.url + name));
}
await browser.close();
server.close();

const kilobytes = (name) => `${(gzipSync(readFileSync(join(dist, name))).length / 1000).toFixed(0)} kB`;
printTable(
  'The embed',
  ['Script', 'Gzipped', 'First verdict'],
  scripts.map(({ name, times }) => [name, kilobytes(name), ms(median(times))]),
);
