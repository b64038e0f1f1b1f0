// The lab's help, and the words of its presets.

import type { Texts } from '../games.ts';

/** Each is a whole text of rules, so that it can be copied into the editor as it stands. */
export const RULE_EXAMPLES = {
  move: 'p(n) -> p(n - 1)',
  parts: 'p(n) -> p(n - 2) + 2 * p(n - 3); p(n) -> 0 if n == 1',
  range: 'p(n) -> p(n - k) for k in 1..n',
  list: 'p(n) -> p(n - k) for k in [1, 3]',
  divisors: 'p(n) -> p(n - d) for d in divisors(n)',
  condition: 'p(n) -> p(n - 2) if n % 2 == 0',
  sum: 'p(n) -> sum(p(j) for j in 0..n - 1) if n > 0',
  definition: 'let f(x) = x * x; p(n) -> p(n - f(2))',
  words: '@title "Pairs"\n@rule "Take two stones."\np(n) -> p(n - 2)',
  board: '@board strip\np(n) -> p(n - k) for k in 1..3',
};

export const RULE_FUNCTIONS = 'min max abs gcd isqrt log2 popcount lowbit ctz is_prime fib';

export const PRESET_TEXTS = {
  half: {
    title: { en: 'Take at most half', zh: '最多取一半' },
    rule: { en: 'Take at most half of one pile.', zh: '从一堆中取石子，最多取走一半。' },
  },
  square: {
    title: { en: 'Take a square', zh: '取平方数' },
    rule: { en: 'Take 1, 4, 9, 16, … stones from one pile.', zh: '从一堆中取走 1、4、9、16……颗石子。' },
  },
  copies: {
    title: { en: 'Halve into copies', zh: '对半复制' },
    rule: {
      en: 'Take one stone, or turn an even pile into three piles of half its size.',
      zh: '取走一颗，或把偶数颗的一堆换成三堆，每堆是原来的一半。',
    },
  },
  kinds: {
    title: { en: 'Two kinds of part', zh: '两种部分' },
    rule: {
      en: 'Break a column off a bar to make a pile, or take one or two from a pile.',
      zh: '从一块上掰下一列成为一堆，或从一堆中取走一两颗。',
    },
  },
} satisfies Record<string, { title: Texts; rule: Texts }>;
