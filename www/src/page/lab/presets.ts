// Rules to start from. Those of the named games come from the engine.

import type { Texts } from '../../i18n/games.ts';

export const PRESETS: (Texts & { rules: string })[] = [
  {
    en: 'A Simple Nim',
    zh: 'A Simple Nim',
    rules:
      'pile(n) -> pile(n - k) for k in 1..n\npile(n) -> pile(a) + pile(b) + pile(n - a - b) for a in 1..n / 3, b in a..(n - a) / 2\n',
  },
  { en: 'E&D', zh: 'E&D', rules: 'pair(a, b) -> pair(k, p - k) for p in [a, b], k in 1..p - 1\n' },
  { en: 'Take at most half', zh: '最多取一半', rules: 'pile(n) -> pile(n - k) for k in 1..n / 2\n' },
  { en: 'Take a square', zh: '取平方数', rules: 'pile(n) -> pile(n - k * k) for k in 1..isqrt(n)\n' },
  {
    en: 'Halve into copies',
    zh: '对半复制',
    rules: 'let K = 3\npile(n) -> pile(n - 1)\npile(n) -> K * pile(n / 2) if n > 0 and n % 2 == 0\n',
  },
  {
    en: 'Two kinds of part',
    zh: '两种部分',
    rules: 'bar(w, h) -> bar(w - 1, h) + pile(h) if w > 0\npile(n) -> pile(n - k) for k in [1, 2]\n',
  },
];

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
