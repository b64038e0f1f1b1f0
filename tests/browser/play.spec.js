// Whole games by real input.

import { centreOf, expect, PHONE, test } from './fixtures.js';

async function confirm(lab, sentence, after) {
  await expect(lab.part('preview')).toHaveText(sentence);
  await lab.press('Confirm');
  await expect(lab.field).toHaveValue(after);
}

test('Nim against the perfect opponent, with the review and a retry', async ({ lab }) => {
  await lab.open('game=nim&position=1,3');
  await lab.press('Play');
  await expect(lab.part('best-move')).toHaveCount(0);
  await lab.clickStone(2, 3);
  await expect(lab.field).toHaveValue('1 1');
  await lab.clickStone(1, 1);
  await expect(lab.field).toHaveValue('0 0');
  await expect(lab.verdict).toContainText('The computer wins');
  await expect(lab.verdict).toContainText(
    'Move 1 gave the win away. This would have won: take 2 from pile 2',
  );

  await lab.press('Retry from there');
  await lab.clickStone(2, 2);
  await expect(lab.field).toHaveValue(/^(0 1|1 0)$/);
  await lab.clickStone((await lab.field.inputValue()).startsWith('1') ? 1 : 2, 1);
  await expect(lab.verdict).toContainText('You win');
});

test('A Simple Nim by keyboard alone, with announcements', async ({ lab, page }) => {
  await lab.open('game=simple-nim&position=7&mode=play&opponent=human&reveal=winner');
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  const spoken = lab.game.getByRole('status');
  for (let tabs = 0; tabs < 30 && !(await lab.size(1).evaluate((field) => field.matches(':focus'))); tabs++)
    await keys('Tab');
  await keys('s', 'ArrowUp', 'Shift+ArrowUp');
  await expect(lab.part('preview')).toHaveText('Split pile 1 into 1, 2 and 4.');
  await keys('Enter');
  await expect(spoken).toContainText(
    'Player 1: split pile 1 into 1, 2 and 4. Player 2 to move. Player 2 wins with best play',
  );
  await keys('s', 'ArrowDown', 'Enter', 'ArrowRight', '0', 'Enter', 'ArrowRight', 'ArrowDown', 'Escape');
  await expect(lab.field).toHaveValue('0 0 4');
  await keys('0', 'Enter');
  await expect(spoken).toContainText('Player 2: take all of pile 3. Player 2 wins');
  await keys('Control+z');
  await expect(lab.field).toHaveValue('0 0 4');
});

test('a split in three by clicks', async ({ lab }) => {
  await lab.open('game=simple-nim&position=9,2&mode=play&opponent=human');
  await lab.press('Split');
  await lab.clickStone(2, 2);
  await expect(lab.part('error')).toContainText('needs at least one stone');
  await lab.clickStone(1, 6);
  await lab.clickStone(1, 3);
  await confirm(lab, 'Split pile 1 into 2, 3 and 4.', '2 3 4 2');
});

test('E&D when the computer starts', async ({ lab }) => {
  await lab.open('game=e-and-d&position=3,1&mode=play&starts=opponent&reveal=none');
  await expect(lab.field).toHaveValue('1 2');
  await lab.clickStone(1, 1);
  await expect(lab.part('error')).toContainText('needs at least one stone');
  await lab.clickStone(2, 2);
  await expect(lab.field).toHaveValue('1 1');
  await expect(lab.verdict).toContainText('You win');
  await expect(lab.verdict).toContainText('The computer never had a winning move');
});

test('the coin grid, with each broken rule named', async ({ lab }) => {
  await lab.open('game=coin-grid&position=THH/HTT&mode=play&opponent=human&reveal=none');
  await lab.clickCoin(1, 2);
  await expect(lab.part('error')).toContainText('must show tails');
  await lab.clickCoin(2, 1);
  await expect(lab.part('error')).toContainText('must include row 2, column 2');
  await lab.press('Cancel');
  await lab.clickCoin(1, 1);
  await lab.drag(await centreOf(lab.coin(2, 2)), await centreOf(lab.coin(2, 3)));
  await expect(lab.part('error')).toContainText('row 1, column 1 is cut off');
  await lab.clickCoin(1, 2);
  await confirm(lab, 'Flip 4 coins, with the pivot in row 2, column 3.', 'HTH/HHH');

  await lab.page.getByRole('grid').focus();
  for (const key of ['ArrowDown', 'ArrowUp', 'Space', 'Enter']) await lab.page.keyboard.press(key);
  await expect(lab.verdict).toContainText('Player 2 wins');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Moving Pebbles by touch', async ({ lab }) => {
    await lab.open('game=moving-pebbles&position=1,2,4&mode=play&opponent=human&reveal=none');
    await lab.clickStone(3, 3);
    await lab.clickStone(1, 1);
    await lab.clickStone(2, 1);
    await expect(lab.part('error')).toContainText('must leave the game');
    await lab.clickStone(3, 1);
    await confirm(lab, 'Remove 2 from pile 3, then move 1 to pile 1 and 1 to pile 2.', '2 3 0');
    await lab.clickStone(2, 1);
    await confirm(lab, 'Take all of pile 2.', '2 0 0');
    await lab.clickStone(1, 1);
    await confirm(lab, 'Take all of pile 1.', '0 0 0');
    await expect(lab.verdict).toContainText('Player 1 wins');
  });
});

test('the move list, undo and redo are kept in the link', async ({ lab, page }) => {
  await lab.open(
    'game=simple-nim&position=7,3&moves=1:1+2+4%204:0%203:3&mode=play&opponent=human&panel=moves',
  );
  await lab.press('Undo');
  await page.reload();
  await expect(lab.field).toHaveValue('1 2 4 0');
  await lab.press('Redo');
  await expect(lab.field).toHaveValue('1 2 3 0');
  await lab.panel.getByRole('button', { name: 'split pile 1' }).click();
  await expect(lab.field).toHaveValue('1 2 4 3');
  await expect(page).toHaveURL(/position=7,3&moves=1:1\+2\+4&undone=4:0%203:3&/);
});

test('undo steps over the computer’s reply', async ({ lab }) => {
  await lab.open('game=nim&position=4,4&moves=1:2&mode=play');
  await expect(lab.field).toHaveValue('2 2');
  await lab.press('Undo');
  await expect(lab.field).toHaveValue('4 4');
  await lab.press('Redo');
  await expect(lab.field).toHaveValue('2 2');
});

test('hints come in steps, and end with the move', async ({ lab }) => {
  await lab.open('game=nim&position=1,2,7&mode=play&reveal=none');
  for (const words of [
    'You win with best play',
    'Look at pile 3',
    'highest 1 is worth 4',
    'Take 4 from pile 3',
  ]) {
    await expect(lab.verdict).not.toContainText(words);
    await lab.press('Hint');
    await expect(lab.verdict).toContainText(words);
  }
});

test('the other winning moves can be stepped through', async ({ lab }) => {
  await lab.open('game=simple-nim&position=7,8');
  await lab.press('Other wins');
  await expect(lab.verdict).toContainText('Take 1 from pile 2, leaving 7. This raises its value.');
  await expect(lab.verdict).toContainText('2 of 2');
  await lab.press('Make this move');
  await expect(lab.field).toHaveValue('7 7');
  await lab.field.fill('1e15 3');
  await lab.press('Other wins');
  await expect(lab.verdict).toContainText('partial list');
});

test('the reveal button carries on from the hints, and a hidden panel has its own', async ({ lab }) => {
  await lab.open('game=nim&position=3,5&mode=play&reveal=none&panel=table');
  await lab.press('Hint');
  await lab.press('Show values');
  await lab.press('Show reason');
  await expect(lab.panel).toContainText('The highest column');
  await lab.open('game=nim&position=3,5&reveal=none&panel=mex');
  await lab.press('Show it');
  await expect(lab.panel).toContainText('The first gap');
  await expect(lab.part('best-move')).toHaveCount(0);
});

test('the casual opponent takes a win that ends the game', async ({ lab }) => {
  await lab.open('game=nim&position=0,6&mode=play&opponent=casual&starts=opponent');
  await expect(lab.verdict).toContainText('The computer wins');
  await expect(lab.field).toHaveValue('0 0');
});

test('choosing other players never rewrites a game, and Undo returns to it', async ({ lab, page }) => {
  const expectLoss = async () => {
    await expect(lab.verdict).toContainText('The computer wins');
    await expect(lab.panel.getByRole('listitem')).toHaveText([
      /Start/,
      /You: take 1/,
      /The computer: take all/,
    ]);
  };
  await lab.open('game=nim&position=2&moves=1:1%201:0&mode=play&panel=moves');
  await expectLoss();
  await page.getByLabel('Who starts').selectOption('Computer starts');
  await expect(lab.panel.getByRole('listitem')).toHaveText([/Start/, /The computer: take all/]);
  await expect(lab.verdict).toContainText('The computer wins');
  await lab.press('Undo');
  await lab.press('Undo');
  await expectLoss();
  await expect(page.getByLabel('Who starts')).toHaveValue('you');

  await page.getByLabel('Opponent').selectOption('Casual');
  await expectLoss();
  await page.getByLabel('Opponent').selectOption('Two players');
  await expect(lab.verdict).toContainText('Player 1 to move');
  await expect(lab.field).toHaveValue('2');
  await lab.press('Undo');
  await page.reload();
  await expectLoss();
});

test('a new opponent takes over where the game stands', async ({ lab, page }) => {
  await lab.open('game=nim&position=3,5&moves=2:4&mode=play&opponent=human&panel=moves');
  await page.getByLabel('Opponent').selectOption('Perfect');
  await expect(lab.verdict).toContainText('Your move');
  await expect(lab.field).toHaveValue('3 4');
  await lab.press('Undo');
  await expect(lab.panel).toContainText('Player 1: take 1');
});

test('the computer waits while a position is typed', async ({ lab, page }) => {
  await page.clock.install();
  await lab.open('game=nim&position=3,5&mode=play&starts=opponent');
  await expect(lab.field).toHaveValue('3 3');
  await lab.field.fill('4 6 ');
  await page.clock.runFor(5000);
  await page.keyboard.type('9');
  await expect(lab.field).toHaveValue('4 6 9');
  await lab.field.blur();
  await expect(lab.field).toHaveValue('4 6 2');
});

test('the move chosen with Other wins is in the address, and in a tag', async ({ lab, page }) => {
  for (const game of ['game=nim', `rules=${encodeURIComponent('p(n) -> p(k) for k in 0..n - 1')}`]) {
    await lab.open(`${game}&position=3,5,7`);
    await lab.press('Other wins');
    await expect(page).toHaveURL(/best=2:4/);
    await page.reload();
    await expect(lab.part('best-move')).toContainText('from pile 2');
    await expect(lab.verdict).toContainText('2 of 3');
    await lab.press('Share');
    expect(await lab.snippet('Tag')).toContain('best="2:4"');
    await page.keyboard.press('Escape');
    await lab.press('Make this move');
    await expect(lab.field).toHaveValue('3 4 7');
    await expect(page).not.toHaveURL(/best=/);
  }
  await lab.open('game=nim&position=3,5,7&best=3:0');
  await expect(lab.part('best-move')).toContainText('from pile 1');
});

for (const game of ['ruler', 'mock-turtles']) {
  test(`${game} by the arrow keys and Enter`, async ({ lab, page }) => {
    await lab.open(`game=${game}&position=3&mode=play&opponent=human&reveal=none&lang=zh`);
    await page.locator('.coin-row button').first().focus();
    // A run's two ends settle it, but a mock turtle might have a third.
    const last = game === 'ruler' ? [] : ['Enter'];
    for (const key of ['ArrowRight', 'Space', 'ArrowRight', 'Space', ...last]) await page.keyboard.press(key);
    await expect(lab.field).toHaveValue('2');
    for (const key of ['ArrowLeft', 'Enter', 'Enter']) await page.keyboard.press(key);
    await expect(lab.verdict).toContainText('玩家二赢了');
    await expect(lab.field).toHaveValue('');
    for (let step = 0; step < 8; step++) await page.keyboard.press('ArrowDown');
    await expect(page.locator('.coin-row button:focus')).toHaveText(/第 \d\d+ 枚/);
  });
}
