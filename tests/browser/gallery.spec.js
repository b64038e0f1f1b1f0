// Choosing a game, a newcomer's first screen, and what follows the end of a game.

import { analyze, games } from '../../dist/package/index.js';
import { expect, fromGallery, PHONE, test } from './fixtures.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const gallery = (page) => page.getByRole('heading', { name: 'All games' });
const currentTab = (page) => page.getByRole('navigation', { name: 'Games' }).locator('[aria-current]');
const invitation = (page) => page.getByRole('button', { name: 'Play the computer' });

/** Bouton's theorem: the player to move wins Nim exactly when this is not 0. */
const nimSum = (position) => position.split(' ').reduce((sum, size) => sum ^ Number(size), 0);

test.describe('the gallery', () => {
  test('has a card for every game, and each card opens a board that names its game', async ({
    lab,
    page,
  }) => {
    test.slow();
    await lab.open('game=nim');
    await link(page, 'All games').click();
    const cards = page.locator('.gallery a[href^="#game="]');
    const names = await cards.evaluateAll((all) => all.map(({ hash }) => hash.slice('#game='.length)));
    expect(names).toEqual(expect.arrayContaining((await games()).map(({ name }) => name)));
    for (const [index, name] of names.entries()) {
      await cards.nth(index).click();
      await expect(lab.verdict, name).toContainText(/player wins/);
      expect(await lab.property('game')).toBe(name);
      await expect(currentTab(page)).toBeInViewport({ ratio: 0.95 });
      await link(page, 'All games').click();
    }
  });

  test('opens by keyboard, and Escape and Back leave the board as it was', async ({ lab, page }) => {
    await lab.open('game=nim&position=4,9&moves=2:4');
    for (const leave of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
      await link(page, 'All games').press('Enter');
      await expect(gallery(page)).toBeFocused();
      await leave();
      await expect(link(page, 'All games')).toBeFocused();
      await expect(lab.field).toHaveValue('4 4');
    }
    await page.keyboard.press('Enter');
    await page.reload();
    await expect(gallery(page)).toBeFocused();
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expect(page).toHaveURL(/#game=take:1,3,4/);
  });

  test('takes a family’s parameter, and says what is wrong with a bad one', async ({ lab, page }) => {
    await lab.open('game=nim');
    await link(page, 'All games').click();
    const code = page.getByRole('textbox', { name: 'Octal code' });
    await code.fill('0.9');
    await code.press('Enter');
    await expect(page.getByRole('alert')).toContainText(/octal/i);
    await code.fill('0.07');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await code.press('Enter');
    await expect(page).toHaveURL(/#game=octal:0\.07/);

    await page.reload();
    await link(page, 'All games').click();
    await expect(code).toHaveValue('0.07');

    await page.getByRole('combobox', { name: 'The game of the rows' }).selectOption('twins');
    await lab.press('Open: Tartan games');
    await expect(currentTab(page)).toHaveText('Tartan: Twins × Ruler');
  });

  test('keeps the latest rules under their title, as text', async ({ lab, page }) => {
    await lab.open(`rules=${encodeURIComponent('@title "<b>Pairs"\np(n) -> p(n - 2)')}&position=9`);
    await link(page, 'Nim').click();
    await fromGallery(page, '<b>Pairs');
    await expect(currentTab(page)).toHaveText('<b>Pairs');
    await expect(lab.field).toHaveValue('9');
  });
});

test.describe('from the lab', () => {
  test('a named game’s own rules open that game, until they are changed', async ({ lab, page }) => {
    const rules = page.getByRole('textbox', { name: 'Rules' });
    for (const game of ['kayles', 'take:2,5']) {
      await lab.open(`game=${game}`);
      await lab.menu('Open its rules');
      await lab.press('Open on the board');
      await expect(page).toHaveURL(new RegExp(`#game=${game}&`));
    }
    await lab.menu('Open its rules');
    await rules.fill((await rules.inputValue()).replaceAll('5', '6'));
    await lab.press('Open on the board');
    await expect(page).toHaveURL(/#rules=/);
  });

  for (const [lang, presets, open] of [
    ['en', 'Presets', 'Open on the board'],
    ['zh', '预设', '在棋盘上打开'],
  ]) {
    test(`each example opens under its name, with a rule in words, in ${lang}`, async ({ lab, page }) => {
      await lab.open(`game=nim&lang=${lang}`);
      const list = page.getByRole('combobox', { name: presets });
      for (let index = 1; index <= 6; index++) {
        await page.locator('a[href="#view=lab"]').click();
        const title = await list.locator('option').nth(index).textContent();
        await list.selectOption({ index });
        await lab.press(open);
        await expect(page.locator('.games [aria-current]')).toHaveText(title);
        await expect(lab.part('rule')).not.toContainText('->');
      }
    });
  }

  test('every example of the help can be read as it stands', async ({ lab, page }) => {
    await lab.open('game=nim');
    await link(page, 'Lab').click();
    const examples = await page.locator('.lab dt code').allTextContents();
    expect(examples.join()).toMatch(/@title.*@rule.*@board/s);
    for (const rules of examples) await analyze({ rules }, '5');
  });
});

test('every game offered for a sum can be added', async ({ lab, page }) => {
  test.slow();
  await lab.open('game=nim&position=1,1');
  const list = page.getByRole('combobox', { name: 'Variants' });
  const names = await list.locator('optgroup option').evaluateAll((all) => all.map(({ value }) => value));
  expect(names).toContain('take:1,3,4');
  for (const name of names) {
    await list.selectOption(name);
    await expect(lab.field).toHaveValue(new RegExp(`^nim\\(1 1\\) \\+ ${name}\\(`));
    await expect(lab.verdict, name).toContainText('player wins');
    await lab.press('Undo');
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a newcomer sees both invitations and the board, and one tap starts a game to win', async ({
    lab,
    page,
  }) => {
    await lab.open();
    await page.reload();
    for (const part of [invitation(page), link(page, 'Learn how it works'), lab.part('board')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await invitation(page).tap();
    await expect(lab.verdict).toContainText('Your move');
    await expect(lab.game.locator('[part~=best-move], [part~=total]')).toHaveCount(0);
    expect(nimSum(await lab.field.inputValue())).not.toBe(0);
    await lab.press('Edit');
    await expect(lab.part('best-move')).toBeVisible();
    await expect(invitation(page)).toHaveCount(0);

    await lab.open();
    await expect(invitation(page)).toHaveCount(0);
  });

  test('the gallery fits, and the chosen game’s name stays in sight', async ({ lab, page }) => {
    await lab.open('game=nim');
    await link(page, 'All games').tap();
    await expect(gallery(page)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.goBack();
    await fromGallery(page, 'Mock Turtles');
    await expect(currentTab(page)).toHaveText('Mock Turtles');
    for (const part of [currentTab(page), link(page, 'All games'), lab.part('board')])
      await expect(part).toBeInViewport({ ratio: 0.95 });
    await page.goBack();
    await expect(page.getByRole('link', { name: /^Mock Turtles / })).toBeInViewport({ ratio: 1 });
    await expect(lab.button('Back to the board')).toBeInViewport();
  });
});

test.describe('the invitations', () => {
  test('leave a link alone, and lead to the first chapter', async ({ lab, page }) => {
    await lab.open('game=nim&position=3,5,7');
    await expect(invitation(page)).toHaveCount(0);
    await page.reload();
    await expect(lab.verdict).toBeVisible();
    await expect(invitation(page)).toHaveCount(0);

    await lab.open('lang=en');
    await link(page, 'Learn how it works').click();
    await expect(page).toHaveURL(/lesson=take-away/);
    await expect(invitation(page)).toHaveCount(0);
  });

  test('let the computer start in a lost position', async ({ lab, page }) => {
    await lab.open();
    await lab.field.fill('6 6');
    await invitation(page).click();
    await expect.poll(() => lab.property('moves')).not.toBe('');
    expect(await lab.property('position')).toBe('6 6');
    await expect(lab.verdict).toContainText('Your move');
  });

  test('start from Nim if there is nothing to play', async ({ lab, page }) => {
    await lab.open();
    await lab.field.fill('x');
    await invitation(page).click();
    await expect(lab.verdict).toContainText('Your move');
    await expect(lab.field).toHaveValue('3 5 7');
  });
});

test.describe('the end of a game', () => {
  const WON = 'game=nim&position=1&mode=play&reveal=none&moves=1:0';

  test('a win offers a harder opponent, in a position that can be won', async ({ lab }) => {
    await lab.open(`${WON}&opponent=casual`);
    await expect(lab.verdict).toHaveClass(/victory/);
    await lab.press('Harder opponent');
    await expect(lab.verdict).toContainText('Your move');
    expect(await lab.property('opponent')).toBe('perfect');
    expect(nimSum(await lab.property('position'))).not.toBe(0);
    await lab.press('Undo');
    await expect(lab.verdict).toContainText('You win');
  });

  test('a win as the second player deals a lost position, or opens the gallery', async ({ lab, page }) => {
    await lab.open('game=nim&position=1,1&mode=play&starts=opponent&moves=1:0%202:0');
    await lab.press('Other games');
    await expect(gallery(page)).toBeVisible();
    await page.keyboard.press('Escape');
    await lab.press('New position');
    await expect(lab.verdict).not.toHaveClass(/victory/);
    expect(nimSum(await lab.property('position'))).toBe(0);
  });

  test('in misère play the last move is a loss, and one without a chance offers the other side', async ({
    lab,
  }) => {
    await lab.open(`${WON}&ending=misere`);
    await expect(lab.verdict).toHaveClass(/defeat/);
    await lab.press('Swap sides');
    await expect(lab.verdict).toContainText('You win');
  });
});
