// Figures in the playground: links, the menu, slides, the presenter, Share and their images.

import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expectAccessible } from './axe.js';
import { expect, PHONE } from './fixtures.js';
import { test } from './host.js';

const SLOTS = 'game=nim&position=3,5,2&figure=slots&selected=3';

async function open(lab, fragment) {
  await lab.page.goto('about:blank');
  await lab.page.goto(`${lab.site}index.html#${fragment}`);
  await lab.page.locator('.solo, [part=verdict], .cell').first().waitFor();
}

const expectShown = (game, wanted) =>
  expect
    .poll(() =>
      game.evaluate(({ figure, controls, step, selected }) => ({ figure, controls, step, selected })),
    )
    .toMatchObject(wanted);

async function fromFigures(page, name) {
  await page.getByLabel('Figures', { exact: true }).first().click();
  await page.locator('.figure-menu').getByText(name, { exact: true }).click();
}

async function downloaded(lab, label) {
  const [download] = await Promise.all([lab.page.waitForEvent('download'), lab.press(label)]);
  return readFileSync(await download.path());
}

const svgWords = async (lab) =>
  [...String(await downloaded(lab, 'Download SVG')).matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

/** The share of the pixels in which the PNG is far from a screenshot of the preview, each cut to its ink. */
async function unlikeness(lab) {
  const preview = lab.page.locator('.preview .live');
  const shot = await preview.screenshot({
    animations: 'disabled',
    style: '.stepping, .step-bar { opacity: 0 }',
  });
  const pictures = [shot, await downloaded(lab, 'Download PNG')].map((png) => png.toString('base64'));
  return lab.page.evaluate(async (sources) => {
    const SIDE = 40;
    const pixels = (image, area, width, height) => {
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(image, ...area, 0, 0, width, height);
      return pen.getImageData(0, 0, width, height).data;
    };
    const apart = (one, at, other, otherAt) =>
      Math.max(...[0, 1, 2].map((channel) => Math.abs(one[at + channel] - other[otherAt + channel])));
    const thumbnail = async (source) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${source}`)).blob());
      const { width, height } = image;
      const all = pixels(image, [0, 0, width, height], width, height);
      let [left, top, right, bottom] = [width, height, 0, 0];
      for (let at = 0; at < width * height; at++) {
        if (apart(all, 4 * at, all, 0) < 12) continue;
        const [x, y] = [at % width, Math.floor(at / width)];
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      }
      return pixels(image, [left, top, right - left + 1, bottom - top + 1], SIDE, SIDE);
    };
    const [screen, file] = await Promise.all(sources.map(thumbnail));
    const places = Array.from({ length: SIDE * SIDE }, (_, index) => 4 * index);
    return places.filter((at) => apart(screen, at, file, at) > 48).length / places.length;
  }, pictures);
}

test('a figure’s link survives a reload and Back, and has a way to the whole board', async ({
  lab,
  page,
}) => {
  await open(lab, SLOTS);
  await page.keyboard.press('PageDown');
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/step=2/);
  await page.reload();
  await expectShown(lab.game, { figure: 'slots', step: 2, selected: '3' });
  await lab.press('Whole board');
  await expect(lab.field).toHaveValue('3 5 2');
  await expect(page).toHaveURL(/#game=nim&position=3,5,2$/);
  await page.goBack();
  await expectShown(lab.game, { figure: 'slots', step: 2, selected: '3' });
  await page.keyboard.press('Escape');
  await expect(lab.verdict).toBeVisible();
});

test('no draft, other game or mistake keeps a user in a figure', async ({ lab, page }) => {
  await lab.open('game=nim&position=3,5');
  await lab.size(1).fill('9');
  await open(lab, 'game=nim&position=9,5&figure=why&controls=none');
  await lab.open();
  await expect(lab.field).toHaveValue('9 5');
  await expectShown(lab.game, { figure: '', controls: 'all' });
  for (const fragment of ['controls=none', 'figure=nonsense', 'figure=mex&ending=misere']) {
    await page.goto(`${lab.site}index.html#game=nim&position=9,5&${fragment}`);
    await lab.press('Whole board');
    await expect(lab.button('Play')).toBeVisible();
  }
});

test('the menu offers what suits the game, about the part that is selected', async ({ lab, page }) => {
  await lab.open('game=nim&position=3,5,2');
  await lab.size(2).focus();
  await fromFigures(page, 'Slots');
  await expectShown(lab.game, { figure: 'slots', selected: '2' });
  await lab.open('game=moving-pebbles');
  await page.getByLabel('Figures', { exact: true }).click();
  await expect(page.locator('.figure-menu')).toContainText('Why');
  await expect(page.locator('.figure-menu')).not.toContainText(/Blocks|Mex/);
});

test('a clicker goes through a figure’s steps before it leaves the slide', async ({ lab, page }) => {
  const boards = [{ position: '1 2' }, { position: '2', figure: 'slots' }, { position: '4', figure: 'why' }];
  const slides = boards.map((board, index) => ({ caption: `S${index}`, board: { game: 'nim', ...board } }));
  await open(lab, `lesson=1.${deflateSync(JSON.stringify({ title: '', slides })).toString('base64url')}`);
  await page.keyboard.press('f');
  const press = async (key, caption, step) => {
    await page.keyboard.press(key);
    await expect(page.locator('.slide-caption p')).toHaveText(caption);
    await expectShown(lab.game, { step });
  };
  await press('PageDown', 'S1', 0);
  const last = await lab.property('steps');
  expect(last).toBeGreaterThan(1);
  for (let step = 1; step <= last; step++) await press('PageDown', 'S1', step);
  await press('PageDown', 'S2', 0);
  await press('PageUp', 'S1', last);
  // The figure now has the focus, and so hears each key before the page does.
  await lab.game.locator('.solo').focus();
  for (let step = last - 1; step >= 0; step--) await press('PageUp', 'S1', step);
  await press('PageUp', 'S0', 0);
  await expect(lab.verdict).toBeVisible();
});

test('a slide is made from a figure, at its step', async ({ lab, page }) => {
  await open(lab, `${SLOTS}&step=1`);
  await lab.menu('Lesson');
  await lab.addSlide('Board');
  await expect(page).toHaveURL(/lesson=2\./);
  await open(lab, /lesson=[^&]+/.exec(page.url())[0]);
  await expectShown(lab.game, { figure: 'slots', step: 1, selected: '3' });
});

test('in the presenter, a digit fills the screen with a figure and goes back', async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open('game=nim&position=1,2,4');
  await page.keyboard.press('f');
  const names = ['heap', 'board', 'why', 'mex', 'table', 'graph', 'blocks', 'slots', 'fill', 'options'];
  for (const [digit, figure] of names.entries()) {
    await page.keyboard.press(String(digit));
    await expectShown(lab.game, { figure });
    const { width, height } = await lab.game.locator('.showing').boundingBox();
    expect((width * height) / (1024 * 768), figure).toBeGreaterThan(0.55);
    expect(await page.evaluate(() => document.documentElement.scrollHeight), figure).toBe(768);
  }
  await page.keyboard.press('9');
  await expect(lab.verdict).toBeVisible();
});

test('the presenter fits a long mex, and offers no figure that a reveal would break', async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open('lesson=intro&slide=13');
  for (const key of 'f3') await page.keyboard.press(key);
  await expect(page.locator('.mex .gap')).toBeInViewport({ ratio: 0.99 });
  await expect(lab.button('Leave')).toBeInViewport({ ratio: 0.99 });
  for (let turn = 0; turn < 2; turn++) await page.locator('.lesson-bar .next').click();
  await expect(page.locator('.lesson-progress small')).toContainText('15 / 17');
  await expect(page.locator('.figure-bar')).toContainText('Why');
  await expect(page.locator('.figure-bar')).not.toContainText('Blocks');
  await lab.press('Keys');
  await expect(page.getByRole('dialog')).toContainText('enlarge the QR code');
});

test('the figure, its controls and the preview’s step reach every format', async ({ lab, page, post }) => {
  await lab.open('game=nim&position=3,5,2');
  await lab.press('Share');
  await lab.press('Tag');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Blocks');
  await page.getByRole('combobox', { name: 'Controls' }).selectOption('No buttons');
  await page.locator('.preview .showing').click();
  const caption = await page.locator('.preview .captions p').first().textContent();
  await lab.press('Image');
  expect((await svgWords(lab)).join(' ')).toContain(caption);
  expect(await lab.snippet('Hugo')).toContain('figure="blocks" controls="direct" step="1"');
  const [link, tag] = [await lab.snippet('Link'), await lab.snippet('Tag')];
  expect(await lab.snippet('Markdown')).toBe(`[Nim: 3 5 2 · Blocks](${link})`);
  const iframe = await lab.snippet('iframe');
  await expectShown(lab.game, { figure: '' });

  const wanted = { figure: 'blocks', controls: 'direct', step: 1 };
  await page.goto(link);
  await expectShown(lab.game, wanted);
  await post(tag);
  await expectShown(lab.game, wanted);
  await page.setViewportSize({ width: 320, height: 568 });
  await post(iframe);
  await expectShown(page.frameLocator('iframe').locator('grundy-game'), wanted);
  await page.frameLocator('iframe').locator('.captions').waitFor();
  expect(await page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test('on its own site, an iframe fits itself to its figure', async ({ page, post }) => {
  await post(`<iframe src="/embed.html#${SLOTS}" width="500" height="900"></iframe>`);
  await page.frameLocator('iframe').locator('.captions').waitFor();
  const blank = () => page.frames()[1].evaluate(() => Math.abs(innerHeight - document.body.offsetHeight));
  await expect.poll(blank).toBeLessThanOrEqual(1);
});

for (const figures of ['board why mex table graph', 'blocks slots fill options heap']) {
  test(`the PNG looks as the preview does: ${figures}`, async ({ lab, page }) => {
    await open(lab, 'game=simple-nim&position=2,3&figure=board&selected=2&theme=dark');
    await lab.press('Share');
    await lab.press('Image');
    for (const figure of figures.split(' ')) {
      await page.getByRole('combobox', { name: 'Show' }).selectOption(figure);
      await page.locator('.preview grundy-game').evaluate((game) => (game.step = 'last'));
      expect.soft(await unlikeness(lab), figure).toBeLessThan(0.02);
    }
  });
}

test('a hidden answer is not in a figure’s image', async ({ lab }) => {
  // 9 ^ 20 = 29.
  for (const [reveal, shows] of Object.entries({ move: true, none: false })) {
    await open(lab, `game=nim&position=9,20&figure=why&reveal=${reveal}`);
    await lab.press('Share');
    await lab.press('Image');
    expect((await svgWords(lab)).includes('29')).toBe(shows);
  }
});

test('a figure’s image is of its last step until it is stepped, and has its caption but no stepper', async ({
  lab,
  page,
}) => {
  await open(lab, 'game=nim&position=3,5&figure=blocks');
  await lab.press('Share');
  await lab.press('Image');
  const stepper = page.locator('.what .stepper');
  await expect(stepper).toHaveText(/(\d+) \/ \1\s*$/);
  const last = String(await svgWords(lab));
  expect(last).toContain('leaving 3');
  expect(last).not.toContain('Each row');
  expect(await lab.snippet('Link')).not.toContain('step=');
  await lab.press('Image');
  const back = stepper.getByRole('button').first();
  while (await back.isEnabled()) await back.click();
  const words = String(await svgWords(lab));
  expect(words).toContain('Each row');
  expect(words).not.toMatch(/1 \/|go on/);
});

test('a table’s highlight is in its image, and needs the full script', async ({ lab, page }) => {
  await open(lab, 'view=lab&game=simple-nim&to=31&width=8');
  await lab.press('Share');
  await lab.press('Image');
  await page.locator('.preview .cell').first().waitFor();
  const plain = await downloaded(lab, 'Download SVG');
  await page.locator('.preview grundy-table').evaluate((table) => (table.highlight = 'n % 8 == 7'));
  await expect(page.locator('.preview [part~=highlight]')).toHaveCount(4);
  expect(await downloaded(lab, 'Download SVG')).not.toEqual(plain);
  expect(await lab.snippet('Tag')).toMatch(/src="\/grundy-lab\.js".* highlight="n % 8 == 7"/);
});

test('the article is linked in the page’s language, but not from an offline copy', async ({ lab, page }) => {
  const links = page.locator('a[href^=example]');
  await lab.open('lesson=intro&slide=17');
  await lab.press('Finish');
  await expect(page.getByRole('link', { name: 'Read the article' })).toHaveAttribute('href', 'example.html');
  await lab.press('中文');
  await expect(page.locator('a[href="example.zh.html"]')).toHaveCount(2);
  await page.goto(`${lab.site}offline.html#lesson=intro&slide=end`);
  await page.locator('.lesson-end').waitFor();
  await expect(links).toHaveCount(0);
});

test('axe finds no violation in the menu, in Share or in the presenter', async ({ lab, page }) => {
  await open(lab, 'game=nim&position=1,2&figure=graph');
  await page.locator('.figure-menu summary').click();
  await page.getByText('Step by step').waitFor();
  await expectAccessible(page);
  await lab.press('Share');
  await lab.press('iframe');
  await expectAccessible(page);
  await lab.press('Close');
  await lab.press('Present');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('the menu, the figure and Share fit', async ({ lab, page }) => {
    const excess = (selector) => page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth);
    await lab.open('game=nim');
    await fromFigures(page, 'Blocks');
    await expect(lab.button('Whole board')).toBeInViewport({ ratio: 1 });
    expect(await excess('html')).toBe(0);
    await lab.press('Share');
    for (const format of ['Link', 'Tag', 'iframe']) {
      await lab.press(format);
      await expect(lab.button('Copy')).toBeInViewport({ ratio: 1 });
      expect(await excess('.sheet'), format).toBe(0);
    }
  });
});
