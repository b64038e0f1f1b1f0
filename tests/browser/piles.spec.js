// The pile board by real input. Winners follow from the theorems in docs/games.md, worked by hand.

import { centreOf, expect, PHONE, test } from './fixtures.js';

const TWO_PLAYERS = 'mode=play&opponent=human&reveal=none';

async function keys(page, ...all) {
  for (const key of all) await page.keyboard.press(key);
}

/** Each move is a pile, one of its stones, and the position that the click leaves. */
async function playByClicks(lab, ...moves) {
  for (const [pile, stone, after] of moves) {
    await lab.clickStone(pile, stone);
    await expect(lab.field).toHaveValue(after);
  }
}

async function startGame(lab) {
  await lab.press('Play');
  await lab.page.getByLabel('Opponent').selectOption('Two players');
}

test('Nim: a hover shows the move, a drag adjusts it or calls it off, and a click plays it', async ({
  lab,
  page,
}) => {
  await lab.open(`game=nim&position=3,7&${TWO_PLAYERS}`);
  await expect(lab.game.locator('.status')).toHaveText(/^Click a stone/);
  await page.mouse.move(...(await lab.spot(2, 5)));
  await expect(lab.part('preview')).toHaveText('Take 3 from pile 2, leaving 4.');
  await expect(lab.game.locator('.stone.moved')).toHaveCount(3);
  await expect(lab.button('Confirm')).toHaveCount(0);
  await page.mouse.move(0, 0);
  await expect(lab.part('preview')).toHaveCount(0);

  await lab.drag(await lab.spot(2, 5), [0, 0]);
  const first = await lab.spot(2, 1);
  await lab.drag(await lab.spot(2, 7), await lab.spot(2, 4));
  await expect(lab.field).toHaveValue('3 3');
  expect(await lab.property('moves')).toBe('2:3');
  expect(await lab.spot(2, 1)).toEqual(first);

  await page.keyboard.press('Control+z');
  await playByClicks(lab, [2, 1, '3 0'], [1, 1, '0 0']);
  await expect(lab.verdict).toContainText('Player 2 wins');
});

test('every stone is drawn up to 60, and a larger pile is played by its number', async ({ lab, page }) => {
  await lab.open(`game=nim&position=60,61&${TWO_PLAYERS}`);
  await expect(lab.game.locator('.stone[data-cell]')).toHaveCount(60);
  await lab.clickAt(await centreOf(lab.game.locator('.heap')));
  await keys(page, '9', 'Enter');
  await expect(lab.field).toHaveValue('60 9');
});

test('a subtraction game numbers its takes, and refuses any other', async ({ lab }) => {
  await lab.open(`game=take:1,3,4&position=7&${TWO_PLAYERS}`);
  await expect(lab.game.locator('.stone text')).toHaveText(['4', '3', '1']);
  await playByClicks(lab, [1, 6, '7']);
  await expect(lab.part('error')).toBeVisible();
  await playByClicks(lab, [1, 5, '4'], [1, 1, '0']);
  await expect(lab.verdict).toContainText('Player 2 wins');
});

test('Lasker’s Nim and Grundy’s game split at one click', async ({ lab }) => {
  await lab.open(`game=lasker&position=7&${TWO_PLAYERS}`);
  await playByClicks(lab, [1, 7, '6']);
  await lab.press('Split');
  await playByClicks(lab, [1, 5, '4 2']);
  await lab.open(`game=grundys-game&position=4&${TWO_PLAYERS}`);
  await playByClicks(lab, [1, 3, '4'], [1, 4, '3 1'], [1, 2, '1 2 1']);
  await expect(lab.verdict).toContainText('Player 2 wins');
});

test('a stone that stands for several moves goes through them', async ({ lab }) => {
  const rules = 'p(n) -> p(a) + p(n - k - a) for k in 1..2 for a in 0..n - k';
  await lab.open(`rules=${encodeURIComponent(rules)}&position=9&${TWO_PLAYERS}`);
  await lab.clickStone(1, 4);
  await expect(lab.part('preview')).toHaveText('Take 1 from pile 1, leaving 3 and 5.');
  await lab.clickStone(1, 4);
  await lab.press('Confirm');
  await expect(lab.field).toHaveValue('3 4');
});

test('the stairs by mouse and keyboard, with the odd ones lit only for the reason', async ({ lab, page }) => {
  await lab.open('game=staircase-nim&position=1,2,3');
  await expect(lab.game.locator('.counted small')).toHaveText(['Stair 1', 'Stair 3']);
  await playByClicks(lab, [3, 1, '1 2 1']);
  await expect(lab.verdict).toContainText('Second player wins');
  await startGame(lab);
  await expect(lab.game.locator('.counted')).toHaveCount(0);
  await playByClicks(lab, [3, 1, '1 3 0'], [2, 2, '3 1 0']);
  await page.getByRole('textbox', { name: 'Stair 2' }).focus();
  await keys(page, 'ArrowDown', 'Enter', 'ArrowLeft', '0', 'Enter');
  await expect(lab.verdict).toContainText('Player 2 wins');
});

test('Fibonacci Nim shows its blocks and its limit', async ({ lab, page }) => {
  await lab.open('game=fibonacci-nim&position=20');
  await expect(lab.game.locator('.block-size')).toHaveText(['13', '5', '2']);
  await playByClicks(lab, [1, 7, '7 6']);
  await keys(page, 'ArrowRight', '1');
  await expect(lab.verdict).toContainText('Second player wins');
  await keys(page, 'ArrowUp');
  await expect(lab.field).toHaveValue('7 2');
  await expect(lab.game.locator('.stone.beyond')).toHaveCount(5);
  await startGame(lab);
  await expect(lab.game.locator('.block-size')).toHaveCount(0);
  await playByClicks(lab, [1, 5, '7 2'], [1, 6, '5 4'], [1, 4, '3 4']);
  await lab.clickStone(1, 1);
  await expect(lab.verdict).toContainText('Player 1 wins');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Nim is edited and played by taps, and small stones wait for Confirm', async ({ lab }) => {
    await lab.open('game=nim&position=3,5');
    await expect(lab.game.locator('.status')).toHaveText(/^Tap/);
    await playByClicks(lab, [1, 5, '5 5']);
    await startGame(lab);
    await playByClicks(lab, [1, 1, '0 5'], [2, 1, '0 0']);
    await expect(lab.verdict).toContainText('Player 2 wins');

    await lab.open(`game=nim&position=60,60,60&${TWO_PLAYERS}`);
    await lab.clickStone(2, 31);
    await lab.press('Confirm');
    await expect(lab.field).toHaveValue('60 30 60');
  });

  test('Moore’s Nim takes from two piles, and no more', async ({ lab }) => {
    await lab.open('game=moore:2&position=2,2,3');
    await playByClicks(lab, [3, 2, '2 2 2']);
    await expect(lab.verdict).toContainText('Second player wins');
    await startGame(lab);
    for (const pile of [1, 2, 3]) await lab.clickStone(pile, 1);
    await expect(lab.button('Confirm')).toBeDisabled();
    await lab.clickStone(1, 1);
    await lab.press('Confirm');
    await expect(lab.field).toHaveValue('2 0 0');
    await lab.clickStone(1, 1);
    await lab.press('Confirm');
    await expect(lab.verdict).toContainText('Player 2 wins');
  });
});
