// A grid of coins as a table of text.

import { range, stretchAround } from '../../numbers.ts';
import { coinValueText } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import type { Sheet, SheetCell } from '../board.ts';
import { MOST_LINES } from '../sheet.ts';
import { coinsIn } from './drawing.ts';
import { FLIPPED, TAILS } from './window.ts';

const MOST_COLUMNS = 100;

export function coinSheet(view: View, middle: number): Sheet {
  const { t, term, facts, answer } = view;
  const down = stretchAround(Math.floor(middle / facts.width), MOST_LINES, facts.rows);
  const across = stretchAround(middle % facts.width, MOST_COLUMNS, facts.width);
  const [top, left] = [down.first, across.first];
  const rectangle = { top, left, rows: down.end - top, columns: across.end - left };
  const coins = coinsIn(view, rectangle);
  const values = answer.showsValues && facts.hasValues ? term.coinValues(rectangle) : undefined;
  const cell = (index: number): SheetCell => {
    const tails = values ? `${t.tailsLetter} ${coinValueText(values[index]!)}` : t.tailsLetter;
    return { text: coins[index]! & TAILS ? tails : t.headsLetter, isMarked: !!(coins[index]! & FLIPPED) };
  };
  const columns = range(rectangle.columns);
  const line = (y: number) => [
    { text: String(top + y + 1) },
    ...columns.map((x) => cell(y * columns.length + x)),
  ];
  const notes = [];
  if (coins.length < facts.rows * facts.width)
    notes.push(t.sentence(t.partOfGrid(t.gridSize(facts.rows, facts.width))));
  if (coins.some((coin) => coin & FLIPPED)) notes.push(t.boldIsFlipped);
  return {
    head: ['', ...columns.map((x) => String(left + x + 1))],
    rows: range(rectangle.rows).map(line),
    notes,
  };
}
