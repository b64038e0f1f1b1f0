// The panels, and what each stage of `reveal` lets through.

import { centreOf, expect, test } from './fixtures.js';

const rowsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.replace(/\s+/g, ' ').trim()).join('|')),
    );

test('the XOR in columns, before and after the move', async ({ lab }) => {
  await lab.open('game=nim&position=3,4,5');
  expect(await rowsOf(lab.panel)).toEqual([
    'Pile 1|3|0|1|1',
    'Pile 2|4|1|0|0',
    'Pile 3|5|1|0|1',
    'XOR|2|0|1|0',
    'After the move',
    'Pile 1|1|0|0|1',
    'XOR|0|0|0|0',
  ]);
  await expect(lab.panel.locator('.decides')).toHaveText('2');
  await lab.page.mouse.move(...(await centreOf(lab.stone(2, 1))));
  await expect(lab.panel.locator('.lit')).toContainText('Pile 2');
});

test('199 bits fold into a few columns', async ({ lab }) => {
  await lab.open('game=coin-grid');
  await lab.paste(lab.field, `T${'H'.repeat(99)}\n${`${'H'.repeat(100)}\n`.repeat(98)}${'H'.repeat(99)}T`);
  await expect(lab.panel.locator('.decides')).toHaveText('2198');
  expect((await rowsOf(lab.panel))[2]).toBe('XOR|2198 + 1|01000000 .. 00000001');
});

test('a value opens its mex, and an option goes one level down', async ({ lab }) => {
  await lab.open('game=simple-nim&position=1,7');
  await lab.part('value').nth(1).click();
  const rows = await rowsOf(lab.panel);
  expect(rows.slice(6)).toEqual([
    '6|A pile of 6',
    '7|1 (SG 1) ⊕ 2 (SG 2) ⊕ 4 (SG 4)',
    expect.stringMatching(/^8\|The first gap/),
  ]);
  await lab.panel.getByRole('button', { name: 'A pile of 2' }).last().click();
  expect(await rowsOf(lab.panel)).toEqual([
    '0|A pile of 0',
    '1|A pile of 1',
    expect.stringMatching(/^2\|The first gap/),
  ]);
});

test('a coin can be inspected without flipping it', async ({ lab }) => {
  await lab.open('game=coin-grid&position=TH/HT');
  await lab.press('Inspect coins without flipping them');
  await lab.clickCoin(2, 2);
  await expect(lab.field).toHaveValue('TH/HT');
  expect((await rowsOf(lab.panel)).map((row) => row.split('|')[0])).toEqual(['0', '1', '2', '3', '4']);
});

test('the pairing, and how the move restores it', async ({ lab }) => {
  await lab.open('game=moving-pebbles&position=5,2,5,3,9');
  await expect(lab.panel.locator('dd')).toHaveText([
    /Pile 15\s*Pile 35/,
    /Pile 22\s*Pile 43\s*Pile 59/,
    /Pile 22 → 3\s*Pile 43\s*Pile 15/,
  ]);
});

test('the graph is labelled from the end, one step at a time', async ({ lab }) => {
  await lab.open('game=nim&position=1,2&panel=graph');
  await expect(lab.panel.locator('.seal')).toHaveCount(0);
  for (const step of ['0 has no move, so its value is 0', '1 can move to the values {0}']) {
    await lab.press('Label next');
    await expect(lab.panel).toContainText(step);
  }
  await lab.press('All');
  await expect(lab.panel).toContainText('{0, 1, 2}, so its value is the least one missing: 3');
  await lab.field.fill('200 300');
  await lab.press('Try a small position');
  await expect(lab.panel.getByRole('img')).toBeVisible();
});

test('the table is linked to the board', async ({ lab }) => {
  await lab.open('game=e-and-d&position=1,1,2,3&panel=table');
  await expect(lab.panel.locator('.ringed')).toHaveText(['0', '2']);
  await lab.panel.locator('.ringed').last().hover();
  await expect(lab.game.locator('.group.lit')).toContainText('Pile 3');
  await lab.panel.getByTitle('(8, 1)').click();
  await expect(lab.panel).toContainText('The pair (8, 1) has the least value');
});

test('one key steps through the stages', async ({ lab, page }) => {
  await lab.open('game=nim&position=3,4,5&reveal=none');
  const shown = [
    lab.verdict.getByText('First player wins'),
    lab.part('total'),
    lab.panel.locator('table'),
    lab.part('best-move'),
  ];
  for (let stage = 0; stage <= shown.length; stage++) {
    for (const [index, each] of shown.entries()) await expect(each).toHaveCount(Number(index < stage));
    await page.keyboard.press('r');
  }
  expect(await lab.property('reveal')).toBe('none');
});

// The same position is won in one game and lost in the other. If nothing leaks, both have the same markup.
test('a hidden answer leaves no trace in the page', async ({ lab }) => {
  const markup = async (fragment, hiding = /^$/) => {
    await lab.open(`${fragment}&reveal=none`);
    await lab.part('board').locator('*').first().waitFor();
    const html = await lab.game.evaluate((game) => {
      const copy = game.shadowRoot.firstElementChild.cloneNode(true);
      copy.querySelectorAll('.rule, .entry').forEach((texts) => texts.remove());
      return copy.outerHTML;
    });
    return html.replace(/<!--.*?-->/g, '').replace(hiding, '');
  };
  for (const panel of ['why', 'mex', 'table']) {
    expect(await markup(`game=nim&position=7,1,6&panel=${panel}`)).toBe(
      await markup(`game=simple-nim&position=7,1,6&panel=${panel}`),
    );
  }
  const faces = /, (heads|tails)|\btails\b|>[HT]<|\s+/g;
  expect(await markup('game=coin-grid&position=THT/HHH', faces)).toBe(
    await markup('game=coin-grid&position=THH/HHT', faces),
  );
  await lab.open('game=moving-pebbles&position=2,2,3&reveal=values');
  await expect(lab.game.locator('.tag, .pairing, .arrow')).toHaveCount(0);
});

test('from 512 up, Why keeps its decimals, and its heading names the bit that its sentence does', async ({
  lab,
}) => {
  for (const { position, decimals, bit } of [
    { position: '512,3', decimals: ['512', '3', '515', '3', '0'], bit: '512' },
    { position: '1000,1004', decimals: ['1000', '1004', '4', '1000', '0'], bit: '4' },
  ]) {
    await lab.open(`game=nim&position=${position}`);
    await expect(lab.panel.locator('td.decimal')).toHaveText(decimals);
    await expect(lab.panel.locator('.decides')).toHaveText(bit);
    await expect(lab.panel).toContainText(`is worth ${bit}.`);
  }
});

test('on a phone, a tapped value’s mex comes into sight', async ({ lab, page }) => {
  await page.setViewportSize({ width: 375, height: 560 });
  await lab.open('game=simple-nim&position=7,3');
  await lab.part('value').first().click();
  await expect(lab.panel.locator('.mex tbody tr').first()).toBeInViewport();
  await page.goto(`${lab.site}embed.html#view=lab&game=kayles&to=400&width=4`);
  await page.locator('.rows button').nth(9).click();
  await expect(page.locator('.mex tbody tr').first()).toBeInViewport();
});
