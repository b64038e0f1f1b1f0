// The shipped lesson: about 50 minutes, from Nim to the four contest games.

import type { Texts } from '../games.ts';

type Slide = Texts & { board: Record<string, string> };

export const INTRO: { title: Texts; slides: Slide[] } = {
  title: { en: 'Sprague-Grundy theory', zh: 'SG 定理入门' },
  slides: [
    {
      board: { game: 'nim', position: '3 4 5', mode: 'play', reveal: 'none', panel: 'moves' },
      en: 'This is Nim. Whoever takes the last stone wins. You start: can you beat the computer?',
      zh: '这是 Nim 游戏，取走最后一颗石子的人获胜。你先手，能赢过电脑吗？',
    },
    {
      board: { game: 'nim', position: '5 5', mode: 'play', reveal: 'none', panel: 'moves' },
      en: 'Try two equal piles. Watch how the computer answers each move. What is its plan?',
      zh: '试试两堆一样多的局面。看看电脑每一步怎么应对，它的策略是什么？',
    },
    {
      board: { game: 'nim', position: '1 2', reveal: 'none', panel: 'graph' },
      en: 'Label each position with the least number that none of its options has: their mex. The player to move loses exactly at 0.',
      zh: '给每个局面标上它的后继都没有用到的最小自然数，也就是 mex。标 0 的局面正是先手必败的局面。',
    },
    {
      board: { game: 'nim', position: '4', reveal: 'values', panel: 'mex' },
      en: 'That label is the Sprague-Grundy value. A pile of 4 reaches 0, 1, 2 and 3, so its value is 4. Follow an option down.',
      zh: '这个数叫作 SG 值。一堆 4 颗石子能到达 0、1、2、3，所以它的 SG 值是 4。点一个后继，再往下看一层。',
    },
    {
      board: { game: 'nim', position: '2 3', reveal: 'none', panel: 'graph' },
      en: 'Two piles make a sum of two games. Is its value 2 + 3? Label the graph, and guess the rule.',
      zh: '两堆石子是两个游戏的和。它的 SG 值是 2 + 3 吗？标完这张图，猜猜规律。',
    },
    {
      board: { game: 'nim', position: '3 4 5', reveal: 'reason' },
      en: 'The theorem: the value of a sum is the XOR of its parts’ values. Which move makes every column even?',
      zh: 'SG 定理：游戏之和的 SG 值，等于各部分 SG 值的异或和。哪一步能让每一列都有偶数个 1？',
    },
    {
      board: { game: 'nim', position: '1 3 5 7', reveal: 'none' },
      en: 'Work this one out on paper first. Then reveal the answer, one step at a time.',
      zh: '先在纸上算一算这个局面，再一步一步揭晓答案。',
    },
    {
      board: { game: 'simple-nim', position: '7 1 6', reveal: 'none' },
      en: 'A new move: split a pile in three. In Nim, 7 1 6 is lost for the player to move. Is it still?',
      zh: '加一种操作：把一堆分成三堆。在 Nim 里 7 1 6 是先手必败，现在还是吗？',
    },
    {
      board: { game: 'simple-nim', position: '7', reveal: 'values', panel: 'mex' },
      en: 'Taking reaches 0 to 6. The split 1 + 2 + 4 reaches 7 as well, so the first gap is 8.',
      zh: '取石子能到达 0 到 6，而分成 1 + 2 + 4 还能到达 7，所以第一个空缺是 8。',
    },
    {
      board: { game: 'simple-nim', position: '3 5 12', reveal: 'values', panel: 'table' },
      en: 'This is how contest games are solved: tabulate by brute force, then look for the pattern. Which values are out of place?',
      zh: '竞赛题通常这样做：先暴力打表，再找规律。哪些 SG 值和石子数不一样？',
    },
    {
      board: { game: 'e-and-d', position: '4 6', reveal: 'none', panel: 'graph' },
      en: 'In E&D a move uses both piles of a pair, so the independent parts are the pairs. Find this pair’s value.',
      zh: '在 E&D 中，一步操作涉及一组里的两堆，所以独立的部分是“组”。求出这一组的 SG 值。',
    },
    {
      board: { game: 'e-and-d', position: '3 8 5 2 6 3', reveal: 'values', panel: 'table' },
      en: 'The table repeats itself at every scale. The value is the number of 1s that (a − 1) OR (b − 1) ends with in binary.',
      zh: '这张表在每个尺度上都自相似。SG 值是 a − 1 与 b − 1 按位或之后，二进制末尾连续 1 的个数。',
    },
    {
      board: { game: 'coin-grid', position: 'HHH/HHH/HHT', reveal: 'values', panel: 'table' },
      en: 'Each tails coin is a game of its own: flipping it back is like adding a second copy, which cancels. Every value is a power of two.',
      zh: '每枚反面硬币都是独立的游戏：把它翻回去，相当于再加一份，异或后正好抵消。每个 SG 值都是 2 的幂。',
    },
    {
      board: {
        game: 'coin-grid',
        position: 'HHTH/HHHH/HHHT',
        mode: 'play',
        opponent: 'human',
        reveal: 'reason',
      },
      en: 'To win, flip a region whose values XOR to the total. Heads count too. Can you find one?',
      zh: '要获胜，就翻转一个连通块，使块内 SG 值的异或和等于总异或和，正面的硬币也算在内。你能找到吗？',
    },
    {
      board: { game: 'moving-pebbles', position: '1 2 4 7', reveal: 'none' },
      en: 'A trap: these sizes XOR to 0. But a move can change several piles, so they are not independent. Who wins?',
      zh: '小心陷阱：这几堆的异或和是 0。但一步操作能改变好几堆，各堆并不独立。谁会赢？',
    },
    {
      board: { game: 'moving-pebbles', position: '1 2 4 5 7' },
      en: 'Here the copying plan from two equal piles wins: leave equal pairs, and restore them after every move.',
      zh: '这里要用两堆相同时的模仿策略：让石堆两两相等，对方每走一步，就把配对恢复。',
    },
    {
      board: { game: 'simple-nim', position: '8 5 3', mode: 'play', reveal: 'none', panel: 'moves' },
      en: 'Find the independent parts, tabulate their values by mex, and XOR them. Now beat the computer.',
      zh: '找出独立的部分，用 mex 打表求 SG 值，再求异或和。现在，去赢电脑吧。',
    },
  ],
};
