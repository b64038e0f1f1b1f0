// Phones, Chinese and accessibility.

import { COLOUR_RULES, expectAccessible } from './axe.js';
import { centreOf, expect, fromGallery, GAMES, PHONE, test } from './fixtures.js';

async function expectAccessibleInBothThemes(page) {
  const ink = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const fading = document.getAnimations().filter((each) => each instanceof CSSTransition);
      await Promise.allSettled(fading.map((each) => each.finished));
      return getComputedStyle(document.body).color;
    });
  const switchTo = async (colorScheme) => {
    const before = await ink();
    await page.emulateMedia({ colorScheme });
    // The page learns of the theme some time after the call returns.
    await expect.poll(ink, { intervals: [20] }).not.toBe(before);
    // Other colours may have begun to fade only just now.
    await ink();
  };
  await expectAccessible(page);
  await switchTo('dark');
  await expectAccessible(page, COLOUR_RULES);
  await switchTo('light');
}

test('axe finds no violation in either theme', async ({ lab, page }) => {
  test.slow();
  const views = [
    'game=nim&position=1,2&panel=graph',
    'game=simple-nim&panel=mex&lang=zh',
    'game=e-and-d&panel=table',
    'game=coin-grid',
    'game=moving-pebbles',
    'game=nim&position=1,3&moves=2:2%202:1%201:0%202:0&mode=play&panel=moves',
    'game=nim&position=1,x',
    `game=nim&position=${'1e18,'.repeat(40)}7`,
    `game=coin-grid&position=${`${'HT'.repeat(20)}/`.repeat(30)}`,
    'game=ruler&panel=table',
    'game=sum&position=nim(3,5)+coin-grid(HT)',
    'game=kayles&mode=play&reveal=none',
    `rules=${encodeURIComponent('a(x, y) -> b(x); b(n) -> 0')}`,
    'game=nim&position=1&moves=1:0&mode=play',
    '',
    'lesson=intro',
  ];
  for (const view of views) {
    await lab.open(view);
    await expectAccessibleInBothThemes(page);
  }
  await lab.menu('Lesson');
  await expectAccessibleInBothThemes(page);
  await lab.press('Done');
  await lab.press('Close the lesson');
  await lab.press('Share');
  await lab.press('Tag');
  await expectAccessibleInBothThemes(page);
  await lab.press('Close');
  await page.getByRole('link', { name: 'All games' }).click();
  await expectAccessibleInBothThemes(page);
  await lab.menu('Judge');
  await lab.press('Example');
  await page.getByText('Only luogu-p2594').waitFor();
  await expectAccessibleInBothThemes(page);
  await page.getByRole('link', { name: 'Lab' }).click();
  await page.getByRole('textbox', { name: 'Check your formula' }).fill('n');
  await page.locator('.rows .cell').nth(7).click();
  await page.locator('.formula').waitFor();
  await expectAccessibleInBothThemes(page);
  await lab.press('Present');
  await expectAccessibleInBothThemes(page);
});

test('Chinese throughout, errors included', async ({ lab, page }) => {
  await lab.open('game=simple-nim&position=7,1,6');
  await lab.press('中文');
  await expect(lab.verdict).toContainText('先手必胜');
  await expect(lab.part('best-move')).toHaveText('把第 1 堆分成 1、2 和 4。');
  await expect(lab.part('total')).toHaveText('异或和 15');
  await lab.field.fill('３，－５');
  await expect(lab.part('error')).toContainText('第 1 行第 3 列：第 2 堆是负数');
  await lab.open('game=nim&position=2,2');
  await expect(lab.verdict).toContainText('后手必胜');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the board and the verdict fit the first screen, with controls a finger can hit', async ({
    lab,
    page,
  }) => {
    for (const fragment of GAMES.flatMap((game) => [`game=${game}`, `game=${game}&mode=play&lang=zh`])) {
      await lab.open(fragment);
      const verdict = await lab.verdict.boundingBox();
      expect(verdict.y + verdict.height, fragment).toBeLessThanOrEqual(667);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      const sizes = await page
        .locator('.button:visible, [role=tab]')
        .evaluateAll((all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
    }
  });

  test('a newcomer sees the winning move’s button, and a sixth game hides none of the contest games', async ({
    lab,
    page,
  }) => {
    await lab.open();
    for (const name of ['Play the computer', 'Make this move'])
      await expect(lab.button(name)).toBeInViewport({ ratio: 1 });
    await fromGallery(page, 'Hackenbush');
    for (const name of ['A Simple Nim', 'E&D', 'Coin grid', 'Moving Pebbles', 'Hackenbush', 'All games'])
      await expect(page.getByRole('link', { name, exact: true })).toBeInViewport({ ratio: 0.99 });
  });

  test('a game lost in Chinese is explained at the mistake', async ({ lab }) => {
    await lab.open('game=nim&position=1,2&mode=play&reveal=none&lang=zh');
    await lab.clickStone(2, 1);
    await expect(lab.verdict).toContainText('电脑赢了');
    await lab.press('看看为什么');
    await expect(lab.field).toHaveValue('1 2');
    await expect(lab.part('best-move')).toHaveText('从第 2 堆取走 1 颗，剩 1 颗。');
    await expect(lab.panel).toContainText('位权是 2');
    await lab.tab('棋谱');
    await expect(lab.panel).toContainText('葬送了胜局');
  });

  test('the lab fits the width', async ({ lab, page }) => {
    for (const show of ['rows', 'binary', 'picture']) {
      await page.goto(`${lab.site}index.html#view=lab&game=kayles&show=${show}`);
      await page.getByRole('combobox', { name: 'Export' }).waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
  });

  async function slide(page, [x, y], [dx, dy], { holding } = {}) {
    const finger = await page.context().newCDPSession(page);
    const touch = (type, part) =>
      finger.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: part === undefined ? [] : [{ x: x + dx * part, y: y + dy * part }],
      });
    const started = touch('touchStart', 0);
    if (holding) await started.then(holding);
    await Promise.all([started, ...[1, 2, 3, 4, 5, 6, 7, 8].map((step) => touch('touchMove', step / 8))]);
    await touch('touchEnd');
  }

  test('a swipe over the board scrolls the page', async ({ lab, page }) => {
    for (const game of ['nim', 'coin-grid']) {
      await lab.open(`game=${game}`);
      const position = await lab.field.inputValue();
      await slide(page, await centreOf(lab.game.locator('.surface')), [0, -150]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      await expect(lab.field).toHaveValue(position);
    }
  });

  test('a finger paints sideways, and drags a pile after a hold', async ({ lab, page }) => {
    await lab.open('game=coin-grid&position=HHH/HHH');
    const [from, to] = [await centreOf(lab.coin(2, 1)), await centreOf(lab.coin(2, 3))];
    await slide(page, from, [to[0] - from[0], 0]);
    await expect(lab.field).toHaveValue('HHH/TTT');

    await lab.open('game=nim&position=2,7');
    const [low, high] = [await lab.spot(2, 1), await lab.spot(2, 6)];
    await slide(page, low, [high[0] - low[0], high[1] - low[1]], {
      holding: () => expect(lab.field).toHaveValue('2 1'),
    });
    await expect(lab.field).toHaveValue('2 6');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
