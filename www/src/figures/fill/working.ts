// Under a table that fills: how the newest cell follows, and its moves that no one arrow can show.

import type { Messages } from '../../i18n/index.ts';
import { at, faceOf, type Label, plate, tag, tagWidth, when } from '../drawing/marks.ts';
import type { Drawing } from '../drawing/plan.ts';
import { widthOf, words } from '../drawing/type.ts';

/** A move that leaves several parts, or none, or something that is not in the table. */
interface Other {
  text: string;
  /** The XOR that gives its label. */
  sum: string;
  label: Label;
  /** Whether the table has arrows to its parts. */
  isForked: boolean;
}

export interface Aside {
  label: Label;
  caption: string;
  /** What stands before the label. */
  sum: string;
  others: Other[];
  isComplete: boolean;
}

const LINE = 36;
const MOST_OTHERS = 8;

/** Words and then a tag, around the origin. */
function equation(sum: string, label: Label, size: number, most: number): unknown {
  const tagged = tagWidth(label, size * 1.5);
  const width = Math.min(widthOf(sum, size) * 0.94, most - tagged - 6);
  const end = (width - tagged) / 2;
  return [
    words(sum, end - 3, 0, size, 'right', width / 0.94),
    at({ x: sum ? end + 2 + tagged / 2 : 0, y: 0 }, tag(label, size * 1.5)),
  ];
}

function drawOthers(t: Messages, { others, isComplete }: Aside, most: number, height: number): unknown {
  const cards = others.slice(0, MOST_OTHERS).map((other) => {
    const face = faceOf(t, other.text, 15);
    return {
      ...other,
      face,
      width: Math.max(face.width, widthOf(other.sum, 13) + tagWidth(other.label, 20)) + 12,
    };
  });
  const endOf = (count: number) => cards.slice(0, count).reduce((sum, { width }) => sum + width, 0);
  const more = (count: number) =>
    !isComplete ? '…' : count < others.length ? t.andMore(others.length - count) : '';
  const widthWith = (count: number) => endOf(count) + widthOf(more(count), 12);
  let count = cards.length;
  while (count > 1 && widthWith(count) > most) count--;
  const left = (most - widthWith(count)) / 2;
  const card = ({ face, sum, label, isForked, width }: (typeof cards)[number], index: number) =>
    at(
      { x: left + endOf(index) + width / 2, y: height / 2 },
      [
        plate(face, isForked ? 'forked' : ''),
        at({ x: 0, y: height / 2 + 13 }, equation(sum, label, 13, width)),
      ],
      'other',
    );
  return [
    cards.slice(0, count).map(card),
    words(more(count), left + endOf(count), height / 2, 12, 'aside left'),
  ];
}

/** The key takes its place before the first cell and after the last. */
export function working(t: Messages, cells: Aside[], key: Drawing, most: number): Drawing {
  const firsts = cells.flatMap(({ others }) => others.slice(0, 1));
  const cardHeight = Math.max(0, ...firsts.map(({ text }) => faceOf(t, text, 15).height));
  const top = cardHeight && cardHeight + 28;
  const [width, height] = [
    Math.max(key.width, Math.min(most, top ? 560 : 360)),
    Math.max(key.height, top + LINE),
  ];
  const shown = (cell: Aside) => [
    drawOthers(t, cell, width, cardHeight),
    at({ x: width / 2, y: (top + height) / 2 }, equation(cell.sum, cell.label, 19, width), 'equation'),
  ];
  const keyAt = { x: (width - key.width) / 2, y: (height - key.height) / 2 };
  const draw = (step: number) => [
    cells.map((cell, index) => when(index === step - 1, () => shown(cell))),
    when(!cells[step - 1], () => at(keyAt, key.draw(step))),
  ];
  return { width, height, draw };
}
