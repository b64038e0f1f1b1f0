// A table fills a cell at a time, each from the cells that it can move to.

import type { Filling } from '../../engine/types.ts';
import { clamp } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import { legend, meanings } from '../drawing/legend.ts';
import { UNKNOWN } from '../drawing/marks.ts';
import { figureOf, hidden, isStillAtEnd, stacked } from '../drawing/plan.ts';
import { cellOf } from './cell.ts';
import { square, strip } from './table.ts';
import { working } from './working.ts';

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

export const fillFigure = figureOf((view) => {
  const { t, state, facts, answer } = view;
  const say = t.explainers.fill;
  const asked = ask(view);
  if (!asked) return { misfit: say.noTable };
  if (!answer.showsValues) return hidden(view);
  const { filling, isCut } = asked;
  const asValues = state.presentation.labels === 'values' && facts.ending === 'normal';
  const cells = filling.cells.map((cell) => cellOf({ view, cells: filling.cells, asValues }, cell));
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
