// The core script: alone, beside the full one, and as the Share dialog chooses it.

import { expect, GAMES } from './fixtures.js';
import { CORE, expectLive, NIM, SCRIPT, STRICT, test } from './host.js';

const CORE_TAGS = `${NIM}<grundy-table game="nim" to="3"></grundy-table>`;
const FULL_TAGS = `<grundy-game game="kayles" position="5 8"></grundy-game>
  <grundy-game rules="p(n) -> p(n - k) for k in 1..3" position="5"></grundy-game>
  <grundy-game game="take:1,2" position="4"></grundy-game>
  <grundy-game game="sum" position="nim(3) + kayles(1)"></grundy-game>
  <grundy-table game="take:1,2" to="3"></grundy-table>`;

const errorCodes = (page) =>
  page.locator('grundy-game, grundy-table').evaluateAll((all) => all.map((tag) => tag.error?.code));

async function expectEveryTagLive(page) {
  await expect(page.locator('grundy-table .cell')).toHaveText([...'01230120']);
  for (const game of await page.locator('grundy-game').all()) await expectLive(game);
  expect(await errorCodes(page)).toEqual(Array(7).fill(undefined));
}

test('the core plays its games and their sums, and has their tables', async ({ page, post }) => {
  const tags = GAMES.map((game) => `<grundy-game game="${game}" panels="all"></grundy-game>`);
  const sum = '<grundy-game game="sum" position="nim(3) + simple-nim(1)"></grundy-game>';
  await post(`${CORE}${tags.join('')}${sum}<grundy-table game="simple-nim" to="8"></grundy-table>`, STRICT);
  for (const game of await page.locator('grundy-game').all()) await expectLive(game);
  // HDU 5795: 8k + 7 and 8k + 8 trade values.
  await expect(page.locator('grundy-table .cell')).toHaveText([...'012345687']);
});

test('asked for more, the core names the full script', async ({ page, post }) => {
  for (const language of ['en', 'zh']) {
    await post(`${CORE}<main lang="${language}">${FULL_TAGS}</main>`);
    await expect(page.locator('[part=error]')).toContainText(Array(5).fill('grundy-lab.js'));
    expect(await errorCodes(page)).toEqual(Array(5).fill('needs_full_script'));
  }
});

test('a reader is offered only the games that the page can play', async ({ page, post }) => {
  await post(`${CORE}<grundy-game game="nim" panels="text"></grundy-game>`);
  const offered = (game) => page.locator(`option[value="${game}"]`);
  await expect(offered('simple-nim')).toHaveCount(1);
  await expect(offered('kayles')).toHaveCount(0);
  await page.addScriptTag({ url: '/grundy-lab.js' });
  await expect(offered('kayles')).toHaveCount(1);
});

for (const [order, scripts] of Object.entries({ core: CORE + SCRIPT + CORE, full: SCRIPT + CORE + SCRIPT })) {
  test(`with both scripts, the ${order} one first, every tag works`, async ({ page, post }) => {
    await post(CORE_TAGS + FULL_TAGS + scripts, STRICT);
    await expectEveryTagLive(page);
  });
}

test('a full script that comes late mends the tags, and games in progress go on', async ({ page, post }) => {
  await post(`${CORE}${CORE_TAGS}<main>${FULL_TAGS}</main>`);
  const nim = page.locator('grundy-game').first();
  await expectLive(nim);
  await expect(page.locator('[part=error]')).toHaveCount(5);
  await page.evaluate(() => (window.away = document.querySelector('[game=kayles]')).remove());
  await page.addScriptTag({ url: '/grundy-lab.js' });
  await expect(page.locator('[part=error]')).toHaveCount(0);
  await page.evaluate(() => document.querySelector('main').prepend(away));
  await nim.getByRole('button', { name: 'Undo' }).click();
  await expectEveryTagLive(page);
});

const SMALLEST = {
  'game=coin-grid': 'grundy-lab.core.js',
  'game=sum&position=nim(3)%2Bsimple-nim(7)': 'grundy-lab.core.js',
  'view=lab&game=e-and-d': 'grundy-lab.core.js',
  'game=kayles': 'grundy-lab.js',
  'game=take:1,2': 'grundy-lab.js',
  'game=sum&position=nim(3)%2Bkayles(7)': 'grundy-lab.js',
  'rules=p(n)->p(n-1)&position=3': 'grundy-lab.js',
  'view=lab&rules=p(n)->p(n-1)': 'grundy-lab.js',
};

test('Share names the smallest script, and its snippet works', async ({ lab, page, post }) => {
  for (const [fragment, script] of Object.entries(SMALLEST)) {
    await page.goto(`${lab.site}index.html#${fragment}`);
    await lab.press('Share');
    expect((await lab.snippet('Hugo')).includes('script="core"'), fragment).toBe(script.includes('core'));
    const tag = await lab.snippet('Tag');
    expect(tag, fragment).toContain(`src="/${script}"`);
    await expect(page.getByRole('link', { name: script })).toHaveAttribute('href', script);
    await post(tag);
    await page.locator('[part=verdict], .cell, canvas').first().waitFor();
    expect(await errorCodes(page), fragment).toEqual([undefined]);
  }
});

test('an author’s own address for the script is kept, unless it is a core that will not do', async ({
  lab,
  page,
}) => {
  const ADDRESSES = {
    '/js': { nim: '/js/grundy-lab.core.js', kayles: '/js/grundy-lab.js' },
    '/js/grundy-lab.core.js?v=2': { nim: '/js/grundy-lab.core.js?v=2', kayles: '/js/grundy-lab.js?v=2' },
    '/js/grundy-lab.js': { nim: '/js/grundy-lab.js', kayles: '/js/grundy-lab.js' },
  };
  for (const game of ['nim', 'kayles']) {
    await lab.open(`game=${game}`);
    await lab.press('Share');
    await lab.press('Tag');
    await page.getByText('Setting up your site').click();
    for (const [typed, { [game]: src }] of Object.entries(ADDRESSES)) {
      await page.getByRole('textbox', { name: 'Script’s address' }).fill(typed);
      expect(await lab.snippet('Tag')).toContain(`src="${src}"`);
      await expect(page.getByRole('dialog').locator('a[download]')).toHaveText(/grundy.*js/.exec(src)[0]);
    }
  }
});
