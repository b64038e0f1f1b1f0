// <grundy-table>: its views, its exports, and long work.

import { readFileSync } from 'node:fs';
import { expect } from './fixtures.js';
import { SCRIPT, test } from './host.js';

const tag = (attributes) => `${SCRIPT}<grundy-table ${attributes}></grundy-table>`;
/** Taking one, two or three stones: the values are n % 4. */
const BASH = tag('game="take:1,2,3" to="9" width="4"');
const view = (page, label) => page.getByRole('combobox', { name: 'View' }).selectOption({ label });

test('each view shows the same values', async ({ page, post }) => {
  await post(BASH);
  await expect(page.locator('.rows tr').nth(2).locator('.cell')).toHaveText(['0', '1', '2', '3']);
  await page.getByRole('textbox', { name: 'Width' }).fill('3');
  await expect(page.locator('.rows tr').nth(2).locator('.cell')).toHaveText(['3', '0', '1']);
  await view(page, 'Zeros only');
  await expect(page.locator('.members button')).toHaveText(['0', '4', '8']);
  await view(page, 'By value');
  await expect(page.locator('.groups tr').nth(1).locator('button')).toHaveText(['1', '5', '9']);
  await view(page, 'Binary');
  await expect(page.locator('.binary tr').nth(7).locator('td')).toHaveText(['101', '110', '111', '2', '10']);
  await view(page, 'Picture');
  await expect(page.getByRole('img')).toHaveAccessibleName(/Proved: period 4 \(shaded\) from 0/);
});

test('the arrow keys reach a cell, and Enter opens its mex', async ({ page, post }) => {
  await post(BASH);
  await page.locator('.cell').first().waitFor();
  await page.getByRole('group', { name: 'Table' }).focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('[part=mex]')).toContainText('A pile of 5 has');
  await expect(page.locator('.gap th')).toHaveText('1');
});

test('a click on the heat map opens that cell, zoomed or not', async ({ page, post }) => {
  await post(tag('game="e-and-d" to="32"'));
  const clickCorner = async () => {
    const { height, width } = await page.getByRole('img').boundingBox();
    // The map is a square, centred to the right of its labels.
    await page.getByRole('img').click({ position: { x: (width + height) / 2 - 14, y: height - 5 } });
  };
  await page.getByRole('combobox', { name: 'Export' }).waitFor();
  await clickCorner();
  await expect(page.locator('[part=mex]')).toContainText('The pair (32, 32)');
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await clickCorner();
  await expect(page.locator('[part=mex]')).toContainText('The pair (16, 16)');
});

test('every export holds the values', async ({ page, post }) => {
  await post(tag('game="take:1,2,3" from="2" to="4"'));
  const exported = async (label) => {
    const choosing = page.getByRole('combobox', { name: 'Export' }).selectOption({ label });
    const [download] = await Promise.all([page.waitForEvent('download'), choosing]);
    return readFileSync(await download.path(), 'latin1');
  };
  expect(await exported('CSV')).toBe('n,sg\n2,2\n3,3\n4,0\n');
  expect(await exported('Markdown')).toContain('| 3 | 3 |\n| 4 | 0 |');
  expect(await exported('C++')).toMatch(/const int sg\[3\] = \{\s+2, 3, 0,\s+\};/);
  expect(await exported('OEIS')).toBe('2, 3, 0\n');
  expect(await exported('PNG')).toMatch(/^.PNG/);
});

test('a long table can be stopped, and keeps what it has found', async ({ page, post }) => {
  await post(tag('rules="pile(n) -> pile(k) for k in 0..n - 1" to="9000000" budget="1000"'));
  await expect(page.locator('.cell').nth(20)).toHaveText('20');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('status')).toContainText('Not finished');
  await expect(page.locator('.cell').nth(20)).toHaveText('20');
  await expect(page.getByRole('combobox', { name: 'Export' })).toHaveCount(0);
});

test('a million values are plotted, and an unsolved game has no period', async ({ page, post }) => {
  await post(tag('game="octal:0.6" to="1000000" view="picture" budget="1000"'));
  await page.getByRole('combobox', { name: 'Export' }).waitFor({ timeout: 100_000 });
  await expect(page.getByRole('img')).toHaveAccessibleName('Picture');
});

test('games that never end, or overflow, say so', async ({ page, post }) => {
  const games = {
    'p(n) -> p((n + 1) % 3)': /repeat a position: p\(\d\) → /,
    'p(n) -> p(n + 1)': /never to end/,
    'p(n) -> p(n * n + 2)': /overflows/,
    'p(n) -> 0 for k in 1..10 ** 18': /budget of time/,
  };
  for (const [rules, message] of Object.entries(games)) {
    await post(tag(`rules="${rules}" budget="${rules.includes('for') ? 0.2 : 100}"`));
    await expect(page.locator('[part=table]')).toContainText(message);
  }
});

test('From is read as any number is, and To follows it', async ({ page, site }) => {
  await page.goto(`${site}embed.html#view=lab&game=nim`);
  for (const [from, first] of Object.entries({ '1e9': 10n ** 9n, '2^20': 2n ** 20n, '1e18': 10n ** 18n })) {
    await page.getByLabel('From').fill(from);
    await expect(page.locator('.rows th[scope=row]').first()).toHaveText(String(first));
    await expect(page.locator('[part=error]')).toHaveCount(0);
  }
});
