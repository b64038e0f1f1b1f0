// A picture with more cells than pixels combines them, and says so.

import { readFileSync } from 'node:fs';
import { expect } from './fixtures.js';
import { SCRIPT, test } from './host.js';

/** The distinct colours in the middle of a picture, away from its labels. */
const coloursIn = (page, png) =>
  page.evaluate(async (url) => {
    const image = await createImageBitmap(await (await fetch(url)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(
      image.width * 0.4,
      image.height * 0.4,
      image.width / 5,
      image.height / 5,
    );
    return [...new Set(new Uint32Array(data.buffer))];
  }, png);

const onScreen = async (page) =>
  coloursIn(page, await page.locator('canvas').evaluate((canvas) => canvas.toDataURL()));

test('the heat map of E&D shows more than its zeros, at any size and as a PNG', async ({ page, post }) => {
  for (const { to, width, note } of [
    { to: 256, width: 700, note: '' },
    { to: 256, width: 300, note: 'Each dot is the mean of 2 × 2 cells.' },
    { to: 1000, width: 700, note: 'Each dot is the mean of 3 × 3 cells.' },
  ]) {
    await post(
      `${SCRIPT}<grundy-table game="e-and-d" from="1" to="${to}" style="width: ${width}px"></grundy-table>`,
    );
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByLabel('Export').selectOption('PNG'),
    ]);
    const exported = `data:image/png;base64,${readFileSync(await download.path(), 'base64')}`;
    expect((await coloursIn(page, exported)).length).toBeGreaterThan(4);
    await expect.poll(async () => (await onScreen(page)).length).toBeGreaterThan(4);
    await expect(page.locator('canvas')).toHaveAttribute('title', note);
  }
});

test('a crowded plot says so', async ({ page, post }) => {
  await post(
    `${SCRIPT}<grundy-table game="kayles" to="9999" view="picture" style="width: 600px"></grundy-table>`,
  );
  await expect(page.locator('canvas')).toHaveAttribute('title', /Up to \d\d values share/);
});

test('a grid with more coins than pixels shows every coin’s share', async ({ page, post }) => {
  const grid = (row, other) => `${row}/${other}/`.repeat(200);
  const heads = 'H'.repeat(400);
  const seen = [];
  // Taking every second or third coin would see no tails in the second grid.
  for (const position of [
    grid(heads, heads),
    grid(heads, `${'HTHHHT'.repeat(66)}HHHH`),
    grid('T'.repeat(400), 'T'.repeat(400)),
  ]) {
    await post(
      `${SCRIPT}<grundy-game game="coin-grid" reveal="none" position="${position}" style="--grundy-board-height: 300px"></grundy-game>`,
    );
    await expect(page.getByText('Each dot blends 2 × 2 coins.')).toBeVisible();
    seen.push(...(await onScreen(page)));
  }
  expect(new Set(seen).size).toBe(3);
});
