// A throwaway project outside the checkout.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base } from '../browser/fixtures.js';

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'grundy-lab-'));
    const env = Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^(npm_(package|lifecycle|config_local)|FORCE_COLOR)/.test(name),
      ),
    );
    await use({
      folder,
      run: (program, ...args) =>
        execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' }),
      write(files) {
        for (const [name, contents] of Object.entries(files)) {
          mkdirSync(dirname(join(folder, name)), { recursive: true });
          writeFileSync(join(folder, name), contents);
        }
      },
    });
    rmSync(folder, { recursive: true });
  },
});

export const NODE_SCRIPT = `
  import { analyze } from 'grundy-lab';
  import 'grundy-lab/elements';
  console.log((await analyze('simple-nim', '7 7 8')).move.after);
`;
