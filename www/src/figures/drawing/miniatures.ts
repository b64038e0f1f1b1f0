// A small position as its board draws it, for a plate: stones, pins, cells, chocolate or coins.

import { svg } from 'lit';
import type { Layout } from '../../engine/types.ts';
import { range } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import { at, box, type Face, stone } from './marks.ts';
import { words } from './type.ts';

const PITCH = 13;
const PADDING = 8;
/** In pieces. A larger position reads better as numbers. */
const MOST = { across: 12, down: 4 };

/** Lines of pieces. A place with no piece is `undefined`. */
type Lines = unknown[][];

const PIECES = {
  stone: () => stone(PITCH),
  pin: () =>
    svg`<path class="small-pin" d="M-2.2 9C-6 2-1.4-2-1.4-4.4a2.6 2.6 0 1 1 2.8 0C1.4-2 6 2 2.2 9z" />`,
  cell: () => box(PITCH - 2, PITCH - 2, 'small-cell', 2),
  chocolate: () => box(PITCH - 1.5, PITCH - 1.5, 'cocoa-side', 2),
  tails: () => svg`<circle class="tails-dot" r="5" />`,
  heads: () => svg`<circle class="heads-dot" r="1.6" />`,
};

const several = (piece: () => unknown) => (count: number) => range(count).map(piece);
const abreast = (piece: () => unknown) => (sizes: number[]) => [
  sizes.flatMap((size) => (size > 0 ? [undefined, ...several(piece)(size)] : [])).slice(1),
];

/** Places are numbered from `first`, and run to `last` so that every position has them in the same spot. */
const coins = (first: number) => (places: number[], last: number) =>
  new Set(places).size < places.length
    ? undefined
    : [range(last - first + 1).map((step) => PIECES[places.includes(first + step) ? 'tails' : 'heads']())];

type Draw = (numbers: number[], largest: number) => Lines | undefined;

const DRAWINGS: Partial<Record<Layout['board'], Draw>> = {
  piles: (sizes) => sizes.filter(Boolean).map(several(PIECES.stone)),
  pins: abreast(PIECES.pin),
  cells: abreast(PIECES.cell),
  chocolate: (rows) => rows.map(several(PIECES.chocolate)),
  row: coins(1),
  strip: coins(0),
};

/** Piles lie on trays, or two of them would look like one that wraps. */
function faceOfLines(lines: Lines, hasTrays: boolean, empty: string): Face {
  const leading = hasTrays ? PITCH + 7 : PITCH;
  const yOf = (row: number) => (row - (lines.length - 1) / 2) * leading;
  const across = Math.max(0, ...lines.map((line) => line.length));
  const place = (piece: unknown, column: number, row: number) =>
    at({ x: (column - (across - 1) / 2) * PITCH, y: yOf(row) }, piece);
  const tray = ({ length }: unknown[], row: number) =>
    at({ x: ((length - across) / 2) * PITCH, y: yOf(row) }, box(length * PITCH + 4, PITCH + 3, 'block'));
  return {
    width: Math.max(3, across) * PITCH + 2 * PADDING,
    height: Math.max(32, lines.length * leading + 8),
    content:
      across > 0
        ? lines.map((line, row) => [
            hasTrays ? tray(line, row) : '',
            line.map((piece, column) => place(piece, column, row)),
          ])
        : words(empty, 0, 0, 14, 'aside'),
  };
}

/** Undefined unless all of them can be drawn, since one figure must not mix pictures and numbers. */
export function miniatures({ t, facts }: View, texts: string[]): Face[] | undefined {
  // A second number, such as the most that may be taken, has no stones.
  const draw = facts.width === facts.columns || facts.board !== 'piles' ? DRAWINGS[facts.board] : undefined;
  if (!draw || !texts.every((text) => /^(none|\d+( \d+)*)$/.test(text))) return undefined;
  const positions = texts.map((text) => (text.match(/\d+/g) ?? []).map(Number));
  const largest = Math.max(0, ...positions.flat());
  if (largest > MOST.across) return undefined;
  const drawn = positions.map((numbers) => draw(numbers, largest));
  const fits = (lines?: Lines): lines is Lines =>
    !!lines && lines.length <= MOST.down && lines.every((line) => line.length <= MOST.across + 1);
  return drawn.every(fits)
    ? drawn.map((lines) => faceOfLines(lines, facts.board === 'piles', t.notation('none')))
    : undefined;
}
