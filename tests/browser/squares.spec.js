// The chessboard, the chocolate bar, the coin games, and the arithmetic in the Why panel.

import { centreOf, expect, PHONE, test } from './fixtures.js';

const TWO = 'mode=play&opponent=human';
const ROOK = 'rook(a,b) -> rook(a-k,b) for k in 1..a; rook(a,b) -> rook(a,b-k) for k in 1..b';
const typed = (rules, position) => `rules=${encodeURIComponent(rules)}&position=${position}`;

/** Where the numbers on a board's edges say that a square is. */
async function square(lab, column, row) {
  const label = (edge, number) => centreOf(lab.game.locator(edge, { hasText: new RegExp(`^${number}$`) }));
  return [(await label('.file', column))[0], (await label('.rank', row))[1]];
}

const tap = async (lab, column, row) => lab.clickAt(await square(lab, column, row));
const place = (lab, number) => centreOf(lab.game.locator(`[data-place="${number}"]`));
const status = (lab) => lab.game.locator('.status');

async function keys(page, list) {
  for (const key of list.split(' '))
    await page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, 'Arrow$1'));
}

for (const [pointer, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${pointer}`, () => {
    test.use(options);

    test('the queen is placed, and moved to the corner', async ({ lab }) => {
      await lab.open('game=wythoff&position=3,3&opponent=human');
      await tap(lab, 6, 4);
      await expect(lab.field).toHaveValue('6 4');
      await lab.press('Play');
      await expect(lab.game.locator('.legal-dot')).toHaveCount(6 + 4 + 4);
      await tap(lab, 4, 3);
      await expect(status(lab).locator('.error')).toContainText('queen');
      for (const [column, row] of [
        [6, 3],
        [3, 0],
        [0, 0],
      ]) {
        await tap(lab, column, row);
        await expect(lab.field).toHaveValue(`${column} ${row}`);
      }
      await expect(lab.verdict).toContainText('Player 1 wins');
    });

    test('a bar is edited, and eaten down to the poison', async ({ lab }) => {
      await lab.open('game=chomp&position=3,3&opponent=human');
      await lab.press('Rows: one more');
      await tap(lab, 2, 2);
      await expect(lab.field).toHaveValue('3 1 1');
      await tap(lab, 3, 2);
      await expect(lab.field).toHaveValue('3 3 1');
      await lab.press('Play');
      await tap(lab, 1, 1);
      await expect(status(lab)).toContainText('poison');
      await tap(lab, 1, 2);
      await expect(lab.field).toHaveValue('3');
      await tap(lab, 2, 1);
      await expect(lab.verdict).toContainText('Player 2 wins');
    });

    test('two corners are a whole move', async ({ lab }) => {
      await lab.open(`game=turning-corners&position=HHH/HHH/HHT&${TWO}`);
      await lab.clickCoin(3, 3);
      await expect(status(lab)).toContainText('opposite corner');
      await lab.clickCoin(2, 1);
      await expect(lab.field).toHaveValue('HHH/THT/THH');
      await lab.clickCoin(2, 3);
      await expect(status(lab)).toContainText('opposite corner');
      await lab.clickCoin(1, 1);
      await expect(lab.field).toHaveValue('THT/HHH/THH');
      await expect(lab.verdict).toContainText('Player 2 wins');
    });

    test('a turtle is turned with another, or alone', async ({ lab }) => {
      await lab.open('game=turning-turtles&position=2&opponent=human');
      await lab.clickAt(await place(lab, 5));
      await expect(lab.field).toHaveValue('2 5');
      await lab.press('Play');
      for (const number of [5, 3, 3, 3, 2, 2]) await lab.clickAt(await place(lab, number));
      await expect.poll(() => lab.property('moves')).toBe('3,5 3 2');
      await expect(lab.verdict).toContainText('Player 1 wins');
    });
  });
}

test('the queen is dragged, and the computer answers', async ({ lab }) => {
  await lab.open('game=wythoff&position=3,3');
  await lab.drag(await square(lab, 3, 3), await square(lab, 2, 1));
  await expect(lab.field).toHaveValue('2 1');
  await lab.press('Play');
  await lab.drag(await square(lab, 2, 1), await square(lab, 1, 1));
  await expect(lab.verdict).toContainText('The computer wins');
});

test('the keyboard plays the queen, the bar and a rug', async ({ lab, page }) => {
  for (const [board, presses, moves] of [
    ['wythoff&position=2,1', 'Left Enter Left Down Space', '1:1 1:0,2:0'],
    ['chomp&position=2,2', 'Down Enter Up Right Enter', 'r2c1 r1c2'],
    ['rugs&position=TT/HH', 'Right Enter Escape Enter Left Enter', 'r1c1-2'],
  ]) {
    await lab.open(`game=${board}&${TWO}`);
    await lab.part('board').locator('[tabindex="0"]').focus();
    await keys(page, presses);
    await expect(lab.button('Play again')).toBeVisible();
    expect(await lab.property('moves')).toBe(moves);
  }
});

test('the queen’s numbers are typed, past what a board can hold', async ({ lab, page }) => {
  await lab.open('game=wythoff&position=3,5');
  await page.getByRole('textbox', { name: 'Row' }).click();
  await page.keyboard.type('12345');
  await expect(lab.field).toHaveValue('3 12345');
  await lab.field.press('Enter');
  await expect(lab.field).toHaveValue('3 12345');
  await expect(lab.game.locator('.number-board')).toBeVisible();
});

test('each piece of typed rules is moved on its own', async ({ lab }) => {
  await lab.open(`${typed(ROOK, '3,5,6,2')}&${TWO}`);
  await expect(lab.part('value')).toHaveText([String(3 ^ 5), String(6 ^ 2)]);
  await tap(lab, 6, 2);
  await tap(lab, 3, 2);
  await expect(lab.field).toHaveValue('3 5 3 2');
  await lab.drag(await square(lab, 3, 5), await square(lab, 3, 2));
  await expect(lab.field).toHaveValue('3 2 3 2');
});

test('a move that ends on no square is listed', async ({ lab, page }) => {
  await lab.open(`${typed(`${ROOK}; rook(a,b) -> 0 if a == 4`, '4,1')}&${TWO}`);
  await page.getByRole('combobox', { name: 'More moves' }).selectOption({ index: 1 });
  await lab.press('Confirm');
  await expect(lab.verdict).toContainText('Player 1 wins');
});

test('the lost squares are marked, in either ending', async ({ lab, page }) => {
  // Wythoff's pairs are (0, 0), (1, 2), (3, 5), …. In misère play (0, 1) and (2, 2) replace the first two.
  for (const [ending, lost] of [
    ['normal', ['(1, 2)']],
    ['misere', ['(2, 2)']],
  ]) {
    await lab.open(`game=wythoff&position=4,2&ending=${ending}`);
    await lab.game.locator('.squares').focus();
    const found = [];
    for (let column = 3; column >= 0; column--) {
      await keys(page, 'Left');
      const words = lab.game.locator('.squares .spoken');
      await expect(words).toContainText(`(${column}, 2)`);
      if (/lost/.test(await words.textContent())) found.push(`(${column}, 2)`);
    }
    expect(found).toEqual(lost);
    await expect(lab.panel).toContainText('A lost square');
  }
});

test('every bite is judged', async ({ lab }) => {
  // Gale's 8 × 10 bar is the smallest with two winning moves.
  await lab.open('game=chomp&position=8x10');
  await expect(lab.part('board').locator('.bite-wins')).toHaveCount(2, { timeout: 30_000 });
  await expect(lab.part('board').locator('.bite-loses')).toHaveCount(77);
});

test('two people play a bar that is too large to search', async ({ lab }) => {
  await lab.open(`game=chomp&position=20x20&${TWO}`);
  await expect(lab.game.locator('.bite-wins, .bite-loses')).toHaveCount(0);
  await tap(lab, 2, 2);
  await expect(lab.field).toHaveValue(`20${' 1'.repeat(19)}`);
  await expect(lab.verdict).toContainText('Player 1 wins with best play');
});

test('a rug and a run are dragged', async ({ lab }) => {
  await lab.open(`game=rugs&position=HHH/HHT&${TWO}`);
  await lab.drag(await centreOf(lab.coin(1, 2)), await centreOf(lab.coin(2, 3)));
  await expect(lab.field).toHaveValue('HTT/HTH');
  await lab.open(`game=ruler&position=4&${TWO}`);
  await lab.drag(await place(lab, 1), await place(lab, 3));
  await expect(status(lab).locator('.error')).toContainText('3');
  await lab.drag(await place(lab, 2), await place(lab, 4));
  await expect(lab.field).toHaveValue('2 3');
});

test('three rows of a tartan wait for Confirm', async ({ lab }) => {
  await lab.open(`game=tartan:mock-turtles,ruler&position=HH/HH/HT&${TWO}`);
  await lab.clickCoin(3, 2);
  await lab.clickCoin(2, 1);
  await lab.clickCoin(1, 2);
  await lab.press('Confirm');
  await expect(lab.field).toHaveValue('TT/TT/TH');
});

test('the Why shows each game’s arithmetic', async ({ lab }) => {
  const working = lab.panel.locator('.working');
  await lab.open('game=fibonacci-nim&position=20');
  await expect(working.locator('.fibonacci-block')).toHaveText(['13', '5', '2', '13', '5']);
  await expect(lab.panel.locator('p').first()).toHaveText(/^Write the pile/);
  await lab.open('game=moore:2&position=3,5,7,9&reveal=reason');
  await expect(working.locator('.sum .bits')).toHaveText(['1', '2', '2', '4']);
  await expect(working).not.toContainText('After');
  await lab.open('game=e-and-d&position=3,10');
  await expect(working.locator('.sum .bits')).toHaveText(['1', '0', '1', '1']);
  // 4 ⊗ 4 = 6 (Ferguson, Game Theory, I.5.4).
  await lab.open('game=rugs&position=HHHH/HHHH/HHHH/HHHT');
  await expect(working).toContainText('4 ⊗ 4 = 6');
  await expect(lab.game.locator('.edge-value.of-row')).toHaveText(['1', '2', '1', '4']);
});

test('what is hidden is not in the page', async ({ lab }) => {
  const values = '[part~=value], .square-value';
  const reasons = '.lost-square, .golden-line, .edge-value, .working, .square-legend';
  const move = '[part~=best-move-mark], .board .bite-wins, .board .bite-loses, .taken';
  const hidden = { none: [values, reasons, move], values: [reasons, move], reason: [move] };
  for (const game of ['wythoff', 'chomp', 'rugs', 'fibonacci-nim']) {
    await lab.open(`game=${game}`);
    await expect(lab.game.locator(move).first()).toBeAttached();
    for (const [reveal, marks] of Object.entries(hidden)) {
      await lab.game.evaluate((element, stage) => (element.reveal = stage), reveal);
      await expect(lab.game.locator(marks.join()), `${game}, ${reveal}`).toHaveCount(0);
    }
  }
});
