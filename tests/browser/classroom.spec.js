// Lessons and the presenter view.

import jsQR from 'jsqr';
import { expect, test } from './fixtures.js';

const caption = (page) => page.locator('.slide-caption p');

test('a lesson is made, shared as one link, and stepped through', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const captions = ['<img src=x onerror=alert(1)> & 先手 50%', 'Second *slide*'];
  await lab.open('game=nim&position=2,9&reveal=none');
  for (const [index, text] of captions.entries()) {
    await lab.menu('Lesson');
    await lab.addSlide('Board');
    await page.getByRole('textbox', { name: `Caption of slide ${index + 1}` }).fill(text);
    await page.getByRole('link', { name: 'Coin grid' }).click();
  }
  await lab.menu('Lesson');
  await lab.press('Copy its link');
  await expect(page.getByText('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await lab.open(link.split('#')[1]);
  await expect(caption(page)).toHaveText(captions[0]);
  await expect(page.locator('.slide-caption img')).toHaveCount(0);
  await expect(lab.field).toHaveValue('2 9');
  await expect(lab.verdict).toContainText('Who wins?');
  await page.keyboard.press('PageDown');
  await expect(lab.coin(1, 1)).toBeVisible();
  await page.reload();
  await expect(caption(page)).toHaveText('Second slide');
  await page.keyboard.press('PageUp');
  await expect(lab.field).toHaveValue('2 9');

  await lab.open(link.split('#')[1].slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
});

for (const lang of ['en', 'zh']) {
  test(`the shipped lesson fits a projector at every stage, in ${lang}`, async ({ lab, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await lab.open(`lesson=intro&lang=${lang}`);
    await page.keyboard.press('f');
    const games = new Set();
    /** How far each box overflows, read at one go since it is read a hundred times. */
    const overflows = () =>
      page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const [whole, words, panel] = [
          document.documentElement,
          document.querySelector('.slide-caption'),
          document.querySelector('grundy-game').shadowRoot.querySelector('[role=tabpanel]'),
        ].map((box) => Math.max(0, box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth));
        return { whole, caption: words, panel };
      });
    for (let slide = 1; slide <= 17; slide++) {
      await expect(page.locator('.lesson-progress small')).toContainText(`${slide} / 17`);
      games.add((await lab.property('analysis')).game);
      expect(await overflows(), `slide ${slide}`).toMatchObject({ caption: 0, panel: 0 });
      for (let stage = 0; stage < 5; stage++) {
        await page.keyboard.press('r');
        expect(await overflows(), `slide ${slide}, step ${stage}`).toMatchObject({ whole: 0, panel: 0 });
      }
      // The clicker would first go through the slide's labels and reveals.
      if (slide < 17) await page.locator('.lesson-bar .next').click();
    }
    expect(games.size).toBe(5);
  });
}

test('a clicker labels the graph and reveals the answer before it leaves a slide', async ({ lab, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const expectSlide = (slide) =>
    expect(page.locator('.lesson-progress small')).toContainText(`${slide} / 17`);
  await lab.open('lesson=intro&slide=3');
  await press('f', 'PageDown', 'PageDown', 'PageUp', '5', 'PageDown');
  // Piles of 1 and 2 have 2 × 3 positions, or 5 if their order is ignored.
  expect(await lab.property('steps')).toBeGreaterThanOrEqual(5);
  expect([await lab.property('step'), await lab.property('reveal')]).toEqual([2, 'none']);
  await press('Escape');
  await expect(lab.verdict).toContainText('Who wins?');
  await expect(lab.button('Leave')).toBeVisible();

  await lab.open('lesson=intro&slide=7');
  if (!(await lab.button('Leave').isVisible())) await press('f');
  for (const stage of ['winner', 'values', 'reason']) {
    await press('PageDown');
    expect(await lab.property('reveal')).toBe(stage);
  }
  await press('1');
  await expect(page.locator('.verdict-line')).toContainText('Second player wins');
  await press('PageDown');
  await expectSlide(8);
  await press('PageUp');
  await expectSlide(7);
  expect([await lab.property('figure'), await lab.property('reveal')]).toEqual(['board', 'reason']);
  await press('3', 'ArrowDown');
  expect(await lab.property('selected')).toBe('2');
});

test('the lab’s table is paged in whole rows, and its pattern is in cases', async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(`${lab.site}index.html#view=lab&game=simple-nim&to=127&width=8`);
  await expect(page.locator('.formula')).toContainText('n + 1 if n % 8 == 7');
  await lab.press('Present');
  // HDU 5795: SG(8k + 7) = 8k + 8.
  for (const last of ['64', '128']) {
    await expect(page.locator('.cell').last()).toHaveText(last);
    await expect(page.locator('.cell').last()).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press('PageDown');
  }
  await expect(page.locator('.pattern-slide')).toContainText('n otherwise');
});

test('the QR code holds the current link', async ({ lab, page }) => {
  await lab.open('game=e-and-d&position=4,6');
  await lab.press('Present');
  await lab.clickStone(1, 2);
  await expect(page).toHaveURL(/position=2,6/);
  await page.keyboard.press('q');
  const shot = await page.getByRole('dialog').getByRole('img').screenshot();
  const { data, width, height } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]), {
      resizeWidth: 200,
    });
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return {
      data: [...context.getImageData(0, 0, image.width, image.height).data],
      width: image.width,
      height: image.height,
    };
  }, shot.toString('base64'));
  expect(jsQR(Uint8ClampedArray.from(data), width, height).data).toBe(page.url());
});

test('a hidden answer stays hidden on the next slide after Play, PageDown and Edit', async ({
  lab,
  page,
}) => {
  await lab.open('lesson=intro&mode=edit&reveal=move');
  await lab.press('Play');
  await page.keyboard.press('PageDown');
  await expect(lab.field).toHaveValue('5 5');
  await lab.press('Edit');
  await expect(lab.verdict).toContainText('Who wins?');
});

test('R works while a list has the focus', async ({ lab, page }) => {
  for (const name of ['Opponent', 'New position']) {
    await lab.open('game=nim&position=3,5&mode=play&reveal=none');
    await page.getByRole('combobox', { name }).focus();
    await page.keyboard.press('r');
    await expect.poll(() => lab.property('reveal'), name).toBe('winner');
    await expect(lab.field).toHaveValue('3 5');
  }
});

test('a lesson’s link and the QR code warn of a local address, until a public one is given', async ({
  lab,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.open('lesson=intro');
  await lab.press('Present');
  await expect(page.getByText('Works only on this computer')).toBeVisible();
  await lab.press('Leave');
  await lab.menu('Lesson');
  await page.getByText('works only on this computer').click();
  await page.getByRole('textbox', { name: 'Playground’s address' }).fill('example.com/lab');
  await page.reload();
  await lab.menu('Lesson');
  await lab.press('Copy its link');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'https://example.com/lab/#lesson=intro',
  );
  await lab.press('Present');
  await expect(page.getByText('only on this')).toHaveCount(0);
});
