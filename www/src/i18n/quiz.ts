// The wording of questions. Only those about values use a term.

import type { Layout } from '../engine/types.ts';
import type { Language } from './games.ts';

type ByNoun = Partial<Record<Layout['noun'], string>>;

const SIZES_EN: ByNoun = {
  pile: 'With just one pile, which sizes',
  row: 'With just one row, which lengths',
  counter: 'With just one coin, which squares',
  place: 'With just one coin showing tails, which places',
};

const CELLS_EN: ByNoun = {
  pile: 'one pile of each size',
  row: 'one row of each length',
  counter: 'one coin on each square',
  place: 'one tails coin at each place',
  coin: 'one tails coin in each row and column',
  pair: 'each pair of sizes',
  piece: 'one piece on each square',
};

const en = {
  prompts: {
    winner: 'Who wins, if both players make their best moves?',
    value: 'What is the SG value of this position?',
    move: 'It is your turn. Find a winning move.',
    'all-moves': 'It is your turn. Find every winning move.',
    beat: 'You move first. Win against a perfect opponent.',
  },
  whichLose: (noun: Layout['noun'], from: string, to: string) =>
    `${SIZES_EN[noun] ?? 'Which sizes'} from ${from} to ${to} lose for the player to move?`,
  fillRange: (noun: Layout['noun'], from: string, to: string) =>
    `Fill in the SG value of ${CELLS_EN[noun] ?? 'each size'}, from ${from} to ${to}.`,
  ofKind: (kind: string) => `The part is ${kind}.`,
  fillGraph: 'Fill in the SG value of each vertex.',
  eachRule: 'The rule of each game',
  making: 'Making the question…',

  winners: { first: 'The player to move', second: 'The other player' },
  value: 'SG value',
  valueAt: (name: string) => `SG value of ${name}`,
  yourMoves: 'Your moves',
  removeMove: (action: string) => `Remove: ${action}`,
  guides: {
    lost: (click: string) => `${click} each one that loses.`,
    graph: (click: string) => `${click} a vertex, and type its value.`,
    moreMoves: 'If another move wins too, make that next.',
  },
  loses: 'loses',
  startAgain: 'Start again',
  check: 'Check',
  noMoveWins: 'No move wins',
  noneLoses: 'None loses',
  change: 'Change my answer',
  again: 'Do it again',
  replay: 'Play that again',
  anotherHint: 'Another hint',
  showAnswer: 'Show the answer',

  right: 'Right!',
  youWin: 'You win!',
  youLost: 'You lose.',
  challengeLost: 'You moved first, and every move had its answer.',
  earlierStands: 'Your last answer stands until this one is complete.',
  wrong: 'Not quite.',
  saved: 'Your answer is saved.',
  youSaid: (answer: string) => `It is “${answer}”.`,
  mayChange: 'You can still change it.',
  unfinished: 'Every cell needs a whole number.',
  needsNumber: 'Type a whole number.',
  alreadyListed: 'You have that move already.',
  because: {
    first: 'The player to move has a winning move.',
    second: 'Whatever the player to move does, the other has an answer.',
    move: 'Whatever the other player does now, you can win.',
    over: 'There is no move here, so the game is already over.',
    lastMove: 'The other player has no move left.',
    none: 'Every move from here loses.',
    moves: (count: number): string =>
      count === 1 ? 'That is the only winning move.' : 'No other move wins.',
    value: (value: string) => `The value is ${value}.`,
    lost: 'From every other one, the player to move can win.',
    table: 'Every value is right.',
    beat: 'You kept the win in hand at every move.',
  },
  lookAt: (name: string) => `Look at ${name}.`,
  namely: (why: string, action: string) => `${why[0]!.toUpperCase()}${why.slice(1)}: ${action}.`,
  answered: (own: string, reply: string) => `Your move: ${own}. The other player’s winning reply: ${reply}.`,
  inGame: (game: string, help: string) => `${game}: ${help}`,
  playToEnd: 'Only a game that is played to the end counts.',
  tryOne: 'Make one on the board, and see.',

  theAnswer: 'The answer:',
  answerIsShown: 'This is the answer.',
  playThis: (action: string) => `This move wins: ${action}.`,
  wins: (who: string) => `${who} wins.`,
  list: (items: string[]) => items.join(', '),
  actions: (items: string[]) => items.join('; '),
  startWith: (action: string) => `Start like this: ${action}.`,
  hints: {
    backwards: 'Start from the end. Which of the smallest positions would you hate to face?',
    stairs: 'Look only at stairs 1, 3, 5 and so on, and play them as piles of Nim.',
    gaps: 'Pair the coins from the right, and play the gap within each pair as a pile of Nim.',
    counts:
      'Break each pile into 1, 2, 4, 8 and so on. If a move may change k piles, do the blocks of each size make groups of k + 1?',
    shapes: 'Two shapes are traps: an L with equal arms, and two rows whose lengths differ by one.',
    queen:
      'The corner is a trap. Cross out every square that can reach it. The nearest squares left are traps too.',
    fibonacci: 'Cut the pile into 1, 2, 3, 5, 8, 13 and so on, biggest first. Look at the smallest piece.',
    pairs:
      'Suppose that the piles stand in equal pairs. Could the other player restore the pairs after any move?',
    singles:
      'Play as in ordinary Nim, until your move would leave only 1s. Then leave an odd number of them.',
    copying: 'Is there a position from which one player can answer every move by copying it?',
    blocks: 'Break each number into 1, 2, 4, 8 and so on. Which of those are left without a partner?',
    parts: 'Try each part alone first. Then ask which parts cancel each other.',
    branches:
      'A stalk acts like a Nim pile of its length. Stalks that start from one point act like their XOR.',
    mex: 'Find the value after each move. The least of 0, 1, 2, … that is missing is the value.',
    xor: 'Find the value of each part alone, and XOR them.',
    lost: 'Go up from the smallest. One loses exactly when no move from it reaches a position that loses.',
    table: 'Start where there is no move: that is 0. Each other value is the least that no move reaches.',
    values: 'Each part now shows the size of the Nim pile that it acts like.',
    part: (name: string) => `${name} has a winning move.`,
    eachMove: 'Try each move in turn. Can the other player always answer it?',
    count: (count: number) => (count === 1 ? 'Exactly one move wins.' : `${count} moves win.`),
    lostUpTo: (size: string, lost: string) =>
      `Up to ${size}, ${lost ? `these lose: ${lost}` : 'none loses'}.`,
    someValues: (values: string) => `Here are some of them: ${values}.`,
  },

  badAttribute: (name: string, value: string | undefined, why: string) =>
    `the attribute ${value === undefined ? name : `${name}="${value}"`} cannot be used. ${why}`,
  cannotProve:
    'It is too large to search, and its pattern could not be proved here. A post’s script leaves out the prover, so there this happens even if the lab has proved it. Ask about a smaller position.',
  misfits: {
    misere: 'It asks for SG values, and misère play has none.',
    table: 'It asks for a table of sizes, and this game has none.',
    lost: 'It asks which sizes are lost, and this game’s positions are not parts of one number each.',
  },
  theseFit: (asks: string[]) => `These questions suit the game: ${asks.join(', ')}.`,
};

const SIZES_ZH: ByNoun = {
  pile: '只有一堆时，哪些颗数',
  row: '只有一排时，哪些长度',
  counter: '只有一枚硬币时，哪些位置',
  place: '只有一枚硬币是反面时，哪些位置',
};

const CELLS_ZH: ByNoun = {
  pile: '单独一堆在各个颗数下',
  row: '单独一排在各个长度下',
  counter: '单独一枚硬币在各个位置上',
  place: '单独一枚反面硬币在各个位置上',
  coin: '单独一枚反面硬币在各行各列上',
  pair: '每一组石堆',
  piece: '单独一枚棋子在各个格子上',
};

const zh: typeof en = {
  prompts: {
    winner: '如果双方都不失误，谁会赢？',
    value: '这个局面的 SG 值是多少？',
    move: '轮到你了。找出能赢的一步。',
    'all-moves': '轮到你了。找出所有能赢的走法。',
    beat: '你先走，战胜一个从不失误的对手。',
  },
  whichLose: (noun, from, to) => `${SIZES_ZH[noun] ?? '哪些大小'}（${from} 到 ${to}）会让先走的人输？`,
  fillRange: (noun, from, to) => `填出${CELLS_ZH[noun] ?? '各个大小'}的 SG 值（${from} 到 ${to}）。`,
  ofKind: (kind) => `这里问的是 ${kind}。`,
  fillGraph: '填出每个顶点的 SG 值。',
  eachRule: '各个游戏的规则',
  making: '正在出题…',

  winners: { first: '先走的人', second: '后走的人' },
  value: 'SG 值',
  valueAt: (name) => `${name} 的 SG 值`,
  yourMoves: '你的走法',
  removeMove: (action) => `去掉：${action}`,
  guides: {
    lost: (click) => `${click}选出所有会输的。`,
    graph: (click) => `${click}一个顶点，填入它的值。`,
    moreMoves: '如果还有别的走法能赢，接着走出来。',
  },
  loses: '输',
  startAgain: '从头再来',
  check: '检查',
  noMoveWins: '怎么走都输',
  noneLoses: '都不会输',
  change: '修改答案',
  again: '再做一遍',
  replay: '再演示一遍',
  anotherHint: '再提示一下',
  showAnswer: '看答案',

  right: '答对了！',
  youWin: '你赢了！',
  youLost: '你输了。',
  challengeLost: '你先走，而对方每一步都有应对。',
  earlierStands: '填完之前，保留的是你上一次的答案。',
  wrong: '还不对。',
  saved: '答案已保存。',
  youSaid: (answer) => `你的回答是“${answer}”。`,
  mayChange: '你还可以修改。',
  unfinished: '每一格都要填一个非负整数。',
  needsNumber: '请填一个非负整数。',
  alreadyListed: '这一步已经列出来了。',
  because: {
    first: '先走的人有能赢的一步。',
    second: '先走的人无论怎么走，对方都有应对。',
    move: '接下来无论对方怎么走，你都能赢。',
    over: '这里已经无法操作，胜负已定。',
    lastMove: '对方已经无法操作了。',
    none: '从这里怎么走都会输。',
    moves: (count) => (count === 1 ? '能赢的只有这一步。' : '能赢的正是这些。'),
    value: (value) => `SG 值就是 ${value}。`,
    lost: '其余的都是先走的人能赢。',
    table: '每个值都对。',
    beat: '你每一步都没有给对手机会。',
  },
  lookAt: (name) => `看看 ${name}。`,
  namely: (why, action) => `${why}：${action}。`,
  answered: (own, reply) => `你：${own}。对方：${reply}。这样赢的就是对方了。`,
  inGame: (game, help) => `${game}：${help}`,
  playToEnd: '下完整局才算作答。',
  tryOne: '在棋盘上走一步试试。',

  theAnswer: '答案：',
  answerIsShown: '这就是答案。',
  playThis: (action) => `这一步能赢：${action}。`,
  wins: (who) => `${who}赢。`,
  list: (items) => items.join('、'),
  actions: (items) => items.join('；'),
  startWith: (action) => `第一步：${action}。`,
  hints: {
    backwards: '从结局往回想：最小的那些局面里，哪些是你不愿意面对的？',
    stairs: '只看第 1、3、5……级台阶，把它们当作 Nim 的石堆。',
    gaps: '从右往左把硬币两两配对，把每对之间的间隔当作 Nim 的一堆。',
    counts: '把每堆拆成 1、2、4、8……。如果一步最多能动 k 堆，每种块能不能正好 k + 1 个一组？',
    shapes: '有两种形状是陷阱：两臂一样长的 L 形，以及长度相差 1 的两行。',
    queen: '角上是陷阱。划掉所有能一步走到它的格子，剩下的格子里离角最近的也是陷阱。',
    fibonacci: '把这堆从大到小切成 1、2、3、5、8、13……这些数，看看最小的一块。',
    pairs: '假如石堆两两相等，不管一方怎么走，另一方是不是都能恢复配对？',
    singles: '先按普通的 Nim 来走。等到走完只剩下一些 1 时，要留下奇数个。',
    copying: '有没有这样的局面：一方怎么走，另一方都能照着走？',
    blocks: '把每个数拆成 1、2、4、8……，看看哪些配不成对。',
    parts: '先单独看每个部分，再想想哪些部分能互相抵消。',
    branches: '一条链相当于同样大小的一堆 Nim 石子。从同一点长出的几条链，相当于它们长度的异或。',
    mex: '算出每一步之后的 SG 值。0、1、2……中第一个没出现的数就是答案。',
    xor: '先算出每个部分的 SG 值，再把它们异或起来。',
    lost: '从最小的往上推：走不到任何会输的局面，它自己才会输。',
    table: '从无法操作的地方开始，那里是 0。其余每个值，都是任何一步都走不到的最小值。',
    values: '每个部分上标出的数，就是它相当于多大的一堆 Nim 石子。',
    part: (name) => `从“${name}”下手，有能赢的一步。`,
    eachMove: '把每种走法都试一遍：对方是不是总有应对？',
    count: (count) => `能赢的走法有 ${count} 种。`,
    lostUpTo: (size, lost) => `到 ${size} 为止，${lost ? `会输的是 ${lost}` : '都不会输'}。`,
    someValues: (values) => `先给出一部分：${values}。`,
  },

  badAttribute: (name, value, why) => `无法使用 ${value === undefined ? name : `${name}="${value}"`}。${why}`,
  cannotProve:
    '局面太大，无法搜索，其规律也未能在这里证明。文章所用的脚本不含证明器，所以即使实验室已经证明，在文章里也会如此。请换一个更小的局面。',
  misfits: {
    misere: '这种题目问的是 SG 值，而反常规则下没有 SG 值。',
    table: '这种题目要按大小填表，而这个游戏没有这样的表。',
    lost: '这种题目问哪些大小必败，而这个游戏的各部分不能只用一个数表示。',
  },
  theseFit: (asks) => `可以使用 ${asks.join('、')}。`,
};

export type QuizWords = typeof en;

export const QUIZ_WORDS: Record<Language, QuizWords> = { en, zh };
