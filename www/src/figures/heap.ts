// A part beside its Nim heap: each smaller heap is matched by a move, and a move to a larger value is undone.

import { svg } from 'lit';
import { clamp, range } from '../numbers.ts';
import type { View } from '../state/view.ts';
import {
  arrow,
  at,
  box,
  bowed,
  faceOf,
  faded,
  inProse,
  largest,
  plate,
  stone,
  when,
} from './drawing/marks.ts';
import { miniatures } from './drawing/miniatures.ts';
import { type Drawing, figureOf } from './drawing/plan.ts';
import { cutTo, shortValue, widthOf, words } from './drawing/type.ts';
import { leastReached, type Option, type PartOptions, partOptions } from './part-options.ts';

const MOST_MATCHED = 8;
const MOST_STONES = 16n;
/** Room on the left for the arrows, and between the two sides for the equals sign. */
const GUTTER = 40;
const MIDDLE = 40;
const HEADING = 30;

/** Stones past `kept` are crossed out. A heap of too many has a few, and dots. */
function heapOf(size: bigint, kept: bigint, pitch: number): unknown {
  const isMany = size > MOST_STONES;
  const one = (index: number) =>
    at({ x: (index + 0.5) * pitch, y: 0 }, stone(pitch, !isMany && index >= kept ? 'discarded' : ''));
  return [range(isMany ? 4 : Number(size)).map(one), isMany ? words('…', pitch * 4.7, 0, 20, 'aside') : ''];
}

function arrange(view: View, part: PartOptions, smaller: Option[], most: number, larger?: Option): Drawing {
  const { t } = view;
  const rows = [...(larger ? [larger] : []), part, ...smaller];
  const own = larger ? 1 : 0;
  const texts = rows.map(({ text }) => text);
  const faces =
    miniatures(view, texts) ?? texts.map((text, index) => faceOf(t, text, index === own ? 20 : 16));
  const card = largest(faces);
  const numberWidth = Math.max(...rows.map(({ value }) => widthOf(shortValue(value), 20))) + 12;
  const longest = Math.max(3, ...rows.map(({ value }) => (value > MOST_STONES ? 6 : Number(value))));
  const headings = [cutTo(part.name, 26), t.explainers.heap.nimHeap];
  const middle = Math.max(GUTTER + card.width, widthOf(headings[0]!, 14)) + MIDDLE / 2;
  const [cardX, stonesX] = [middle - MIDDLE / 2 - card.width / 2, middle + MIDDLE / 2 + numberWidth];
  const pitch = clamp((most - stonesX - 6) / longest, 13, 32);
  const width = stonesX + longest * pitch + 6;
  const rowHeight = card.height + 6;
  const skip = BigInt(smaller.length) < part.value ? 20 : 0;
  const yOf = (index: number) =>
    HEADING + (index + 0.5) * rowHeight + (larger && index > 0 ? 8 : 0) + (index > own ? 8 + skip : 0);
  const stepOf = (index: number) => (index < own ? smaller.length + 1 : index - own);
  const left = cardX - card.width / 2 - 2;

  const move = (index: number, kind: string) => {
    const [x, y, turn] = [left - GUTTER + 16, yOf(index), Math.sign(index - own) * 12];
    const lead = `M${left} ${yOf(own)}q${x - left} 0 ${x - left} ${turn}`;
    return arrow(
      [
        { x, y: y - turn },
        { x, y },
        { x, y },
        { x: left, y },
      ],
      kind,
      lead,
    );
  };
  const draw = (step: number) => {
    const isUndone = !!larger && step > smaller.length + 1;
    const row = ({ value }: Option, index: number) => {
      const [isMatched, isCurrent] = [step >= stepOf(index), step === stepOf(index) && index !== own];
      const face = { ...faces[index]!, ...card };
      const heap = [
        words(shortValue(value), -numberWidth / 2 - 4, 0, 20, isCurrent ? 'strong current' : 'strong'),
        heapOf(value, isUndone ? part.value : value, pitch),
      ];
      const place = isMatched
        ? when(true, () => plate(face, isCurrent ? 'current' : ''))
        : box(card.width, card.height, 'vacated');
      return svg`<g class="match" transform="translate(0 ${yOf(index)})">
        ${index === own ? at({ x: (left - 4 + width) / 2, y: 0 }, box(width - left + 4, rowHeight + 4, 'shelf', 12)) : ''}
        ${at({ x: cardX, y: 0 }, place)}
        ${when(isMatched, () => words('≈', middle, 0, 22, isCurrent ? 'current' : 'aside'))}
        ${at({ x: stonesX, y: 0 }, faded(isMatched ? 1 : 0.25, heap))}</g>`;
    };
    const moves = rows.map((_, index) =>
      when(index !== own && step >= stepOf(index), () =>
        move(index, step === stepOf(index) ? 'current' : ''),
      ),
    );
    const replyX = stonesX - numberWidth + 2;
    const reply = bowed({ x: replyX, y: yOf(0) + 11 }, { x: replyX, y: yOf(1) - 11 }, 7);
    return svg`${words(headings[0]!, middle - MIDDLE / 2, 11, 14, 'aside right')}
      ${words(headings[1]!, middle + MIDDLE / 2, 11, 14, 'aside left')}${rows.map(row)}${moves}
      ${skip ? words('⋮', middle, yOf(own) + rowHeight / 2 + 16, 18, 'aside') : ''}
      ${when(isUndone, () => arrow(reply, 'current'))}`;
  };
  return { width, height: yOf(rows.length - 1) + rowHeight / 2 + 4, draw };
}

export const heapFigure = figureOf((view) => {
  const part = partOptions(view);
  if (!('options' in part)) return part;
  const { t } = view;
  const say = t.explainers.heap;
  const smaller = leastReached(part, MOST_MATCHED).toReversed();
  const [larger] = part.options
    .filter(({ value }) => value > part.value)
    .toSorted((a, b) => Number(a.value - b.value));
  const size = shortValue(part.value);
  const told = (tell: typeof say.matched, { text, value }: Option) =>
    tell(inProse(t, text), shortValue(value));
  const unmatched = part.value - BigInt(smaller.length);
  return {
    captions: [
      say.start(part.name, size),
      ...smaller.map((option) => told(say.matched, option)),
      ...(larger ? [told(say.raised, larger), say.undone(size)] : []),
      say.same(part.name, size, !!larger),
    ],
    note: t.joined(part.note, unmatched > 0n && say.leftOut(shortValue(unmatched))),
    arrange: (width) => [arrange(view, part, smaller, width, larger)],
  };
});
