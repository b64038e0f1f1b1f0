// The boards, by the names that the engine gives them.

import type { Layout } from '../engine/types.ts';
import type { Term } from '../state/term.ts';
import type { Board } from './board.ts';
import { Chessboard, fitsOnChessboard } from './chessboard/index.ts';
import { ChocolateBoard } from './chocolate/index.ts';
import { CoinBoard } from './coins/index.ts';
import { GraphBoard } from './graph/index.ts';
import { HackenbushBoard } from './hackenbush/index.ts';
import { orNumbers } from './numbers/fallback.ts';
import { PileBoard } from './piles/index.ts';
import { RowBoard } from './row/index.ts';
import { RunBoard } from './runs/index.ts';
import { canDrawRuns } from './runs/scene.ts';
import { StripBoard } from './strip/index.ts';
import { canDrawStrip } from './strip/scene.ts';

const BOARDS: Record<Layout['board'], new () => Board> = {
  piles: PileBoard,
  stairs: PileBoard,

  pins: orNumbers(RunBoard, canDrawRuns),
  cells: orNumbers(RunBoard, canDrawRuns),
  strip: orNumbers(StripBoard, canDrawStrip),

  chessboard: orNumbers(Chessboard, fitsOnChessboard),
  chocolate: ChocolateBoard,

  row: RowBoard,
  grid: CoinBoard,

  graph: GraphBoard,
  hackenbush: HackenbushBoard,
};

/** A board keeps its scrolling and its tools for as long as its game is there. */
const inUse = new WeakMap<Term, Board>();

export function boardOf(term: Term): Board {
  if (!inUse.has(term)) inUse.set(term, new BOARDS[term.summary.layout.board]());
  return inUse.get(term)!;
}
