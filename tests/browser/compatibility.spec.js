// Runs tests/cases/compatibility.json against the built files.

import { readFileSync } from 'node:fs';
import * as api from 'grundy-lab';
import { expect } from './fixtures.js';
import { SCRIPT, test } from './host.js';

const { links, tags, calls } = JSON.parse(readFileSync('tests/cases/compatibility.json', 'utf8'));

function expectProperties(element, expected) {
  const read = () =>
    element.evaluate(
      (each, names) => Object.fromEntries(names.map((name) => [name, each[name]])),
      Object.keys(expected),
    );
  return expect.poll(read).toMatchObject(expected);
}

test('links', async ({ lab, page }) => {
  for (const { fragment, properties, caption } of links) {
    await lab.open(fragment);
    await expectProperties(lab.game, properties);
    if (caption) await expect(page.locator('.caption p')).toHaveText(caption);
  }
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
