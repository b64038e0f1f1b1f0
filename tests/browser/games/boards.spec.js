// Every game's whole board: alone, under misère, in a sum, and at each level of `reveal`.

import { moves } from 'grundy-lab';
import { PRESENTATION_CHOICES } from '../../../www/src/state/presentation.ts';
import { leaksOf } from './leaks.js';
import { faultsOf, lacks, test, VERDICTS } from './sight.js';
import { ALONE, gameOf, IN_SUMS, MISERE, NIM_PILE, SETTINGS, withNim } from './subjects.js';

const totalOf = ({ parts }) => /\d+$/.exec(parts.total?.[0])?.[0];

test('in a sum with Nim, every game keeps its value and its badges', async ({ see, report }) => {
  for (const { name, keys, alone } of IN_SUMS.filter(({ isMisere }) => !isMisere)) {
    const own = BigInt(alone.known.value);
    const [apart, sum, figure, balanced] = await see('grundy-game', { lang: 'zh' }, [
      alone.keys,
      { rules: null, ...keys },
      { figure: 'board' },
      { figure: null, ...withNim(alone.keys, own) },
    ]);
    const badges = (apart.parts.value?.length ?? 1) + 1;
    const expected = String(own ^ BigInt(NIM_PILE));
    report(
      name,
      faultsOf(apart, 'zh'),
      faultsOf(sum, 'zh'),
      totalOf(sum) !== expected && `is worth ${totalOf(sum)}, not ${expected}`,
      lacks(balanced.parts.verdict[0], VERDICTS.zh.second),
      sum.parts.value.length < badges && 'lacks a value',
      figure.parts.value.length < badges && 'lacks a value in its figure',
    );
  }
});

test('under misère, every game has a winner and no values', async ({ see, report }) => {
  for (const { name, keys, known } of MISERE) {
    const [sight] = await see('grundy-game', { ...keys, lang: 'zh' });
    report(
      name,
      faultsOf(sight, 'zh'),
      lacks(sight.parts.verdict[0], VERDICTS.zh[known.winner]),
      (sight.parts.value || sight.parts.total) && 'shows a value',
    );
  }
});

const STAGES = ['none', 'winner', 'values', 'reason'];

test('no board shows what `reveal` hides', async ({ see, report }) => {
  for (const subject of ALONE) {
    const changes = ['move', ...STAGES].map((reveal) => ({ reveal }));
    const [open, ...sights] = await see('grundy-game', { ...subject.keys, panels: 'all' }, changes);
    report(
      subject.name,
      faultsOf(open, 'en'),
      lacks(open.parts.verdict[0], VERDICTS.en[subject.known.winner]),
    );
    if (subject.known.move) report(subject.name, !open.parts['best-move'] && 'shows no winning move');
    for (const [index, stage] of STAGES.entries())
      report(`${subject.name}, ${stage}`, leaksOf(sights[index], stage, subject));
  }
});

const VIEWS = [
  ...['why', 'mex', 'table', 'graph'].map((panel) => ({ figure: null, controls: null, panel })),
  ...PRESENTATION_CHOICES.figure.map((figure) => ({ figure, controls: 'none' })),
];

for (const [setting, subjects] of Object.entries(SETTINGS)) {
  test(`no panel or figure shows what \`reveal\` hides, ${setting} @slow`, async ({ see, report }) => {
    for (const subject of subjects) {
      for (const stage of STAGES) {
        const sights = await see('grundy-game', { ...subject.keys, panels: 'all', reveal: stage }, VIEWS);
        for (const [index, { figure, panel }] of VIEWS.entries()) {
          const sight = sights[index];
          const place = `${subject.name}, ${figure ?? `${panel} panel`}, ${stage}`;
          if (!sight.error) report(place, faultsOf(sight, 'en'), leaksOf(sight, stage, subject));
        }
      }
    }
  });

  test(`which winning move is chosen leaves no trace until it is shown, ${setting} @slow`, async ({
    see,
    report,
  }) => {
    for (const { name, keys } of subjects) {
      const options = { misere: keys.ending === 'misere', limit: 2 };
      const wins = (await moves(gameOf(keys), keys.position, options)).moves;
      if (wins.length < 2) continue;
      const isAlike = async (reveal) => {
        const [[one], [other]] = [
          await see('grundy-game', { ...keys, panels: 'all', reveal, best: wins[0].text }),
          await see('grundy-game', { ...keys, panels: 'all', reveal, best: wins[1].text }),
        ];
        return one.markup === other.markup;
      };
      report(
        name,
        !(await isAlike('reason')) && 'differs while hidden',
        (await isAlike('move')) && 'ignores `best`',
      );
    }
  });
}
