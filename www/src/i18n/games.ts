// Each game's own texts and examples. An example's name never gives its winner away.

import type { GameName } from '../engine/types.ts';
import { familyTexts, mooreTexts, tartanTexts } from './families.ts';
import type { GameTexts, Language, Texts } from './game-texts.ts';

export type { Language, Texts };

export const GAMES: Record<GameName, GameTexts> = {
  nim: {
    title: { en: 'Nim', zh: 'Nim 游戏' },
    rule: {
      en: 'Take any number of stones from one pile.',
      zh: '每次从一堆中取走任意多颗石子。',
    },
    examples: [
      ['3 5 7', 'The classic', '经典局面'],
      ['1 3 5 7', 'Marienbad', '马里昂巴德'],
      ['6 6', 'Twins', '两堆相同'],
      ['2 9 4 12 7', 'Five piles', '五堆石子'],
      ['1000000000000000000 999999999999 576460752303423488', 'Huge piles', '超大石堆'],
    ],
    small: '2 3',
  },
  'simple-nim': {
    title: { en: 'A Simple Nim', zh: 'A Simple Nim' },
    rule: {
      en: 'Take stones from one pile, or split one pile into three non-empty piles.',
      zh: '从一堆中取走任意多颗石子，或把一堆分成非空的三堆。',
    },
    examples: [
      ['7 1 6', 'Not quite Nim', '和 Nim 不太一样'],
      ['7 7 8', 'Seven and eight', '七与八'],
      ['4 4', 'HDU 5795, sample 1', 'HDU 5795 样例 1'],
      ['1 2 4', 'HDU 5795, sample 2', 'HDU 5795 样例 2'],
      ['999999999 1000000000 15', 'Contest size', '比赛规模'],
    ],
    small: '4',
  },
  'e-and-d': {
    title: { en: 'E&D', zh: 'E&D' },
    rule: {
      en: 'Piles come in pairs. Discard one pile of a pair and split the other into two non-empty piles.',
      zh: '石堆两两一组。扔掉一组中的一堆，再把另一堆分成非空的两堆。',
    },
    examples: [
      ['3 8 5 2 6 3', 'Three pairs', '三组石堆'],
      ['1 2 3 1', 'SDOI2009, sample 1', 'SDOI2009 样例 1'],
      ['3 5 7 9', 'All odd', '全是奇数'],
      ['16 1 8 9', 'Powers of two', '2 的幂'],
      ['2000000000 1073741824 999999999 12', 'Contest size', '比赛规模'],
    ],
    small: '4 6',
  },
  'coin-grid': {
    title: { en: 'Coin grid', zh: '翻硬币' },
    rule: {
      en: 'Pick a tails coin, the pivot. Flip a connected region that contains it and has no coin below it or to its right.',
      zh: '选一枚反面硬币作为基准，翻转一个包含它的连通块，块中不能有硬币在它的下方或右方。',
    },
    examples: [
      ['HTHHH/HHHHH/HTHTH/THHHH', 'Four tails', '四枚反面'],
      ['HHH/TTH', 'ZJOI2009, sample 2', 'ZJOI2009 样例 2'],
      ['HHT/HHH/THH', 'Two corners', '两个角'],
      ['THTTHTHT', 'One row', '只有一行'],
      [
        Array.from({ length: 12 }, (_, row) => 'T'.padStart(row + 1, 'H').padEnd(12, 'H')).join('/'),
        'A long diagonal',
        '长对角线',
      ],
    ],
    small: 'HH/HT',
  },
  'moving-pebbles': {
    title: { en: 'Moving Pebbles', zh: '移动石子' },
    rule: {
      en: 'Remove at least one stone from a pile, then move any of its other stones onto other non-empty piles.',
      zh: '从一堆中拿走至少一颗，再把这堆剩下的任意多颗分给其他非空的堆。',
    },
    examples: [
      ['1 2 4 5 7', 'Five piles', '五堆石子'],
      ['1 2 4 7', 'XOR is 0', '异或和为 0'],
      ['2 1 3', 'SPOJ sample', 'SPOJ 样例'],
      ['3 6 3 6', 'Two and two', '两两相同'],
      ['100 35 62 35 8 77', 'Large piles', '较大的石堆'],
    ],
    small: '1 2 3',
  },
  'misere-nim': {
    title: { en: 'Misère Nim', zh: '反 Nim' },
    rule: {
      en: 'Take any number of stones from one pile.',
      zh: '每次从一堆中取走任意多颗石子。',
    },
    examples: [
      ['3 5 1', 'Three piles', '三堆'],
      ['1 1 1', 'Only single stones', '全是单颗'],
      ['1 1 6', 'One large pile', '只有一堆较大'],
    ],
    standsAlone: true,
    small: '1 2',
  },
  'staircase-nim': {
    title: { en: 'Staircase Nim', zh: '阶梯 Nim' },
    rule: {
      en: 'Move any stones from one stair to the stair below. From stair 1 they leave the game.',
      zh: '把一级台阶上的任意多颗石子移到下一级，第 1 级的石子则移出游戏。',
    },
    examples: [
      ['2 4 5 3', 'Four stairs', '四级台阶'],
      ['0 6 0 3', 'Only even stairs', '只有偶数级'],
      ['3 1 2 5 1', 'Five stairs', '五级台阶'],
    ],
    small: '1 2',
  },
  wythoff: {
    title: { en: 'Wythoff’s game', zh: '威佐夫博弈' },
    rule: {
      en: 'Move the queen left, down or diagonally: that is, take from one of two piles, or equally from both.',
      zh: '把皇后向左、向下或向左下移动任意格，即从两堆之一取任意多颗，或从两堆各取相同多颗。',
    },
    examples: [
      ['7 9', 'Seven and nine', '七与九'],
      ['13 8', 'Fibonacci numbers', '斐波那契数'],
      ['30 20', 'A large board', '大棋盘'],
      ['618033988749894848 1000000000000000000', 'The golden ratio', '黄金比例'],
    ],
    small: '2 2',
  },
  lasker: {
    title: { en: 'Lasker’s Nim', zh: 'Lasker Nim' },
    rule: {
      en: 'Take stones from one pile, or split one pile in two.',
      zh: '从一堆中取走任意多颗，或把一堆分成两堆。',
    },
    examples: [
      ['3 5 6', 'Three piles', '三堆'],
      ['2 2 3', 'HDU 3032 sample', 'HDU 3032 样例'],
      ['3 4', 'Three and four', '三与四'],
    ],
    small: '4',
  },
  kayles: {
    title: { en: 'Kayles', zh: 'Kayles 保龄球' },
    rule: {
      en: 'Knock down one pin or two neighbours, which may split a row in two.',
      zh: '击倒一个球瓶或相邻的两个，可能把一排分成两排。',
    },
    examples: [
      ['9 4', 'Two rows', '两排'],
      ['1 11', 'Dudeney’s puzzle', '杜德尼的谜题'],
      ['1000000000000000000 70', 'A huge row', '超长的一排'],
    ],
    small: '4',
  },
  'grundys-game': {
    title: { en: 'Grundy’s game', zh: 'Grundy 游戏' },
    rule: {
      en: 'Split one pile into two of different sizes.',
      zh: '把一堆分成数量不同的两堆。',
    },
    examples: [
      ['13 6', 'Two piles', '两堆'],
      ['7', 'Seven', '七颗'],
      ['1222 50', 'Larger piles', '较大的石堆'],
    ],
    small: '7',
  },
  ruler: {
    title: { en: 'Ruler', zh: '尺子游戏' },
    rule: {
      en: 'Turn a run of neighbouring coins. The last of them must show tails.',
      zh: '翻转连续的一段硬币，编号最大的一枚必须是反面。',
    },
    examples: [
      ['2 5 8', 'Three tails', '三枚反面'],
      ['1 3 4 12', 'Four tails', '四枚反面'],
      ['6 10', 'Two tails', '两枚反面'],
      ['1048576 524288', 'Far apart', '相距很远'],
    ],
    small: '3',
  },
  'mock-turtles': {
    title: { en: 'Mock Turtles', zh: 'Mock Turtles' },
    rule: {
      en: 'Turn one, two or three coins. The last of them must show tails.',
      zh: '翻转一至三枚硬币，编号最大的一枚必须是反面。',
    },
    examples: [
      ['3 4 7 9', 'Four tails', '四枚反面'],
      ['1 2 3 4', 'The first four', '前四枚'],
      ['5 12', 'Two tails', '两枚反面'],
    ],
    small: '3',
  },
  'dawsons-chess': {
    title: { en: 'Dawson’s chess', zh: '道森棋' },
    rule: {
      en: 'Pick a cell of a row, and cross it out together with its neighbours.',
      zh: '在一排中选一格，把它和左右相邻的格子一起划掉。',
    },
    examples: [
      ['10 7', 'Two rows', '两排'],
      ['8', 'A chessboard’s width', '棋盘的宽度'],
      ['18', 'One long row', '较长的一排'],
      ['1000000000000000000 52', 'A huge row', '超长的一排'],
    ],
    small: '6',
  },
  nimble: {
    title: { en: 'Nimble', zh: 'Nimble 移币' },
    rule: {
      en: 'Move a coin any distance to the left. Coins may jump and may share a square.',
      zh: '把一枚硬币向左移动任意格。可以越过别的硬币，也可以叠在同一格。',
    },
    examples: [
      ['2 5 5 9', 'Four coins', '四枚硬币'],
      ['3 5 6', 'Three coins', '三枚硬币'],
      ['1 4 8 10 13', 'A longer strip', '较长的纸带'],
    ],
    small: '2 3',
  },
  'sliding-coins': {
    title: { en: 'Sliding coins', zh: '滑动硬币' },
    rule: {
      en: 'Move a coin any distance to the left, without jumping another or sharing its square.',
      zh: '把一枚硬币向左移动任意格，不能越过别的硬币，也不能叠在同一格。',
    },
    examples: [
      ['2 5 7 12', 'Four coins', '四枚硬币'],
      ['3 6 10', 'An odd number', '奇数枚硬币'],
      ['1 5 6 7 9 12 14 17', 'POJ 1704 sample', 'POJ 1704 样例'],
    ],
    small: '2 5',
  },
  'fibonacci-nim': {
    title: { en: 'Fibonacci Nim', zh: '斐波那契博弈' },
    rule: {
      en: 'Take up to twice as many stones as the last move took. The first move may not take all.',
      zh: '每次至少取一颗，至多取上一步所取的两倍。第一步不能全部取完。',
    },
    examples: [
      ['20 19', 'Twenty stones', '二十颗'],
      ['21 20', 'Twenty-one stones', '二十一颗'],
      ['43 6', 'In mid-game', '中途的局面'],
      ['1000000000000000000', 'A huge pile', '超大石堆'],
    ],
    small: '5 4',
  },
  'moore:2': mooreTexts('2'),
  chomp: {
    title: { en: 'Chomp', zh: 'Chomp 吃巧克力' },
    rule: {
      en: 'Eat a square, and all that lie right of it and below it. Nobody may eat the poisoned corner.',
      zh: '选一格，吃掉它和它右下方的所有格子。左上角的一格有毒，不能吃。',
    },
    examples: [
      ['7 7 7 7', 'Four by seven', '4 × 7'],
      ['5 5 5 5 5', 'A square', '正方形'],
      ['6 5', 'Two rows', '只有两行'],
      ['10 10 10 10 10 10 10 10', 'Eight by ten', '8 × 10'],
    ],
    small: '3 2',
  },
  'turning-turtles': {
    title: { en: 'Turning Turtles', zh: '翻乌龟' },
    rule: {
      en: 'Turn one coin or two. The last of them must show tails.',
      zh: '翻转一枚或两枚硬币，编号最大的一枚必须是反面。',
    },
    examples: [
      ['2 5 8', 'Three tails', '三枚反面'],
      ['3 5 6', 'Close together', '彼此靠近'],
      ['2 5 9 10 12', 'Five tails', '五枚反面'],
    ],
    small: '3',
  },
  'turning-corners': {
    ...tartanTexts('twins', 'twins'),
    title: { en: 'Turning Corners', zh: '翻四角' },
    rule: {
      en: 'Turn the four corners of a rectangle. The bottom right one must show tails.',
      zh: '翻转一个矩形的四个角，右下角的一枚必须是反面。',
    },
  },
  rugs: {
    ...tartanTexts('ruler', 'ruler'),
    title: { en: 'Rugs', zh: '翻地毯' },
    rule: {
      en: 'Turn all the coins of a rectangle. The bottom right one must show tails.',
      zh: '翻转一个矩形内的所有硬币，右下角的一枚必须是反面。',
    },
  },
  graph: {
    title: { en: 'Tokens on a graph', zh: '有向图游戏' },
    rule: { en: 'Slide one token along an arrow.', zh: '把一枚棋子沿一条有向边移动一步。' },
    examples: [
      ['a>b a>c b>d b>e c>e c>f d>e d>g e>g f>e f>g @a @d', 'Two tokens', '两枚棋子'],
      ['a>b a>c b>c @a @b', 'A triangle', '三角形'],
      ['7>6 7>5 6>5 6>4 5>4 5>3 4>3 4>2 3>2 3>1 2>1 2>0 1>0 @7', 'Take one or two', '每次取一或二'],
      ['a>b b>c c>a c>d d>e e>d d>f b>g g>f @a', 'With cycles', '有环的图'],
    ],
    small: 'a>b a>c b>c @a @b',
  },
  hackenbush: {
    title: { en: 'Hackenbush', zh: '删边游戏' },
    rule: {
      en: 'Cut an edge. Whatever is no longer joined to the ground falls.',
      zh: '每次删去一条边，不再与地面相连的部分随之掉落。',
    },
    examples: [
      ['0-1 1-2 1-3 3-4 3-5 5-6 0-7 7-8 8-9 8-10', 'Two trees', '两棵树'],
      ['0-1 1-2 0-3 3-4 4-5 0-6 6-7 7-8 8-9', 'Three stalks', '三根竹竿'],
      ['0-1 0-2 1-2 1-3 2-3 0-4 4-4 4-5 5-5 5-5 5-5 5-5 5-5', 'A house and a flower', '房子和花'],
      ['0-1 1-3 0-2 2-3 3-4 4-5 4-6 4-7 7-7', 'A figure', '小人'],
    ],
    small: '0-1 1-2 1-3',
  },
  sum: {
    title: { en: 'A sum of games', zh: '游戏的和' },
    rule: { en: 'Move in any one of the games.', zh: '每次任选一个游戏走一步。' },
    examples: [
      ['nim(3 5) + kayles(7)', 'Nim and Kayles', 'Nim 与 Kayles'],
      ['nim(4) + coin-grid(HHT/TTH)', 'Stones and coins', '石子与硬币'],
      ['simple-nim(7) + e-and-d(4 6) + take:1,3,4(10)', 'Three games', '三个游戏'],
      ['nim(1000000000000000000) + kayles(1000000000000000000)', 'Huge', '超大局面'],
    ],
    small: 'nim(2) + kayles(2)',
    standsAlone: true,
  },
};

export const textsOf = (game: string): GameTexts | undefined =>
  Object.hasOwn(GAMES, game) ? GAMES[game as GameName] : familyTexts(game);

export const firstExample = (game: string): string => textsOf(game)?.examples[0]?.[0] ?? '';

const TYPED: Texts = { en: 'A game given by rules', zh: '自定义规则的游戏' };

export const titleOf = (game: string, language: Language): string =>
  (game === 'rules' ? TYPED : textsOf(game)?.title)?.[language] ?? game;
