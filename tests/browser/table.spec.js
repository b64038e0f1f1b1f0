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
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('[part=mex]')).toContainText('A pile of 5 has');
  await expect(page.locator('.gap th')).toHaveText('1');
  await page.keyboard.press('Escape');
  await expect(page.locator('[part=mex]')).toHaveCount(0);
});

/** Each key, and what is then read out. */
async function expectReadings(page, steps) {
  for (const [key, reading] of steps) {
    await page.keyboard.press(key);
    await expect(page.locator('.reading')).toHaveText(reading);
  }
}

test('every view is one tab stop, with a cursor that is read out', async ({ page, post }) => {
  const walks = {
    rows: [
      ['End', 'SG(3) = 3'],
      ['ArrowDown', 'SG(7) = 3'],
      ['Home', 'SG(4) = 0'],
      ['Control+End', 'SG(9) = 1'],
    ],
    zeros: [
      ['ArrowRight', 'SG(4) = 0'],
      ['End', 'SG(8) = 0'],
    ],
    groups: [
      ['ArrowRight', 'SG(4) = 0'],
      ['ArrowDown', 'SG(5) = 1'],
      ['End', 'SG(7) = 3'],
    ],
    binary: [
      ['ArrowDown', 'SG(1) = 1'],
      ['End', 'SG(9) = 1'],
    ],
    picture: [
      ['End', 'SG(9) = 1'],
      ['ArrowLeft', 'SG(8) = 0'],
    ],
  };
  for (const [name, steps] of Object.entries(walks)) {
    await post(
      `${tag(`game="take:1,2,3" to="9" width="4" controls="direct" view="${name}"`)}<button>After</button>`,
    );
    await page.locator('[data-cell], canvas').first().waitFor();
    await expectReadings(page, [['Tab', 'SG(0) = 0'], ...steps]);
    await expect(page.locator('[data-cursor], .plot-cursor')).toBeVisible();
    await page.keyboard.press('Tab');
    await expect(page.getByRole('button', { name: 'After' })).toBeFocused();
  }
});

test('the cursor turns pages, and opens a cell of the heat map', async ({ page, post }) => {
  await post(tag('game="nim" to="1999" controls="direct"'));
  await page.getByText('2,000').waitFor();
  await expectReadings(page, [
    ['Tab', 'SG(0) = 0'],
    ['Control+End', 'SG(1999) = 1999'],
  ]);
  await expect(page.locator('[data-cursor]')).toHaveText('1999');
  await post(tag('game="e-and-d" from="1" to="8" controls="direct"'));
  await page.getByRole('img').waitFor();
  await expectReadings(page, [
    ['Tab', 'SG(1, 1) = 0'],
    ['ArrowDown', 'SG(2, 1) = 1'],
    ['End', 'SG(2, 8) = 3'],
  ]);
  await page.keyboard.press('Enter');
  await expect(page.locator('[part=mex]')).toContainText('The pair (2, 8)');
});

test('the board’s Table panel has the same cursor and colours', async ({ lab, page }) => {
  await lab.open('game=simple-nim&position=1&panel=table');
  await expect(lab.panel.locator('.swatch')).toHaveText(['n − 1', 'n', 'n + 1']);
  await lab.panel.locator('.cell[tabindex="0"]').focus();
  await expectReadings(page, [
    ['End', 'SG(7) = 8'],
    ['ArrowDown', 'SG(15) = 16'],
    ['Home', 'SG(8) = 7'],
  ]);
  await page.keyboard.press('Enter');
  await expect(lab.panel).toContainText('A pile of 8 has');
});

test('highlighted cells have their part in every list, and are ringed in the picture', async ({
  page,
  post,
}) => {
  await post(tag('game="take:1,2,3" to="9" highlight="n > 3 and sg &lt; 2"'));
  const parts = page.locator('[part=highlight]');
  const shown = { Rows: '0101', 'Zeros only': '48', 'By value': '4859', Binary: '0101' };
  for (const [label, texts] of Object.entries(shown)) {
    await view(page, label);
    await expect(parts).toHaveText([...texts]);
  }
  await view(page, 'Picture');
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const ringed = await picture();
  await page.getByRole('textbox', { name: 'Highlight' }).fill('');
  await expect.poll(picture).not.toBe(ringed);
});

test('a bad attribute is named with its cause, and the table still shows', async ({ page, post }) => {
  await post(tag('game="nim" to="3" highlight="n % == 1" color="red" controls="none"'));
  await expect(page.getByRole('alert')).toHaveText([/column 5/, /“red” is not one of value, outcome/]);
  await expect(page.locator('.cell')).toHaveText([...'0123']);
  await page
    .locator('grundy-table')
    .evaluate((table) => Object.assign(table, { highlight: 'n', color: null }));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.locator('[part=highlight]')).toHaveText([...'123']);
});

test('a highlight that is too slow is refused, and the table still shows', async ({ page, post }) => {
  await post(tag('game="nim" to="999" highlight="sum(x % 3 for x in 1..200000) > n" controls="none"'));
  await expect(page.getByRole('alert')).toContainText('too long to try on every cell');
  await expect(page.locator('.cell').nth(3)).toHaveText('3');
  await expect(page.locator('[part=highlight]')).toHaveCount(0);
});

// The periods are those of Winning Ways, chapter 4, and of the editorial of HDU 5795.
test('the first colours and width suit the values', async ({ page, post }) => {
  for (const [attributes, width, legend] of [
    ['game="simple-nim" from="1" to="40"', 8, ['n − 1', 'n', 'n + 1']],
    ['game="simple-nim" from="1e17"', 8, ['n − 1', 'n', 'n + 1']],
    ['game="kayles" to="100"', 12, [...'012345678']],
    ['game="take:1,3,4" to="30"', 7, [...'0123']],
  ]) {
    await post(tag(attributes));
    await expect(page.locator('.swatch')).toHaveText(legend);
    await expect(page.locator('.rows th[scope=col]')).toHaveCount(width);
  }
  await page.getByRole('combobox', { name: 'Colour' }).selectOption('outcome');
  await expect(page.locator('.meaning')).toHaveText([/P-position/, /N-position/]);
});

/** WCAG 2's contrast of each element's text with its own ground. */
function contrasts(cells) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminance = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  return cells.map((cell) => {
    const { color, backgroundColor } = getComputedStyle(cell);
    const ratio = luminance(color) / luminance(backgroundColor);
    return Math.max(ratio, 1 / ratio);
  });
}

test('text keeps its contrast on every tone, in both themes', async ({ page, post }) => {
  const tables = [
    'game="nim" to="15" color="value"',
    'game="nim" to="15" color="outcome"',
    'game="nim" to="15" color="distinct"',
    'game="nim" to="15" highlight="n == 9"',
    'game="kayles" to="15" color="difference"',
    'game="mock-turtles" from="1" to="16" color="difference"',
  ];
  const tags = ['light', 'dark'].flatMap((theme) =>
    tables.map((each) => `<grundy-table ${each} theme="${theme}"></grundy-table>`),
  );
  await post(SCRIPT + tags.join(''));
  await expect(page.locator('.cell')).toHaveCount(192);
  expect(Math.min(...(await page.locator('.cell').evaluateAll(contrasts)))).toBeGreaterThanOrEqual(4.5);
});

test('a still table has no control, takes only its height, and fills one that it is given', async ({
  page,
  post,
}) => {
  await post(`${tag('game="nim" to="15" width="8" controls="none"')}<button>After</button>`);
  const [table, cell] = [page.locator('grundy-table'), page.locator('.cell').first()];
  const type = () => cell.evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
  const usual = await type();
  await expect(table.locator('button, input, select')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'After' })).toBeFocused();
  expect((await table.boundingBox()).height).toBeLessThan(130);
  await table.evaluate((each) => (each.style.height = '400px'));
  await expect.poll(type).toBeGreaterThan(2 * usual);
  await table.evaluate((each) => (each.style.height = ''));
  await expect.poll(type).toBe(usual);
});

test('a table without controls waits until it is near the screen', async ({ page, post }) => {
  const still = '<grundy-table game="nim" to="3" controls="none"></grundy-table>';
  await post(`${SCRIPT}${still}<div style="height: 9000px"></div>${still}`);
  const [near, far] = [page.locator('grundy-table').first(), page.locator('grundy-table').last()];
  await expect(near.locator('.cell')).toHaveCount(4);
  expect(await far.evaluate((table) => table.range)).toBeNull();
  await far.scrollIntoViewIfNeeded();
  await expect(far.locator('.cell')).toHaveCount(4);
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

test('a table from 1 counts its columns from 1, and its errors say what to mend', async ({ page, post }) => {
  const all = ['from="1" to="6" width="3"', 'to="1o"', 'from="x" to="9"', 'to="3" highlight="m == 1"'];
  await post(all.map((each) => tag(`${each} controls="none"`)).join(''));
  await expect(page.locator('grundy-table').first().locator('th')).toHaveText(['+1', '+2', '+3', '0', '3']);
  await expect(page.locator('.refused')).toContainText(['to="1o"', 'from="x"', 'variables are n, sg.']);
});

test('From is read as any number is, and To follows it', async ({ page, site }) => {
  await page.goto(`${site}embed.html#view=lab&game=nim`);
  for (const [from, first] of Object.entries({ '1e9': 10n ** 9n, '2^20': 2n ** 20n, '1e18': 10n ** 18n })) {
    await page.getByLabel('From').fill(from);
    await expect(page.locator('.rows th[scope=row]').first()).toHaveText(String(first));
    await expect(page.locator('[part=error]')).toHaveCount(0);
  }
});

test('a table of two arguments is headed by them, and a page can hide its legend', async ({ page, post }) => {
  await post(tag('game="e-and-d" from="2" to="4" view="rows" controls="none"'));
  await expect(page.locator('.rows th[scope=col]')).toHaveText(['2', '3', '4']);
  await expect(page.locator('.rows th[scope=row]')).toHaveText(['2', '3', '4']);
  await expect(page.locator('.tones')).toBeVisible();
  await page.addStyleTag({ content: 'grundy-table::part(legend) { display: none }' });
  await expect(page.locator('.tones')).toBeHidden();

  await post(tag('game="e-and-d" from="2" to="4" view="rows" width="2"'));
  await expect(page.locator('.rows th[scope=col]')).toHaveText(['+0', '+1']);
  await expect(page.locator('.rows th[scope=row]').nth(1)).toHaveText('(2, 4)');
});
