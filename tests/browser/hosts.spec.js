// The settings that an embed must load in, and what hosts do to it afterwards.

import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { centreOf, expect } from './fixtures.js';
import { expectLive, NIM, SCRIPT, STRICT, test } from './host.js';

const fileUrl = (path) => pathToFileURL(resolve(path)).href;

/** The smoothing of edges varies by a level or two from one screenshot to the next. */
async function expectAlike(page, shots) {
  const largestDifference = await page.evaluate(
    async (pngs) => {
      const pixels = async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        return pen.getImageData(0, 0, image.width, image.height).data;
      };
      const [first, second] = await Promise.all(pngs.map(pixels));
      if (first.length !== second.length) return 255;
      return first.reduce((most, level, at) => Math.max(most, Math.abs(level - second[at])), 0);
    },
    shots.map((shot) => shot.toString('base64')),
  );
  expect(largestDifference).toBeLessThanOrEqual(8);
}

test('from file://', async ({ page }, testInfo) => {
  const file = testInfo.outputPath('post.html');
  writeFileSync(file, `<script src="${fileUrl('dist/grundy-lab.js')}"></script>${NIM}`);
  await page.goto(fileUrl(file));
  await expectLive(page.locator('grundy-game'));
});

test('from another origin, with no other request', async ({ page, post, site }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await post(`${NIM}<script src="${site}grundy-lab.js"></script>`);
  await expectLive(page.locator('grundy-game'));
  expect(requests.filter((url) => url !== page.url())).toEqual([`${site}grundy-lab.js`]);
});

test('in a sandboxed iframe, the embed and the whole playground alike', async ({ page, post, site }) => {
  for (const file of ['embed.html', 'index.html']) {
    await post(
      `<iframe sandbox="allow-scripts" width="900" height="700" src="${site}${file}#game=nim&position=3,5,7"></iframe>`,
    );
    await expectLive(page.frameLocator('iframe').locator('grundy-game'));
  }
});

test('under a strict security policy it looks the same, and violates nothing', async ({ page, post }) => {
  const complaints = [];
  page.on('console', (message) => complaints.push(message.text()));
  const games = ['coin-grid', 'e-and-d'].map(
    (game) => `<grundy-game game="${game}" panels="text table"></grundy-game>`,
  );
  const shots = [];
  for (const headers of [{}, STRICT]) {
    await post(SCRIPT + games.join(''), headers);
    await page.locator('.stone').first().waitFor();
    shots.push(await page.screenshot({ fullPage: true }));
  }
  await expectAlike(page, shots);
  await expectLive(page.locator('grundy-game').first());
  expect(complaints).toEqual([]);
});

test('where wasm is forbidden it says so, and keeps its fallback content', async ({ page, post }) => {
  await post(SCRIPT + NIM.replace('Fallback', '<p>Fallback</p>'), {
    'content-security-policy': "default-src 'self'",
  });
  await expect(page.locator('[part=error]')).toContainText('wasm-unsafe-eval');
  await expect(page.getByText('Fallback')).toBeVisible();
  await post(SCRIPT + NIM.replace('Fallback', '<p>Fallback</p>'));
  await expect(page.getByText('Fallback')).toBeHidden();
});

test('the wheel scrolls the page on over any board', async ({ page, post }) => {
  for (const setup of [
    `game="nim" position="${'3 '.repeat(99)}"`,
    `game="coin-grid" position="${`${'HT'.repeat(30)}/`.repeat(60)}"`,
  ]) {
    await post(`${SCRIPT}<grundy-game ${setup}></grundy-game><div style="height: 4000px"></div>`);
    await page.evaluate(() => scrollTo(0, 0));
    await page.mouse.move(...(await centreOf(page.locator('.surface'))));
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  }
});

const COUNT_ENGINES = `<script>
  window.engines = 0;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = (...given) => (engines++, instantiate(...given));
</script>`;

test('thirty boards and two copies of the script share one engine', async ({ page, post }) => {
  await post(COUNT_ENGINES + SCRIPT + NIM.repeat(30) + SCRIPT);
  await expect(page.getByText('First player wins', { exact: true })).toHaveCount(30);
  await expectLive(page.locator('grundy-game').last());
  await expect(page.getByText('First player wins', { exact: true })).toHaveCount(29);
  expect(await page.evaluate(() => engines)).toBe(1);
});

/** Lets a test watch the first engine's exports, or make it trap once by handing it a board that is outside its memory. */
const WATCH_ENGINE = `<script>
  window.calls = [];
  window.traps = [];
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const { exports } = await instantiate(module, imports);
    const watched = (name, call) => (...given) => {
      calls.push(name);
      if (name === 'session_summary' && window.spoils-- > 0) given[0] = 2 ** 30;
      try {
        return call(...given);
      } catch (error) {
        traps.push([error.name, error.stack.includes('wasm-function')]);
        throw error;
      }
    };
    const entries = Object.entries(exports).map(([name, each]) => [name, typeof each === 'function' ? watched(name, each) : each]);
    return { module, instance: { exports: Object.fromEntries(entries) } };
  };
</script>`;

test('it starts when inserted, frees when removed, and keeps its game when moved', async ({ page, post }) => {
  await post(`${WATCH_ENGINE}${SCRIPT}<main></main><aside></aside>`);
  await page.locator('main').evaluate((main, html) => (main.innerHTML = html), NIM);
  await expectLive(page.locator('grundy-game'));
  await page.evaluate(() => (window.game = document.querySelector('grundy-game')).remove());
  expect(await page.evaluate(() => calls.at(-1))).toBe('__wbg_session_free');
  await page.evaluate(() => document.querySelector('aside').append(game));
  await expect(page.getByRole('textbox', { name: 'Pile 1' })).toHaveValue('2');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectLive(page.locator('grundy-game'));
});

test('after a trap the engine restarts, and every board keeps its game', async ({ page, post }) => {
  await post(WATCH_ENGINE + SCRIPT + NIM + '<grundy-game game="coin-grid"></grundy-game>');
  const [first, second] = await page.locator('grundy-game').all();
  await expectLive(first);
  await page.evaluate(() => (window.spoils = 1));
  await expectLive(second);
  expect(await page.evaluate(() => traps)).toEqual([['RuntimeError', true]]);
  await first.getByRole('button', { name: 'Undo' }).click();
  await expectLive(first);
});

/** As Chrome does before version 115. */
const REFUSE_AT_ONCE = `<script>
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct() {
      throw new RangeError('WebAssembly.Instance is disallowed on the main thread');
    },
  });
</script>`;

test('it restarts also in a browser that refuses to do so at once', async ({ page, post }) => {
  await post(REFUSE_AT_ONCE + WATCH_ENGINE + SCRIPT + NIM + NIM);
  const [first, second] = await page.locator('grundy-game').all();
  await expectLive(first);
  await page.evaluate(() => (window.spoils = 1));
  await second.getByRole('button', { name: 'Make this move' }).click();
  await expect(second).toContainText('was restarted');
  for (const name of ['Try again', 'Go back to it']) await second.getByRole('button', { name }).click();
  for (const game of [first, second]) await game.getByRole('button', { name: 'Undo' }).click();
  for (const game of [first, second]) await expectLive(game);
});

test('it looks the same on a hostile style sheet', async ({ page, post }) => {
  const hostile = `<style>
    html { font-size: 62.5% }
    * { font: italic 900 31px/3 cursive !important; color: red !important; box-sizing: content-box; letter-spacing: 3px; text-transform: uppercase;
        text-align: right; white-space: pre; text-indent: 2em; text-shadow: 1px 1px blue; direction: rtl; --ink: red; --line: red }
    button, input, svg, table, p, section { display: none !important }
  </style>`;
  const shots = [];
  for (const styles of ['', hostile]) {
    await post(
      `${styles}${SCRIPT}<div style="position: absolute; left: 0; top: 0; width: 600px"><grundy-game panels="all"></grundy-game></div>`,
    );
    await page.locator('.stone').first().waitFor();
    shots.push(await page.locator('grundy-game').screenshot());
  }
  await expectAlike(page, shots);
});

test('it fits a column of 280 px, also once a closed <details> or a hidden slide opens', async ({
  page,
  post,
}) => {
  const games = ['nim', 'simple-nim', 'e-and-d', 'coin-grid', 'moving-pebbles'];
  const tags = games.flatMap((game) =>
    ['edit', 'play'].map((mode) => `<grundy-game game="${game}" mode="${mode}" panels="all"></grundy-game>`),
  );
  await post(
    `${SCRIPT}<div style="width: 280px"><details>${tags.slice(0, 5).join('')}</details><section hidden>${tags.slice(5).join('')}</section></div>`,
  );
  await expect(page.locator('[part=verdict]')).toHaveCount(10);
  await page.evaluate(
    () => (
      (document.querySelector('details').open = true),
      (document.querySelector('section').hidden = false)
    ),
  );
  await expect(page.locator('.surface:visible')).toHaveCount(10);
  const outside = await page
    .locator('grundy-game :is(.surface, button, input, select, p):visible')
    .evaluateAll((all) =>
      all
        .filter(
          (each) => each.getBoundingClientRect().right > 288.5 || each.getBoundingClientRect().left < 7.5,
        )
        .map((each) => each.outerHTML),
    );
  expect(outside).toEqual([]);
});

test('an iframe reports its height, and is usable if nobody listens', async ({ page, post, site }) => {
  const listen = '<script>addEventListener("message", ({ data }) => (window.report = data))</script>';
  await post(
    `${listen}<iframe width="500" height="200" src="${site}embed.html#game=nim&position=3,5,7&panels=why"></iframe>`,
  );
  const game = page.frameLocator('iframe').locator('grundy-game');
  await expectLive(game);
  const height = Math.ceil((await game.boundingBox()).height);
  await expect.poll(() => page.evaluate(() => window.report)).toEqual({ type: 'grundy-lab:height', height });
  await expect(game.getByRole('link')).toHaveAttribute(
    'href',
    `${site}index.html#game=nim&position=3,5,7&moves=1:2&lang=en`,
  );
});

test('it takes keys only while it has the focus', async ({ page, post }) => {
  await post(
    `<script>window.heard = []; addEventListener('keydown', (event) => event.defaultPrevented || heard.push(event.key))</script>${SCRIPT}${NIM}`,
  );
  const keys = ['ArrowRight', 'r', 'PageDown'];
  await page.getByText('First player wins', { exact: true }).waitFor();
  for (const key of keys) await page.keyboard.press(key);
  await page.getByRole('textbox', { name: 'Pile 1' }).focus();
  for (const key of keys) await page.keyboard.press(key);
  expect(await page.evaluate(() => heard)).toEqual([...keys, 'PageDown']);
  await expect(page.getByText('Who wins?', { exact: true })).toBeVisible();
});

test('offline.html opens by itself', async ({ page }, testInfo) => {
  const file = testInfo.outputPath('alone.html');
  writeFileSync(file, readFileSync('dist/offline.html'));
  await page.goto(fileUrl(file));
  await expectLive(page.locator('grundy-game'));
});

test('a post of several whole boards is live', async ({ page, site }) => {
  await page.goto(`${site}../tests/browser/post.html`);
  await expect(page.locator('[part=verdict]')).toHaveCount(5);
  await expect(page.locator('[part=error]')).toHaveCount(0);
  await expectLive(page.locator('grundy-game').last());
});

test('Space scrolls the post on, after a click on any board', async ({ page, post }) => {
  const pieces = { nim: '.surface', 'coin-grid': '.surface', ruler: '.coin-row button' };
  for (const [name, piece] of Object.entries(pieces)) {
    await post(
      `${SCRIPT}<grundy-game id="game" game="${name}"></grundy-game><div style="height: 4000px"></div>`,
    );
    await page.locator(piece).first().click();
    const position = await page.evaluate(() => (scrollTo(0, 0), game.position));
    await page.keyboard.press('Space');
    await expect.poll(() => page.evaluate(() => scrollY), name).toBeGreaterThan(0);
    expect(await page.evaluate(() => [game.position, game.error])).toEqual([position, null]);
  }
});

const DARK_PAGES = [
  'body { background: #111 }',
  'html { color-scheme: dark }',
  'html { background: linear-gradient(#000, #123); color: #eee }',
];

test('theme="auto" follows the page behind it, in a tag and in an iframe', async ({ page, post }) => {
  const frame = '<iframe src="/embed.html#game=nim" width="500" height="600"></iframe>';
  const schemeOf = (place) => expect(place.locator('[part=verdict]'));
  const expectBoth = async (scheme) => {
    for (const place of [page, page.frameLocator('iframe')])
      await schemeOf(place).toHaveCSS('color-scheme', scheme);
  };
  await page.emulateMedia({ colorScheme: 'dark' });
  await post(`${SCRIPT}${NIM}${frame}<style>.night { background: oklch(20% 0 0); transition: 0.1s }</style>`);
  await expectBoth('light');
  await page.evaluate(() => document.body.classList.add('night'));
  await expectBoth('dark');
  await page.emulateMedia({ colorScheme: 'light' });
  for (const rule of DARK_PAGES) {
    await post(`<style>${rule}</style>${SCRIPT}${NIM}${frame}`);
    await expectBoth('dark');
  }
});

test('an iframe is no white box on a dark page', async ({ page, post, site }) => {
  for (const src of ['/embed.html#game=nim', `${site}embed.html#game=nim&theme=dark`]) {
    await post(
      `<meta name="color-scheme" content="dark"><iframe src="${src}" width="500" height="700" frameborder="0"></iframe>`,
    );
    await page.frameLocator('iframe').locator('.stone').first().waitFor();
    const patch = (x) => page.screenshot({ clip: { x, y: 680, width: 10, height: 10 } });
    await expectAlike(page, [await patch(100), await patch(600)]);
  }
});

test('the documented sandbox lets a table export, and a board open the playground', async ({
  page,
  post,
  site,
}) => {
  const frame = (keys) =>
    `<iframe sandbox="allow-scripts allow-downloads allow-popups" height="600" src="${site}embed.html#${keys}"></iframe>`;
  await post(frame('view=lab&game=nim&to=3') + frame('game=nim'));
  const [table, game] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    table.getByLabel('Export').selectOption('CSV'),
  ]);
  expect(file.suggestedFilename()).toBe('table.csv');
  const [popup] = await Promise.all([page.waitForEvent('popup'), game.getByRole('link').click()]);
  await expect(popup.locator('[part=verdict]')).toBeVisible();
});
