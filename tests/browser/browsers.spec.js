// The main paths, in each of the three browser engines.

import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BROWSERS } from './drivers.js';
import { expect, test } from './fixtures.js';

/** Runs in the page: what matches a selector, in shadow trees too. */
function find(selector) {
  const shadows = [...document.querySelectorAll('grundy-game, grundy-table')].map((each) => each.shadowRoot);
  return [document, ...shadows]
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const text = (element.matches('input, textarea') ? element.value : element.textContent).trim();
      return { text, centre: [x + width / 2, y + height / 2], right: x + width };
    });
}

async function withBrowser(name, use, env) {
  const { start, isInstalled } = BROWSERS[name];
  test.skip(!isInstalled() && !process.env.CI, `${name} is not installed`);
  expect(isInstalled(), `${name} is installed`).toBe(true);
  const browser = await start(env);
  const all = (selector) => browser.evaluate(find, selector);
  const texts = (selector) =>
    expect.poll(async () => (await all(selector)).map(({ text }) => text).join('|'));
  const open = async (url) => {
    await browser.goto('about:blank');
    await browser.goto(url);
  };
  const click = async (selector) => {
    await expect.poll(() => all(selector)).not.toEqual([]);
    await browser.click(...(await all(selector))[0].centre);
  };
  try {
    await use({ ...browser, all, texts, open, click });
  } finally {
    await browser.close();
  }
}

const HEADLINE = '[part=verdict] strong';

for (const name of Object.keys(BROWSERS)) {
  test(`${name} plays a game, opens Share, and runs a post, the article, the iframe and the offline copy`, ({
    site,
  }, testInfo) =>
    withBrowser(name, async ({ all, texts, open, click, press, evaluate }) => {
      await open(`${site}index.html#game=nim&position=1,1,3&mode=play&reveal=none&lang=en`);
      await click('.stone[data-cell="2"][data-level="0"]');
      await texts('[part=position]').toMatch(/^(0 1 0|1 0 0)$/);
      await click('.piles .stone');
      await texts(HEADLINE).toBe('You win');

      await click('.button.share');
      await texts('dialog[open] textarea').toContain('position=1,1,3');

      // The list of a chapter's slides has long entries, and little room on a phone.
      await open(`${site}index.html#lesson=nim&lang=en`);
      await texts('.lesson-progress small').toContain('Nim');
      const spill = await evaluate(() => {
        const bar = document.querySelector('.lesson-bar');
        bar.style.cssText = 'width: 304px; padding: 0';
        return bar.scrollWidth - bar.clientWidth;
      });
      expect(spill).toBe(0);

      await open(`${site}../tests/browser/post.html`);
      await texts(HEADLINE).toMatch(/^Your move\|Second player wins\|Who wins\?(\|.+){2}$/);
      await texts('.rows .cell').toMatch(/^1\|2\|3\|4\|5\|6\|8\|7\|9\|/);
      await click('.piles .stone');
      await press(' ');
      await expect.poll(() => evaluate(() => scrollY)).toBeGreaterThan(0);
      expect(await all('[role=alert], #no-script')).toEqual([]);

      await open(pathToFileURL(resolve('dist/example.html')).href);
      await evaluate(() => document.getElementById('first').scrollIntoView());
      await click('.stone[data-cell="0"][data-level="1"]');
      await texts('[data-for=first] > :not([hidden])').toMatch(/You left\s+1 4 5/);

      const offline = pathToFileURL(resolve('dist/offline.html'));
      for (const url of [`${site}embed.html#game=coin-grid&lang=en`, `${offline}#game=e-and-d&lang=en`]) {
        await open(url);
        await click('button.winning');
        await texts(HEADLINE).toBe('Second player wins');
        expect(await all('[role=alert], #no-script')).toEqual([]);
      }

      const post = testInfo.outputPath('post.html');
      writeFileSync(
        post,
        `<!doctype html><html lang="en"><script src="${site}grundy-lab.js"></script><body style="width: 304px">
        <grundy-game game="simple-nim" position="9" mode="play" reveal="none"></grundy-game>
        <grundy-game game="nimm"></grundy-game>`,
      );
      await open(pathToFileURL(post).href);
      await texts('[part=error]').toContain('nimm');
      const error = await evaluate(() => JSON.stringify(document.querySelectorAll('grundy-game')[1].error));
      expect(Object.keys(JSON.parse(error))).toEqual(['code', 'args', 'message']);
      await click('.toolbar .segmented .button:last-child');
      await click('.stone[data-level="4"]');
      await texts('.parts > *').toMatch(/^\d\|\d\|\d$/);
      expect((await all('.toolbar *')).filter(({ right }) => right > 312)).toEqual([]);
    }));
}

test('a WebKit without SIMD says what it needs, and keeps the fallback content', ({ site }) =>
  withBrowser(
    'WebKit',
    async ({ all, texts, open }) => {
      await open(`${site}../tests/browser/post.html`);
      await texts('.failed').toMatch(/could not start in this browser.*Safari 16\.4/s);
      expect(await all('.failed + slot')).toHaveLength(6);
    },
    { JSC_useWasmSIMD: 'false' },
  ));
