// Every figure of every game is drawn, or is refused for a reason that follows from the kind of game.

import { PRESENTATION_CHOICES } from '../../../www/src/state/presentation.ts';
import { PHONE } from '../fixtures.js';
import { faultsOf, test } from './sight.js';
import { SETTINGS } from './subjects.js';

const FIGURES = PRESENTATION_CHOICES.figure;

/** In a sum, a figure is about the first game. */
function excuseFor(figure, subject) {
  const { hasParts, arity } = subject.alone ?? subject;
  if (subject.isMisere && ['mex', 'table', 'blocks', 'slots', 'heap'].includes(figure)) return /misère/i;
  if (!arity && ['table', 'fill'].includes(figure)) return /table of sizes/;
  return !hasParts && ['mex', 'blocks'].includes(figure) ? /valued as a whole/ : undefined;
}

test.use(PHONE);

async function tryFigures({ see, report }, subjects, lang, states) {
  for (const subject of subjects) {
    const changes = FIGURES.flatMap((figure) => states.map((state) => ({ figure, ...state })));
    const sights = await see('grundy-game', { ...subject.keys, lang }, changes);
    for (const [index, { figure }] of changes.entries()) {
      const sight = sights[index];
      report(
        `${subject.name}, ${figure}`,
        faultsOf(sight, lang, excuseFor(figure, subject)),
        !sight.error && (sight.height < 20 || sight.words.length === 0) && 'is empty',
      );
    }
  }
}

test('every figure of every game, as a still picture in Chinese', ({ see, report }) =>
  tryFigures({ see, report }, SETTINGS.alone, 'zh', [{ controls: 'none' }]));

const STEPS = ['0', '1', '2', 'last'].map((step) => ({ step }));

for (const [setting, subjects] of Object.entries(SETTINGS)) {
  for (const lang of ['en', 'zh'])
    test(`every figure’s steps, ${setting}, in ${lang} @slow`, ({ see, report }) =>
      tryFigures({ see, report }, subjects, lang, STEPS));
}
