// Finds the browsers that tests drive and the C++ compiler, and installs them if they are missing.

import { existsSync } from 'node:fs';
import { onPath, run, stop, succeeds } from './run.mjs';

export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

/** A whole browser opens a window for each test, which takes longer than most tests do. */
const SHELL = 'chromium-headless-shell';

/** Undefined means Playwright's own download. */
export const chromiumPath = () =>
  process.env.CHROMIUM ?? onPath(SHELL, 'chromium', 'chromium-browser', 'google-chrome');

/** @param {string[]} packages */
function installWithApt(...packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    process.getuid?.() === 0 &&
    onPath('apt-get') !== undefined &&
    succeeds('apt-get', ['update', '-qq'], { env }) &&
    succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env })
  );
}

export async function installChromium() {
  const { chromium } = await import('@playwright/test');
  if (process.env.CHROMIUM || onPath(SHELL)) return;
  if (installWithApt(SHELL, 'fonts-noto-cjk', 'fonts-dejavu-core')) return;
  if (!chromiumPath() && !existsSync(chromium.executablePath()))
    run('npx', ['playwright', 'install', 'chromium']);
}

export async function launchChromium() {
  const { chromium } = await import('@playwright/test');
  await installChromium();
  return chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
}

export const firefoxPath = () => process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');

export function installFirefox() {
  if (!firefoxPath()) installWithApt('firefox-esr');
}

export const webKitDriverPath = () => process.env.WEBKIT_DRIVER ?? onPath('WebKitWebDriver');

export function installWebKit() {
  if (!webKitDriverPath() || !onPath('xvfb-run')) installWithApt('webkit2gtk-driver', 'xvfb', 'xauth');
}

export function installCompiler() {
  if (!onPath('g++') && !installWithApt('g++'))
    stop('The tests compile the C++ that the lab prints. Install g++.');
}
