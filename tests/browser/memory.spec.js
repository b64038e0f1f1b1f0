// All embeds of a page share one budget of memory.

import { expect } from './fixtures.js';
import { expectLive, NIM, SCRIPT, test } from './host.js';

/** Notes the memory of each engine that the page starts. */
function watchEngines() {
  window.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    window.memories.push((made.instance ?? made).exports.memory);
    return made;
  };
}

test('thirty greedy boards stop within one budget, and leave the others working', async ({ page, post }) => {
  await page.addInitScript(watchEngines);
  // Each could fill 400 MB before its period shows, and the last few are sure to need more than the budget.
  const amounts = Array.from({ length: 30 }, (_, index) => (index < 25 ? 99_999_901 : 999_999_901) + index);
  const greedy = amounts.map(
    (amount) =>
      `<grundy-game class="greedy" rules="p(n) -> p(n - k) for k in [1, 2, ${amount}]" position="1e18"></grundy-game>`,
  );
  await post(`${SCRIPT}${NIM}${greedy.join('')}`);
  const stopped = () =>
    page.locator('.greedy').evaluateAll((games) => games.filter((game) => game.error).length);
  await expect.poll(stopped, { timeout: 100_000 }).toBeGreaterThanOrEqual(20);
  const codes = await page.locator('.greedy').evaluateAll((games) => games.map((game) => game.error?.code));
  expect(codes.filter((code) => code && !code.startsWith('out_of_'))).toEqual([]);

  await expectLive(page.locator('grundy-game').first());
  const sizes = await page.evaluate(() => window.memories.map((memory) => memory.buffer.byteLength));
  expect(sizes).toHaveLength(1);
  // The allocator leaves gaps between tables that grow.
  expect(sizes[0]).toBeLessThan(1.5 * 2 ** 30);
});
