// A post of thirty figures, scrolled from top to bottom, beside the same post with thirty still images.

import { join } from 'node:path';
import { launchChromium } from '../scripts/browsers.mjs';
import { root } from '../scripts/run.mjs';
import { serve } from '../scripts/serve.mjs';
import { median, ms, printTable } from './harness.mjs';

const RUNS = 5;
/** In pixels a frame: a brisk flick. */
const SPEED = 30;
const VIEWPORT = { width: 1280, height: 720 };

const KINDS = [
  'figure="board" controls="none" position="3 5 7"',
  'figure="blocks" position="3 5 7"',
  'figure="why" controls="none" game="simple-nim"',
  'figure="slots" game="kayles" position="7"',
  'figure="board" mode="play" reveal="none" game="coin-grid"',
  'figure="fill" game="take:1,3,4" position="9"',
  'figure="table" game="e-and-d"',
  'figure="options" position="2 3"',
  'figure="board" controls="direct" game="wythoff"',
  'figure="graph" position="1 2"',
];
const FIGURES = [...KINDS, ...KINDS, ...KINDS].map((each) => `<grundy-game ${each}></grundy-game>`);
const PARAGRAPH = `<p>${'A position is lost if every move leads to a won one. '.repeat(9)}</p>`;

const post = (figures, script = '') =>
  `<!doctype html><body style="width: 640px; margin: auto; font: 18px/1.6 serif">${script}${figures.map((each) => PARAGRAPH + each).join('')}`;

/** Runs in the page. */
async function scrollThrough(speed) {
  const longTasks = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  const frames = [];
  let last = await new Promise(requestAnimationFrame);
  while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
    scrollBy(0, speed);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return { frames, longTasks: longTasks.length + observer.takeRecords().length };
}

const [server, browser] = [await serve(join(root, 'dist'), 0), await launchChromium()];

async function open(html) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.route('**/post.html', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(`${server.url}post.html`);
  await page.locator('.solo, img').first().waitFor();
  // A new page's processes are still starting up.
  await page.waitForTimeout(700);
  return page;
}

async function measure(html) {
  const page = await open(html);
  const started = await page.locator('.solo').count();
  const { frames, longTasks } = await page.evaluate(scrollThrough, SPEED);
  await page.close();
  const sorted = frames.toSorted((a, b) => a - b);
  const slow = sorted[Math.floor(sorted.length * 0.95)];
  return { started, usual: median(frames), slow, worst: sorted.at(-1), longTasks };
}

/** Each figure as a PNG of itself. */
async function imagesOf(html) {
  const page = await open(html);
  const images = [];
  for (const figure of (await page.locator('grundy-game').all()).slice(0, KINDS.length)) {
    await figure.scrollIntoViewIfNeeded();
    await figure.locator('.showing > *').first().waitFor();
    images.push(`<img src="data:image/png;base64,${(await figure.screenshot()).toString('base64')}">`);
  }
  await page.close();
  return FIGURES.map((_, index) => images[index % images.length]);
}

const live = post(FIGURES, '<script src="grundy-lab.js" defer></script>');
const posts = [
  { name: 'Figures', html: live, runs: [] },
  { name: 'Images', html: post(await imagesOf(live)), runs: [] },
];
for (let round = 0; round < RUNS; round++) {
  for (const { html, runs } of posts) runs.push(await measure(html));
}
await browser.close();
server.close();

printTable(
  `Scrolling through ${FIGURES.length} figures`,
  ['Post', 'Started before a scroll', 'Median frame', '95th percentile', 'Worst frame', 'Long tasks'],
  posts.map(({ name, html, runs }) => {
    const of = (key) => median(runs.map((run) => run[key]));
    const times = ['usual', 'slow', 'worst'].map((key) => ms(of(key)));
    return [name, html === live ? of('started') : '', ...times, of('longTasks')];
  }),
);
