// What the gallery's cards say. A rule here is a reminder; the board has it in full.

import type { Family, Listed } from '../game-groups.ts';
import type { Texts } from '../games.ts';

export const SHORT_RULES: Record<Listed, Texts> = {
  nim: { en: 'Take any number of stones from one pile.', zh: '从一堆中取走任意多颗。' },
  take: { en: 'Only certain numbers may be taken.', zh: '每次只能取规定的颗数。' },
  'misere-nim': { en: 'Nim, but taking the last stone loses.', zh: '规则同 Nim，但取最后一颗的人输。' },
  'fibonacci-nim': { en: 'Take at most twice what was just taken.', zh: '最多取对手上次所取的两倍。' },
  moore: { en: 'Take from up to k piles at once.', zh: '一次最多可从 k 堆中取。' },
  nimble: { en: 'Move a coin left, even over others.', zh: '把一枚硬币左移，可以越过别的硬币。' },
  'sliding-coins': { en: 'Slide a coin left, never past another.', zh: '把一枚硬币左移，不能越过别的硬币。' },
  'staircase-nim': { en: 'Move stones down one stair.', zh: '把石子往下移一级台阶。' },
  wythoff: { en: 'Move the queen towards the corner.', zh: '把皇后朝角落移动。' },
  chomp: { en: 'Bite off a corner, but not the poison.', zh: '咬掉一角，别吃到有毒的那块。' },
  kayles: { en: 'Knock down one pin, or two neighbours.', zh: '击倒一个或相邻的两个球瓶。' },
  'dawsons-chess': { en: 'Cross out a cell and its neighbours.', zh: '划掉一格和它左右相邻的格子。' },
  lasker: { en: 'Take from a pile, or split it in two.', zh: '从一堆中取，或把它分成两堆。' },
  'grundys-game': { en: 'Split a pile into two unequal ones.', zh: '把一堆分成不相等的两堆。' },
  octal: { en: 'A code says how to take and split.', zh: '用一串数字规定怎样取、怎样分。' },
  'turning-turtles': { en: 'Turn one coin or two.', zh: '翻一枚或两枚硬币。' },
  'mock-turtles': { en: 'Turn up to three coins.', zh: '最多翻三枚硬币。' },
  ruler: { en: 'Turn a run of neighbouring coins.', zh: '翻连续的一段硬币。' },
  'turning-corners': { en: 'Turn the four corners of a rectangle.', zh: '翻一个矩形的四个角。' },
  rugs: { en: 'Turn a whole rectangle.', zh: '翻一整个矩形。' },
  tartan: { en: 'One game picks rows, another columns.', zh: '一个游戏选行，另一个选列。' },
  graph: { en: 'Slide a token along an arrow.', zh: '沿有向边移动一枚棋子。' },
  hackenbush: { en: 'Cut an edge. What comes loose falls.', zh: '删一条边，悬空的部分随之掉落。' },
  'simple-nim': { en: 'Take from a pile, or split it in three.', zh: '从一堆中取，或把它分成三堆。' },
  'e-and-d': { en: 'Discard one of a pair, and split the other.', zh: '扔掉一组中的一堆，再分另一堆。' },
  'coin-grid': { en: 'Flip a connected region of coins.', zh: '翻转一个连通块。' },
  'moving-pebbles': {
    en: 'Take from a pile, and share out what you like.',
    zh: '先取走一些，再把剩下的随意分给别的堆。',
  },
  sum: { en: 'Several games at once. Move in any one.', zh: '几个游戏同时进行，任选一个走。' },
};

export const FAMILY_TEXTS: Record<Family, { title: Texts; parameter: Texts }> = {
  take: {
    title: { en: 'Subtraction games', zh: '减法游戏' },
    parameter: { en: 'Numbers that may be taken', zh: '可以取的颗数' },
  },
  octal: {
    title: { en: 'Octal games', zh: '八进制游戏' },
    parameter: { en: 'Octal code', zh: '八进制编码' },
  },
  moore: {
    title: { en: 'Moore’s Nim', zh: 'Moore Nim' },
    parameter: { en: 'k, the most piles in a move', zh: 'k：一次最多取几堆' },
  },
  tartan: {
    title: { en: 'Tartan games', zh: '格子呢游戏' },
    parameter: { en: 'The game of the rows', zh: '选行的游戏' },
  },
};

export const TARTAN_COLUMNS: Texts = { en: 'The game of the columns', zh: '选列的游戏' };
