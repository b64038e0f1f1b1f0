// The games in the order of a course, under its headings.

import type { GameName } from '../engine/types.ts';
import type { Texts } from './games.ts';

export const GROUPS = {
  takeAway: { en: 'Take-away games', zh: '取石子游戏' },
  disguised: { en: 'Nim in disguise', zh: 'Nim 的变形' },
  boards: { en: 'Boards', zh: '棋盘游戏' },
  splitting: { en: 'Rows and piles that split', zh: '分裂游戏' },
  turning: { en: 'Coin turning', zh: '翻硬币游戏' },
  graphs: { en: 'Graphs and Hackenbush', zh: '图游戏与删边游戏' },
  contest: { en: 'From programming contests', zh: '竞赛题' },
  own: { en: 'Sums and your own rules', zh: '游戏的和与自定义规则' },
} satisfies Record<string, Texts>;

export type Group = keyof typeof GROUPS;

/** Games with a parameter, which follows the family's name and a colon. */
export type Family = 'take' | 'octal' | 'moore' | 'tartan';

/** A family stands for all its members. */
export type Listed = Exclude<GameName, `${Family}:${string}`> | Family;

const GROUP_OF: Record<Listed, Group> = {
  nim: 'takeAway',
  take: 'takeAway',
  'misere-nim': 'takeAway',
  'fibonacci-nim': 'takeAway',
  moore: 'takeAway',
  nimble: 'disguised',
  'sliding-coins': 'disguised',
  'staircase-nim': 'disguised',
  wythoff: 'boards',
  chomp: 'boards',
  kayles: 'splitting',
  'dawsons-chess': 'splitting',
  lasker: 'splitting',
  'grundys-game': 'splitting',
  octal: 'splitting',
  'turning-turtles': 'turning',
  'mock-turtles': 'turning',
  ruler: 'turning',
  'turning-corners': 'turning',
  rugs: 'turning',
  tartan: 'turning',
  graph: 'graphs',
  hackenbush: 'graphs',
  'simple-nim': 'contest',
  'e-and-d': 'contest',
  'coin-grid': 'contest',
  'moving-pebbles': 'contest',
  sum: 'own',
};

export const GROUPED = (Object.keys(GROUPS) as Group[]).map((group) => ({
  group,
  games: (Object.keys(GROUP_OF) as Listed[]).filter((game) => GROUP_OF[game] === group),
}));
