// Retakes the README's screenshot from dist/.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './browsers.mjs';
import { root } from './run.mjs';

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
await page.goto(`${pathToFileURL(join(root, 'dist/index.html'))}#game=simple-nim&position=7,2,6,3&lang=en`);
await page.locator('.stone').first().waitFor();
await page.screenshot({ path: join(root, 'docs/screenshot.png') });
await browser.close();
