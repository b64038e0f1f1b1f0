// Three browsers behind one small interface: goto, evaluate, click, press, screenshot and close.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { launch } from 'puppeteer-core';
import { firefoxPath, launchChromium, webKitDriverPath } from '../../scripts/browsers.mjs';
import { expect } from './fixtures.js';

/** Playwright's pages and Puppeteer's have these in common. */
const driving = (browser, page) => ({
  goto: (url) => page.goto(url),
  evaluate: (act, argument) => page.evaluate(act, argument),
  click: (x, y) => page.mouse.click(x, y),
  press: (key) => page.keyboard.press(key),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});

async function chromium() {
  const browser = await launchChromium();
  return driving(browser, await browser.newPage());
}

async function firefox() {
  const defaultViewport = { width: 1280, height: 720 };
  const browser = await launch({ browser: 'firefox', executablePath: firefoxPath(), defaultViewport });
  return driving(browser, await browser.newPage());
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, over WebDriver. */
async function webKit(env) {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1400x1000x24'];
  const driver = spawn('xvfb-run', [...screen, webKitDriverPath(), `--port=${port}`], {
    env: { ...process.env, ...env },
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid);
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });
    session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    await send('POST', `${session}/window/rect`, { width: 1280, height: 860 });
  } catch (error) {
    stop();
    throw error;
  }
  const perform = (type, actions) =>
    send('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (act, argument) =>
      send('POST', `${session}/execute/sync`, {
        script: `return (${act})(arguments[0])`,
        args: [argument ?? null],
      }),
    click: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (key) =>
      perform(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: key })),
      ),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}

export const BROWSERS = {
  Chromium: { start: chromium, isInstalled: () => true },
  Firefox: { start: firefox, isInstalled: () => !!firefoxPath() },
  WebKit: { start: webKit, isInstalled: () => !!webKitDriverPath() },
};
