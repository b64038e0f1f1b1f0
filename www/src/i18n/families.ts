// The texts of the games whose canonical names hold their rules, such as take:1,3,4 and octal:0.77.

import type { GameTexts, Texts } from './game-texts.ts';

const either = (items: string[]): Texts => ({
  en: items.length > 1 ? `${items.slice(0, -1).join(', ')} or ${items.at(-1)}` : items.join(''),
  zh: items.length > 1 ? `${items.slice(0, -1).join('、')} 或 ${items.at(-1)}` : items.join(''),
});

function takeTexts(list: string): GameTexts {
  const amounts = either(list.split(',').map((amount) => amount.replace('..', '–')));
  return {
    title: { en: `Take ${amounts.en}`, zh: `每次取 ${amounts.zh} 颗` },
    rule: {
      en: `Take ${amounts.en} ${list === '1' ? 'stone' : 'stones'} from one pile.`,
      zh: `每次从一堆中取走 ${amounts.zh} 颗石子。`,
    },
    examples: [
      ['4 7 9', 'Three piles', '三堆'],
      ['21', 'One pile', '一堆'],
    ],
    small: '5',
  };
}

/** Where pins may be knocked down, by the octal digit: 1 leaves no row, 2 leaves one, and 4 leaves two. */
const PLACES: Texts[] = [
  { en: '', zh: '' },
  { en: 'if that is the whole row', zh: '恰为整排时' },
  { en: 'from the end of a longer row', zh: '在更长一排的一端' },
  { en: 'from the end of a row', zh: '在一排的一端' },
  { en: 'from inside a row', zh: '在一排的中间' },
  { en: 'from inside a row, or as a whole row', zh: '在一排的中间或恰为整排时' },
  { en: 'from anywhere in a longer row', zh: '在更长一排的任意位置' },
  { en: 'from anywhere in a row', zh: '在一排的任意位置' },
];

function octalTexts(code: string): GameTexts {
  const digits = Array.from(code.slice(2), Number);
  const ways = [...new Set(digits)].filter(Boolean).map((digit) => ({
    amounts: either(digits.flatMap((own, index) => (own === digit ? String(index + 1) : []))),
    place: PLACES[digit]!,
  }));
  const en = ways.map(({ amounts, place }) => `${amounts.en} ${place.en}`).join('; or ');
  const zh = ways.map(({ amounts, place }) => `${place.zh}击倒 ${amounts.zh} 个`).join('；或');
  const splits = code.startsWith('4');
  return {
    title: { en: `Octal game ${code}`, zh: `八进制游戏 ${code}` },
    rule: {
      en: [
        en && `Knock down neighbouring pins: ${en}.`,
        splits && `${en ? 'Or split' : 'Split'} a row in two.`,
      ]
        .filter(Boolean)
        .join(' '),
      zh: (zh && `击倒相邻的球瓶：${zh}。`) + (splits ? `${zh && '也可以'}把一排分成两排。` : ''),
    },
    examples: [
      ['4 7 9', 'Three rows', '三排'],
      ['14', 'One row', '一排'],
    ],
    small: '5',
  };
}

export function mooreTexts(most: string): GameTexts {
  const piles = most === '1' ? 'one pile' : most === '2' ? 'one pile or two' : `up to ${most} piles`;
  return {
    title:
      most === '2'
        ? { en: 'Moore’s Nim', zh: 'Moore Nim' }
        : { en: `Moore’s Nim, k = ${most}`, zh: `Moore Nim（k = ${most}）` },
    rule: {
      en: `Take any number of stones from ${most === '1' ? '' : 'each of '}${piles}.`,
      zh: `每次选至多 ${most} 堆，从每堆各取走任意多颗石子。`,
    },
    examples: [
      ['3 5 7 9', 'Four piles', '四堆'],
      ['6 6 6', 'Triplets', '三堆相同'],
      ['3 5 6 7', 'Close in size', '数量接近'],
    ],
    small: '1 1 2',
  };
}

/** Each game's title, and the lines that one of its moves uses. */
export const TURNINGS: Record<string, { title: Texts; lines: Texts }> = {
  twins: { title: { en: 'Twins', zh: '双子' }, lines: { en: 'two', zh: '两' } },
  'turning-turtles': { title: { en: 'Turtles', zh: '乌龟' }, lines: { en: 'one or two', zh: '一至两' } },
  'mock-turtles': {
    title: { en: 'Mock Turtles', zh: 'Mock Turtles' },
    lines: { en: 'up to three', zh: '一至三' },
  },
  ruler: { title: { en: 'Ruler', zh: '尺子' }, lines: { en: 'a run of', zh: '连续的若干' } },
};

export function tartanTexts(down: string, across: string): GameTexts {
  const [rows, columns] = [TURNINGS[down]!, TURNINGS[across]!];
  return {
    title: {
      en: `Tartan: ${rows.title.en} × ${columns.title.en}`,
      zh: `格子呢：${rows.title.zh} × ${columns.title.zh}`,
    },
    rule: {
      en: `Pick ${rows.lines.en} rows and ${columns.lines.en} columns, and turn the coins where they cross. The bottom right one must show tails.`,
      zh: `选${rows.lines.zh}行和${columns.lines.zh}列，翻转交叉处的硬币，右下角的一枚必须是反面。`,
    },
    examples: [
      ['HHHHH/HTHHH/HHHHT/HHTHH', 'Three tails', '三枚反面'],
      ['HHHH/HHHH/HHHH/HHHT', 'One corner', '只有一角'],
      ['THHTHH/HHTHHH/HTHHHT/HHHTHH/THHHTH/HHTHHT', 'Six by six', '6 × 6'],
    ],
    small: 'HHH/HHT',
  };
}

export function familyTexts(game: string): GameTexts | undefined {
  const [, rest = ''] = game.split(':');
  const [down = '', across = ''] = rest.split(',');
  if (/^take:[\d,.]+$/.test(game)) return takeTexts(rest);
  if (/^octal:[04]\.[0-7]+$/.test(game)) return octalTexts(rest);
  if (/^moore:\d+$/.test(game)) return mooreTexts(rest);
  const isTartan =
    game.startsWith('tartan:') && [down, across].every((name) => Object.hasOwn(TURNINGS, name));
  return isTartan ? tartanTexts(down, across) : undefined;
}
