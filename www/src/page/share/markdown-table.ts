// The board's values as a Markdown table.

import { TAILS } from '../../boards/coins/window.ts';
import { range } from '../../numbers.ts';
import { powerText, slotName, totalName, valueText } from '../../panels/format.ts';
import { wordsFor } from '../../panels/verdict.ts';
import type { View } from '../../state/view.ts';
import { stretchAround } from './snapshot.ts';

const MOST_ROWS = 100;
const MOST_COLUMNS = 20;

/** The names of a game's kinds may hold marks that Markdown acts on. */
const plain = (text: string) => text.replace(/[\\`*_[\]<>|~$]/g, '\\$&');

function markdown([head = [], ...rows]: string[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(plain).join(' | ')} |`)
    .join('\n');
}

function pileTable(view: View, stones: string): [string[][], string] {
  const { t, term, facts, answer } = view;
  const [first, end] = stretchAround(answer.best?.slot ?? 0, MOST_ROWS, facts.rows);
  const isRow = facts.board === 'row';
  const groups = term.piles(first, end);
  const rows = range(end - first).map((index) => {
    const part = term.partIn(first + index);
    const sizes = groups[index]?.piles.map((pile) => pile.size).join(', ') ?? '';
    return [
      slotName(view, first + index),
      ...(isRow ? [] : [facts.noun === 'part' && part ? t.action(part.name) : sizes]),
      ...(part ? [(part.basis === 'proved' ? '' : '≈') + part.value] : []),
    ];
  });
  const note = end - first < facts.rows ? t.inView(first + 1, end, facts.rows) : '';
  return [[['', ...(isRow ? [] : [stones]), ...(facts.hasValues ? [t.sg] : [])], ...rows], note];
}

function coinTable({ t, term, facts, answer }: View): [string[][], string] {
  const pivot = answer.best?.cell ?? 0;
  const [top, bottom] = stretchAround(Math.floor(pivot / facts.width), MOST_ROWS, facts.rows);
  const [left, right] = stretchAround(pivot % facts.width, MOST_COLUMNS, facts.width);
  const window = { top, left, rows: bottom - top, columns: right - left };
  const [coins, bits] = [term.coins(window), term.coinBits(window)];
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
  const [rows, note] = facts.board === 'grid' ? coinTable(view) : pileTable(view, stones);
  const { headline, move } = wordsFor(view);
  const total = answer.value && t.sentence(`${totalName(view)} = ${valueText(answer.value)}`);
  return `${markdown(rows)}\n\n${plain(t.joined(note && t.sentence(note), total, t.sentence(headline), move))}\n`;
}
