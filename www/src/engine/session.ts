import { isCrash } from './error.ts';
import { withGame } from './game.ts';
import { callEngine, isLive, release } from './load.ts';
import type { Session as Board, Command, Summary } from './types.ts';

export interface Setup {
  game: string;
  rules: string;
  ending: string;
  position: string;
  moves: string;
  undone: string;
}

/** Past this many commands or pasted characters, the journal starts afresh from the present. */
const MOST_COMMANDS = 5000;
const MOST_CHARACTERS = 50_000_000;

/** How to ask for the game on a board, which adding or removing a term may have changed. */
export function gameOf(summary: Pick<Summary, 'game' | 'terms' | 'isSum' | 'ending' | 'mayEndNormally'>) {
  const { game, terms, isSum, ending, mayEndNormally } = summary;
  return {
    game,
    rules: game === 'rules' ? (terms[0]?.rules ?? '') : '',
    // A game that is always misère need not be asked to be.
    ending: mayEndNormally || isSum ? ending : 'normal',
  };
}

/**
 * A board inside wasm, with a journal outside it. The journal rebuilds the board, undo
 * history and all, after it has been freed or the engine has restarted.
 */
export class Session {
  #setup: Setup;
  #journal: Command[] = [];
  #characters = 0;
  #board?: Board;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.ask(() => {});
  }

  /** The same game at its present position or its start, with no history. */
  fresh(from: 'position' | 'start'): Session {
    return new Session(
      this.ask((board) => ({
        ...gameOf(board.summary()),
        position: board.text(from),
        moves: '',
        undone: '',
      })),
    );
  }

  /** After a trap it asks once more, since another board may have left the engine unsound. */
  ask<T>(question: (board: Board) => T): T {
    try {
      return this.#askOnce(question);
    } catch (error) {
      if (!isCrash(error)) throw error;
      return this.#askOnce(question);
    }
  }

  #askOnce<T>(question: (board: Board) => T): T {
    return callEngine((engine) => {
      if (!this.#board || !isLive(this.#board)) {
        this.free();
        const { ending, position, moves, undone } = this.#setup;
        this.#board = withGame(
          { ...this.#setup, misere: ending === 'misere' },
          (game) => new engine.Session(game, position, moves, undone),
        );
        for (const command of this.#journal) this.#board.apply(command);
      }
      return question(this.#board);
    });
  }

  apply(command: Command, characters = 0): void {
    this.ask((board) => board.apply(command));
    this.#journal.push(command);
    const holdsOldPastes = characters > 0 && this.#characters > MOST_CHARACTERS;
    this.#characters += characters;
    if (this.#journal.length > MOST_COMMANDS || holdsOldPastes) {
      this.#setup = this.ask((board) => ({
        ...gameOf(board.summary()),
        position: board.text('start'),
        moves: board.text('moves'),
        undone: board.text('undone'),
      }));
      [this.#journal, this.#characters] = [[], 0];
    }
  }

  free(): void {
    release(this.#board);
    this.#board = undefined;
  }
}
