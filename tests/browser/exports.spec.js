// An export shows what the screen shows: as an image, as Markdown, and as a link, a tag or an iframe.

import { readFileSync } from 'node:fs';
import { expect } from './fixtures.js';
import { SCRIPT, test } from './host.js';

const inDialog = (lab) => lab.page.getByRole('dialog');

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFileSync(await download.path());
}

/** The texts of the image, with a bar on either side of each. */
async function imageText(lab) {
  await lab.press('Image');
  const svg = String(await downloaded(lab.page, () => lab.press('Download SVG')));
  const texts = await lab.page.evaluate((source) => {
    const image = new DOMParser().parseFromString(source, 'image/svg+xml');
    return [...image.querySelectorAll('text')].map((text) => text.textContent);
  }, svg);
  return { svg, text: `|${texts.join('|')}|`, prose: texts.join(' ') };
}

/** Opens Share, and reads the two exports that are not live. */
async function stills(lab) {
  await lab.press('Share');
  return { ...(await imageText(lab)), markdown: await lab.snippet('Table') };
}

/** Opens the link, the tag and the iframe of the open dialog in turn. */
async function eachLive(lab, post, check) {
  const [link, tag, iframe] = [
    await lab.snippet('Link'),
    await lab.snippet('Tag'),
    await lab.snippet('iframe'),
  ];
  await lab.page.goto('about:blank');
  await lab.page.goto(link);
  await check(lab.game);
  await post(tag);
  await check(lab.game);
  await post(iframe);
  await check(lab.page.frameLocator('iframe').locator('grundy-game'));
}

const says = (words) => (game) => expect(game.locator('[part=verdict]')).toContainText(words);

/** A PNG's size, and its pixels as a list of `red,green,blue` with the share of each. */
const pixelsOf = (page, png) =>
  page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const counts = new Map();
    for (const pixel of new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer))
      counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    const name = (pixel) => [0, 8, 16].map((shift) => (pixel >> shift) & 255).join();
    const shares = [...counts].map(([pixel, count]) => [name(pixel), count / (width * height)]);
    return { width, height, shares: Object.fromEntries(shares) };
  }, png.toString('base64'));

test('the move chosen with Other wins is the one exported', async ({ lab, post }) => {
  // 3 ^ 5 ^ 7 = 1, so each pile can lose one stone.
  await lab.open('game=nim&position=3,5,7');
  await lab.press('Other wins');
  const move = await lab.part('best-move').textContent();
  expect(move).toMatch(/^Take 1 from pile [23]/);
  const { prose, markdown } = await stills(lab);
  for (const exported of [prose, markdown]) expect(exported).toContain(move);
  await eachLive(lab, post, says(move));
});

test('a hint is exported, and no more than the hint', async ({ lab, page, post }) => {
  // 1 ^ 2 ^ 7 = 4, and only pile 3 has that bit.
  await lab.open('game=nim&position=1,2,7&reveal=none');
  await lab.press('Hint');
  await lab.press('Hint');
  const { svg, prose, markdown } = await stills(lab);
  for (const exported of [prose, markdown]) expect(exported).toMatch(/First player wins.*Look at pile 3\./);
  for (const exported of [svg, markdown]) expect(exported).not.toMatch(/Take|SG|XOR|−4/);
  await eachLive(lab, post, async (game) => {
    await says('Look at pile 3.')(game);
    await expect(game.locator('[part=best-move], [part=value]')).toHaveCount(0);
  });

  await post(`${SCRIPT}<grundy-game position="1 2 7" reveal="none" hint="move"></grundy-game>`);
  await page.getByRole('button', { name: 'Make this move' }).click();
  await says('Who wins?')(lab.game);
  expect(await lab.property('hint')).toBe('');
});

test('two players keep their names, to the end of the game', async ({ lab, post }) => {
  await lab.open('game=nim&position=2,2&moves=1:0&mode=play&opponent=human');
  const during = await stills(lab);
  for (const exported of [during.prose, during.markdown])
    expect(exported).toMatch(/Player 2 to move.*Player 2 wins with best play/);
  await lab.press('Close');
  await lab.press('Make this move');
  const after = await stills(lab);
  for (const exported of [after.prose, after.markdown])
    expect(exported).toMatch(/Player 2 wins.*Player 1 never had a winning move/);
  await eachLive(lab, post, says('Player 1 never had a winning move'));
});

test('both pairs of E&D’s contest example are in the image', async ({ lab }) => {
  await lab.open('game=e-and-d');
  await lab.choose('New position', 'Contest size');
  const sizes = (await lab.field.inputValue()).match(/\d+/g);
  expect(sizes).toHaveLength(4);
  const { text } = await stills(lab);
  sizes.forEach((size, index) => expect(text).toContain(`|Pile ${index + 1}|${size}|`));
});

test('a row of coins is drawn from its first coin to its last', async ({ lab }) => {
  // Mock Turtles' values are the odious numbers (Winning Ways): 8, 22 and 64 at these places.
  await lab.open('game=mock-turtles&position=5,12,33');
  const { text, markdown } = await stills(lab);
  for (const coin of ['|H|1|1|', '|T|8|5|', '|T|22|12|', '|T|64|33|']) expect(text).toContain(coin);
  expect(markdown).toContain('| Coin 5 | 8 |\n| Coin 12 | 22 |\n| Coin 33 | 64 |');
});

test('a grid’s Markdown marks the coins that the screen marks', async ({ lab, page }) => {
  await lab.open('game=coin-grid&position=HHTT/THHT/TTHT');
  const names = await page.getByRole('gridcell', { name: 'in the winning move' }).allTextContents();
  const onScreen = names.map((name) => /\((\d, \d)\)/.exec(name)[1]);
  const { markdown } = await stills(lab);
  const rows = markdown.split('\n').slice(2, 5);
  const bold = rows.flatMap((row, y) =>
    row
      .split('|')
      .slice(2)
      .flatMap((cell, x) => (cell.includes('**') ? `${y + 1}, ${x + 1}` : [])),
  );
  expect(onScreen.length).toBeGreaterThan(1);
  expect(bold).toEqual(onScreen);
});

test('a sum has every board, one XOR and one verdict', async ({ lab, post }) => {
  // 3 ^ 5 = 6, the grid's two coins are worth 2 each, and Ruler's fourth coin is worth 4.
  await lab.open(`game=sum&position=${encodeURIComponent('nim(3 5) + coin-grid(HT/TH) + ruler(4)')}`);
  const { text, prose, markdown } = await stills(lab);
  for (const exported of [prose, markdown]) {
    expect(exported).toMatch(/1 · Nim.*Pile 2.*2 · Coin grid.*T 2.*3 · Ruler/s);
    expect(
      exported
        .match(/XOR (= )?\d+|player wins/g)
        .map((found) => found.replace('= ', ''))
        .toSorted(),
    ).toEqual(['XOR 2', 'player wins']);
  }
  expect(text).toContain('|T|4|4|');
  await eachLive(lab, post, (game) => expect(game.locator('[part=board]')).toHaveCount(3));
});

test('misère play is named, and has no values', async ({ lab, post }) => {
  // With two single stones, the second player has to take the last.
  await lab.open('game=nim&position=1,1&ending=misere');
  const { svg, prose, markdown } = await stills(lab);
  for (const exported of [prose, markdown]) expect(exported).toMatch(/misère.*First player wins/s);
  for (const exported of [svg, markdown]) expect(exported).not.toMatch(/\b(SG|XOR)\b/);
  expect(await lab.snippet('Markdown')).toMatch(/^\[Nim, misère: 1 1\]/);
  await eachLive(lab, post, says('First player wins'));
});

test('a hidden answer leaves no trace on any board', async ({ lab }) => {
  const ACCENT = 'rgb(8, 122, 78)';
  await lab.open(
    `game=sum&position=${encodeURIComponent('nim(3 5) + coin-grid(HT/TH) + ruler(4)')}&reveal=none`,
  );
  const { svg, markdown } = await stills(lab);
  for (const exported of [svg, markdown]) expect(exported).not.toMatch(/\b(SG|XOR|player wins|take)\b|T \d/);
  expect(svg.replace(/<path[^>]* d=""[^>]*>/g, '')).not.toContain(ACCENT);
  await inDialog(lab).getByRole('button', { name: 'Show it' }).click();
  expect((await imageText(lab)).svg.replace(/<path[^>]* d=""[^>]*>/g, '')).toContain(ACCENT);
});

test('a search that is not finished is exported as that', async ({ lab }) => {
  const rules = 'p(n) -> p(k) for k in 0..n - 1 if (k * k + n) % 7 < 3';
  await lab.open(`rules=${encodeURIComponent(rules)}&position=3000000,3000001`);
  await lab.press('Cancel');
  const { prose, markdown } = await stills(lab);
  for (const exported of [prose, markdown]) {
    expect(exported).toMatch(/3000001.*No answer.*not finished/s);
    expect(exported).not.toMatch(/wins|XOR/);
  }
});

test('a move that is being put together is exported as not yet played', async ({ lab }) => {
  await lab.open('game=nim&position=3,5&mode=play&reveal=none');
  await lab.size(2).fill('1');
  const { text, prose, markdown } = await stills(lab);
  expect(text).toContain('|−4|');
  for (const exported of [prose, markdown]) expect(exported).toContain('Not yet played: take 4 from pile 2');
});

test('of a position too large for a picture, the part on screen is exported', async ({ lab, page }) => {
  await lab.open(`game=nim&position=${Array.from({ length: 500 }, (_, index) => index + 1).join()}`);
  await page.getByRole('slider').fill('300');
  await expect(lab.size(301)).toBeVisible();
  const { text, markdown } = await stills(lab);
  expect(text).toMatch(/\|#301\|301\|.*\|\d+–\d+ of 500\|/);
  expect(markdown).toContain('| Pile 301 | 301 | 301 |');
});

test('a large grid is exported whole', async ({ lab, page }) => {
  const rows = Array.from({ length: 150 }, (_, row) => (row < 75 ? 'H' : 'T').repeat(150));
  await lab.open(`game=coin-grid&position=${rows.join('/')}&reveal=none`);
  await lab.press('Share');
  await lab.press('Image');
  const { shares } = await pixelsOf(page, await downloaded(page, () => lab.press('Download PNG')));
  const [one, other] = Object.entries(shares)
    .filter(([colour]) => colour !== '255,255,255')
    .map(([, share]) => share)
    .toSorted((a, b) => b - a);
  expect(other).toBeGreaterThan(0.1);
  expect(one / other).toBeCloseTo(1, 1);
  // Discs cover less than π / 4 of their squares.
  expect(one + other).toBeLessThan(0.6);
});

test('what is changed in the preview is shared in every format', async ({ lab, page, post }) => {
  await lab.open('game=nim&position=3,5,7');
  await lab.press('Share');
  await lab.press('Tag');
  await inDialog(lab).getByRole('textbox', { name: 'Pile 1', exact: true }).fill('9');
  await inDialog(lab).getByRole('button', { name: 'Hide answer' }).click();
  await page.getByRole('checkbox', { name: 'Why' }).check();
  expect(await lab.snippet('Hugo')).toContain('position="9 5 7" reveal="none"');
  expect((await imageText(lab)).text).toMatch(/\|Pile 1\|9\|.*\|Who wins\?\|/);
  expect(await lab.property('position')).toBe('3 5 7');
  await eachLive(lab, post, says('Who wins?'));
});

test('a preview is forgotten when Share closes', async ({ lab }) => {
  await lab.open('game=nim&position=3,5,7');
  await lab.press('Share');
  await lab.press('Tag');
  await inDialog(lab).getByRole('button', { name: 'Hide answer' }).click();
  await lab.press('Close');
  await lab.press('Share');
  expect(await lab.snippet('Tag')).not.toContain('reveal');
});

test('what is changed in a table’s preview reaches its snippet', async ({ lab, page }) => {
  await page.goto(`${lab.site}index.html#view=lab&game=kayles`);
  await page.locator('.cell').first().waitFor();
  await lab.press('Share');
  await inDialog(lab).getByRole('textbox', { name: 'To', exact: true }).fill('40');
  await inDialog(lab).getByRole('combobox', { name: 'View' }).selectOption('zeros');
  expect(await lab.snippet('Tag')).toMatch(/<grundy-table .*to="40".* view="zeros"/);
  expect(await lab.snippet('iframe')).toMatch(/to=40.*show=zeros/);
});

test('the theme and the language reach every format', async ({ lab, page }) => {
  await lab.open('game=nim&position=3,5,7&theme=dark&lang=zh');
  await lab.press('分享');
  const text = page.locator('.ways textarea');
  const formats = inDialog(lab).locator('.sharing > .segmented button');
  for (const index of [0, 1, 2, 3, 4]) {
    await formats.nth(index).click();
    await expect(text).toHaveValue(/lang="?zh.*theme="?dark/);
  }
  await formats.nth(5).click();
  const png = await downloaded(page, () => page.getByRole('button', { name: 'PNG' }).click());
  expect((await pixelsOf(page, png)).shares['30,35,42']).toBeGreaterThan(0.4);
  expect(decodeURIComponent(await page.locator('.preview img').getAttribute('src'))).toContain('先手必胜');
});

test('a table’s PNG is the view on screen', async ({ page, post }) => {
  // A host that forbids images still gets one.
  await post(`${SCRIPT}<grundy-table game="take:1,2,3" to="199" width="4"></grundy-table>`, {
    'content-security-policy': "img-src 'self'",
  });
  const exported = async () =>
    pixelsOf(page, await downloaded(page, () => page.getByLabel('Export').selectOption('PNG')));
  for (const view of ['rows', 'binary']) {
    await page.getByRole('combobox', { name: 'View' }).selectOption(view);
    const [png, box] = [await exported(), await page.locator('.values table').boundingBox()];
    // It has two pixels to one, a margin, and under it a line of legend.
    expect(Math.abs(png.width / 2 - box.width)).toBeLessThan(40);
    expect(Math.abs(png.height / 2 - box.height)).toBeLessThan(90);
    // One cell in four is a zero, which has the darkest ground.
    if (view === 'rows') expect(png.shares['39,52,77']).toBeGreaterThan(0.1);
  }
});
