// A winning move in every game, by keyboard alone.

import { analyze, question } from 'grundy-lab';
import { searchKeys } from './key-search.js';
import { test } from './sight.js';
import { ALONE, gameOf } from './subjects.js';

const PLAYING = { mode: 'play', opponent: 'human' };

async function isLost(keys, position) {
  return (await analyze(gameOf(keys), position)).winner === 'second';
}

/** Shows a board, and keeps the positions that the reader's moves reach. */
const show = (page, properties) =>
  page.evaluate(async (given) => {
    window.reached = [];
    const game = window.put('grundy-game', given);
    game.addEventListener('move', ({ detail }) => window.reached.push(detail.position));
    await window.settled(game);
  }, properties);

const reached = (page) =>
  page.evaluate(async () => {
    await window.settled(document.querySelector('grundy-game'));
    return window.reached.pop();
  });

const sizeOf = (position) => (position.match(/\d+/g) ?? []).reduce((sum, each) => sum + Number(each), 0);

/** The smallest of a few, so that its winning move takes few keys. */
async function wonPosition({ keys }) {
  const asked = [1, 2, 3, 4, 5, 6].map((seed) => question(gameOf(keys), { ask: 'move', seed }));
  return (await Promise.all(asked))
    .map(({ position }) => position)
    .toSorted((a, b) => sizeOf(a) - sizeOf(b))[0];
}

test('Tab reaches every board, and P plays its winning move', async ({ blank: page, report }) => {
  for (const subject of ALONE) {
    const position = subject.known.move ? subject.keys.position : await wonPosition(subject);
    await show(page, { ...subject.keys, position, ...PLAYING, figure: 'board' });
    await page.keyboard.press('Tab');
    await page.keyboard.press('p');
    const after = await reached(page);
    report(subject.name, !(after !== undefined && (await isLost(subject.keys, after))) && `reaches ${after}`);
  }
});

/** Where the moves are in a menu, the first few of two parts are tried in turn. */
async function winsByMenu(page, { keys }, position) {
  const tries = [[], ['ArrowRight']].flatMap((toPart) => [1, 2, 3].map((entry) => ({ toPart, entry })));
  for (const { toPart, entry } of tries) {
    await page.reload();
    await show(page, { ...keys, position, ...PLAYING, figure: 'board', reveal: 'none' });
    if ((await page.locator('.move-choice select').count()) === 0) return false;
    const downs = Array.from({ length: entry }, () => 'ArrowDown');
    for (const key of ['Tab', ...toPart, 'Tab', ...downs, 'Tab', 'Tab', 'Enter'])
      await page.keyboard.press(key);
    const after = await reached(page);
    if (after !== undefined && (await isLost(keys, after))) return true;
  }
  return false;
}

/** Real keys decide. What the search finds, it finds with imitated ones, which do not always do the same. */
async function winsByKeys(page, { keys }, position) {
  const properties = { ...keys, position, ...PLAYING, figure: 'board', reveal: 'none' };
  const found = await page.evaluate(searchKeys, { properties, game: gameOf(keys) });
  await page.reload();
  await show(page, properties);
  for (const key of found ?? []) await page.keyboard.press(key);
  const after = await reached(page);
  return after !== undefined && isLost(keys, after);
}

for (const subject of ALONE) {
  test(`${subject.name}: the board’s own keys make a winning move @slow`, async ({ blank: page, report }) => {
    const seeded = await question(gameOf(subject.keys), { ask: 'move', seed: 1 });
    const positions = [
      await wonPosition(subject),
      ...(subject.known.move ? [subject.keys.position] : []),
      seeded.position,
    ];
    for (const position of positions) if (await winsByMenu(page, subject, position)) return;
    for (const position of positions) if (await winsByKeys(page, subject, position)) return;
    report(positions.join('; '), 'no winning move was made');
  });
}
