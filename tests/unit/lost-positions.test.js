// Games on lists and rules for who loses: the built wasm's answers, and what the lab says of them.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { analyze, pattern, table } from '../../www/src/api.ts';
import { finish, withGame } from '../../www/src/engine/game.ts';
import { loadEngine } from '../../www/src/engine/load.ts';
import { PAGE_MESSAGES } from '../../www/src/i18n/page/index.ts';
import { RULE_EXAMPLES } from '../../www/src/i18n/page/rule-examples.ts';
import { caseLines } from '../../www/src/page/lab/cases.ts';
import { groundsOfPattern, headlineOf, leadOf, postOf } from '../../www/src/page/lab/claims.ts';
import { presetsIn, WRITTEN_OUT } from '../../www/src/page/lab/presets.ts';

const { games } = JSON.parse(readFileSync('tests/cases/lost-positions.json', 'utf8'));
const en = { language: 'en', t: PAGE_MESSAGES.en };
const budget = 100;

function postFor(found) {
  const lead = leadOf(found);
  return postOf(en, { ...lead, headline: headlineOf(en, lead), grounds: groundsOfPattern(en, lead) });
}

for (const game of games) {
  test(`${game.source} has its winners`, async () => {
    await loadEngine();
    // The works of one game share what it has found, so its rule is sought once.
    const cases = withGame({ game: 'rules', rules: game.rules, seconds: budget }, (held) =>
      ['first', 'second'].flatMap((winner) =>
        game[winner].map((position) => ({ winner, position, work: held.analyze(position, 0, 1) })),
      ),
    );
    for (const { winner, position, work } of cases)
      expect((await finish(work, {})).winner, position).toBe(winner);
  });
}

test('the written-out Moving Pebbles has the built-in game’s winners', async () => {
  const { positions, values } = await table({ rules: WRITTEN_OUT['moving-pebbles'] }, { to: 3, length: 4 });
  expect(positions).toHaveLength(3 + 9 + 27 + 81);
  for (const [index, position] of positions.entries())
    expect((await analyze('moving-pebbles', position)).winner === 'second', position).toBe(
      values[index] === '0',
    );
});

test('every preset and every example of the help has a table with a won position', async () => {
  for (const rules of [...presetsIn('zh').map(([text]) => text), ...Object.values(RULE_EXAMPLES)]) {
    const { values } = await table({ rules }, { to: 5 });
    expect(
      values.some((value) => value !== '0'),
      rules,
    ).toBe(true);
  }
});

test('a rule for who loses is posted as one, with its standing', async () => {
  const rulesOf = (source) => ({ rules: games.find((game) => game.source === source).rules });
  const proved = postFor(await pattern(rulesOf('Codeforces 36D'), { budget }));
  expect(proved).toMatch(/^The player to move loses at \(n, m\) exactly when `.*`\n\nProved for every size/);
  expect(proved).toContain('no move joins two positions');
  expect(proved).not.toMatch(/SG|mex/);
  const observed = postFor(await pattern(rulesOf('CSES 2208'), { budget }));
  expect(observed).toMatch(
    /^For a list a, the player to move loses exactly when .*\n\nObserved for lists of up to \d+ numbers .* Not proved\.$/,
  );
});

test('a formula that recurs keeps its definition whole', () => {
  const formula = 'let g(n) = n % 3 == 0 ? n / 3 : g(n - n / 3 - 1); g(n)';
  const lines = caseLines(en.t, formula).map((line) => line.replace(/ +/g, ' '));
  expect(lines).toEqual(['g(n)', 'where g(n) =', ' n / 3 if n % 3 == 0', ' g(n - n / 3 - 1) otherwise']);
  expect(postOf(en, { variables: ['n'], formula, headline: '', grounds: [] })).toContain(
    '- 1); SG(n) = g(n)`',
  );
});

test('a period’s nest of conditions becomes a case for each value', async () => {
  // OEIS A002186: from 72 on, the values of Kayles repeat these twelve.
  const period = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];
  const remaindersOf = (value) => period.flatMap((each, at) => (each === value ? at : [])).join(', ');
  const { formula } = await pattern('kayles', { budget });
  expect(caseLines(en.t, formula)).toEqual(
    [1, 2, 4, 7, 8].map((value) => `${value}  if n % 12 ∈ {${remaindersOf(value)}}`),
  );
  expect(caseLines(en.t, 'n % 4 < 2 ? (n < 9 ? 0 : 1) : 2')).toEqual([
    '(n < 9 ? 0 : 1)  if n % 4 < 2',
    '2                otherwise',
  ]);
});

test('a long case goes under its condition, a clause to a line', () => {
  expect(
    caseLines(en.t, 'len(a) == 1 ? a[0] == 0 : any(x > 1 and x < 9 for x in a) and len(a) != 3'),
  ).toEqual([
    'if len(a) == 1:',
    '  a[0] == 0',
    'otherwise:',
    '  any(x > 1 and x < 9 for x in a)',
    '  and len(a) != 3',
  ]);
});

test('a formula for parts in order says what its −1 means', async () => {
  const rules =
    'p(a, b, c) -> p(k, b, c) for k in 0..a - 1; p(a, b, c) -> p(a, k, c) for k in a..b - 1; p(a, b, c) -> p(a, b, k) for k in b..c - 1';
  const found = await pattern({ rules }, { budget });
  expect(found.isPartial, found.formula).toBe(true);
  expect(postFor(found)).toContain('For the rest it gives −1');
});
