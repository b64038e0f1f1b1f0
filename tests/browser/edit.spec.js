// Editing by real input. Expected values follow from the formulas in docs/games.md, worked by hand.

import { centreOf, expect, GAMES, test } from './fixtures.js';

async function expectAnswer(lab, { position, values, total, winner, move, marks }) {
  await expect(lab.field).toHaveValue(position);
  if (values) await expect(lab.part('value')).toHaveText(values.map((value) => `SG ${value}`));
  await expect(lab.part('total')).toHaveText(total);
  await expect(lab.verdict).toContainText(`${winner} player wins`);
  await expect(lab.part('best-move')).toHaveText(move ? [move] : []);
  if (marks) await expect(lab.part('best-move-mark')).toHaveText(marks);
}

test('Nim: click, drag, step, add and remove', async ({ lab }) => {
  await lab.open('game=nim&position=3,5,7');
  await lab.clickStone(3, 6);
  await expectAnswer(lab, {
    position: '3 5 6',
    values: [3, 5, 6],
    total: 'XOR 0',
    winner: 'Second',
    marks: [],
  });
  await expect(lab.verdict).toContainText('The XOR is 0');

  await lab.drag(await lab.spot(1, 3), await lab.spot(1, 8));
  const move = 'Take 5 from pile 1, leaving 3.';
  await expectAnswer(lab, {
    position: '8 5 6',
    values: [8, 5, 6],
    total: 'XOR 11',
    winner: 'First',
    move,
    marks: ['−5'],
  });
  await expect(lab.game.locator('.stone.moved')).toHaveCount(5);
  await lab.press('Undo');
  await expect(lab.field).toHaveValue('3 5 6');

  await lab.press('Pile 1: one more');
  await lab.press('Add pile');
  await expect(lab.field).toHaveValue('4 5 6 3');
  await lab.size(2).fill('1e18');
  await expect(lab.part('total')).toHaveText('XOR 1000000000000000001');
  await lab.press('Remove pile 2');
  await expect(lab.field).toHaveValue('4 6 3');
});

test('A Simple Nim: the winning split is drawn and played', async ({ lab }) => {
  await lab.open('game=simple-nim&position=6,6');
  await expectAnswer(lab, { position: '6 6', total: 'XOR 0', winner: 'Second' });
  await lab.clickStone(1, 7);
  await lab.clickStone(2, 8);
  const move = 'Split pile 1 into 1, 2 and 4.';
  await expectAnswer(lab, {
    position: '7 8',
    values: [8, 7],
    total: 'XOR 15',
    winner: 'First',
    move,
    marks: ['1 + 2 + 4'],
  });
  await lab.press('Make this move');
  await expectAnswer(lab, { position: '1 2 4 8', values: [1, 2, 4, 7], total: 'XOR 0', winner: 'Second' });
});

test('E&D: pairs', async ({ lab }) => {
  await lab.open('game=e-and-d&position=1,3,5,7');
  await expectAnswer(lab, { position: '1 3 5 7', values: [0, 0], total: 'XOR 0', winner: 'Second' });
  await lab.clickStone(2, 4);
  const move = 'Discard pile 1 and split pile 2 into 1 and 3.';
  await expectAnswer(lab, {
    position: '1 4 5 7',
    values: [2, 0],
    total: 'XOR 2',
    winner: 'First',
    move,
    marks: ['discard', '1 + 3'],
  });
  await lab.press('Add pair');
  await lab.size(1).focus();
  await lab.press('Remove pair 1');
  await expect(lab.field).toHaveValue('5 7 3 3');
});

test('coin grid: click, paint and resize', async ({ lab }) => {
  await lab.open('game=coin-grid&position=HHH/HHH');
  await expectAnswer(lab, { position: 'HHH/HHH', total: 'XOR 0', winner: 'Second' });
  await lab.clickCoin(2, 3);
  await expectAnswer(lab, {
    position: 'HHH/HHT',
    total: 'SG 8',
    winner: 'First',
    move: 'Flip the coin in row 2, column 3.',
  });

  await lab.drag(await centreOf(lab.coin(1, 1)), await centreOf(lab.coin(1, 3)));
  const move = 'Flip 3 coins, with the pivot in row 2, column 3.';
  await lab.clickCoin(1, 1);
  await expectAnswer(lab, { position: 'HTT/HHT', total: 'XOR 11', winner: 'First', move });
  await expect(lab.page.getByRole('gridcell', { name: 'in the winning move' }).locator('.face')).toHaveText([
    'T2',
    'T1',
    'T8',
  ]);
  await expect(lab.coin(2, 3)).toHaveAccessibleName(/pivot/);

  await lab.press('Rows: one more');
  await lab.page.getByRole('textbox', { name: 'Columns' }).click();
  await lab.page.keyboard.type('12');
  await expect(lab.field).toHaveValue('HTTHHHHHHHHH/HHTHHHHHHHHH/HHHHHHHHHHHH');
  await lab.clickCoin(3, 12);
  await expect(lab.coin(3, 12)).toHaveAccessibleName(/tails, SG 2\^13/);
});

test('Moving Pebbles is not shown as a sum', async ({ lab }) => {
  await lab.open('game=moving-pebbles&position=3,3,1,1');
  await expectAnswer(lab, { position: '3 3 1 1', total: 'SG 0', winner: 'Second' });
  await expect(lab.verdict).toContainText('equal pairs');
  await lab.clickStone(1, 7);
  await lab.clickStone(2, 4);
  await lab.clickStone(3, 2);
  const move = 'Remove 4 from pile 1 and move 2 to pile 3.';
  await expectAnswer(lab, {
    position: '7 4 2 1',
    values: [],
    total: 'SG 14',
    winner: 'First',
    move,
    marks: ['−6', '+2'],
  });
  await expect(lab.game.locator('.arrow')).toHaveCount(1);
  await lab.size(1).fill('70');
  await expect(lab.part('total')).toHaveText('SG unknown');
});

test('every example loads, and random lost positions are lost', async ({ lab, page }) => {
  for (const game of GAMES) {
    await lab.open(`game=${game}`);
    const examples = page.getByRole('combobox', { name: 'New position' });
    const positions = await examples
      .locator('optgroup option')
      .evaluateAll((all) => all.map((option) => option.value));
    expect(positions.length).toBeGreaterThan(3);
    for (const position of positions) {
      await examples.selectOption(position);
      expect((await lab.property('analysis')).position).toBe(position);
    }
    await lab.choose('New position', 'Random');
    await expect(lab.field).not.toHaveValue(positions.at(-1));
    await lab.choose('New position', 'Random, and lost');
    await expect(lab.verdict).toContainText('Second player wins');
  }
});

test('the address follows the position, and restores it', async ({ lab, page }) => {
  await lab.open('game=nim&position=1,100,+200');
  await expect(lab.field).toHaveValue('1 100 200');
  await lab.field.fill('4，9');
  await expect(page).toHaveURL(/#game=nim&position=4,9$/);
  await page.getByRole('link', { name: 'Coin grid' }).click();
  await expect(lab.coin(1, 1)).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(lab.field).toHaveValue('4 9');
});

test('bad input keeps the text and the board, and shows no verdict', async ({ lab }) => {
  await lab.open('game=nim&position=3,5');
  await lab.field.fill('3 <b>five</b> 7');
  await expect(lab.part('error')).toContainText('column 3');
  await expect(lab.part('error').locator('b')).toHaveCount(0);
  await lab.field.blur();
  await expect(lab.field).toHaveValue('3 <b>five</b> 7');
  await expect(lab.size(2)).toHaveValue('5');
  await expect(lab.verdict).not.toContainText('wins');
  await expect(lab.game.locator('[part~=value], [part~=best-move-mark], .xor')).toHaveCount(0);
  expect(await lab.property('analysis')).toBeNull();

  await lab.size(2).fill('-4');
  await expect(lab.part('error')).toHaveText('Pile 2 is negative.');
  await expect(lab.size(2)).toHaveAttribute('aria-invalid', 'true');
  await lab.press('Go back to it');
  await expect(lab.verdict).toContainText('First player wins');
});

test('a bad link says what is wrong with it', async ({ lab }) => {
  for (const [fragment, message] of [
    ['game=simple_nym&position=3', 'did you mean simple-nim?'],
    ['game=nim&position=3,5&moves=1:1%201:2', 'Move 2: a move takes at least one stone'],
    ['game=nim&position=3,%E0%A4%', 'is not a number'],
    ['game=e-and-d&position=1,2,3', 'there are 3'],
  ]) {
    await lab.open(fragment);
    await expect(lab.part('error')).toContainText(message);
    await expect(lab.verdict).not.toContainText('wins');
  }
  await lab.field.fill('1 2 3 4');
  await expect(lab.verdict).toContainText('wins');
});

test('an engine that fails to load is an error, not a result', async ({ lab, page, site }) => {
  await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new Error('no wasm here'))));
  await page.goto(`${site}index.html#game=nim&position=1,2`);
  await expect(lab.part('error')).toContainText('could not start');
  await expect(lab.verdict).toHaveCount(0);
  await expect(page).toHaveURL(/position=1,2$/);
});

test('boards at the limits draw only what is in view', async ({ lab, page }) => {
  await lab.open('game=simple-nim');
  await lab.paste(lab.field, `${'5 '.repeat(999_998)}1000000000000000000 1`);
  await expect(lab.field).toHaveAttribute('placeholder', /1,000,000 piles/);
  await expect(lab.part('best-move')).toHaveText('Take 999999999999999999 from pile 999999, leaving 1.');
  await expect(lab.size(999_999)).toBeVisible();
  await expect(page.getByText('too long for a link')).toBeVisible();
  expect(await lab.game.locator('*').count()).toBeLessThan(1500);

  await lab.open('game=coin-grid');
  await lab.paste(lab.field, `${'H'.repeat(1000)}\n`.repeat(999) + `${'H'.repeat(999)}T`);
  await expect(lab.part('total').locator('sup')).toHaveText('1998');
  await lab.press('Go to the winning move');
  await lab.clickCoin(1000, 1000);
  await expect(lab.verdict).toContainText('Second player wins');
  expect(await page.getByRole('gridcell').count()).toBeLessThan(600);
});

test('a long paste with a mistake is kept, and can be edited', async ({ lab }) => {
  await lab.open('game=nim');
  const text = `${'12 '.repeat(2000)}\n7 x 9`.replace('7 x', '7 ?');
  await lab.paste(lab.field, text);
  await expect(lab.part('error')).toContainText('Line 2, column 3');
  await lab.press('Edit the text');
  await expect(lab.field).toHaveValue(text);
});

test('a large grid zooms to the winning move, and back out', async ({ lab }) => {
  const rows = Array.from({ length: 60 }, (_, row) =>
    (row === 49 ? 'T' : 'H').padStart(40, 'H').padEnd(60, 'H'),
  );
  await lab.open(`game=coin-grid&position=${rows.join('/')}`);
  await expect(lab.coin(50, 40)).toHaveCount(0);
  await lab.press('Go to the winning move');
  await expect(lab.coin(50, 40)).toHaveAccessibleName(/tails.*in the winning move/);
  await lab.clickCoin(50, 40);
  await expect(lab.verdict).toContainText('Second player wins');
  await lab.press('Zoom out');
  await expect(lab.coin(50, 40)).toHaveCount(0);
});
