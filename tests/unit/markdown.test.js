// The syntax is that of GitHub Flavored Markdown's tables and backslash escapes.

import { expect, test } from '@playwright/test';
import { slotSheet } from '../../www/src/boards/sheet.ts';
import { markdownOf, plain } from '../../www/src/page/share/markdown.ts';

test('a table has a head, a rule and its rows, with a move in bold', () => {
  const rows = [[{ text: '1' }, { text: 'T 2', isMarked: true }]];
  expect(markdownOf({ head: ['', 'a|b'], rows })).toBe('|  | a\\|b |\n| --- | --- |\n| 1 | **T 2** |');
});

test('marks that Markdown acts on stay text', () => {
  for (const mark of '\\`*_[]<>|~$') expect(plain(`a${mark}b`)).toBe(`a\\${mark}b`);
});

/** Slots whose values are their numbers. The second value is only observed, and the third is not known. */
function sheetOf(rows, middle, showsValues) {
  const t = { sg: 'SG', action: String, sentence: String, inView: (...numbers) => numbers.join() };
  const partIn = (slot) =>
    slot === 2 ? undefined : { value: String(slot), basis: slot === 1 ? 'observed' : 'proved' };
  const term = { label: (slot) => `S${slot + 1}`, partIn };
  return slotSheet({ t, term, facts: { rows, hasValues: true }, answer: { showsValues } }, middle, () => []);
}

test('values are listed only when they are on show, and never as surer than they are', () => {
  expect(markdownOf(sheetOf(3, 0, true))).toBe(
    '|  | SG |\n| --- | --- |\n| S1 | 0 |\n| S2 | ≈1 |\n| S3 | ? |',
  );
  expect(sheetOf(3, 0, false).rows.flat()).toEqual([{ text: 'S1' }, { text: 'S2' }, { text: 'S3' }]);
});

test('a long list is cut to a hundred lines, and says which', () => {
  const { rows, notes } = sheetOf(1000, 999, false);
  expect([rows.length, rows[0][0].text, notes]).toEqual([100, 'S901', ['901,1000,1000']]);
  expect(sheetOf(100, 0, false).notes).toEqual([]);
});
