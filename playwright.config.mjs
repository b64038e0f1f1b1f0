import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from './scripts/browsers.mjs';
import { ONE_PROCESS } from './tests/browser/profiles.js';

/** The headless shell has no handler for the signal by which wasm traps, and would crash. */
const CHECKED_BOUNDS = '--js-flags=--wasm-enforce-bounds-checks';

export default defineConfig({
  projects: [
    { name: 'unit', testDir: 'tests/unit' },
    { name: 'package', testDir: 'tests/package', testMatch: /tarball|size|floor|licences/, timeout: 300_000 },
    // After the package's long test, which would otherwise run alone at the end.
    { name: 'browser', testDir: 'tests/browser', grepInvert: /@slow/ },
    { name: 'games', testDir: 'tests/browser/games', timeout: 900_000 },
    { name: 'installs', testDir: 'tests/package', testMatch: 'installs.spec.js', timeout: 1_200_000 },
    { name: 'blogs', testDir: 'tests/package', testMatch: 'blogs.spec.js', timeout: 600_000 },
  ],
  fullyParallel: true,
  // One more than the cores, since a test often waits for a frame or for the computer's move.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    actionTimeout: 15_000,
    launchOptions: { executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, CHECKED_BOUNDS, ONE_PROCESS] },
    contextOptions: { reducedMotion: 'reduce' },
  },
});
