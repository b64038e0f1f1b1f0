// A blog that embeds the script. Its server is as careless as real ones: no CORS headers, and no charset for scripts.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test as base } from './fixtures.js';

export const SCRIPT = '<script src="/grundy-lab.js"></script>';
export const CORE = '<script src="/grundy-lab.core.js"></script>';
export const NIM = '<grundy-game game="nim" position="3 5 7">Fallback</grundy-game>';

export const STRICT = {
  'content-security-policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types lit-html",
};

export const test = base.extend({
  post: async ({ page }, use) => {
    let current;
    const server = createServer((request, response) => {
      if (['/grundy-lab.js', '/grundy-lab.core.js', '/embed.js', '/embed.html'].includes(request.url))
        response
          .writeHead(200, { 'content-type': request.url.endsWith('.js') ? 'text/javascript' : 'text/html' })
          .end(readFileSync(`dist${request.url}`));
      else
        response
          .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...current.headers })
          .end(current.html);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    await use((body, headers) => {
      current = { html: `<!doctype html><html lang="en"><link rel="icon" href="/"><body>${body}`, headers };
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.close().closeAllConnections();
  },
});

/** Plays the winning move of a won position, and sees the verdict turn. */
export async function expectLive(game) {
  await expect(game.locator('[part=verdict]')).toContainText('First player wins');
  await game.getByRole('button', { name: 'Make this move' }).click();
  await expect(game.locator('[part=verdict]')).toContainText('Second player wins');
}
