// From an input event to the end of the frame that shows it, in the playground.

import { launchChromium } from '../scripts/browsers.mjs';
import { median, ms, playground, printTable, seeded, times } from './harness.mjs';

const piles = (most) => (count, seed) => seeded(count, most, seed).join(' ');
const coins = (count, seed) => {
  const side = Math.round(Math.sqrt(count));
  return seeded(side * side, 2, seed)
    .map((face, index) => 'HT'[face - 1] + (index % side === side - 1 ? '\n' : ''))
    .join('');
};

const BOARDS = [
  ['e-and-d', 20_000, piles(2e9)],
  ['coin-grid', 10_000, coins],
  ['moving-pebbles', 100_000, piles(1e9)],
  ['simple-nim', 1_000_000, piles(1e9)],
];

/** Runs in the page. The event is sent as a frame begins, so the time is work, not waiting for the display. */
async function timeInput({ texts, edits }) {
  const game = document.querySelector('grundy-game');
  const root = game.shadowRoot;
  const timed = async (act) => {
    await new Promise((resolve) => setTimeout(resolve, 30));
    await new Promise(requestAnimationFrame);
    let changed = false;
    game.addEventListener('change', () => (changed = true), { once: true });
    const start = performance.now();
    act();
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    if (!changed || game.error) throw new Error('The input changed nothing.');
    return performance.now() - start;
  };
  const replacing = [];
  for (const text of texts) {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    root.querySelector('textarea').select();
    replacing.push(
      await timed(() =>
        root
          .querySelector('textarea')
          .dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true })),
      ),
    );
  }
  const press = (selector, key) =>
    root.querySelector(selector).dispatchEvent(new KeyboardEvent('keydown', { key }));
  const editing = [];
  const isGrid = game.game === 'coin-grid';
  if (isGrid) root.querySelector('.zoom .accent').click();
  if (isGrid) root.querySelector('.viewport').focus();
  if (isGrid) press('.viewport', 'ArrowDown');
  for (let edit = 0; edit < edits; edit++) {
    editing.push(await timed(() => (isGrid ? press('.viewport', ' ') : press('.size input', 'ArrowUp'))));
  }
  return { replacing, editing };
}

const browser = await launchChromium();
async function measure(game, texts, edits) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${playground}#game=${game}`);
  await page.locator('.surface').waitFor();
  const { replacing, editing } = await page.evaluate(timeInput, { texts, edits });
  await page.close();
  return {
    replace: median(replacing),
    edit: median(editing),
    slow: editing.toSorted((a, b) => a - b)[Math.floor(edits * 0.9)],
  };
}

const rows = [];
for (const [game, size, position] of BOARDS) {
  const texts = (count, many) => Array.from({ length: many }, (_, seed) => position(count, seed + 1));
  const contest = await measure(game, texts(size, 5), 40);
  const tenfold = await measure(game, texts(size * 10, size < 1e6 ? 3 : 1), 10);
  const growth = `${times(tenfold.edit / contest.edit)}, ${times(tenfold.replace / contest.replace)}`;
  rows.push([
    game,
    size.toLocaleString('en'),
    ms(contest.edit),
    ms(contest.slow),
    ms(contest.replace),
    growth,
  ]);
}
await browser.close();
printTable(
  'The playground',
  ['Game', 'Size', 'One edit', '90th percentile', 'Replacing it all', 'Growth at ten times the size'],
  rows,
);
