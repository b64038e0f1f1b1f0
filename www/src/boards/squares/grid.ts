// Where the squares of a board lie in its room, and the numbers along its edges.

import { svg } from 'lit';
import { range } from '../../numbers.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';

/** Both count from 0. */
export interface Square {
  column: number;
  row: number;
}

export interface Extent {
  columns: number;
  rows: number;
}

export interface Grid extends Extent {
  /** The side of a square, and the top left corner of them all, in pixels. */
  size: number;
  left: number;
  top: number;
  em: number;
  /** Whether rows count from the bottom. */
  isUpwards: boolean;
}

/** In em: the room for the numbers, and the side of the largest square. */
const EDGE = 1.5;
const LARGEST = 7;
/** Squares smaller than this are not drawn one by one. */
export const SMALLEST = 6;

export const isSame = (a: Square | undefined, b: Square | undefined): boolean =>
  !!a && a.column === b?.column && a.row === b.row;

export const holds = ({ columns, rows }: Extent, { column, row }: Square): boolean =>
  column >= 0 && column < columns && row >= 0 && row < rows;

/** In whole pixels, unless the squares are too small to draw. */
export function sizeIn({ width, height, em }: Room, { columns, rows }: Extent): number {
  const size = Math.min((width - em * EDGE - 4) / columns, (height - em * EDGE - 4) / rows, em * LARGEST);
  return size < SMALLEST ? size : Math.floor(size);
}

export function gridIn(room: Room, extent: Extent, { isUpwards = false } = {}): Grid {
  const [size, edge] = [sizeIn(room, extent), room.em * EDGE];
  const left = Math.round((room.width + edge - extent.columns * size) / 2);
  const top = Math.round((room.height + (isUpwards ? -edge : edge) - extent.rows * size) / 2);
  return { ...extent, size, left, top, em: room.em, isUpwards };
}

/** A room that suits a picture of these squares. */
export function stillRoom({ columns, rows }: Extent, em: number): Room {
  const size = Math.min(56, 1100 / Math.max(columns, rows));
  const spare = Math.ceil(em * EDGE) + 4;
  return { width: columns * size + spare, height: rows * size + spare, em };
}

/** The top left corner of a square. */
export const cornerOf = (grid: Grid, { column, row }: Square): Point => ({
  x: grid.left + column * grid.size,
  y: grid.top + (grid.isUpwards ? grid.rows - 1 - row : row) * grid.size,
});

export function centreOf(grid: Grid, square: Square): Point {
  const { x, y } = cornerOf(grid, square);
  return { x: x + grid.size / 2, y: y + grid.size / 2 };
}

export function squareAt(grid: Grid, { x, y }: Point): Square | undefined {
  const down = Math.floor((y - grid.top) / grid.size);
  const square = {
    column: Math.floor((x - grid.left) / grid.size),
    row: grid.isUpwards ? grid.rows - 1 - down : down,
  };
  return holds(grid, square) ? square : undefined;
}

/** Row by row. */
export const squaresOf = ({ columns, rows }: Extent): Square[] =>
  range(columns * rows).map((index) => ({ column: index % columns, row: Math.floor(index / columns) }));

/** One path for many squares. `inset` is a share of a square's side. */
export function boxes(grid: Grid, squares: Square[], inset = 0): string {
  const [gap, side] = [grid.size * inset, grid.size * (1 - 2 * inset)];
  const box = ({ x, y }: Point) => `M${x + gap} ${y + gap}h${side}v${side}h${-side}z`;
  return squares.map((square) => box(cornerOf(grid, square))).join('');
}

/** Puts a shape that is drawn from −50 to 50 on a square. */
export const placing = ({ size }: Pick<Grid, 'size'>, { x, y }: Point): string =>
  `translate(${x} ${y}) scale(${size / 100})`;

/** The numbers of columns and rows from `first`, thinned out so that they never touch. */
export function coordinates(grid: Grid, first: number): unknown {
  const { size, em, left, top } = grid;
  const every = [1, 2, 5, 10, 50, 100].find((step) => step * size >= em * (step < 50 ? 1.15 : 2.4)) ?? 500;
  const shown = (count: number) => range(count).filter((index) => (index + first) % every === 0);
  const label = (kind: string, index: number, x: number, y: number) =>
    svg`<text class=${kind} x=${x} y=${y} dy=".35em" font-size=${em * 0.78}>${index + first}</text>`;
  const line = grid.isUpwards ? top + grid.rows * size + em * 0.8 : top - em * 0.8;
  return [
    shown(grid.columns).map((column) => label('file', column, left + (column + 0.5) * size, line)),
    shown(grid.rows).map((row) => label('rank', row, left - em * 0.8, centreOf(grid, { column: 0, row }).y)),
  ];
}
