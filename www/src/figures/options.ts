// Every move of the position, by whether it leads to a P-position or an N-position.

import { svg } from 'lit';
import type { Point } from '../boards/drag.ts';
import type { EveryMove, JudgedMove } from '../engine/types.ts';
import type { View } from '../state/view.ts';
import { type Entry, legend, meanings } from './drawing/legend.ts';
import {
  arrow,
  at,
  DRAWN,
  faceOf,
  isSmallGrid,
  largest,
  MOST_LETTERS,
  outcomeLabel,
  plate,
  UNKNOWN,
  when,
} from './drawing/marks.ts';
import { type Drawing, figureOf, hidden, notice, stacked } from './drawing/plan.ts';
import { shortValue, widthOf, words } from './drawing/type.ts';

const MOST_ASKED = 200;
/** More moves than this are sampled. */
const MOST_DRAWN = 30;
const SAMPLED = 12;
/** Above each row, for its arrows. */
const DROP = 34;
const GAP = 18;

const wins = ({ after }: JudgedMove) => after.outcome === 'second';
const textOf = ({ texts }: { texts: string[] }) => texts.join(' | ');
const isLong = (text: string) => text.length > MOST_LETTERS && !isSmallGrid(text);

/** The first moves, with room made for some that win. */
function sample({ moves }: EveryMove, isLabelled: boolean): JudgedMove[] {
  if (moves.length <= MOST_DRAWN) return moves;
  const winning = isLabelled ? moves.filter(wins).slice(0, SAMPLED / 2) : [];
  const kept = new Set([...new Set([...winning, ...moves])].slice(0, SAMPLED));
  return moves.filter((move) => kept.has(move));
}

function arrange(view: View, all: EveryMove, drawn: JudgedMove[], byMove: boolean, most: number): Drawing {
  const { t, state, facts, answer } = view;
  const valueText = (value?: string) => (value === undefined ? '' : `${t.sg} ${shortValue(value)}`);
  const hasValues = state.presentation.labels === 'values' && facts.ending === 'normal' && answer.showsValues;
  const faces = drawn.map((move) => faceOf(t, byMove ? move.text : textOf(move.after), 16));
  const card = largest(faces);
  const root = faceOf(t, textOf(all.start), 22);
  const values = hasValues && answer.showsMove ? drawn.map(({ after }) => valueText(after.value)) : [];
  const pitch = Math.max(card.width, ...values.map((text) => widthOf(text, 12) - 8)) + GAP;
  // The trunk runs down the middle, so a row that it passes has an even number of places.
  const placesIn = (stretch: number) => Math.floor((most * stretch - GAP) / pitch);
  // Somewhat smaller type is better than twice the height.
  const fitting = Math.max(placesIn(1.1), Math.min(4, placesIn(drawn.length > SAMPLED ? 1.5 : 1.3)));
  const rowCount =
    drawn.length <= fitting ? 1 : Math.ceil(drawn.length / Math.max(2, fitting - (fitting % 2)));
  const perRow = rowCount === 1 ? drawn.length : 2 * Math.ceil(drawn.length / rowCount / 2);
  const lastRow = Math.floor((drawn.length - 1) / perRow);
  const rowHeight = DROP + card.height + (values.some(Boolean) ? 16 : 0);
  const ownValue = values.length > 0 ? valueText(all.start.value) : '';
  const width = Math.max(perRow * pitch + GAP + 10, root.width + 2 * widthOf(ownValue, 14) + 40);
  const [middle, foot] = [width / 2, 15 + root.height];
  const placeOf = (index: number): Point => {
    const row = Math.floor(index / perRow);
    const across = (index % perRow) - (Math.min(perRow, drawn.length - row * perRow) - 1) / 2;
    const isBesideTrunk = rowCount > 1 && perRow * (row + 1) <= drawn.length;
    const x = middle + across * pitch + (isBesideTrunk ? Math.sign(across) * 9 : 0);
    return { x, y: foot + 8 + row * rowHeight + DROP + card.height / 2 };
  };
  const wire = (index: number, kind: string) => {
    const { x, y } = placeOf(index);
    const [end, bus] = [y - card.height / 2 - 2, y - card.height / 2 - DROP + 10];
    const turn = Math.sign(x - middle) * Math.min(10, Math.abs(x - middle) / 2);
    const lead = `M${middle} ${foot}V${bus - 10}q0 10 ${turn} 10`;
    return arrow(
      [
        { x: x - turn, y: bus },
        { x, y: bus },
        { x, y: bus + 4 },
        { x, y: end },
      ],
      kind,
      lead,
    );
  };

  const draw = (step: number) => {
    const option = (move: JudgedMove, index: number) => {
      const isWinning = step > 1 && wins(move);
      const label = step > 0 ? outcomeLabel(move.after) : undefined;
      const value = when(label && values[index], () =>
        words(values[index]!, 0, card.height / 2 + 10, 12, 'aside'),
      );
      return at(
        placeOf(index),
        [plate({ ...faces[index]!, ...card }, isWinning ? 'winning' : '', label), value],
        'option-plate',
      );
    };
    const start = [
      plate(root, '', step > 1 ? outcomeLabel(all.start) : undefined),
      when(step > 1 && ownValue, () => words(ownValue, root.width / 2 + 16, 4, 14, 'aside left')),
    ];
    return svg`${drawn.map((_, index) => wire(index, ''))}
      ${drawn.map((move, index) => when(step > 1 && wins(move), () => wire(index, 'winning')))}
      ${at({ x: middle, y: foot - root.height / 2 }, start, 'origin')}${drawn.map(option)}`;
  };
  return { width, height: foot + 10 + (drawn.length > 0 ? (lastRow + 1) * rowHeight : 0), draw };
}

function conclusion({ t, answer, facts }: View, all: EveryMove, drawn: JudgedMove[]): string {
  const say = t.explainers.options;
  const { outcome } = all.start;
  if (facts.over) return outcome === 'first' ? say.overWon : say.overLost;
  if (outcome !== 'first') return say[outcome ?? 'unproved'];
  if (drawn.some(wins)) return say.first;
  return say.firstElsewhere(answer.best && t.action(answer.best.action));
}

export const optionsFigure = figureOf((view) => {
  const { t, state, answer, facts, term } = view;
  const say = t.explainers.options;
  if (state.fault || !facts.isSolved) return hidden(view);
  const all = state.ask((board) => board.everyMove(MOST_ASKED, term.index));
  if (!all) return notice(t.explainers.tooLarge);
  // The labels would give the winning move away, unless there is known to be none.
  const isLabelled = answer.showsMove || (answer.showsValues && answer.winner === 'second');
  const drawn = sample(all, isLabelled);
  const byMove = drawn.some(({ after }) => isLong(textOf(after)));
  const isWhole = all.complete && drawn.length === all.moves.length;
  const entries = meanings(t, false);
  const rarer: Entry[] = [
    [DRAWN, t.explainers.drawnMeans],
    [UNKNOWN, t.explainers.unknownMeans],
  ];
  entries.push(...rarer.filter(([label]) => drawn.some(({ after }) => outcomeLabel(after) === label)));
  const count = (outcome: string) => drawn.filter(({ after }) => after.outcome === outcome).length;
  const start = say.start(all.moves.length, all.complete);
  const labelled = facts.over ? start : say.labelled(count('second'), count('first'), isWhole);
  return {
    captions: isLabelled ? [start, labelled, conclusion(view, all, drawn)] : [start],
    note: t.joined(
      !isWhole && t.explainers.someMoves(drawn.length, all.moves.length, all.complete),
      byMove && say.byMove,
      !isLabelled && t.explainers.labelsHidden,
    ),
    arrange(width) {
      const tree = arrange(view, all, drawn, byMove, width);
      return [isLabelled ? stacked([tree, legend(entries, width)], 8) : tree];
    },
  };
});
