// The game graph, labelled from the end backwards.

import { svg } from 'lit';
import type { GraphView } from '../../engine/types.ts';
import { termName } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { legend, meanings } from '../drawing/legend.ts';
import {
  arrow,
  at,
  type Curve,
  faceOf,
  faded,
  inProse,
  LOST,
  plate,
  valueLabel,
  when,
  WON,
} from '../drawing/marks.ts';
import { type Drawing, figureOf, hidden, notice, type Plan, stacked } from '../drawing/plan.ts';
import { setText } from '../drawing/type.ts';
import { layersOf, layOut, routes } from './layout.ts';

/** With more arrows than this, those not in use are faint. */
const FEW_ARROWS = 30;

function partNote(view: View, { part }: GraphView): string | undefined {
  const { t, facts, term } = view;
  if (!part) return undefined;
  const inSum = facts.hasParts ? t.partOfTerm(t.action(part), term.index + 1) : termName(view, term.index);
  return t.explainers.graph.partOnly(facts.isSum ? inSum : t.action(part));
}

/** There is none if even the selected part has too many positions. */
export function graphPlan(view: View, isLabelled: boolean): Plan | undefined {
  const { t, state, term, facts, answer } = view;
  const say = t.explainers;
  const graph = state.ask((board) => board.graph(term.index, term.slot));
  if (!graph) return undefined;
  const { nodes } = graph;
  const layers = layersOf(nodes);
  const order = layers.toReversed().flat();
  const faces = nodes.map(({ text }) => faceOf(t, text, 16));
  const asValues = state.presentation.labels === 'values' && facts.ending === 'normal';
  const labels = nodes.map(({ value }) => (asValues ? valueLabel(String(value)) : value === 0 ? LOST : WON));
  const arrowCount = nodes.reduce((count, { options }) => count + options.length, 0);

  const explain = (index: number) => {
    const { text, options, value, isFolded } = nodes[index]!;
    const name = say.position(inProse(t, text));
    if (isFolded) return say.graph.folded(name, value);
    if (asValues) return say.byMex(name, setText(options.map((to) => nodes[to]!.value)), String(value));
    return say[value === 0 ? 'lost' : 'won'][options.length === 0 ? 'over' : 'moves'](name);
  };

  const arrange = (isAcross: boolean, most: number): Drawing => {
    const placement = layOut(nodes, layers, faces, isAcross, most);
    let found: Curve[][] | undefined;
    const draw = (step: number) => {
      const curves = (found ??= routes(nodes, placement));
      const current = order[step - 1];
      const best = answer.best && step === order.length ? graph.best : undefined;
      const leaving = (from: number) =>
        nodes[from]!.options.map((to, index) =>
          arrow(curves[from]![index]!, to === best ? 'winning' : 'current'),
        );
      const node = (index: number, turn: number) => {
        const kind = `${index === current ? 'current' : ''} ${nodes[index]!.isFolded ? 'folded' : ''}`;
        return at(
          placement.spots[index]!,
          plate(faces[index]!, kind, turn < step ? labels[index] : undefined),
          'vertex-plate',
        );
      };
      const all = curves.flat().map((curve) => arrow(curve, 'thin'));
      return svg`${faded(arrowCount > FEW_ARROWS ? 0.5 : 1, all)}
        ${order.map((index) => when(index === current, () => leaving(index)))}${order.map(node)}`;
    };
    const drawing = { width: placement.width, height: placement.height, draw };
    return isLabelled && !asValues ? stacked([drawing, legend(meanings(t, false), most)], 2) : drawing;
  };
  return {
    captions: [say.graph.start(nodes.length), ...(isLabelled ? order.map(explain) : [])],
    note: t.joined(
      partNote(view, graph),
      nodes.some(({ isFolded }) => isFolded) && say.graph.foldedNote,
      !isLabelled && say.labelsHidden,
    ),
    arrange: (width) => [arrange(true, width), arrange(false, width)],
  };
}

export const graphFigure = figureOf((view) => {
  const { t, state, facts, answer } = view;
  if (facts.canRepeat) return { misfit: t.explainers.graph.repeats };
  if (state.fault || !facts.isSolved) return hidden(view);
  // A lecturer labels it as an exercise, as in its tab.
  const { isProjected, controls } = state.presentation;
  return (
    graphPlan(view, answer.showsValues || (isProjected && controls !== 'none')) ?? notice(t.graphTooLarge)
  );
});
