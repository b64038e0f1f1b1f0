// A panic in an embed's engine. It is real: Rust's clock panics if the page hides `performance` from it.

import { expect } from './fixtures.js';
import { CORE, expectLive, NIM, SCRIPT, test } from './host.js';

const HIDE_CLOCK_ONCE = `<script>
  const clock = performance;
  let panics = 1;
  Object.defineProperty(window, 'performance', {
    get: () => (new Error().stack.includes('wasm-function') && panics-- > 0 ? undefined : clock),
  });
</script>`;

for (const [name, script] of Object.entries({ full: SCRIPT, core: CORE })) {
  test(`a panic in the ${name} script reaches the console with its message`, async ({ page, post }) => {
    const logged = [];
    page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
    await post(`${HIDE_CLOCK_ONCE}${script}${NIM}<grundy-table game="nim" to="3"></grundy-table>`);
    await expectLive(page.locator('grundy-game'));
    expect(logged).toEqual([
      expect.stringMatching(/^panicked at .*\.rs:\d+:\d+:\n`Performance` object not found/),
    ]);
  });
}
