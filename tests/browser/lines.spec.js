// Rows of pins and cells, coins on a strip, and the numbers that stand in for them.
// Kayles' values are those of OEIS A002186: 0 1 2 3 1 4 3 2 1 4.

import { centreOf, expect, PHONE, test } from './fixtures.js';

const PLAY = 'mode=play&opponent=human';
const typed = (rules) => `rules=${encodeURIComponent(rules)}`;

/** Lanes and their places count from 1. */
const place = (lab, lane, number) =>
  lab.game
    .locator('.lane')
    .nth(lane - 1)
    .locator('.place')
    .nth(number - 1);
const spot = (lab, lane, number) => centreOf(place(lab, lane, number).locator(':first-child').first());
const hit = async (lab, lane, number) => lab.clickAt(await spot(lab, lane, number));

async function hitBetween(lab, lane, number) {
  const [[left, y], [right]] = [await spot(lab, lane, number), await spot(lab, lane, number + 1)];
  await lab.clickAt([(left + right) / 2, y]);
}

/** A letter a place: o stands, x has fallen, and ! falls in the move on show. */
function expectLanes(lab, ...lanes) {
  const read = (all) =>
    all.map((lane) =>
      [...lane.children].map(({ classList }) => ({ up: 'o', down: 'x', struck: '!' })[classList[1]]).join(''),
    );
  return expect.poll(() => lab.game.locator('.lane').evaluateAll(read)).toEqual(lanes);
}

const square = (lab, number) => centreOf(lab.game.locator(`[data-square="${number}"]`));

async function tapSquares(lab, ...numbers) {
  for (const number of numbers) await lab.clickAt(await square(lab, number));
}

async function keys(lab, list) {
  await lab.game.getByRole('application').focus();
  for (const key of list.split(' '))
    await lab.page.keyboard.press(key.replace(/Left|Right|Up|Down/, 'Arrow$&'));
}

async function swipe({ page }, from, to) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await send('touchStart', from);
  await send('touchMove', [(from[0] + to[0]) / 2, from[1]]);
  await send('touchMove', to);
  await send('touchEnd');
}

const drag = (lab, from, to) => (lab.touch ? swipe(lab, from, to) : lab.drag(from, to));

for (const [pointer, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${pointer}`, () => {
    test.use(options);

    test('Kayles is edited and played out, and gaps stay where the pins fell', async ({ lab }) => {
      await lab.open('game=kayles&position=5,3&opponent=human&reveal=none');
      await hit(lab, 1, 7);
      await expect(lab.field).toHaveValue('7 3');
      await drag(lab, await spot(lab, 2, 5), await spot(lab, 2, 1));
      await expect(lab.field).toHaveValue('7 1');
      await lab.press('Play');
      await hit(lab, 1, 1);
      await expectLanes(lab, 'xoooooo', 'o');
      await drag(lab, await spot(lab, 1, 6), await spot(lab, 1, 5));
      await expectLanes(lab, 'xoooxxo', 'o');
      await expect(lab.field).toHaveValue('3 1 1');
      await drag(lab, await spot(lab, 1, 2), await spot(lab, 1, 4));
      await expect(lab.game.locator('.status .error')).toBeVisible();
      await hitBetween(lab, 1, 2);
      await expectLanes(lab, 'xxxoxxo', 'o');
      await hit(lab, 1, 7);
      await expectLanes(lab, 'xxxoxxx', 'o');
      await hit(lab, 2, 1);
      await hit(lab, 1, 4);
      await expect(lab.verdict).toContainText('Player 2 wins');
      await expectLanes(lab, 'xxxxxxx', 'x');
    });

    test('in Dawson’s chess a cell goes with its neighbours', async ({ lab }) => {
      await lab.open(`game=dawsons-chess&position=9&reveal=none&${PLAY}`);
      await hit(lab, 1, 1);
      await expectLanes(lab, 'xxooooooo');
      await hit(lab, 1, 7);
      await expectLanes(lab, 'xxoooxxxo');
      await hit(lab, 1, 4);
      await hit(lab, 1, 9);
      await expect(lab.verdict).toContainText('Player 2 wins');
    });

    test('Nimble is edited and played out, and its coins stack', async ({ lab }) => {
      await lab.open('game=nimble&position=2,5&opponent=human&reveal=none');
      await tapSquares(lab, 7, 5);
      await expect(lab.field).toHaveValue('2 7');
      await drag(lab, await square(lab, 2), await square(lab, 3));
      await expect(lab.field).toHaveValue('3 7');
      await lab.press('Play');
      await tapSquares(lab, 7);
      await expect(lab.game.locator('.target')).toHaveCount(7);
      await tapSquares(lab, 3);
      await expect(lab.game.locator('.counter text')).toHaveText('×2');
      await drag(lab, await square(lab, 3), await square(lab, 4));
      await expect(lab.game.locator('.status .error')).toBeVisible();
      await drag(lab, await square(lab, 3), await square(lab, 0));
      await tapSquares(lab, 3, 0);
      await expect(lab.verdict).toContainText('Player 1 wins');
    });

    test('sliding coins cannot jump, and a square that one coin reaches is a move', async ({ lab }) => {
      await lab.open(`game=sliding-coins&position=2,5&${PLAY}`);
      await tapSquares(lab, 5);
      await expect(lab.game.locator('.target')).toHaveCount(2);
      await tapSquares(lab, 1);
      await expect(lab.game.locator('.status .error')).toBeVisible();
      await tapSquares(lab, 4, 1, 2);
      await expect(lab.field).toHaveValue('1 2');
      await expect(lab.verdict).toContainText('Player 1 wins');
    });
  });
}

test('the keys edit rows and knock down pins', async ({ lab }) => {
  await lab.open('game=kayles&position=3,2,6&opponent=human&reveal=none');
  await keys(lab, 'Right Down Left Down Delete Up');
  await expect(lab.field).toHaveValue('4 1');
  await lab.press('Play');
  await keys(lab, 'Right Shift+Right');
  await expectLanes(lab, 'o!!o', 'o');
  await expect(lab.game.getByRole('application')).toHaveText('Row 1, of length 4: pins 2 to 3');
  await keys(lab, 'Enter Right Enter');
  await expectLanes(lab, 'oxxx', 'o');
  await keys(lab, 'Enter Enter');
  await expect(lab.verdict).toContainText('Player 2 wins');
});

test('the keys edit a strip and move its coins', async ({ lab }) => {
  await lab.open('game=sliding-coins&position=2,5&opponent=human');
  await keys(lab, 'Shift+Right Right Enter Right Enter');
  await expect(lab.field).toHaveValue('3 4');
  await lab.press('Play');
  await keys(lab, 'Left Left Enter Left Left Enter Right Enter');
  await expect(lab.field).toHaveValue('1 2');
  await expect(lab.verdict).toContainText('Player 2 wins');
});

test('the mouse previews a move, and undo and redo keep the gaps', async ({ lab, page }) => {
  await lab.open(`game=kayles&position=5&reveal=none&${PLAY}`);
  await page.mouse.move(...(await spot(lab, 1, 1)));
  await expectLanes(lab, '!oooo');
  await hit(lab, 1, 1);
  await hit(lab, 1, 3);
  await lab.press('Undo');
  await lab.press('Undo');
  await lab.press('Redo');
  await expectLanes(lab, 'xoooo');
  await lab.press('Undo');
  await hit(lab, 1, 5);
  await expectLanes(lab, 'oooox');
});

test('the computer’s pins fall where it showed them, on one board of a sum', async ({ lab }) => {
  // With the coin home, 5 is won only by taking the middle pin.
  await lab.open('game=sum&position=kayles(5)+nimble(2)&mode=play&reveal=none');
  await lab.drag(await square(lab, 2), await square(lab, 0));
  await expectLanes(lab, 'ooxoo');
});

test('an octal game may split a row and take nothing', async ({ lab }) => {
  await lab.open(`game=octal:4.7&position=5&reveal=none&${PLAY}`);
  await hitBetween(lab, 1, 3);
  await expect(lab.field).toHaveValue('3 2');
  await keys(lab, 'Right Enter');
  await expect(lab.field).toHaveValue('1 2 2');
});

test('typed rules keep a list of the moves that no gesture makes', async ({ lab, page }) => {
  const list = page.getByRole('combobox', { name: 'Choose a move' });
  const threeWays = '@board strip\np(n) -> p(1) + p(1) + p(n - 4) if n > 4';
  await lab.open(`${typed(threeWays)}&position=7&reveal=none&${PLAY}`);
  await list.selectOption({ index: 1 });
  await lab.press('Confirm');
  await expectLanes(lab, 'oxoxooo');
  await lab.open(`${typed('@board strip\np(n) -> p(n - k) for k in [1, 3]')}&position=7&${PLAY}`);
  await expect(list).toHaveCount(0);
  await tapSquares(lab, 7);
  await expect(lab.game.locator('.target')).toHaveCount(2);
});

test('each stage shows its share of the answer, and no more', async ({ lab, page }) => {
  const counts = () =>
    Promise.all(
      ['.board [part~=value]', '.board .bead', '.board [part~=best-move-mark]'].map((marks) =>
        lab.game.locator(marks).count(),
      ),
    ).then((found) => found.join(''));
  // Values, stones and marks, from `none` to `move`.
  const stages = {
    'kayles&position=5,1': '000 000 200 200 201',
    'nimble&position=2,5': '000 000 200 270 271',
    'sliding-coins&position=2,6': '000 000 000 130 131',
  };
  for (const [game, expected] of Object.entries(stages)) {
    await lab.open(`game=${game}&reveal=none`);
    for (const stage of expected.split(' ')) {
      await expect.poll(counts, game).toBe(stage);
      await page.keyboard.press('r');
    }
  }
});

test('a row that is too long to draw is edited and played as numbers', async ({ lab, page }) => {
  await lab.open('game=kayles&position=9,4&opponent=human');
  await expect(lab.part('value')).toHaveText(['SG 4', 'SG 1']);
  await page.getByRole('textbox', { name: 'Row 1' }).click();
  await page.keyboard.type('100000');
  await expect(lab.field).toHaveValue('100000 4');
  await lab.press('Play');
  await lab.press('Row 2: 4');
  await page.getByRole('combobox', { name: 'Choose a move' }).selectOption('2:3');
  await lab.press('Confirm');
  await lab.press('Row 1: 100000');
  await page.getByRole('textbox', { name: 'Type a move' }).fill('1:50000+49999');
  await lab.press('Confirm');
  await expect(lab.field).toHaveValue('50000 49999 3');
});

test('typing a far square for a sliding coin leaves the other coins alone', async ({ lab, page }) => {
  await lab.open('game=sliding-coins&position=3,20,900');
  await page.getByRole('textbox', { name: 'The coin on 900' }).click();
  await page.keyboard.type('1000\n');
  await expect(lab.field).toHaveValue('3 20 1000');
});
