// What a reader gets from an element, as plain data, and the faults that any such sight can have.

import { pathToFileURL } from 'node:url';
import { expect } from '../fixtures.js';
import { SCRIPT, test as base } from '../host.js';

export { expect };

export const OFFLINE = pathToFileURL('dist/offline.html').href;

/** Runs in the page, and defines the functions that the tests call there. */
function install() {
  const isReady = (element) =>
    element.error ??
    element.question ??
    element.analysis ??
    element.shadowRoot.querySelector('.values :is(.cell, .listed, canvas)');

  window.settled = async (element) => {
    await customElements.whenDefined(element.localName);
    while (!(await element.updateComplete) || !isReady(element) || element.isUpdatePending)
      await new Promise((resolve) => setTimeout(resolve));
    return element;
  };

  /** Everything that is written or spoken, but for the source of typed rules. */
  function wordsIn(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() || [];
    if (node.matches?.('style, code, textarea')) return [];
    const labels = ['aria-label', 'aria-valuetext', 'title'].flatMap(
      (name) => node.getAttribute?.(name) || [],
    );
    return [...labels, ...[...node.childNodes].flatMap(wordsIn)];
  }

  window.sightOf = async (element) => {
    const { shadowRoot: root, error } = await window.settled(element);
    const overflows = () => document.documentElement.scrollWidth > innerWidth;
    // A board learns of a new room only with the next frame.
    for (let frame = 0; frame < 3 && overflows(); frame++) await new Promise(requestAnimationFrame);
    const parts = {};
    for (const each of root.querySelectorAll('[part]'))
      for (const name of each.part) (parts[name] ??= []).push(each.textContent.replace(/\s+/g, ' ').trim());
    return {
      error: error && { code: error.code, message: error.message, game: error.args.game },
      words: wordsIn(root),
      parts,
      markup: root.innerHTML.replace(/<!--.*?-->/gs, ''),
      height: element.offsetHeight,
      overflows: overflows(),
    };
  };

  window.put = (tag, properties) => {
    const element = Object.assign(document.createElement(tag), properties);
    document.body.replaceChildren(element);
    return element;
  };

  /** One element, seen after each change in turn. */
  window.seeEach = async (tag, properties, changes) => {
    const element = window.put(tag, { ...properties, ...changes[0] });
    const sights = [];
    for (const change of changes) sights.push(await window.sightOf(Object.assign(element, change)));
    return sights;
  };
}

const VIEWPORT = '<meta name="viewport" content="width=device-width">';

export const test = base.extend({
  page: async ({ page }, use) => {
    await page.addInitScript(install);
    await use(page);
  },
  /** A post that has only the script. */
  blank: async ({ page, post }, use) => {
    await post(VIEWPORT + SCRIPT);
    await use(page);
  },
  /** Shows an element there, and gives a sight for each change to it. */
  see: async ({ blank: page }, use) => {
    await use((tag, properties, changes = [{}]) =>
      page.evaluate((given) => window.seeEach(...given), [tag, properties, changes]),
    );
  },
  /** Gathers faults, so that one run lists them all. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  report: async ({}, use) => {
    const found = [];
    await use((place, ...faults) =>
      found.push(...faults.flat().flatMap((it) => (it ? `${place}: ${it}` : []))),
    );
    expect(found).toEqual([]);
  },
});

export const sightOf = (locator) => locator.evaluate((element) => window.sightOf(element));

const BROKEN = /\b(undefined|NaN|null|Infinity)\b|\[object /;

/** Chinese keeps these terms, titles and keys as they are, and the names in positions and attributes. */
const KEPT_IN_CHINESE = [
  /\b(mex|Simple|Nim|Nimble|Kayles|Chomp|Hackenbush|Lasker|Grundy|Sprague|Moore|Wythoff|Dawson|Mock|Turtles)\b/g,
  /\b(Enter|Esc|Shift|Home|End|Delete|Markdown)\b/g,
  /[\w:,.-]+\(|\w+…/g,
  /\b(pile|pair|box|heaps)\b/g,
  /[\w-]+="[^"]*"|[\w-]+(、[\w-]+)+/g,
];

const isEnglish = (text) =>
  /[a-z]{3}/.test(KEPT_IN_CHINESE.reduce((rest, kept) => rest.replace(kept, ''), text));

export function wordFaults(words, lang) {
  const isWrong = lang === 'zh' ? isEnglish : (text) => /\p{Script=Han}/u.test(text);
  const [broken, foreign] = [words.find((text) => BROKEN.test(text)), words.find(isWrong)];
  return [broken && `says “${broken}”`, foreign && `is not all in ${lang}: “${foreign}”`];
}

/** `excuse` is what an error must say, where a rule allows one. */
export function faultsOf({ error, words, parts, markup, overflows }, lang, excuse) {
  return [
    error && !excuse?.test(error.message) && error.message,
    error && !parts.error && 'does not show its error',
    /="[^"]*\b(NaN|undefined)/.test(markup) && 'has a broken attribute',
    overflows && 'is wider than the page',
    ...wordFaults(error?.game ? words.map((text) => text.replace(error.game, '')) : words, lang),
  ];
}

export const VERDICTS = {
  en: { first: 'First player wins', second: 'Second player wins' },
  zh: { first: '先手必胜', second: '后手必胜' },
};

export const lacks = (text, wanted) =>
  !text?.includes(wanted) && `lacks “${wanted}” in “${text?.slice(0, 200)}”`;
