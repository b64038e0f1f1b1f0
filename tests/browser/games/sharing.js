// The Share dialog, worked from inside the page, which is many times quicker than a click at a time.

import { writeFragment } from '../../../www/src/elements/link.ts';

/** Runs in the page. Only the fragment changes, so the playground is loaded once. */
export async function visit(fragment) {
  document.querySelector('dialog[open]')?.close();
  await new Promise(requestAnimationFrame);
  // In one task, or the page could write its own address in between.
  history.pushState(null, '', fragment);
  dispatchEvent(new Event('hashchange'));
  await new Promise(requestAnimationFrame);
  await window.settled(document.querySelector('grundy-game'));
}

/** Runs in the page. It leaves the image on show. */
async function readFormats() {
  const find = async (selector) => {
    for (const start = Date.now(); Date.now() - start < 15_000;) {
      await new Promise((resolve) => setTimeout(resolve));
      const found = document.querySelector(selector);
      if (found) return found;
    }
    throw new Error(`Share never showed ${selector} at ${location.hash}`);
  };
  [...document.querySelectorAll('button')]
    .find((button) => /^(Share|分享)$/.test(button.textContent.trim()))
    .click();
  const order = ['link', 'markdown', 'tag', 'iframe', 'hugo', 'image', 'table'];
  const choose = async (format) => {
    const button = `.sharing > .segmented > :nth-child(${order.indexOf(format) + 1})`;
    (await find(button)).click();
    await find(`${button}[aria-pressed=true]`);
  };
  const texts = {};
  for (const format of order.filter((each) => each !== 'image')) {
    await choose(format);
    texts[format] = document.querySelector('.ways textarea').value;
  }
  await choose('image');
  const svg = decodeURIComponent((await find('.preview img')).src.replace(/^.*?,/, ''));
  const image = new DOMParser().parseFromString(svg, 'image/svg+xml');
  const words = [...image.querySelectorAll('title, text, parsererror')].map((text) => text.textContent);
  return { texts, stills: { SVG: { words, markup: svg }, Markdown: { words: texts.table.split('\n') } } };
}

/** Every format's text, and the words of the two that are not live. */
export async function shared(page, keys) {
  await page.evaluate(visit, writeFragment(keys));
  return page.evaluate(readFormats);
}
