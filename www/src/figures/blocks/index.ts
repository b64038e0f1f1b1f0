// Stones regroup into blocks of 1, 2, 4 and 8, equal blocks cancel, and what is left is the XOR.

import type { XorRow, XorView } from '../../engine/types.ts';
import { range } from '../../numbers.ts';
import { slotName, termName } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { figureOf, hidden, notice } from '../drawing/plan.ts';
import { cutTo, shortValue } from '../drawing/type.ts';
import { arrange, has, type Heap, type Phase, sizeOf } from './drawing.ts';

/** Heaps with no block larger than 2 to this power are drawn as stones. */
const LAST_BIT_IN_STONES = 4;
const MOST_COLUMNS = 8;
/** In units. Blocks lie flat if the width has this much for the labels, and for each stone. */
const FLAT = { labels: 120, stone: 23 };

function heapsOf(view: View, xor: XorView): Heap[] {
  const after = view.answer.best && xor.after;
  const heap = ({ term, slot, value }: XorRow): Heap => ({
    name: cutTo(slot === undefined ? termName(view, term) : slotName(view, slot), 18),
    size: BigInt(value),
    after: term === after?.term && slot === after.slot ? BigInt(after.value) : undefined,
  });
  const rest = { name: view.t.others(xor.restCount), size: BigInt(xor.rest) };
  return [...xor.rows.map(heap), ...(xor.restCount > 0 ? [rest] : [])];
}

export const blocksFigure = figureOf((view) => {
  const { t, state, facts, answer, term } = view;
  const say = t.explainers.blocks;
  if (facts.ending === 'misere') return { misfit: t.explainers.misereHasNoValues };
  if (facts.isSolved && facts.why !== 'xor' && facts.why !== 'heaps') return { misfit: say.notByXor };
  if (!answer.showsReason) return hidden(view);
  const xor = state.ask((board) => board.xor([term.slot, answer.hintedSlot ?? []].flat()));
  if (!xor || xor.rows.length === 0) return notice(xor ? t.noParts : t.onlyOneWon);

  const [heaps, total] = [heapsOf(view, xor), BigInt(xor.total)];
  const any = heaps.reduce((bits, { size, after = 0n }) => bits | size | after, 0n);
  const everyBit = range(any.toString(2).length).toReversed();
  const inStones = everyBit[0]! <= LAST_BIT_IN_STONES;
  const used = inStones ? everyBit : everyBit.filter((bit) => has(any, bit));
  // The largest block that is left over is always in the picture.
  const first = Math.max(0, Math.min(used.indexOf(xor.decidingBit ?? -1), used.length - MOST_COLUMNS));
  const bits = used.slice(first, first + MOST_COLUMNS);
  const counts = bits.map((bit) => ({ bit, count: heaps.filter(({ size }) => has(size, bit)).length }));
  const left = bits.filter((bit) => has(total, bit)).map(sizeOf);
  const isAllLeft = bits.length === used.length && left.length > 1 && left.length <= 5;
  const isNim = facts.game === 'nim';
  const start = facts.why === 'heaps' ? say.disguised : isNim ? say.piles : say.parts;
  const steps: [Phase, string][] = [
    [{ name: 'heaps' }, start],
    [{ name: 'blocks' }, say.regroup],
    ...counts
      .filter(({ count }) => count > 1)
      .map(({ bit, count }): [Phase, string] => [{ name: 'pairs', bit }, say.cancel(sizeOf(bit), count)]),
    [
      { name: 'total' },
      total ? say.left(`${isAllLeft ? `${left.join(' + ')} = ` : ''}${shortValue(total)}`) : say.noneLeft,
    ],
  ];
  const moved = heaps.find(({ after }) => after !== undefined);
  if (moved) {
    const [size, after] = [shortValue(moved.size), shortValue(moved.after!)];
    steps.push(
      [
        { name: 'aim' },
        say[isNim ? 'aim' : 'aimValue'](moved.name, `${size} ⊕ ${shortValue(total)} = ${after}`),
      ],
      [{ name: 'even' }, say.even(t.action(answer.best!.action))],
    );
  }
  const phases = steps.map(([phase]) => phase);
  const scene = { heaps, total, bits, inStones, phases, totalName: t.total, unit: isNim ? '' : `${t.sg} ` };
  return {
    captions: steps.map(([, caption]) => caption),
    note: t.joined(
      xor.restCount > 0 && say.rest(xor.restCount),
      used.length > bits.length && say.leftOut(used.length - bits.length),
      facts.basis === 'observed' && t.observed,
    ),
    arrange: (width) => [
      arrange({ ...scene, isFlat: inStones && width >= FLAT.labels + FLAT.stone * 2 ** bits.length }, width),
      arrange(scene, width),
    ],
  };
});
