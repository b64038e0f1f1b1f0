// Typed games whose parts are lists, rules for who loses, and bundles. The games and winners are those of lost-positions.json.

import { readFileSync } from 'node:fs';
import { expect, PHONE } from './fixtures.js';
import { SCRIPT, test } from './host.js';

const { games } = JSON.parse(readFileSync(new URL('../cases/lost-positions.json', import.meta.url)));
const rulesOf = (source) => games.find((game) => game.source === source).rules;
const PEBBLES = rulesOf('SPOJ PEBBMOV');
const HALVING = 'let K = 1000000; pile(n) -> pile(n - 1); pile(n) -> K * pile(n / 2) if n > 0 and n % 2 == 0';
const CUTTING = 'cut(*a) -> cut(*a[:i]) + cut(*a[i + 1:]) for i in 0..len(a) - 1';

const typed = (rules, position, rest = '') =>
  `rules=${encodeURIComponent(rules)}&position=${encodeURIComponent(position)}&${rest}`;

test.describe('on a phone', () => {
  test.use(PHONE);

  test('typed Moving Pebbles is played by touch to the end', async ({ lab }) => {
    await lab.open(typed(PEBBLES, '2 1 3', 'mode=play&reveal=none'));
    await lab.clickStone(2, 2);
    await expect(lab.part('error')).toBeVisible();
    await expect(lab.button('Confirm')).toBeDisabled();
    await lab.clickStone(3, 1);
    // The stones stay as the hand left them, though the rules drop the empty pile.
    await expect(lab.part('preview')).toHaveText('Turn (2,1,3) into (2,2).');
    await expect(lab.game.locator('.stone.moved')).toHaveCount(3);
    await expect(lab.game.locator('.stone.ghost')).toHaveCount(1);
    await lab.press('Confirm');

    // Whatever the computer leaves of two equal piles, they can be made equal again.
    for (let played = 2; ; played += 2) {
      await expect.poll(async () => (await lab.property('moves')).split(' ').length).toBe(played);
      const sizes = (await lab.field.inputValue()).split(' ').map(Number);
      await lab.game.evaluate((game) =>
        Promise.allSettled(game.shadowRoot.getAnimations().map(({ finished }) => finished)),
      );
      await lab.clickStone(sizes.length, sizes.length === 1 ? 1 : sizes[0] + 1);
      await lab.press('Confirm');
      if (sizes.length === 1) break;
    }
    await expect(lab.verdict).toContainText('You win');
  });

  test('the toolbar of a sum covers neither of its two boards', async ({ lab }) => {
    await lab.open('game=sum&position=nim(3,4)+kayles(5)');
    const board = await lab.part('board').last().boundingBox();
    const controls = await lab.game.locator('.controls').boundingBox();
    expect(board.y + board.height).toBeLessThanOrEqual(controls.y);
  });
});

test('a list is edited, played by keyboard, and kept in the link', async ({ lab, page }) => {
  await lab.open(typed(PEBBLES, '2 1'));
  await expect(lab.game.locator('.stage')).not.toContainText('Part');
  await lab.press('Add pile');
  await lab.clickStone(2, 3);
  await expect(lab.field).toHaveValue('2 3 3');
  await lab.size(1).click();
  await lab.press('Remove pile 1');
  await expect(lab.verdict).toContainText('Second player wins');
  await expect(page).toHaveURL(/position=3,3/);
  await page.reload();

  await lab.press('Play');
  await page.getByLabel('Opponent').selectOption('Two players');
  await lab.size(1).focus();
  for (const key of ['1', 'ArrowRight', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(lab.field).toHaveValue('1 4');
});

test('each of several lists is edited in its own place, even an empty one', async ({ lab, page }) => {
  await lab.open(typed(CUTTING, 'cut(1,2) + cut() + cut(4)'));
  await page.getByRole('textbox', { name: 'Part 3, Pile 1' }).fill('5');
  await lab.press('Add pile');
  await expect(lab.field).toHaveValue('cut(1,2) + cut() + cut(5,3)');
  const { x, y } = await lab.game.locator('.group', { hasText: 'Part 2' }).boundingBox();
  await lab.clickAt([x + 30, y + 30]);
  await lab.press('Add pile');
  await expect(lab.field).toHaveValue('cut(1,2) + cut(3) + cut(5,3)');
  await lab.press('Remove part 2, Pile 1');
  await lab.press('Remove part 2');
  await expect(lab.field).toHaveValue('cut(1,2) + cut(5,3)');
});

test('past the search’s reach, the verdict names the rule and says that it is not proved', async ({
  lab,
}) => {
  await lab.open(typed(rulesOf('Codeforces 1537D'), '1000000000000000'));
  await expect(lab.verdict).toContainText('First player wins (observed)', { timeout: 30_000 });
  await expect(lab.part('total')).toHaveText('SG unknown');
  await expect(lab.panel.locator('code')).toContainText('n');
  await expect(lab.panel).toContainText('It is false here');
  await expect(lab.panel).toContainText('It is not proved');
});

test('a bundle shows its copies, and is edited and played from', async ({ lab, page }) => {
  await lab.open(typed(HALVING, 'pile(3)^1000000'));
  await expect(lab.part('board')).toContainText('× 1,000,000');
  // Equal parts cancel in pairs.
  await expect(lab.verdict).toContainText('Second player wins');
  await lab.press('Pile 1: one more');
  await expect(lab.field).toHaveValue('pile(4)^1000000');
  await lab.press('Play');
  await page.getByLabel('Opponent').selectOption('Two players');
  await page.getByLabel('Choose a move').selectOption({ index: 1 });
  await lab.press('Confirm');
  await expect(lab.part('board')).toContainText('× 999,998');
});

test('a sum shows typed rules by a short name, which can be typed', async ({ lab, page }) => {
  await lab.open(typed(PEBBLES, '2 1'));
  await page.getByLabel('Variants').selectOption('nim');
  await expect(lab.field).toHaveValue(/^rules\(2 1\) \+ nim\(/);
  await lab.field.fill('nim(1) + rules(2 x)');
  await expect(lab.part('error')).toContainText('column 18');
  await expect(lab.part('error').locator('mark')).toHaveText('x)');
  await lab.field.fill('nim(1 1) + rules(2 2)');
  await expect(lab.verdict).toContainText('Second player wins');
  await expect(page).toHaveURL(/position=nim%281%201%29/);
  await page.reload();
  await expect(lab.field).toHaveValue('nim(1 1) + rules(2 2)');
});

test('a question on a list game is answered on its board', async ({ lab, page, post }) => {
  await post(`${SCRIPT}<grundy-quiz rules="${PEBBLES}" position="3 1" ask="move"></grundy-quiz>`);
  lab.game = page.locator('grundy-quiz');
  await lab.stone(1, 2).waitFor();
  await lab.clickStone(1, 2);
  await lab.press('Confirm');
  await expect(lab.part('verdict')).toContainText('Right!');
});
