// Tables from rules beside plain C++, and whether the page stays responsive while the lab works.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openChromium } from './chromium.mjs';
import { grundy, ms, mustAgree, peer, printTable, race, scratch, times } from './harness.mjs';

const SIMPLE_NIM = `pile(n) -> pile(n - k) for k in 1..n
pile(n) -> pile(a) + pile(b) + pile(n - a - b) for a in 1..n / 3, b in a..(n - a) / 2`;
const E_AND_D = 'pair(a, b) -> pair(k, p - k) for p in [a, b], k in 1..p - 1';
const SQUARES = 'pile(n) -> pile(n - k * k) for k in 1..isqrt(n)';

const chromium = await openChromium();

const tables = [];
for (const [name, rules, to, source] of [
  ['A Simple Nim', SIMPLE_NIM, 1000, 'table_simple_nim'],
  ['E&D', E_AND_D, 256, 'table_e_and_d'],
  ['Take a square', SQUARES, 100_000, 'table_squares'],
]) {
  const file = join(scratch, 'game.rules');
  writeFileSync(file, rules);
  const [ours, theirs] = race(
    [
      [grundy, 'table', file, '--to', String(to)],
      [peer(source), String(to)],
    ],
    { runs: 7 },
  );
  const wasm = await chromium.time('table', { rules }, { to });
  mustAgree(name, ours.output, theirs.output);
  mustAgree(`${name} in wasm`, wasm.result.values.join(), theirs.output.match(/\d+$/gm).join());
  const beside = ({ time }) => `${ms(time)} (${times(time / theirs.time)})`;
  tables.push([name, to.toLocaleString('en'), ms(theirs.time), beside(ours), beside(wasm)]);
}
printTable(
  'Tables from rules, and their times as multiples of C++',
  ['Game', 'To', 'C++', 'grundy', 'Chromium'],
  tables,
);

/** Runs in the page. The browser reports every task that blocks it for 50 ms or more. */
async function longTasks(fragment) {
  const [tasks, start] = [[], performance.now()];
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map((task) => [task.startTime - start, task.duration])),
  ).observe({ type: 'longtask' });
  location.hash = fragment;
  await new Promise((resolve) => setTimeout(resolve, 8000));
  return tasks;
}

const given = (rules) => `rules=${encodeURIComponent(rules)}`;
const blocking = [];
for (const [name, fragment] of [
  ['A Simple Nim and its pattern', `view=lab&${given(SIMPLE_NIM)}&to=2000`],
  ['E&D as a heat map', `view=lab&${given(E_AND_D)}&to=1000`],
  ['Take a square, with no pattern', `view=lab&${given(SQUARES)}&to=1000000`],
  ['A million values of 0.6, plotted', 'view=lab&game=octal:0.6&to=1000000&show=picture'],
  ['Endless growth', `view=lab&${given('p(n) -> p(n + 1)')}`],
  ['A pile of 10^18 on the board', `${given(SIMPLE_NIM)}&position=1e18,7`],
]) {
  const page = await chromium.open('index.html');
  await page.locator('.surface').waitFor();
  await page.waitForTimeout(700);
  const tasks = await page.evaluate(longTasks, fragment);
  await page.close();
  const longest = (isFirstDraw) => {
    const durations = tasks.filter(([at]) => at < 500 === isFirstDraw).map((task) => task[1]);
    return durations.length > 0 ? `${durations.length}, up to ${ms(Math.max(...durations))}` : 'None';
  };
  blocking.push([name, longest(true), longest(false)]);
}
printTable(
  'Tasks of 50 ms or more',
  ['Work', 'In the first half second', 'From then to eight seconds'],
  blocking,
);
await chromium.close();
