// What the Share dialog gives is used as an author would use it.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from './fixtures.js';
import { expectLive, test } from './host.js';

async function saved(lab, button, testInfo) {
  const [download] = await Promise.all([lab.page.waitForEvent('download'), lab.press(button)]);
  const path = testInfo.outputPath(`${Date.now()}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

test('the link, the tag and the iframe each show the same game', async ({ lab, page, post }) => {
  await lab.open('game=simple-nim&position=7,9&moves=2:1+1+7');
  await lab.press('Share');
  const link = await lab.snippet('Link');
  expect(await lab.snippet('Markdown')).toBe(`[A Simple Nim: 7 9](${link})`);
  await lab.press('Tag');
  await page.getByRole('checkbox', { name: 'Why' }).check();
  await expect(page.getByRole('dialog').locator('grundy-game .xor')).toBeVisible();
  const [tag, iframe] = [await lab.snippet('Tag'), await lab.snippet('iframe')];
  expect(iframe).toContain('lang=en');

  const expectSame = (game) =>
    expect.poll(() => game.evaluate((element) => element.analysis?.position)).toBe('7 1 1 7');
  await page.goto(link);
  await expectSame(lab.game);
  await post(tag);
  await expectSame(lab.game);
  await expect(page.locator('.xor')).toBeVisible();
  await post(iframe);
  await expectSame(page.frameLocator('iframe').locator('grundy-game'));
  expect(await page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test('users’ text stays text', async ({ lab, page, post }, testInfo) => {
  const nasty = '"><img src=x onerror=alert(1)>](x) {{ a }} {% b %} *c* </script><!--';
  await lab.open('game=nim&position=3,5,7');
  await lab.menu('Lesson');
  await lab.addSlide('Board');
  await page.getByRole('textbox', { name: 'Title' }).fill(nasty);
  await page.getByRole('textbox', { name: 'Caption' }).fill(nasty);
  await lab.press('Done');
  await lab.press('Share');
  expect(await lab.snippet('Markdown')).toMatch(/^\[[^[\]<>{}*]+\]\([^()*\s]+\)$/);
  await lab.press('Link');
  const offline = await saved(lab, 'Download an offline copy', testInfo);
  await page.getByRole('textbox', { name: 'Playground’s address' }).fill(`https://example.com/${nasty}`);
  const tag = await lab.snippet('Tag');
  expect(tag + (await lab.snippet('Hugo')).slice(3, -3)).not.toMatch(/<img|[{}*]/);

  await post(tag);
  await expectLive(lab.game);
  await page.goto(pathToFileURL(offline).href);
  await expect(page.locator('.slide-caption p')).toHaveText(nasty.replace('*c*', 'c'));
  await expect(page.locator('img')).toHaveCount(0);
});

test('an offline copy starts at the position, and can copy itself', async ({ lab, page }, testInfo) => {
  await lab.open('game=e-and-d&position=4,6');
  for (const size of ['8', '16']) {
    await lab.size(1).fill(size);
    await page.getByLabel('More', { exact: true }).click();
    await page.goto(pathToFileURL(await saved(lab, 'Download an offline copy', testInfo)).href);
    await expect(lab.field).toHaveValue(`${size} 6`);
  }
});

test('the image has the values and the move, unless they are hidden', async ({ lab, page }, testInfo) => {
  const words = async (fragment) => {
    await lab.open(fragment);
    await lab.press('Share');
    await lab.press('Image');
    const svg = readFileSync(await saved(lab, 'Download SVG', testInfo), 'utf8');
    expect(svg).not.toMatch(/var\(|class=|color-mix/);
    return page.evaluate(
      (text) =>
        [...new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('text')].map(
          (each) => each.textContent,
        ),
      svg,
    );
  };
  expect(await words('game=e-and-d&position=1,4')).toEqual(
    expect.arrayContaining(['E&D', 'SG', '2', '1 + 3', 'First player wins']),
  );
  expect((await words('game=coin-grid&position=HH/HT&reveal=none')).join()).toBe(
    'Coin grid,H,H,H,T,1,2,1,2,Who wins?,The first player is the one to move.',
  );

  const png = readFileSync(await saved(lab, 'Download PNG', testInfo));
  expect(png.subarray(1, 4).toString()).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(300);
});

test('the values as a Markdown table', async ({ lab }) => {
  await lab.open('game=simple-nim&position=7,8');
  await lab.press('Share');
  expect(await lab.snippet('Table')).toBe(
    '|  | Stones | SG |\n| --- | --- | --- |\n| Pile 1 | 7 | 8 |\n| Pile 2 | 8 | 7 |\n\nXOR = 15. First player wins. Split pile 1 into 1, 2 and 4.\n',
  );
});

test('names of kinds stay text in the Markdown table', async ({ lab }) => {
  await lab.open(
    `rules=${encodeURIComponent('_a_(n) -> _b_(n) if n > 0; _b_(n) -> 0 if n > 5')}&position=_a_(2)`,
  );
  await lab.press('Share');
  const table = await lab.snippet('Table');
  expect(table).toContain('\\_b\\_(2)');
  expect(table).not.toMatch(/(?<!\\)_/);
});

test('Back closes Share', async ({ lab, page }) => {
  await lab.open('game=chomp');
  await page.goto(`${lab.site}index.html#game=nim&position=3,5`);
  await lab.press('Share');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Share waits for the engine', async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    const released = new Promise((resolve) => (window.releaseEngine = resolve));
    WebAssembly.compile = (bytes) => released.then(() => compile(bytes));
  });
  await page.goto(`${lab.site}index.html#game=nim&position=3,5`);
  await lab.press('Share');
  await expect(page.getByRole('dialog')).toContainText('Starting');
  await page.evaluate(() => window.releaseEngine());
  await expect(page.getByRole('textbox', { name: 'Text to copy' })).toHaveValue(/position=3,5$/);
});

// These addresses are only typed into the field. Nothing is fetched from them.
test('a typed address is read as its author meant, and one that others cannot follow is flagged', async ({
  lab,
  page,
}) => {
  const warning = page.locator('.ways .caution');
  await lab.open('game=nim&position=3');
  await lab.press('Share');
  for (const [typed, folder, flagged] of [
    ['blog.test/lab/', 'https://blog.test/lab/'],
    ['https://blog.test/lab', 'https://blog.test/lab/'],
    [' //blog.test:8443/v1.2#x ', 'https://blog.test:8443/v1.2/'],
    ['172.32.0.1', 'https://172.32.0.1/'],
    ['localhost:8000', 'http://localhost:8000/', 'this computer'],
    ['http://[::1]:8000', 'http://[::1]:8000/', 'this computer'],
    ['file:///C:/lab/', 'file:///C:/lab/', 'this computer'],
    ['192.168.1.5:8000', 'http://192.168.1.5:8000/', 'this network'],
    ['http://laptop.local', 'http://laptop.local/', 'this network'],
    ['javascript:alert(1)', lab.site, 'not the address of a page'],
  ]) {
    await page.getByRole('textbox', { name: 'Playground’s address' }).fill(typed);
    expect((await lab.snippet('Link')).replace('index.html', '')).toBe(`${folder}#game=nim&position=3`);
    expect(await lab.snippet('iframe')).toContain(folder.replace('[::1]', '&#91;::1&#93;') + 'embed.html#');
    await expect(warning).toContainText(flagged ? [flagged] : []);
    await expect(warning).toHaveCount(flagged ? 1 : 0);
  }
});

test('the notes say what hosts need, and the script may be under a path', async ({ lab, page }) => {
  await lab.open();
  await lab.press('Share');
  await lab.press('iframe');
  await expect(page.getByRole('dialog')).toContainText(
    /skip_render.*WordPress.*allow-downloads and allow-popups/,
  );
  await lab.press('Tag');
  await page.getByText('Setting up your site').click();
  await expect(page.getByRole('dialog')).toContainText('/blog/grundy-lab.js');
  await page.getByRole('textbox', { name: 'Script’s address' }).fill('/blog');
  expect(await lab.snippet('Tag')).toContain('src="/blog/grundy-lab.core.js"');
});

test('an iframe is tall enough for a post on a 320 px phone', async ({ lab, page, post }) => {
  for (const [fragment, panels = []] of [
    ['game=simple-nim&position=7,9,15'],
    ['game=moving-pebbles&mode=play', ['Text', 'Why']],
    ['game=coin-grid', ['Text', 'Why', 'Mex', 'Table', 'Graph', 'Moves']],
    ['game=e-and-d', ['Mex']],
    ['game=mock-turtles', ['Text']],
    ['view=lab&game=kayles'],
  ]) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto('about:blank');
    await page.goto(`${lab.site}index.html#${fragment}`);
    await lab.press('Share');
    await lab.press('iframe');
    for (const name of panels) await page.getByRole('checkbox', { name }).check();
    await page.getByRole('dialog').locator('[part=verdict], .cell').last().waitFor({ state: 'attached' });
    const iframe = await lab.snippet('iframe');
    await page.setViewportSize({ width: 320, height: 568 });
    await post(`<div style="padding: 0 8px">${iframe}</div>`);
    const frame = page.frameLocator('iframe');
    await frame.locator('[part=verdict], .cell').first().waitFor();
    const excess = await frame.locator('html').evaluate((root) => root.scrollHeight - innerHeight);
    expect.soft(excess, fragment).toBe(0);
  }
});

test('a question about the position in sight is answered in a post', async ({ lab, page, post }) => {
  // Won at the start, and two equal piles after the move.
  await lab.open('game=nim&position=3,5&moves=2:3');
  await lab.press('Share');
  await lab.press('Tag');
  await page.getByRole('combobox', { name: 'Show' }).selectOption({ label: 'Question: Who wins?' });
  await expect(page.getByRole('dialog').locator('grundy-quiz [part=prompt]')).toContainText('Who wins');
  await post(await lab.snippet('Tag'));
  await page.getByRole('button', { name: 'The other player' }).click();
  await expect(page.locator('.quiz.solved')).toBeVisible();
});
