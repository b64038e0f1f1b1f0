// The board's values as a Markdown table.

import { range } from '../../boards/board.ts';
import { TAILS } from '../../boards/coins/window.ts';
import type { View } from '../../elements/view.ts';
import { powerText, slotName, valueText } from '../../panels/format.ts';
import { wordsFor } from '../../panels/verdict.ts';
import { stretchAround } from './snapshot.ts';

const MOST_ROWS = 100;
const MOST_COLUMNS = 20;

export function markdown([head = [], ...rows]: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function pileTable(view: View, stones: string): [string[][], string] {
  const { t, state, facts, answer } = view;
  const [first, end] = stretchAround(answer.best?.slot ?? 0, MOST_ROWS, facts.rows);
  const rows = state
    .ask((board) => board.piles(first, end))
    .groups.map(({ slot, part, piles }) => {
      return [slotName(view, slot), piles.map((pile) => pile.size).join(', '), ...(part ? [part.value] : [])];
    });
  const note = end - first < facts.rows ? t.inView(first + 1, end, facts.rows) : '';
  return [[['', stones, ...(facts.isSum ? [t.sg] : [])], ...rows], note];
}

function coinTable({ t, state, facts, answer }: View): [string[][], string] {
  const pivot = answer.best?.cell ?? 0;
  const [top, bottom] = stretchAround(Math.floor(pivot / facts.width), MOST_ROWS, facts.rows);
  const [left, right] = stretchAround(pivot % facts.width, MOST_COLUMNS, facts.width);
  const window = Uint32Array.of(top, bottom, left, right, 1);
  const [coins, bits] = state.ask((board) => [board.coins(window), board.coinBits(window)] as const);
  const coin = (index: number) =>
    coins[index]! & TAILS ? `${t.tailsLetter} ${powerText(bits[index]!)}` : t.headsLetter;
  const columns = range(right - left);
  const rows = range(bottom - top).map((y) => [
    String(top + y + 1),
    ...columns.map((x) => coin(y * columns.length + x)),
  ]);
  const note =
    coins.length < facts.rows * facts.width ? t.partOfGrid(t.gridSize(facts.rows, facts.width)) : '';
  return [[['', ...columns.map((x) => String(left + x + 1))], ...rows], note];
}

export function markdownTable(view: View, stones: string): string {
  const { t, facts, answer } = view;
  const [rows, note] = facts.shape === 'grid' ? coinTable(view) : pileTable(view, stones);
  const { headline, move } = wordsFor(view);
  const total = answer.value && t.sentence(`${facts.isSum ? t.total : t.sg} = ${valueText(answer.value)}`);
  return `${markdown(rows)}\n\n${[note && t.sentence(note), total, t.sentence(headline), move].filter(Boolean).join(' ')}\n`;
}
