// What every feature is tried on: the engine's own list of games, a member of each family, and typed rules of each shape.

import { readFileSync } from 'node:fs';
import { analyze, games, table } from 'grundy-lab';

const FAMILIES = [
  { game: 'take:1,3,4', position: '5 9' },
  { game: 'octal:0.137', position: '6 4' },
  { game: 'moore:3', position: '1 2 3 4' },
  { game: 'tartan:twins,ruler', position: 'HHT/THH' },
];

const TYPED = [
  { name: 'one pile', rules: 'pile(n) -> pile(n - k) for k in [2, 5]', position: '6 9' },
  {
    name: 'two numbers',
    rules: 'pair(a, b) -> pair(a - k, b) for k in 1..2\npair(a, b) -> pair(a - 1, b - 1)',
    position: 'pair(4,2) + pair(2,3)',
  },
  {
    name: 'several kinds',
    rules: 'box(a, b) -> pile(a) + pile(b)\npile(n) -> pile(n - k) for k in 1..2',
    position: 'box(2,3) + pile(4)',
  },
  { name: 'lists', rules: readFileSync('tests/cases/lists.rules', 'utf8'), position: 'heaps(2,3,2)' },
  {
    name: 'a bundle',
    rules: 'pile(n) -> 1000000 * pile(n - 1)\npile(n) -> pile(n - 2)',
    position: 'pile(3)^1000000 + pile(2)',
    outgrowsSearch: true,
  },
];

/** Its game, as the package's functions take it. */
export const gameOf = ({ game, rules }) => (rules ? { rules } : game);

async function tableOf(keys) {
  try {
    return await table(gameOf(keys), { to: 4 });
  } catch (error) {
    if (error.code === 'no_table') return undefined;
    throw error;
  }
}

/** `keys` are an element's attributes, and `known` is what the package says of them, without any page. */
async function subjectOf({ name, outgrowsSearch = false, ...keys }) {
  const known = await analyze(gameOf(keys), keys.position, { misere: keys.ending === 'misere' });
  const isMisere = keys.ending === 'misere' || keys.game === 'misere-nim';
  const values = await tableOf(keys);
  return {
    name: name ?? keys.game,
    keys,
    known,
    values,
    isMisere,
    outgrowsSearch,
    hasParts: known.partCount > 0,
    /** How many numbers a part has, in a game with a table of sizes. */
    arity: values && !values.positions ? values.variables.length : 0,
  };
}

const listed = (await games()).map(({ name, example }) => ({ game: name, position: example }));

export const ALONE = await Promise.all([...listed, ...FAMILIES, ...TYPED].map(subjectOf));

/** Misère play is searched. */
export const MISERE = await Promise.all(
  ALONE.filter(({ outgrowsSearch }) => !outgrowsSearch).map(({ name, keys }) =>
    subjectOf({ ...keys, name: `${name}, misère`, ending: 'misere' }),
  ),
);

const encoded = (rules) =>
  encodeURIComponent(rules).replace(/[()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

export function withNim({ game, rules, position }, pile) {
  const term = game === 'sum' ? position : `${rules ? `rules=${encoded(rules)}` : game}(${position})`;
  return { game: 'sum', position: `${term} + nim(${pile})` };
}

export const NIM_PILE = 6;

/** A game that is always misère joins a sum only in misère play. */
export const IN_SUMS = await Promise.all(
  ALONE.map(async (alone) => {
    const ending = alone.isMisere ? { ending: 'misere' } : {};
    const keys = { ...withNim(alone.keys, NIM_PILE), ...ending };
    return { ...(await subjectOf({ ...keys, name: `${alone.name} + nim` })), alone };
  }),
);

export const SETTINGS = { alone: ALONE, 'under misère': MISERE, 'in a sum': IN_SUMS };
