// The built site on a local server, and the playground as a user sees it.

import { test as base, expect } from '@playwright/test';
import { root } from '../../scripts/run.mjs';
import { serve } from '../../scripts/serve.mjs';
import { startBlog } from './blog.js';
import { CACHED, Profile } from './profiles.js';

export { expect };

export const GAMES = ['nim', 'simple-nim', 'e-and-d', 'coin-grid', 'moving-pebbles'];
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Chooses an entry of the page's menu. `page` may be a frame. */
export async function fromMenu(page, name) {
  await page.locator('.menu summary').click();
  await page.locator('.menu').getByText(name, { exact: true }).click();
}

/** Chooses a game by the start of its card's text. */
export async function fromGallery(page, title) {
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: new RegExp(`^${title} `) }).click();
}

/** Piles, rows and columns count from 1, and so do a pile's stones. */
export class Playground {
  constructor(page, site, touch) {
    Object.assign(this, { page, site, touch });
    this.game = page.locator('grundy-game').first();
    this.field = page.getByRole('textbox', { name: /^(Position|局面)$/ });
    this.verdict = this.part('verdict');
    this.panel = page.getByRole('tabpanel');
  }

  async open(fragment = '') {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(`${this.site}index.html#${fragment}`);
    await this.verdict.waitFor();
  }

  part(name) {
    return this.game.locator(`[part~="${name}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.touch ? this.button(name).tap() : this.button(name).click();
  }

  menu(name) {
    return fromMenu(this.page, name);
  }

  /** Chooses from New position or Variants, by an entry's label. */
  choose(list, label) {
    return this.page.getByRole('combobox', { name: list }).selectOption({ label });
  }

  /** From the open lesson editor. */
  addSlide(kind) {
    return this.page.getByRole('group', { name: 'Add' }).getByRole('button', { name: kind }).click();
  }

  /** A slide's thumbnail in the lesson editor. */
  thumbnail(slide) {
    return this.page.locator('.thumbnails > li > button').nth(slide - 1);
  }

  tab(name) {
    return this.page.getByRole('tab', { name }).click();
  }

  size(pile) {
    return this.page.getByRole('textbox', { name: `Pile ${pile}`, exact: true });
  }

  coin(row, column) {
    return this.page.getByRole('gridcell', { name: `Coin (${row}, ${column}),` });
  }

  stone(pile, stone) {
    return this.game.locator(`.piles .stone[data-cell="${pile - 1}"][data-level="${stone - 1}"]`);
  }

  /** Where a stone is, or the free place that it would fill. */
  async spot(pile, stone) {
    if ((await this.stone(pile, stone).count()) > 0) return centreOf(this.stone(pile, stone));
    const drawn = this.game.locator('.piles > g').nth(pile - 1);
    const free = stone - 1 - (await drawn.locator('.stone').count());
    return drawn.locator('.sockets').evaluate((sockets, index) => {
      const places = sockets.getAttribute('d').match(/[\d.]+ [\d.]+/g);
      const [x, y] = places[index].split(' ').map(Number);
      const corner = sockets.ownerSVGElement.getBoundingClientRect();
      return [corner.x + x, corner.y + y];
    }, free);
  }

  clickAt([x, y]) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async clickStone(pile, stone) {
    await this.clickAt(await this.spot(pile, stone));
  }

  async clickCoin(row, column) {
    await this.clickAt(await centreOf(this.coin(row, column)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 8 });
    await this.page.mouse.up();
  }

  /** Too long to type, so it arrives as a paste does. */
  paste(field, text) {
    return field.evaluate((element, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      element.select();
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true, bubbles: true }));
    }, text);
  }

  /** One format's text, from the open Share dialog. */
  async snippet(format) {
    await this.press(format);
    return this.page.getByRole('textbox', { name: 'Text to copy' }).inputValue();
  }

  property(name) {
    return this.game.evaluate((element, key) => element[key], name);
  }
}

export const test = base.extend({
  // Served from a subfolder, as a static host might.
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(root, 0, CACHED);
      await use(`${server.url}dist/`);
      server.close();
    },
    { scope: 'worker' },
  ],
  // Its address stays the same, so that the browser compiles its scripts once.
  blog: [
    // oxlint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const blog = await startBlog();
      await use(blog);
      blog.close();
    },
    { scope: 'worker' },
  ],
  // oxlint-disable-next-line no-empty-pattern -- As above.
  profiles: [({}, use) => use(new Map()), { scope: 'worker' }],
  context: async (
    {
      browser,
      site,
      profiles,
      permissions,
      viewport,
      hasTouch,
      isMobile,
      locale,
      colorScheme,
      reducedMotion,
      contextOptions,
    },
    use,
  ) => {
    const device = JSON.stringify({
      viewport,
      hasTouch,
      isMobile,
      locale,
      colorScheme,
      reducedMotion,
      contextOptions,
    });
    const profile = profiles.get(device) ?? (await Profile.open(browser, site));
    profiles.delete(device);
    if (permissions) await profile.context.grantPermissions(permissions);
    await use(profile.context);
    if (await profile.wipe()) profiles.set(device, profile);
    else await profile.context.close();
  },
  /** For a test that breaks the page on purpose. */
  expectsErrors: [false, { option: true }],
  page: async ({ page, expectsErrors }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    // An element shows what it catches, and logs it.
    page.on('console', (message) => message.text().startsWith('Grundy Lab:') && errors.push(message.text()));
    await use(page);
    if (!expectsErrors) expect(errors).toEqual([]);
  },
  lab: ({ page, site, hasTouch }, use) => use(new Playground(page, site, hasTouch)),
});
