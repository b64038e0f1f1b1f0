// The cells of a table that fills, as a strip or a square, with arrows from the newest to its options.

import { svg } from 'lit';
import { clamp, range } from '../../numbers.ts';
import {
  arrow,
  at,
  between,
  bowed,
  box,
  type Curve,
  faded,
  type Label,
  type Spot,
  when,
} from '../drawing/marks.ts';
import type { Drawing } from '../drawing/plan.ts';
import { words } from '../drawing/type.ts';

export interface Cell {
  label: Label;
  /** The cells that one move reaches, and the parts that one of its splits leaves. */
  targets: number[];
  parts: number[];
}

interface Table {
  from: number;
  side: number;
  cells: Cell[];
  order: number[];
  /** Whether an arrow to a P-position is drawn as a winning move. */
  marksWins: boolean;
  hasArrows: boolean;
}

interface Geometry {
  spotOf(index: number): Spot;
  route(from: Spot, to: Spot, isPart: boolean): Curve;
}

const FEW_ARROWS = 8;

function drawCells({ cells, order, marksWins }: Table, { spotOf, route }: Geometry, step: number): unknown {
  const filled = new Set(order.slice(0, step));
  const newest = order[step - 1];
  const { targets = [], parts = [] } = cells[newest ?? -1] ?? {};
  const kindOf = (index: number) =>
    marksWins && cells[index]!.label.kind === 'lost' ? 'winning' : 'current';
  const ground = ({ label }: Cell, index: number) => {
    const spot = spotOf(index);
    const ring = parts.includes(index) ? 'forked' : targets.includes(index) ? `target ${kindOf(index)}` : '';
    return at(spot, box(spot.width, spot.height, `square ${filled.has(index) ? label.kind : ''} ${ring}`, 6));
  };
  const written = ({ label }: Cell, index: number) => {
    const { x, y, width } = spotOf(index);
    const kind = `cell-label strong ${label.kind}`;
    return when(filled.has(index), () =>
      words(label.text, x, y, Math.min(22, width * 0.56), kind, width - 5),
    );
  };
  const wires = (from: Spot) => [
    targets.map((index) => {
      const isFaint = targets.length > FEW_ARROWS && kindOf(index) !== 'winning';
      const wire = arrow(route(from, spotOf(index), false), `${kindOf(index)} ${isFaint ? 'thin' : ''}`);
      return faded(isFaint ? 0.45 : 1, wire);
    }),
    parts.map((index) => arrow(route(from, spotOf(index), true), 'forked')),
  ];
  const cursor = spotOf(newest ?? (step > 0 ? order.at(-1)! : order[0]!));
  return svg`${cells.map(ground)}
    ${order.map((index) => when(index === newest, () => wires(cursor)))}${cells.map(written)}
    ${at(cursor, newest === undefined ? '' : box(cursor.width + 2, cursor.height + 2, 'newest', 7), 'quick')}`;
}

const ARCH = 40;

export function strip(table: Table, most: number): Drawing {
  const rows = Math.ceil(table.side / Math.floor(most / 32));
  const perRow = Math.ceil(table.side / rows);
  const pitch = clamp(most / perRow, 32, 50);
  const [height, headroom] = [42, table.hasArrows ? ARCH : 6];
  const rowHeight = height + 18 + headroom;
  const spotOf = (index: number) => ({
    x: ((index % perRow) + 0.5) * pitch,
    y: headroom + height / 2 + Math.floor(index / perRow) * rowHeight,
    width: pitch - 4,
    height,
  });
  const route = (from: Spot, to: Spot, isPart: boolean): Curve => {
    const start = { x: from.x, y: from.y - height / 2 - 1 };
    const x = to.x + (isPart ? 7 : 0);
    if (to.y === from.y) {
      const end = { x, y: start.y - 1 };
      const rise = Math.min(ARCH - 3, 12 + Math.abs(from.x - to.x) / 9) / 0.75;
      const over = (share: number) => ({ x: start.x + (x - start.x) * share, y: start.y - rise });
      return [start, over(0.08), over(0.92), end];
    }
    // It arrives from below, beside the cell's number.
    const end = { x: to.x + (isPart ? -1 : 1) * (pitch / 2 - 6), y: to.y + height / 2 + 2 };
    return [start, { x: start.x, y: start.y - 34 }, { x: end.x, y: end.y + 48 }, end];
  };
  const number = (index: number) =>
    words(String(table.from + index), spotOf(index).x, spotOf(index).y + height / 2 + 11, 13, 'aside');
  return {
    width: perRow * pitch,
    height: rows * rowHeight + 2,
    draw: (step) => [drawCells(table, { spotOf, route }, step), range(table.side).map(number)],
  };
}

const AXIS = 22;

export function square(table: Table, most: number): Drawing {
  const { side, from } = table;
  const pitch = clamp((Math.min(most, 380) - AXIS) / side, 26, 48);
  const along = (index: number) => AXIS + (index + 0.5) * pitch;
  const spotOf = (index: number) => ({
    x: along(index % side),
    y: along(Math.floor(index / side)),
    width: pitch - 3,
    height: pitch - 3,
  });
  const route = (start: Spot, end: Spot) => {
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const core = (spot: Spot) => ({ ...spot, width: pitch * 0.5, height: pitch * 0.6 });
    return between(bowed(start, end, length > pitch * 1.5 ? pitch * 0.5 : 0, 0.1), core(start), core(end));
  };
  const numbers = (index: number) => [
    words(String(from + index), along(index), AXIS / 2 - 1, 13, 'aside'),
    words(String(from + index), AXIS / 2 - 2, along(index), 13, 'aside'),
  ];
  const length = AXIS + side * pitch + 2;
  return {
    width: length,
    height: length,
    draw: (step) => [range(side).map(numbers), drawCells(table, { spotOf, route }, step)],
  };
}
