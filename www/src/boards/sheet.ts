// A sheet with a line for each slot, for boards whose slots make a list.

import type { PartView } from '../engine/types.ts';
import { range, type Stretch, stretchAround } from '../numbers.ts';
import { slotName } from '../panels/format.ts';
import type { View } from '../state/view.ts';
import type { Sheet } from './board.ts';

export const MOST_LINES = 100;

export interface Column {
  head: string;
  /** A text for each slot of the stretch. */
  cells: string[];
}

const exactValue = (part: PartView | undefined) =>
  part ? (part.basis === 'proved' ? '' : '≈') + part.value : '?';

/** Each slot's name, the board's own columns, and the values if they are on show. */
export function slotSheet(view: View, middle: number, columnsOf: (stretch: Stretch) => Column[]): Sheet {
  const { t, term, facts, answer } = view;
  const { first, end } = stretchAround(middle, MOST_LINES, facts.rows);
  const slots = range(end - first).map((index) => first + index);
  const columns = [
    { head: '', cells: slots.map((slot) => slotName(view, slot)) },
    ...columnsOf({ first, end }),
  ];
  if (answer.showsValues && facts.hasValues)
    columns.push({ head: t.sg, cells: slots.map((slot) => exactValue(term.partIn(slot))) });
  return {
    head: columns.map(({ head }) => head),
    rows: slots.map((_, index) => columns.map(({ cells }) => ({ text: cells[index]! }))),
    notes: slots.length < facts.rows ? [t.sentence(t.inView(first + 1, end, facts.rows))] : [],
  };
}
