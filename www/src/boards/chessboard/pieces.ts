// The pieces of a chessboard, and the text of their moves.

import type { ListedMove, PartView, PileView } from '../../engine/types.ts';
import type { Draft } from '../../state/draft.ts';
import type { View } from '../../state/view.ts';
import type { Square } from '../squares/grid.ts';

export interface Piece {
  slot: number;
  /** The cell of its column. That of its row is the next. */
  cell: number;
  at: Square;
  part?: PartView;
  /** Whether the move on show is this piece's, and where it lands, if it does. */
  isMarked: boolean;
  to?: Square;
}

export const MOST_PIECES = 24;

const squareOf = ([column, row]: string[]): Square => ({ column: Number(column), row: Number(row) });

function piece(slot: number, piles: PileView[], part?: PartView, leaves?: string): Piece {
  const moves = piles.some(({ becomes }) => becomes);
  const to = moves ? squareOf(piles.map(({ size, becomes }) => becomes?.[0] ?? size)) : undefined;
  const at = squareOf(piles.map(({ size }) => size));
  return { slot, cell: piles[0]!.cell, at, part, isMarked: moves || leaves !== undefined, to };
}

/** A lone queen has a slot for each of her numbers. */
export function piecesOf({ term, facts }: View): Piece[] {
  const groups = term.piles(0, MOST_PIECES);
  if (facts.hasParts) return groups.map(({ slot, piles, part, leaves }) => piece(slot, piles, part, leaves));
  const piles = groups.flatMap((group) => group.piles);
  return [piece(0, piles)];
}

export const selectedOf = ({ term }: View, pieces: Piece[]): Piece | undefined =>
  pieces[term.slot] ?? pieces[0];

export const targetOf = ({ leaves }: ListedMove): Square | undefined =>
  leaves.length === 2 ? squareOf(leaves) : undefined;

/** Any square has a move's text, so that the engine can say why it is out of reach. */
export function moveTo({ facts }: View, { slot, at }: Piece, { column, row }: Square): Draft {
  const changes = [column !== at.column && `1:${column}`, row !== at.row && `2:${row}`];
  const text = facts.hasParts ? `${slot + 1}:${column}+${row}` : changes.filter(Boolean).join(',');
  return { kind: 'text', text: facts.prefix + text };
}
