// Rules to start from. Those of the named games come from the engine.

import { rulesOf } from '../../engine/game.ts';
import type { GameName } from '../../engine/types.ts';
import { GAMES, type Language } from '../../i18n/games.ts';
import { PRESET_TEXTS } from '../../i18n/page/rule-examples.ts';

/** Built-in games that the engine has no text of rules for. */
export const WRITTEN_OUT = {
  'simple-nim':
    'pile(n) -> pile(n - k) for k in 1..n\npile(n) -> pile(a) + pile(b) + pile(n - a - b) for a in 1..n / 3, b in a..(n - a) / 2\n',
  'e-and-d': '@board piles\npair(a, b) -> pair(k, p - k) for p in [a, b], k in 1..p - 1\n',
} satisfies Partial<Record<GameName, string>>;

const EXAMPLES: Record<keyof typeof PRESET_TEXTS, string> = {
  half: 'pile(n) -> pile(n - k) for k in 1..n / 2\n',
  square: 'pile(n) -> pile(n - k * k) for k in 1..isqrt(n)\n',
  copies: 'let K = 3\npile(n) -> pile(n - 1)\npile(n) -> K * pile(n / 2) if n > 0 and n % 2 == 0\n',
  kinds: 'bar(w, h) -> bar(w - 1, h) + pile(h) if w > 0\npile(n) -> pile(n - k) for k in [1, 2]\n',
};

export const NAMED = [
  'lasker',
  'kayles',
  'grundys-game',
  'ruler',
  'mock-turtles',
  'wythoff',
  'coin-grid',
  'take:1,3,4',
  'octal:0.137',
  'octal:0.16',
  'octal:0.56',
  'octal:0.6',
];

/** Each as its rules and its title. */
export function presetsIn(language: Language): string[][] {
  const games = Object.entries(WRITTEN_OUT).map(([game, rules]) => [
    rules,
    GAMES[game as GameName].title[language],
  ]);
  const examples = Object.entries(PRESET_TEXTS).map(([name, { title, rule }]) => [
    `@title "${title[language]}"\n@rule "${rule[language]}"\n${EXAMPLES[name as keyof typeof EXAMPLES]}`,
    title[language],
  ]);
  return [...games, ...examples];
}

/** The game that has exactly these rules. A family has too many members to try, so the caller names the `likely`. */
export function gameWithRules(rules: string, likely: string[]): string | undefined {
  const written: Record<string, string> = WRITTEN_OUT;
  return [...likely, ...Object.keys(GAMES), ...NAMED].find(
    (game) => (written[game] ?? rulesOf(game)) === rules,
  );
}
