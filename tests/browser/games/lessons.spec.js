// One lesson with a board, a table and a question for every game, paged through online and in the offline copy.

import { pack } from '../../../www/src/page/packing.ts';
import { expect, faultsOf, lacks, OFFLINE, sightOf, test, VERDICTS } from './sight.js';
import { SETTINGS } from './subjects.js';

const LESSON_VERSION = 2;

function slidesOf(subject) {
  const { game, rules, ending } = subject.keys;
  const table = { game, rules, to: '4', show: 'rows' };
  const kinds = {
    board: subject.keys,
    ...(!ending && { table }),
    question: { ...subject.keys, ask: 'winner' },
  };
  return Object.entries(kinds).map(([kind, keys]) => ({ subject, kind, keys }));
}

/** The values on a table's cells, in any order. A lost list has no number beside it. */
const valuesOn = (table) =>
  table.evaluate(({ shadowRoot }) => {
    const lists = [...shadowRoot.querySelectorAll('.run .listed')];
    const cells = [...shadowRoot.querySelectorAll('.values .cell')];
    return [
      ...lists.map((list) => list.querySelector('small')?.textContent ?? '0'),
      ...cells.map((cell) => cell.textContent.trim()),
    ];
  });

const CHECKS = {
  async board(page, { known }, lang) {
    const sight = await sightOf(page.locator('grundy-game').first());
    return [...faultsOf(sight, lang), lacks(sight.parts.verdict?.[0], VERDICTS[lang][known.winner])];
  },
  async table(page, { values }, lang) {
    const table = page.locator('.slide-subject grundy-table');
    const sight = await sightOf(table);
    if (!values) return [...faultsOf(sight, lang, /table/), !sight.error && 'has a table of nothing'];
    await expect.poll(async () => (await valuesOn(table)).toSorted()).toEqual(values.values.toSorted());
    return faultsOf(sight, lang);
  },
  async question(page, { known }, lang) {
    const quiz = page.locator('.slide-subject grundy-quiz');
    const sight = await sightOf(quiz);
    const isRight = await quiz.evaluate(
      (element, answer) =>
        new Promise((resolve) => {
          element.addEventListener('answer', ({ detail }) => resolve(detail.correct));
          element.answer = answer;
        }),
      known.winner,
    );
    return [...faultsOf(sight, lang), !isRight && 'disagrees with the board'];
  },
};

async function pageThrough({ page, report }, address, subjects, lang) {
  const slides = subjects.flatMap(slidesOf);
  const written = slides.map(({ kind, keys }, index) => ({ caption: `No. ${index}`, [kind]: keys }));
  await page.goto(
    `${address}#lang=${lang}&lesson=${await pack(LESSON_VERSION, { title: '', slides: written })}`,
  );
  for (const [index, { subject, kind }] of slides.entries()) {
    await page.getByText(`No. ${index}`, { exact: true }).waitFor();
    report(`${subject.name}, ${kind}`, await CHECKS[kind](page, subject, lang));
    await page.keyboard.press('PageDown');
  }
}

test('typed rules as a slide of each kind', ({ page, site, report }) => {
  const typed = SETTINGS.alone.filter(({ keys }) => keys.rules);
  return pageThrough({ page, report }, `${site}index.html`, typed, 'en');
});

for (const [setting, subjects] of Object.entries(SETTINGS)) {
  test(`every game as a slide of each kind, ${setting}, offline and in Chinese @slow`, ({ page, report }) =>
    pageThrough({ page, report }, OFFLINE, subjects, 'zh'));
}
