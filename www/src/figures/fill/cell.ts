// One cell of a table that fills: its label, where its arrows go, and how its label follows.

import type { CellOption, FilledCell, Judged } from '../../engine/types.ts';
import type { View } from '../../state/view.ts';
import { inProse, LOST, outcomeLabel, UNKNOWN, valueLabel, WON } from '../drawing/marks.ts';
import { setText, shortValue } from '../drawing/type.ts';
import type { Cell } from './table.ts';
import type { Aside } from './working.ts';

interface Context {
  view: View;
  cells: FilledCell[];
  /** Otherwise the labels are outcomes. */
  asValues: boolean;
}

type Reasoning = Pick<Aside, 'caption' | 'sum'>;

const labelOf = ({ asValues }: Context, judged: Judged) =>
  asValues ? valueLabel(judged.value) : outcomeLabel(judged);

/** Whether one arrow shows the move. It may leave parts that the table lacks, and a coin's text depends on its grid. */
function isPlain({ view, cells }: Context, { cells: [first, ...others], after }: CellOption): boolean {
  if (first === undefined || others.length > 0) return false;
  return view.facts.noun === 'coin' || cells[first]!.own.texts[0] === after.texts[0];
}

/** The XOR that gives a split's value, if the table holds all that it needs. */
function xorOf({ cells, asValues }: Context, { cells: parts, after }: CellOption): string {
  const values = parts.flatMap((part) => cells[part]!.own.value ?? []);
  const addsUp = String(values.reduce((sum, value) => sum ^ BigInt(value), 0n)) === after.value;
  const isShown = asValues && addsUp && values.length > 1 && values.length <= 3;
  return isShown ? `${values.map(shortValue).join('⊕')} =` : '';
}

/** Of the moves without an arrow, those that tell most: one for each label that no arrow reaches, from the least. */
function mostTelling(context: Context, plain: CellOption[], others: CellOption[]): CellOption[] {
  const textOf = ({ after }: CellOption) => labelOf(context, after).text;
  const met = new Set(plain.map(textOf));
  const rank = ({ after }: CellOption) =>
    context.asValues ? Number(after.value ?? 1e9) : Number(after.outcome !== 'second');
  return others
    .toSorted((a, b) => rank(a) - rank(b))
    .filter((option) => !met.has(textOf(option)) && met.add(textOf(option)));
}

function byValue({ t }: View, { own, options, complete }: FilledCell, name: string): Reasoning {
  const say = t.explainers;
  const label = valueLabel(own.value);
  if (label === UNKNOWN) return { caption: say.fill.unknown(name), sum: 'mex {…} =' };
  if (!complete || options.some(({ after }) => after.value === undefined))
    return { caption: say.fill.many(name, label.text), sum: 'mex {…} =' };
  const reached = setText(options.map(({ after }) => after.value!));
  return { caption: say.byMex(name, reached, label.text), sum: `mex {${reached}} =` };
}

function byOutcome({ t }: View, { own, options, complete }: FilledCell, name: string): Reasoning {
  const say = t.explainers;
  const label = outcomeLabel(own);
  const reason = options.length === 0 && complete ? 'over' : 'moves';
  const because = (ofMoves: string) => (reason === 'over' ? say.fill.noMove : ofMoves);
  if (label === LOST) return { caption: say.lost[reason](name), sum: because(say.fill.noneToLost) };
  if (label === WON) return { caption: say.won[reason](name), sum: because(say.fill.someToLost) };
  return { caption: label === UNKNOWN ? say.fill.unknown(name) : say.fill.drawn(name), sum: because('') };
}

export function cellOf(context: Context, cell: FilledCell): Cell & Aside {
  const { view, asValues } = context;
  const { t, facts } = view;
  const plain = cell.options.filter((option) => isPlain(context, option));
  const arrowless = cell.options.filter((option) => !isPlain(context, option));
  const others = [...new Map(arrowless.map((option) => [option.after.texts[0], option])).values()];
  const tellingFirst = [...mostTelling(context, plain, others), ...others];
  const forked = tellingFirst.slice(0, 2).find((option) => option.cells.length > 1);
  const name = facts.hasParts ? t.action(cell.name) : t.explainers.position(inProse(t, cell.own.texts[0]!));
  return {
    ...(asValues ? byValue : byOutcome)(view, cell, name),
    label: labelOf(context, cell.own),
    targets: [...new Set(plain.map((option) => option.cells[0]!))],
    parts: [...new Set(forked?.cells)],
    isComplete: cell.complete,
    others: [...new Set(tellingFirst)].map((option) => ({
      text: option.after.texts[0]!,
      sum: xorOf(context, option),
      label: labelOf(context, option.after),
      isForked: option === forked,
    })),
  };
}
