// The lab, and games given by rules, in the page, the embed and the package.

import { readFileSync } from 'node:fs';
import { analyze, table } from 'grundy-lab';
import { expect } from './fixtures.js';
import { expectLive, SCRIPT, test } from './host.js';

test('the contest games have their winners in the built wasm', async () => {
  for (const each of JSON.parse(readFileSync('tests/cases/contest-games.json', 'utf8')).games) {
    for (const winner of ['first', 'second']) {
      for (const position of each[winner]) {
        const analysis = await analyze(each.game ?? { rules: each.rules }, position, { budget: 100 });
        expect(analysis.winner, each.source).toBe(winner);
      }
    }
  }
});

test('the tuned path equals the general search in wasm', async () => {
  for (const rest of ['n - 1', 'n - 2', 'n - 3']) {
    const rules = `p(n) -> p(n - 1) if n > 1; p(n) -> p(a) + p(${rest} - a) for a in 1..(${rest}) / 2`;
    const [tuned, general] = [rules, `${rules}; p(n) -> 0 if n * n < 0`].map((text) =>
      table({ rules: text }, { to: 5000 }),
    );
    expect((await tuned).values).toEqual((await general).values);
  }
});

test('E&D is typed, its formula is found and checked, and it is played', async ({ lab, page }) => {
  await lab.open();
  await page.getByRole('link', { name: 'Lab' }).click();
  const rules = page.getByRole('textbox', { name: 'Rules' });
  await rules.fill('pair(a, b) -> pair(k, p - k) for p in [a, b], k in 1..');
  await expect(page.getByRole('alert')).toContainText('Line 1, column 55');
  await rules.pressSequentially('p - 1');
  await expect(page.locator('.formula')).toHaveText('ctz(~((a - 1) | (b - 1)))');
  await page.getByRole('textbox', { name: 'Check your formula' }).fill('0');
  await expect(page.getByText('Counterexample at 0, 2: the value is 1.')).toBeVisible();

  await lab.press('Play it');
  await lab.field.fill('1 3 2 1');
  await lab.press('Play');
  await lab.size(3).focus();
  await page.getByRole('combobox', { name: 'Choose a move' }).selectOption('2:(1,1)');
  await lab.press('Confirm');
  await expect(lab.field).toHaveValue(/^(1 2|2 1) 1 1$/);
  await lab.size(1).focus();
  await page.getByRole('combobox', { name: 'Choose a move' }).selectOption('1:(1,1)');
  await lab.press('Confirm');
  await expect(lab.verdict).toContainText('You win');
});

test('each classic game shows a winning move that can be played', async ({ lab }) => {
  for (const game of [
    'misere-nim',
    'staircase-nim',
    'wythoff',
    'lasker',
    'kayles',
    'grundys-game',
    'ruler',
    'mock-turtles',
    'take:1,3,4',
  ]) {
    await lab.open(`game=${game}`);
    await expectLive(lab.game);
  }
});

test('an embed takes rules, says what is only observed, and shows a table', async ({ page, post }) => {
  const rules = 'rules="pile(n) -> pile(n - k) for k in 1..n / 2"';
  await post(
    `${SCRIPT}<grundy-game ${rules} position="1e18 5"></grundy-game><grundy-table ${rules} to="9"></grundy-table>`,
  );
  await expect(page.locator('[part=verdict]')).toContainText('First player wins (observed)');
  await expect(page.locator('.rows .cell')).toHaveText(['0', '0', '1', '0', '2', '1', '3', '0', '4', '2']);
  await page.locator('.rows .cell').nth(4).click();
  await expect(page.locator('[part=mex]')).toContainText('pile(4) has the least value');
});
