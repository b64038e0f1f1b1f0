// Runs tests/cases/compatibility.json against the built files.

import { readFileSync } from 'node:fs';
import * as api from 'grundy-lab';
import { expect } from './fixtures.js';
import { SCRIPT, test } from './host.js';

const { links, tags, calls, files, names } = JSON.parse(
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
    if (caption) await expect(page.locator('.caption p')).toHaveText(caption);
    if (text) await expect(page.getByText(text)).toBeVisible();
  }
});

test('files', async ({ lab, page }) => {
  for (const { name, contents, element = 'grundy-game', properties } of files) {
    await lab.open();
    await page.getByLabel('More', { exact: true }).click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), lab.press('Open a file')]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
    await expectProperties(page.locator(element), properties);
  }
});

test('names', async () => {
  const found = (path, pattern) => readFileSync(path, 'utf8').match(pattern);
  // An export that is not listed would be public by accident.
  expect(Object.keys(api).toSorted()).toEqual(names.exports.toSorted());
  expect((await api.games()).map((game) => game.name)).toEqual(expect.arrayContaining(names.games));
  expect(found('dist/grundy-lab.js', /--grundy-[a-z-]+/g)).toEqual(
    expect.arrayContaining(names.cssVariables),
  );
  expect(found('src/message/problem.rs', /\w+(?=\()/g)).toEqual(expect.arrayContaining(names.errorCodes));
});

test('tags', async ({ page, post }) => {
  for (const { html, properties, parts = [] } of tags) {
    await post(SCRIPT + html);
    await expectProperties(page.locator('grundy-game, grundy-table'), properties);
    for (const part of parts) await expect(page.locator(`[part~="${part}"]`).first()).toBeVisible();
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
