// The built package and playground, in Chromium.

import { join } from 'node:path';
import { launchChromium } from '../scripts/browsers.mjs';
import { root } from '../scripts/run.mjs';
import { serve } from '../scripts/serve.mjs';
import { median } from './harness.mjs';

const RUNS = 3;

/** Runs in the page. */
async function timeCall([name, ...args]) {
  const api = await import('/package/index.js');
  await api.games(); // Loads the engine.
  // A new page's processes are still starting up.
  await new Promise((resolve) => setTimeout(resolve, 700));
  const start = performance.now();
  const result = await api[name](...args);
  return { time: performance.now() - start, result };
}

export async function openChromium() {
  const [server, browser] = [await serve(join(root, 'dist'), 0), await launchChromium()];

  async function open(path) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(server.url + path);
    return page;
  }

  /** A call of the JS API. Each run has a new page, so that it finds no table left by the last. */
  async function time(...call) {
    const runs = [];
    for (let round = 0; round < RUNS; round++) {
      // The playground would compete for the processor, and any other page gives the same origin.
      const page = await open('icon.svg');
      runs.push(await page.evaluate(timeCall, call));
      await page.close();
    }
    return { result: runs[0].result, time: median(runs.map((run) => run.time)) };
  }

  return { open, time, close: () => browser.close().then(() => server.close()) };
}
