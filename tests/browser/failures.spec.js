// Old browsers, and errors that nobody expected. The reader always gets a sentence and the fallback content.

import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { expect } from './fixtures.js';
import { expectLive, NIM, SCRIPT, test } from './host.js';

const POST = '<grundy-game position="3 5 7"><p>Fallback</p></grundy-game>';

test('nothing newer than the floor is needed', async ({ lab, page, site }) => {
  await page.addInitScript('delete URL.canParse; delete Map.groupBy; delete String.prototype.toWellFormed');
  await lab.open('game=nim&position=3,5,7');
  expect(await lab.press('Share').then(() => lab.snippet('Markdown'))).toContain('position=3,5,7');
  await page.goto(`${site}../tests/browser/post.html`);
  await expect(page.locator('[part=verdict]')).toHaveCount(5);
  await page.getByRole('combobox', { name: 'View' }).selectOption('By value');
  await expect(page.locator('.groups tr').nth(6)).toHaveText(/SG 7\s+8/);
});

test('the scripts parse as ES2017, so that an old browser gets as far as the sentence', () => {
  for (const file of ['grundy-lab.js', 'grundy-lab.core.js', 'playground.js', 'embed.js'])
    expect(() => parse(readFileSync(`dist/${file}`, 'utf8'), { ecmaVersion: 2017 }), file).not.toThrow();
});

test.describe(() => {
  test.use({ expectsErrors: true });

  const MISSING = {
    toReversed: 'delete Array.prototype.toReversed',
    adoptedStyleSheets:
      'delete Document.prototype.adoptedStyleSheets; delete ShadowRoot.prototype.adoptedStyleSheets',
    'custom elements': 'delete window.customElements',
    BigInt: 'delete window.BigInt',
    WebAssembly: 'delete window.WebAssembly',
    ResizeObserver: 'delete window.ResizeObserver',
    matchMedia: 'window.matchMedia = undefined',
  };

  for (const [feature, removal] of Object.entries(MISSING)) {
    test(`without ${feature}`, async ({ page, post, site }) => {
      await page.addInitScript(removal);
      await post(`${SCRIPT}${POST}<div lang="zh-CN"></div>${SCRIPT}`);
      await page.evaluate((html) => (document.querySelector('body > div').innerHTML = html), POST);
      await expect(page.getByRole('alert')).toHaveText([/^[ -~\s]{20,}$/, /[一-龥]{4}/]);
      await expect(page.getByText('Fallback').filter({ visible: true })).toHaveCount(2);

      for (const file of ['embed.html', 'index.html']) {
        await page.goto(`${site}${file}#game=nim&position=3,5,7&lang=zh`);
        await expect(page.getByRole('alert').first()).toHaveText(/[一-龥]{4}/);
        await expect(page.getByText('3 5 7').last()).toBeVisible();
        await expect(page.locator('#no-script')).toHaveCount(0);
      }
    });
  }

  test('a script that cannot be parsed or fetched leaves a sentence', async ({ page, site }) => {
    const [unparsable, missing] = [{ contentType: 'text/javascript', body: 'a ?! b' }, { status: 404 }];
    for (const response of [unparsable, missing]) {
      await page.route('**/*.js', (route) => route.fulfill(response));
      for (const file of ['index.html', 'embed.html']) {
        await page.goto(site + file);
        await expect(page.getByText(/could not start.*未能启动/s)).toBeVisible();
      }
    }
    await page.unrouteAll();
    await page.route('**/grundy-lab.js', (route) => route.fulfill(missing));
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('could not start');
  });

  test('an engine that is slow to start is given up, and used if it comes', async ({ page, post }) => {
    await page.clock.install();
    await post(`<script>
      const compile = WebAssembly.compile;
      WebAssembly.compile = (bytes) => new Promise((resolve) => (window.arrive = () => resolve(compile(bytes))));
    </script>${SCRIPT}<grundy-game position="3 5 7"></grundy-game>`);
    await expect(page.getByText('Starting')).toBeVisible();
    await page.waitForFunction(() => window.arrive);
    await page.clock.fastForward(30_000);
    await expect(page.getByRole('alert')).toContainText('could not start');
    await page.evaluate(() => arrive());
    await expectLive(page.locator('grundy-game'));
  });

  /** Each breaks something that is first needed at that point. */
  const LATER = {
    'in drawing': {
      broken: 'Array.prototype.map',
      act: (page) => page.evaluate(() => void (game.mode = 'edit')),
    },
    'in a listener': {
      broken: 'Element.prototype.setPointerCapture',
      act: (page) => page.locator('.surface').click(),
    },
    'on the computer’s turn': {
      broken: 'Math.random',
      act: (page) => page.getByText('Make this move').click(),
    },
  };

  for (const [where, { broken, act }] of Object.entries(LATER)) {
    test(`an error ${where} shows a sentence, and the game can go on`, async ({ page, post }) => {
      await post(SCRIPT + POST.replace('position', 'id="game" mode="play" position'));
      await page.locator('.stone').first().waitFor();
      await page.evaluate(`{
        const sound = ${broken};
        ${broken} = function (...given) {
          if (!new Error().stack.includes('grundy-lab.js')) return sound.apply(this, given);
          ${broken} = sound;
          throw new TypeError('broken');
        };
      }; 0`);
      await act(page);
      await expect(page.getByRole('alert')).toContainText('no fault of the input (broken)');
      await expect(page.getByText('Fallback')).toBeVisible();
      expect(await page.evaluate(() => [game.error.code, game.analysis])).toEqual(['unexpected_error', null]);
      await page.getByRole('button', { name: 'Try again' }).click();
      await expect(page.locator('.stone').first()).toBeVisible();
      expect(await page.evaluate(() => [game.error, game.position])).toEqual([null, '3 5 7']);
    });
  }

  test('an element does not claim its host’s errors', async ({ page, post }) => {
    await post(`${SCRIPT}${NIM}<script>
      const fail = () => { window.failures = (window.failures ?? 0) + 1; throw new Error('host'); };
      for (const target of [document, document.querySelector('grundy-game')])
        for (const type of ['click', 'change']) target.addEventListener(type, fail);
      setInterval(fail, 20);
      Promise.reject(new Error('host'));
    </script>`);
    await expectLive(page.locator('grundy-game'));
    expect(await page.evaluate(() => failures)).toBeGreaterThan(4);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('a later error in the playground is told, and the page stays', async ({ lab, page }) => {
    await lab.open('game=nim&position=3,5,7&lang=zh');
    await page.evaluate(() => delete HTMLDialogElement.prototype.showModal);
    await lab.press('分享');
    await expect(page.getByRole('alert')).toContainText('意外的错误');
    await page.getByRole('alert').getByRole('button').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(lab.field).toHaveValue('3 5 7');
  });

  const KEEP_MEMORY = `<script>
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      window.memory = instance.exports.memory;
      return instance;
    };
    window.restarts = 0;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...given) { super(...given); restarts++; }
      static [Symbol.hasInstance] = (each) => 'exports' in each;
    };
  </script>`;

  test('an exception of JavaScript’s in an engine call is no crash', async ({ page, post }) => {
    await post(KEEP_MEMORY + SCRIPT + '<grundy-game id="game" game="coin-grid" panels="why"></grundy-game>');
    await page.locator('.coin').first().waitFor();
    await page.evaluate(() => void (Uint32Array.from = undefined));
    await page.getByText('Make this move').click();
    await expect(page.getByRole('alert')).toContainText('no fault of the input');
    expect(await page.evaluate(() => [game.error.code, restarts])).toEqual(['unexpected_error', 0]);
  });

  for (const tag of ['game position="3000000"', 'table to="3000000"']) {
    test(`running out of wasm memory is called that, in <grundy-${tag}>`, async ({ page, post }) => {
      await post(KEEP_MEMORY + SCRIPT + NIM);
      await page.locator('.stone').first().waitFor();
      await page.evaluate((html) => {
        // Pages that are never touched cost nothing.
        memory.grow(2 ** 16 - 16 - memory.buffer.byteLength / 2 ** 16);
        document.body.insertAdjacentHTML('beforeend', html);
      }, `<grundy-${tag} id="large" rules="p(n) -> p(n - k) for k in [1, 2, 2999999]">`);
      await expect(page.locator('#large')).toContainText('no more memory');
      expect(await page.evaluate(() => large.error.code)).toBe('engine_out_of_memory');
      await expectLive(page.locator('grundy-game').first());
    });
  }
});
