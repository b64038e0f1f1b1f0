// Runs tests/cases/compatibility.json against the built files.

import { readFileSync } from 'node:fs';
import * as api from 'grundy-lab';
import { CHAPTERS } from '../../www/src/course/index.ts';
import { PRESENTATION_CHOICES } from '../../www/src/state/presentation.ts';
import { expect } from './fixtures.js';
import { SCRIPT, test } from './host.js';

const { links, starts, tags, quizzes, events, frames, calls, files, drafts, homework, names } = JSON.parse(
  readFileSync('tests/cases/compatibility.json', 'utf8'),
);

function expectProperties(element, expected) {
  const read = () =>
    element.evaluate(
      (each, keys) => Object.fromEntries(keys.map((name) => [name, each[name]])),
      Object.keys(expected),
    );
  return expect.poll(read).toMatchObject(expected);
}

test('links', async ({ lab, page }) => {
  for (const { fragment, element = 'grundy-game', properties, caption, text } of links) {
    await page.goto('about:blank');
    await page.goto(`${lab.site}index.html#${fragment}`);
    await expectProperties(page.locator(element), properties);
    if (caption) await expect(page.locator('.slide-caption p')).toHaveText(caption);
    if (text) await expect(page.getByText(text)).toBeVisible();
  }
});

test('a game without a position starts where it always has', async ({ lab }) => {
  await lab.open();
  for (const [game, position] of Object.entries(starts)) {
    await lab.game.evaluate(
      (element, name) => void Object.assign(element, { game: name, position: null }),
      game,
    );
    await expectProperties(lab.game, { game, position });
  }
});

test('files', async ({ lab, page }) => {
  for (const { name, contents, element = 'grundy-game', properties, text } of files) {
    await lab.open();
    await page.getByLabel('More', { exact: true }).click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), lab.press('Open a file')]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
    if (properties) await expectProperties(page.locator(element), properties);
    if (text) await expect(page.getByText(text)).toBeVisible();
  }
});

test('drafts', async ({ lab, page }) => {
  const go = (name) => page.getByRole('link', { name, exact: true }).click();
  await page.goto(`${lab.site}example.html`);
  await page.evaluate(async ({ records, files: contents }) => {
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
    const opening = indexedDB.open('grundy-lab');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('files');
      for (const [key, text] of Object.entries(contents)) store.put(new TextEncoder().encode(text), key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, drafts);
  await lab.open();
  await expectProperties(lab.game, { position: '3 5', moves: '2:3' });
  await go('Learn');
  for (const text of [/Slide 3 of/, /\b1 of \d+ right/, '2 solved'])
    await expect(page.getByText(text).first()).toBeVisible();
  await go('Board');
  await go('A Simple Nim');
  await expectProperties(lab.game, { position: '7 7 8', moves: '3:0' });
  await go('Lab');
  await expect(page.getByText('It holds from 0 to 9.')).toBeVisible();
  await lab.press('Open on the board');
  await expect(lab.field).toHaveValue('6 7');
  await lab.menu('Judge');
  await expect(page.getByText('agrees on every case')).toBeVisible();
  await page.getByLabel('More', { exact: true }).click();
  await lab.press('Recently replaced');
  await lab.press('Restore');
  await expect(lab.field).toHaveValue('4 6');
  await lab.menu('Lesson');
  await page.getByRole('button', { name: 'Week 1 1 slide' }).click();
  await expect(page.locator('.slide-caption p')).toHaveText('One');
  await expect(lab.field).toHaveValue('1 1');

  await page.evaluate((items) => void Object.assign(sessionStorage, items), drafts.inTab);
  await page.reload();
  await go('Lab');
  await expect(page.getByRole('textbox', { name: 'Rules' })).toHaveValue('q(n) -> 0');
  await lab.open(drafts.kept.fragment);
  await expectProperties(lab.game, drafts.kept.properties);
});

test('homework', async ({ lab, page }) => {
  const { lesson, classTable, results, records } = homework;
  const rows = page.locator('.class-table tbody tr');
  await page.goto(`${lab.site}example.html`);
  await page.evaluate((all) => {
    for (const [key, record] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(record));
  }, records);
  await page.goto(`${lab.site}index.html#lesson=${lesson}`);
  await lab.press('Continue as Ann Lee');
  await expect(page.getByText('1 of 3 answered')).toBeVisible();
  await page.goto(`${lab.site}index.html#view=worksheet&lesson=${lesson}`);
  await page.getByLabel('A variant for each name').check();
  await expect(page.locator('.key h3')).toHaveText(['Ann Lee', 'Bo']);
  await page.goto(`${lab.site}index.html#view=results&lesson=${lesson}`);
  await expect(rows).toHaveCount(1);
  for (const { result, name, marks } of results) {
    await page.goto(`${lab.site}index.html#result=${result}`);
    await lab.press('Add to the class table');
    await expect(rows.filter({ hasText: name }).getByRole('button')).toHaveText([...marks]);
  }
  await page.goto('about:blank');
  await page.goto(`${lab.site}index.html#${classTable}`);
  for (const { name } of results) await expect(rows.filter({ hasText: name })).toHaveCount(1);
});

test('names', async () => {
  const found = (path, pattern) => readFileSync(path, 'utf8').match(pattern);
  // An export that is not listed would be public by accident.
  expect(Object.keys(api).toSorted()).toEqual(names.exports.toSorted());
  expect((await api.games()).map((game) => game.name)).toEqual(expect.arrayContaining(names.games));
  expect(found('dist/grundy-lab.js', /--grundy-[a-z-]+/g)).toEqual(
    expect.arrayContaining(names.cssVariables),
  );
  expect(found('src/core/message/problem.rs', /\w+(?=\()/g)).toEqual(
    expect.arrayContaining(names.errorCodes),
  );
  expect(found('www/src/engine/error.ts', /\w+(?=:)/g)).toEqual(expect.arrayContaining(names.hostErrorCodes));
  expect(found('src/core/message/marking.rs', /\w+(?=\()/g)).toEqual(expect.arrayContaining(names.markCodes));
  expect(CHAPTERS).toEqual(expect.arrayContaining(names.chapters));
  expect(PRESENTATION_CHOICES.figure).toEqual(expect.arrayContaining(names.figures));
});

test('the script makes public only what is listed', async ({ page, post }) => {
  await post(SCRIPT);
  const offered = await page.evaluate(() => Object.keys(window.GrundyLab));
  expect(offered.toSorted()).toEqual(names.global.toSorted());
  for (const [tag, attributes] of Object.entries(names.attributes)) {
    const observed = await page.evaluate((name) => customElements.get(name).observedAttributes, tag);
    expect(observed.toSorted(), tag).toEqual(attributes.toSorted());
  }
});

test('tags', async ({ page, post }) => {
  for (const { html, properties, keys = [], parts = [], error } of tags) {
    await post(SCRIPT + html);
    const element = page.locator('grundy-game, grundy-table, grundy-quiz');
    await expectProperties(element, properties);
    if (keys.length > 0) await page.locator('.board input, .cell').first().waitFor();
    for (const key of keys) await page.keyboard.press(key);
    if (error) await expect.poll(() => element.evaluate((each) => each.error?.toJSON())).toMatchObject(error);
    for (const part of parts) await expect(page.locator(`[part~="${part}"]`).first()).toBeVisible();
  }
});

test('events', async ({ page, post }) => {
  for (const { html, press, events: expected, parts } of [...quizzes, ...events]) {
    await post(SCRIPT + html);
    await page.evaluate((types) => {
      window.heard = {};
      for (const type of types)
        document.addEventListener(type, ({ detail }) => (window.heard[type] = detail ?? {}));
    }, Object.keys(expected));
    for (const name of press) await page.getByRole('button', { name, exact: true }).click();
    await expect.poll(() => page.evaluate(() => window.heard)).toMatchObject(expected);
    for (const part of parts) await expect(page.locator(`[part~="${part}"]`).first()).toBeVisible();
  }
});

test('frames', async ({ lab, page }) => {
  for (const { fragment, element, properties } of frames) {
    await page.goto(`${lab.site}embed.html#${fragment}`);
    await expectProperties(page.locator(element), properties);
  }
});

test('calls', async () => {
  for (const { call, with: given, gives, throws } of calls) {
    const outcome = await api[call](...given).then(
      (result) => ({ gives: result }),
      (error) => ({ throws: { ...error } }),
    );
    expect(outcome, JSON.stringify(given)).toMatchObject(throws ? { throws } : { gives });
  }
});
