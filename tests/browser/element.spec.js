// The element's attributes, properties and events.

import { expect } from './fixtures.js';
import { expectLive, NIM, SCRIPT, test } from './host.js';

test.beforeEach(async ({ page, post }) => {
  await post(`${SCRIPT}${NIM}<script>
    window.game = document.querySelector('grundy-game');
    window.seen = [];
    game.addEventListener('change', () => seen.push(game.shadowRoot.querySelector('[part=verdict] strong').textContent));
  </script>`);
  await page.waitForFunction(() => seen.length > 0);
});

test('several attributes make one update, announced once it is on screen', async ({ page }) => {
  const atOnce = await page.evaluate(() => {
    game.setAttribute('moves', 'r1c1');
    game.setAttribute('position', 'th');
    game.setAttribute('game', 'Coin-Grid');
    return game.analysis.position;
  });
  expect(atOnce).toBe('HH');
  expect(await page.evaluate(() => seen)).toEqual(['First player wins', 'Second player wins']);
  expect(await page.evaluate(() => [game.game, game.position, game.moves])).toEqual([
    'coin-grid',
    'TH',
    'r1c1',
  ]);
});

test('the user’s moves show in properties, never in attributes or the address', async ({ page }) => {
  await expectLive(page.locator('grundy-game'));
  expect(
    await page.evaluate(() => [game.position, game.moves, game.hasAttribute('moves'), location.hash]),
  ).toEqual(['3 5 7', '1:2', false, '']);
  await page.getByRole('textbox', { name: 'Pile 2' }).fill('9');
  expect(await page.evaluate(() => [game.position, game.moves, game.getAttribute('position')])).toEqual([
    '2 9 7',
    '',
    '3 5 7',
  ]);
  expect(await page.evaluate(() => (game.setAttribute('position', '3 5 7'), game.analysis.position))).toBe(
    '3 5 7',
  );
});

test('a new game or position clears the moves', async ({ page }) => {
  const set = (properties) =>
    page.evaluate((all) => (Object.assign(game, all).analysis, [game.position, game.moves]), properties);
  expect(await set({ moves: '1:0' })).toEqual(['3 5 7', '1:0']);
  expect(await set({ game: 'simple-nim' })).toEqual(['3 5 7', '']);
  expect(await set({ moves: '1:0' })).toEqual(['3 5 7', '1:0']);
  expect(await set({ position: '4' })).toEqual(['4', '']);
  expect((await set({ game: 'coin-grid' }))[0]).toMatch(/^[HT/]+$/);
});

test('during an error the analysis is null, and the text can be mended', async ({ page }) => {
  await page.evaluate(() => (game.position = '3 five'));
  expect(await page.evaluate(() => [game.analysis, game.error.code, game.position, seen.at(-1)])).toEqual([
    null,
    'not_a_number',
    '3 five',
    'No answer',
  ]);
  await page.getByRole('textbox', { name: 'Position' }).fill('3 5');
  expect(await page.evaluate(() => [game.analysis.value, game.error])).toEqual(['6', null]);
});

test('the host chooses the language, the theme, the colours and the panels', async ({ page }) => {
  await page.addStyleTag({
    content:
      'grundy-game { --grundy-accent: rgb(1, 2, 3) } grundy-game::part(verdict) { outline-width: 7px; outline-style: solid }',
  });
  await page.evaluate(() => {
    document.documentElement.lang = 'zh-CN';
    Object.assign(game, { theme: 'dark', panels: 'mex moves', playground: 'javascript:alert(1)' });
  });
  await expect(page.getByRole('tab')).toHaveText(['mex', '棋谱']);
  await expect(page.locator('[part=best-move]')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(page.locator('[part=verdict]')).toHaveCSS('outline-width', '7px');
  await expect(page.locator('[part=verdict]')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByRole('link')).toHaveCount(0);
  await page.evaluate(() => (game.lang = 'en'));
  await expect(page.getByRole('tab')).toHaveText(['Mex', 'Moves']);
});
