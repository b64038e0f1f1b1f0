// The moves that a host has yet to hear of.

import type { Message } from '../engine/types.ts';
import type { GameState } from './game.ts';

interface MadeMove {
  text: string;
  action: Message;
  position(): string;
  /** How many moves came before it. */
  index: number;
}

/** In piles or coins. A larger position is slow to write, so that is done only if it is read. */
const WRITTEN_AT_ONCE = 10_000;

export class News {
  readonly moves: MadeMove[] = [];
  /** The version of the position that the last move left. */
  movedAt?: number;

  noteMove(state: GameState, text: string): void {
    const { lastMove, played, size } = state.facts!;
    let written: string | undefined;
    const position = () => (written ??= state.ask((board) => board.text('position')));
    const isSmall = size <= WRITTEN_AT_ONCE;
    if (isSmall) position();
    const usual = isSmall ? state.ask((board) => board.text('moves').split(' ').at(-1)!) : text;
    this.moves.push({ text: usual, action: lastMove!, position, index: played - 1 });
    this.movedAt = state.version;
  }
}
