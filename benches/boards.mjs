// One edit on each board, at about the largest size that it draws: from a keystroke in the position field to the end of the frame.

import { launchChromium } from '../scripts/browsers.mjs';
import { median, ms, playground, printTable, seeded } from './harness.mjs';

const EDITS = 30;

const list = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join(' ');
const arrows = (count) => list(count, (i) => `${i >> 1}>${(i >> 1) + 1 + (i % 2) * 3}`);
const branches = (count) =>
  seeded(count, 1e6)
    .map((n, i) => `${Math.max(0, i - (n % 12))}-${i + 1}`)
    .join(' ');
const grid = (side, last) => `${'HT'.repeat(side / 2)}/`.repeat(side - 1) + 'H'.repeat(side - 1) + last;

/** The edit goes to and fro between two positions. */
const BOARDS = [
  ['nim', '3 piles of 60', '60 59 58', '60 59 57'],
  ['staircase-nim', '8 stairs of 12', list(8, () => 12), `${list(7, () => 12)} 11`],
  ['fibonacci-nim', '60 stones', '60 59', '59 58'],
  ['moore:2', '4 piles of 10', '10 10 10 9', '10 10 9 8'],
  ['kayles', '100 pins', '40 30 30', '40 30 29'],
  ['nimble', '8 coins, 40 squares', '3 8 13 19 22 28 33 40', '3 8 13 19 22 28 34 40'],
  ['wythoff', '30 × 20', '30 20', '29 20'],
  ['chomp', '10 × 12', list(10, () => 12), `${list(9, () => 12)} 11`],
  ['mock-turtles', '12 coins', '3 4 7 12', '3 4 8 12'],
  ['rugs', '12 × 12', grid(12, 'T'), grid(12, 'H')],
  ['graph', '40 edges', `${arrows(40)} @0`, `${arrows(40)} 0>7 @0`],
  ['hackenbush', '60 edges', branches(60), `${branches(60)} 3-9`],
];

/** Runs in the page. The event is sent as a frame begins, so the time is work, not waiting for the display. */
async function timeEdits({ texts, edits }) {
  const game = document.querySelector('grundy-game');
  const field = game.shadowRoot.querySelector('textarea');
  const took = [];
  for (let edit = 0; edit < edits; edit++) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    field.value = texts[(edit + 1) % 2];
    field.dispatchEvent(new Event('input'));
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    took.push(performance.now() - start);
    if (game.error || game.position !== field.value) throw new Error('The edit was not made.');
  }
  return took;
}

const browser = await launchChromium();
const rows = [];
for (const [game, size, ...texts] of BOARDS) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${playground}#game=${game}&position=${encodeURIComponent(texts[0])}`);
  await page
    .getByText(/player wins/)
    .first()
    .waitFor();
  const took = await page.evaluate(timeEdits, { texts, edits: EDITS });
  const isDrawn = (await page.locator('.board .number-board').count()) === 0;
  rows.push([
    game,
    isDrawn ? size : `${size}, as numbers`,
    ms(median(took)),
    ms(took.toSorted((a, b) => a - b)[EDITS * 0.9]),
  ]);
  await page.close();
}
await browser.close();
printTable('One edit on each board', ['Game', 'Size', 'Median', '90th percentile'], rows);
