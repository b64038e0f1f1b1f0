// Sums of different games, and misère play. Kayles' values are those of OEIS A002186: 0 1 2 3 1 4 3 2.

import { centreOf, expect, PHONE, test } from './fixtures.js';

const add = (lab, title) => lab.choose('Variants', title);
const stoneOn = (lab, board, pile, stone) =>
  lab
    .part('board')
    .nth(board - 1)
    .locator(`.stone[data-cell="${pile - 1}"][data-level="${stone - 1}"]`);

test('another game joins the board, and leaves it again', async ({ lab, page }) => {
  await lab.open('game=nim&position=3,5');
  await add(lab, 'Kayles');
  await expect(lab.part('board')).toHaveCount(2);
  await expect(lab.field).toHaveValue(/^nim\(3 5\) \+ kayles\(/);
  await lab.field.fill('nim(3 5) + kayles(7)');
  await expect(lab.part('total')).toContainText(String(3 ^ 5 ^ 2));
  await expect(lab.verdict).toHaveCount(1);

  await expect(page).toHaveURL(/kayles%287%29/);
  await page.reload();
  await expect(lab.field).toHaveValue('nim(3 5) + kayles(7)');
  await page.getByRole('button', { name: /^Remove .*Nim/ }).click();
  await expect(lab.part('board')).toHaveCount(1);
  await expect(lab.part('total')).toContainText('2');
  await lab.press('Undo');
  await expect(lab.field).toHaveValue('nim(3 5) + kayles(7)');
});

test('the game that was added to is still there', async ({ lab, page }) => {
  await lab.open('game=nim');
  await lab.field.fill('9 4');
  await add(lab, 'Coin grid');
  await expect(page).toHaveURL(/game=sum/);
  await page.getByRole('link', { name: 'Nim', exact: true }).click();
  await expect(lab.field).toHaveValue('9 4');
});

test('one opponent answers on whichever board wins', async ({ lab }) => {
  await lab.open('game=sum&position=nim(2)+kayles(2)&mode=play');
  await lab.clickAt(await centreOf(stoneOn(lab, 1, 1, 1)));
  await expect.poll(() => lab.property('moves')).toMatch(/^1\/1:0 2\/1:/);
  await expect(lab.button('Play again')).toBeVisible();
  await expect(lab.verdict).toContainText('The computer wins');
});

test('huge parts of different games are proved', async ({ lab }) => {
  await lab.open('game=sum&position=nim(1e18)+kayles(1e18)');
  // 10^18 is 4 modulo 12, where Kayles' period has a 1.
  await expect
    .poll(() => lab.property('analysis'))
    .toMatchObject({ value: String((10n ** 18n) ^ 1n), basis: 'proved' });
});

test('a mistake in one term names its place, and keeps the text', async ({ lab }) => {
  await lab.open('game=sum');
  await lab.field.fill('nim(3 5) + kayles(x)');
  await expect.poll(() => lab.game.evaluate(({ error }) => [error?.line, error?.column])).toEqual([1, 19]);
  await expect(lab.field).toHaveValue('nim(3 5) + kayles(x)');
});

test('in misère play the last move loses, and there are no values', async ({ lab, page }) => {
  await lab.open('game=nim&position=1,1');
  await expect(lab.verdict).toContainText('Second player wins');
  await lab.choose('Variants', 'Misère: the last move loses');
  await expect(lab.verdict).toContainText('First player wins');
  await expect(lab.part('rule')).toContainText('last move loses');
  await expect(lab.part('total')).toHaveCount(0);
  await expect(lab.part('value')).toHaveCount(0);

  await expect(page).toHaveURL(/ending=misere/);
  await page.reload();
  await lab.press('Play');
  await lab.clickStone(1, 1);
  await expect(lab.verdict).toContainText('You win');
});

test('misère play is in sight while it is on, and a key ends it there', async ({ lab, page }) => {
  await lab.open('game=nim&position=1,1&ending=misere');
  await lab.button('Misère').press('Enter');
  await expect(lab.verdict).toContainText('Second player wins');
  await expect(lab.button('Misère')).toHaveCount(0);
  await expect(page.getByRole('combobox', { name: 'Variants' })).toBeFocused();
});

test('another ending or another game begins play again, and Undo returns', async ({ lab }) => {
  await lab.open('game=nim&position=1,2&mode=play&opponent=human&moves=1:0');
  await lab.choose('Variants', 'Misère: the last move loses');
  await expect(lab.field).toHaveValue('1 2');
  await lab.press('Undo');
  await expect(lab.verdict).toContainText('Player 2 to move');
  await add(lab, 'Kayles');
  await expect(lab.field).toHaveValue(/^nim\(1 2\)/);
});

test('a sum can be typed on any board, and one click removes a game that is not in hand', async ({
  lab,
  page,
}) => {
  await lab.open('game=nim');
  await lab.field.fill('nim(2) + coin-grid(HT)');
  await expect(lab.part('board')).toHaveCount(2);
  const remove = page.getByRole('button', { name: /^Remove .*Coin grid/ });
  await page.mouse.click(...(await centreOf(remove)), { delay: 100 });
  await expect(lab.field).toHaveValue('2');
});

test('misère play skips the values when revealed, and has a graph of winners', async ({ lab, page }) => {
  await lab.open('game=kayles&position=2&ending=misere&reveal=winner');
  await page.keyboard.press('r');
  expect(await lab.property('reveal')).toBe('reason');
  await lab.tab('Graph');
  await lab.press('All');
  await expect(lab.panel.locator('.vertex-plate').filter({ hasText: 'P' })).toHaveText([/^\s*1\s*P\s*$/]);
});

test('the computer replies when its only move is at the end of a long loop', async ({ lab }) => {
  const rules = encodeURIComponent('p(n) -> p(0) for k in 1..n if k == n');
  await lab.open(`rules=${rules}&position=200000,200000&mode=play&starts=opponent`);
  await expect(lab.field).toHaveValue(/^(0 200000|200000 0)$/);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test('every kind of board fits in one sum', async ({ lab, page }) => {
    await lab.open('game=sum&position=e-and-d(3,8)+coin-grid(HHT/TTH)+ruler(2,5)+moving-pebbles(1,2,4)');
    await expect(lab.part('board')).toHaveCount(4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expect(lab.part('toolbar')).toBeInViewport();
  });

  test('in play, all of a few piles are on the board at once', async ({ lab }) => {
    await lab.open('game=sum&position=nim(3,5,7,2)+kayles(9,4)&mode=play&reveal=none');
    await expect(lab.game.locator('.pile-board .group')).toHaveCount(4);
  });
});
