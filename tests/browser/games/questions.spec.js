// Every kind of question about every game, on a phone.

import { PHONE } from '../fixtures.js';
import { faultsOf, test } from './sight.js';
import { SETTINGS } from './subjects.js';

const ASKS = ['winner', 'value', 'move', 'all-moves', 'lost', 'table', 'beat'];

function excuseFor(ask, { isMisere, arity }) {
  if (isMisere && (ask === 'value' || ask === 'table')) return /misère play has none/;
  if (!arity && ask === 'table') return /table of sizes/;
  return arity !== 1 && ask === 'lost' ? /one number each/ : undefined;
}

/** Runs in the page. It sees the question, and then its answer where that needs no game to be played out. */
async function attempt(properties) {
  const quiz = window.put('grundy-quiz', properties);
  const asked = await window.sightOf(quiz);
  const find = (selector) => quiz.shadowRoot.querySelector(selector);
  const isAnswerable = !!find('.board > *, .blank');
  const givesAway = !!find('[part~=value], [part~=best-move-mark], [part=hint], [aria-pressed=true].blank');
  if (quiz.error || !['value', 'all-moves', 'lost', 'table'].includes(quiz.ask))
    return { asked, isAnswerable, givesAway };
  const isOfPairs = quiz.question.items[0]?.includes(',');
  quiz.advance();
  while (!find('[part=hint]') && !quiz.error) await new Promise((resolve) => setTimeout(resolve));
  const marking = new Promise((resolve) => quiz.addEventListener('answer', resolve));
  find('.main').click();
  const { correct } = (await marking).detail;
  return { asked, isAnswerable, givesAway, isOfPairs, correct, answered: await window.sightOf(quiz) };
}

test.use(PHONE);

async function tryQuestions({ page, report }, subjects, lang, keysOf) {
  for (const subject of subjects) {
    for (const kind of ASKS) {
      const properties = { ...keysOf(subject, kind), ask: kind, lang };
      const { asked, answered, ...found } = await page.evaluate(attempt, properties);
      const place = `${subject.name}, ${kind}`;
      report(place, faultsOf(asked, lang, excuseFor(kind, subject)));
      if (asked.error) continue;
      report(
        place,
        !found.isAnswerable && 'has nothing to answer on',
        found.givesAway && 'gives the answer away',
        !subject.alone && asked.height > PHONE.viewport.height - 16 && `is ${asked.height} px tall`,
        kind === 'table' && /pair of sizes/.test(asked.parts.prompt) && !found.isOfPairs && 'speaks of pairs',
        found.correct === false && 'its own answer is marked wrong',
        answered ? faultsOf(answered, lang) : [],
      );
    }
  }
}

const seeded = ({ keys }) => ({ ...keys, position: null, level: 2 });

test('every game draws each question that suits it, and accepts its own answer', ({ blank: page, report }) =>
  tryQuestions({ page, report }, SETTINGS.alone, 'en', seeded));

/** A range is not a position, and a game cannot be won from a lost one. */
const posed = (subject, kind) =>
  ['lost', 'table'].includes(kind) || (kind === 'beat' && subject.known.winner !== 'first')
    ? seeded(subject)
    : subject.keys;

for (const [setting, subjects] of Object.entries(SETTINGS)) {
  test(`every question about a given position, ${setting}, in Chinese @slow`, ({ blank: page, report }) =>
    tryQuestions({ page, report }, subjects, 'zh', posed));
}

test('every question from a seed, under misère @slow', ({ blank: page, report }) =>
  tryQuestions({ page, report }, SETTINGS['under misère'], 'en', seeded));
