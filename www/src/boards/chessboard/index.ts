// Pieces on a chessboard, whose corner (0, 0) is at the bottom left.

import { html, nothing, type TemplateResult } from 'lit';
import type { ListedMove, Square as Worth } from '../../engine/types.ts';
import { clamp } from '../../numbers.ts';
import { playControls } from '../../panels/play-controls.ts';
import { isEditing, isPlaying, type View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { slotSheet } from '../sheet.ts';
import {
  type Extent,
  type Grid,
  gridIn,
  holds,
  isSame,
  sizeIn,
  SMALLEST,
  type Square,
  stillRoom,
} from '../squares/grid.ts';
import { type Gestures, playOn, SquareInput } from '../squares/input.ts';
import { legendLine } from '../squares/legend.ts';
import { Kept, SteadyExtent } from '../squares/memory.ts';
import { drawChessboard, GOLDEN_MARK, hasGoldenLines, LOST_MARK, type Scene } from './drawing.ts';
import { MOST_PIECES, moveTo, type Piece, piecesOf, selectedOf, targetOf } from './pieces.ts';
import { editControls, otherMoves } from './toolbar.ts';

/** The squares along a side. The engine gives the worths of no more. */
const SIDE = { cropped: 4, least: 8, most: 64 };
const MOST_MOVES = 5000;
const MOST_LISTED = 200;

/** A spare column and row give a piece somewhere to be dragged to, and so let the board grow. */
function extentFor(pieces: Piece[]): Extent {
  const side = (places: number[]) => clamp(Math.max(...places) + 2, SIDE.least, SIDE.most);
  return { columns: side(pieces.map(({ at }) => at.column)), rows: side(pieces.map(({ at }) => at.row)) };
}

/** In em. In a narrower room the queen is played on only the squares that she can reach. */
const NARROW = 30;

function reachOf({ at }: Piece): Extent {
  return { columns: Math.max(at.column + 1, SIDE.cropped), rows: Math.max(at.row + 1, SIDE.cropped) };
}

export function fitsOnChessboard(view: View, room?: Room): boolean {
  const pieces = piecesOf(view);
  const extent = extentFor(pieces);
  const isOnBoard = view.facts.rows <= MOST_PIECES && pieces.every(({ at }) => holds(extent, at));
  return isOnBoard && (!room || sizeIn(room, extent) >= SMALLEST);
}

export class Chessboard implements Board {
  readonly #input = new SquareInput();
  readonly #extent = new SteadyExtent();
  readonly #reach = new SteadyExtent();
  readonly #worths = new Kept<Worth[]>();
  readonly #moves = new Kept<ListedMove[]>();
  readonly explainsMisere = true;
  #grid?: Grid;
  /** The version of the position that was last drawn here, and not as numbers. */
  #drawnAt = -1;

  #extentIn(view: View, room: Room, pieces: Piece[]): Extent {
    if (isPlaying(view) && !view.facts.hasParts && room.width < room.em * NARROW) {
      const reach = this.#reach.of(view, reachOf(pieces[0]!));
      if (sizeIn(room, reach) >= SMALLEST) return reach;
    }
    const steady = this.#extent.of(view, extentFor(pieces));
    const least = sizeIn(room, steady) >= SMALLEST ? steady : extentFor(pieces);
    // More squares fill the room that is left.
    const size = sizeIn(room, least);
    const extent = { ...least };
    for (const side of ['columns', 'rows'] as const) {
      while (extent[side] < SIDE.most && sizeIn(room, { ...extent, [side]: extent[side] + 1 }) === size)
        extent[side]++;
    }
    return extent;
  }

  render(view: View, room: Room): TemplateResult {
    const pieces = piecesOf(view);
    const grid = (this.#grid = gridIn(room, this.#extentIn(view, room, pieces), { isUpwards: true }));
    this.#drawnAt = view.state.version;
    const held = this.#input.lifted;
    const inHand = held && this.#pieceOn(view, pieces, held.from);
    const selected = inHand ?? selectedOf(view, pieces);
    const reached = view.canMove ? this.#movesOf(view, selected).flatMap((move) => targetOf(move) ?? []) : [];
    const scene: Scene = {
      grid,
      pieces,
      worths: this.#worthsOn(view, grid),
      selected,
      targets: reached.filter((square) => holds(grid, square)),
      lifted: inHand && { piece: inHand, at: held.at },
    };
    return this.#input.render(view, grid, this.#gestures(view, scene), drawChessboard(view, scene));
  }

  #worthsOn(view: View, { columns, rows }: Extent): Worth[] {
    if (!view.answer.showsValues) return [];
    return this.#worths.get(view, [columns, rows], () => view.term.squares(columns, rows));
  }

  #movesOf(view: View, piece: Piece | undefined): ListedMove[] {
    if (!piece) return [];
    return this.#moves.get(
      view,
      [piece.slot],
      () => view.term.options(piece.slot, { most: MOST_MOVES }).moves,
    );
  }

  /** Of several on one square, the selected one. */
  #pieceOn(view: View, pieces: Piece[], square: Square): Piece | undefined {
    return [selectedOf(view, pieces), ...pieces].find((piece) => isSame(piece?.at, square));
  }

  #gestures(view: View, { grid, pieces, worths, selected, targets }: Scene): Gestures {
    const { t, term, answer, canMove } = view;
    const pieceOn = (square: Square) => this.#pieceOn(view, pieces, square);
    const name = ({ column, row }: Square) => `(${column}, ${row})`;
    const send = (piece: Piece, square: Square) => {
      term.select(piece.cell);
      if (canMove) playOn(view, grid, moveTo(view, piece, square));
      if (!isEditing(view)) return;
      term.edit({ put: { cell: piece.cell, sizes: [String(square.column), String(square.row)] } });
      this.#extent.keep(view);
    };
    return {
      label: t.squares.chessboard(pieces.map(({ at }) => name(at))),
      home: selected?.at ?? { column: 0, row: 0 },
      canLift: (square) => (isEditing(view) || canMove) && !!pieceOn(square),
      moveAt: (square, from) => {
        const moved = from ? pieceOn(from) : selected;
        const isMove = from ? !isSame(from, square) : !pieceOn(square);
        return moved && isMove ? moveTo(view, moved, square) : undefined;
      },
      choose: (square, from) => {
        const [there, moved] = [pieceOn(square), from ? pieceOn(from) : selected];
        if (there && !from) term.select(there.cell);
        else if (moved) send(moved, square);
      },
      describe: (square) => {
        const worth = worths[square.row * grid.columns + square.column];
        const words = [
          name(square),
          pieceOn(square) && t.squares.piece,
          targets?.some((target) => isSame(target, square)) && t.squares.inReach,
          worth?.value && `${t.sg} ${worth.value}`,
          answer.showsReason && worth?.isLost && t.squares.lost,
        ];
        return words.filter(Boolean).join(', ');
      },
    };
  }

  toolbar(view: View): TemplateResult {
    const pieces = piecesOf(view);
    const selected = selectedOf(view, pieces);
    if (isEditing(view)) return editControls(view, selected);
    // A click on another piece selects it, so a move onto it is listed too.
    const hasNoSquare = (move: ListedMove) => {
      const square = targetOf(move);
      return (
        !square || !this.#grid || !holds(this.#grid, square) || pieces.some(({ at }) => isSame(at, square))
      );
    };
    const listed = view.canMove ? this.#movesOf(view, selected).filter(hasNoSquare) : [];
    return html`${otherMoves(view, listed.slice(0, MOST_LISTED))}${playControls(view)}`;
  }

  help({ t, state, facts, click }: View): string {
    const lines = state.settings.mode === 'edit' ? t.squares.editPiece : t.squares.movePiece;
    return lines[!facts.hasParts ? 'queen' : facts.rows > 1 ? 'several' : 'one'](click);
  }

  drawn(): void {}

  why(view: View): unknown {
    const { t, facts } = view;
    const worths = this.#drawnAt === view.state.version ? this.#worthsOn(view, this.#grid!) : [];
    if (!worths.some(({ isLost }) => isLost)) return nothing;
    const isAlone = !facts.isSum && facts.partCount === 1;
    return [
      legendLine(LOST_MARK, isAlone ? t.squares.lostSquares : t.squares.zeroSquares),
      hasGoldenLines(view) ? legendLine(GOLDEN_MARK, t.squares.goldenLines) : nothing,
    ];
  }

  still(view: View, em: number): Still {
    const pieces = piecesOf(view);
    const extent = extentFor(pieces);
    const room = stillRoom(extent, em);
    const scene = {
      grid: gridIn(room, extent, { isUpwards: true }),
      pieces,
      worths: this.#worthsOn(view, extent),
    };
    return { room, content: drawChessboard(view, scene) };
  }

  sheet(view: View): Sheet {
    const { t, facts } = view;
    if (facts.hasParts) return slotSheet(view, 0, () => []);
    const { column, row } = piecesOf(view)[0]!.at;
    const cells = [t.squares.queen, column, row].map((text) => ({ text: String(text) }));
    return { head: ['', t.squares.column, t.squares.row], rows: [cells], notes: [] };
  }
}
