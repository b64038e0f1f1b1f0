// A table fills a cell at a time, each from the cells that it can move to.

import type { CellOption, FilledCell, Filling, Judged } from '../../engine/types.ts';
import { clamp } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import { legend, meanings } from '../drawing/legend.ts';
import { inProse, LOST, outcomeLabel, UNKNOWN, valueLabel, WON } from '../drawing/marks.ts';
import { figureOf, hidden, isStillAtEnd, stacked } from '../drawing/plan.ts';
import { setText, shortValue } from '../drawing/type.ts';
import { type Cell, square, strip } from './table.ts';
import { type Aside, working } from './working.ts';

/** By the number of arguments. Sixteen reaches A Simple Nim's second swap. */
const USUAL_LAST = [16, 8];
const USUAL_LAST_COIN = 5;
const MOST_SIDE = [120, 20];

function ask({ state, term, facts }: View): { filling: Filling; isCut: boolean } | undefined {
  const corner = state.ask((board) => board.filling(term.index, 1));
  if (!corner) return undefined;
  const { arity, from } = corner;
  const wanted =
    (state.presentation.to ?? (facts.noun === 'coin' ? USUAL_LAST_COIN : USUAL_LAST[arity - 1]!)) - from + 1;
  const side = clamp(wanted, 1, MOST_SIDE[arity - 1]!);
  const filling = state.ask((board) => board.filling(term.index, side));
  return filling && { filling, isCut: wanted > side };
}

function cellOf(view: View, { cells }: Filling, cell: FilledCell, asValues: boolean): Cell & Aside {
  const { t, facts } = view;
  const say = t.explainers;
  const labelOf = (judged: Judged) => (asValues ? valueLabel(judged.value) : outcomeLabel(judged));
  // A move may leave parts that the table does not hold. A coin's text depends on the grid around it.
  const isPlain = ({ cells: [first, ...others], after }: CellOption) =>
    first !== undefined &&
    others.length === 0 &&
    (facts.noun === 'coin' || cells[first]!.own.texts[0] === after.texts[0]);
  const sumOf = ({ cells: parts, after }: CellOption) => {
    const values = parts.flatMap((part) => cells[part]!.own.value ?? []);
    const addsUp = String(values.reduce((sum, value) => sum ^ BigInt(value), 0n)) === after.value;
    return asValues && addsUp && values.length > 1 && values.length <= 3
      ? `${values.map(shortValue).join('⊕')} =`
      : '';
  };
  const labels = cell.options.map(({ after }) => labelOf(after));
  const plain = cell.options.filter(isPlain);
  const others = [
    ...new Map(
      cell.options.filter((each) => !isPlain(each)).map((each) => [each.after.texts[0], each]),
    ).values(),
  ];
  // First come the moves that tell most: each label that no arrow reaches, from the least.
  const met = new Set(plain.map(({ after }) => labelOf(after).text));
  const rank = ({ after }: CellOption) =>
    asValues ? Number(after.value ?? 1e9) : Number(after.outcome !== 'second');
  const telling = others
    .toSorted((a, b) => rank(a) - rank(b))
    .filter(({ after }) => !met.has(labelOf(after).text) && met.add(labelOf(after).text));
  const asides = [...new Set([...telling, ...others])];
  const forked = [...telling, ...others].slice(0, 2).find((option) => option.cells.length > 1);

  const name = facts.hasParts ? t.action(cell.name) : say.position(inProse(t, cell.own.texts[0]!));
  const label = labelOf(cell.own);
  const isWhole = cell.complete && !labels.includes(UNKNOWN) && label !== UNKNOWN;
  const reached = isWhole && asValues ? setText(cell.options.map(({ after }) => after.value!)) : '';
  const reason = labels.length === 0 && cell.complete ? 'over' : 'moves';
  const caption = () => {
    if (label === UNKNOWN) return say.fill.unknown(name);
    if (asValues) return isWhole ? say.byMex(name, reached, label.text) : say.fill.many(name, label.text);
    return label === LOST
      ? say.lost[reason](name)
      : label === WON
        ? say.won[reason](name)
        : say.fill.drawn(name);
  };
  const sum = asValues
    ? `mex {${isWhole ? reached : '…'}} =`
    : label === LOST
      ? say.fill.noneToLost
      : say.fill.someToLost;
  return {
    label,
    targets: [...new Set(plain.map((option) => option.cells[0]!))],
    parts: [...new Set(forked?.cells)],
    caption: caption(),
    sum:
      asValues || (reason === 'moves' && label.kind !== 'open')
        ? sum
        : reason === 'over'
          ? say.fill.noMove
          : '',
    isComplete: cell.complete,
    others: asides.map((option) => ({
      text: option.after.texts[0]!,
      sum: sumOf(option),
      label: labelOf(option.after),
      isForked: option === forked,
    })),
  };
}

export const fillFigure = figureOf((view) => {
  const { t, state, facts, answer } = view;
  const say = t.explainers.fill;
  const asked = ask(view);
  if (!asked) return { misfit: say.noTable };
  if (!answer.showsValues) return hidden(view);
  const { filling, isCut } = asked;
  const asValues = state.presentation.labels === 'values' && facts.ending === 'normal';
  const cells = filling.cells.map((cell) => cellOf(view, filling, cell, asValues));
  const inOrder = filling.order.map((index) => cells[index]!);
  const table = {
    ...filling,
    cells,
    marksWins: !asValues && answer.showsMove,
    hasArrows: !isStillAtEnd(view),
  };
  const lost = cells.flatMap(({ label }, index) => (label.kind === 'lost' ? [filling.from + index] : []));
  const isListed = filling.arity === 1 && lost.length > 1 && lost.length <= 12;
  return {
    captions: [
      asValues ? say.startValues : say.startOutcomes,
      ...inOrder.map(({ caption }) => caption),
      say.done(asValues, isListed ? lost : undefined),
    ],
    note: t.joined(
      isCut && say.stopsAt(filling.from + filling.side - 1),
      cells.some(({ label }) => label === UNKNOWN) && t.notSearched,
    ),
    arrange(width) {
      const grid = (filling.arity === 1 ? strip : square)(table, width);
      const key = legend(meanings(t, asValues), width);
      return [stacked([grid, table.hasArrows ? working(t, inOrder, key, width) : key], 8)];
    },
  };
});
