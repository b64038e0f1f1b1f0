import { isCrash } from './error.ts';
import { withGame } from './game.ts';
import { callEngine, isLive, release } from './load.ts';
import type { Session as Board } from './types.ts';

export interface Setup {
  game: string;
  rules: string;
  position: string;
  moves: string;
  undone: string;
}

/** Past this many changes or pasted characters, the journal starts afresh from the present. */
const MOST_CHANGES = 5000;
const MOST_CHARACTERS = 50_000_000;

/**
 * A board inside wasm, with a journal outside it. The journal rebuilds the board, undo
 * history and all, after it has been freed or the engine has restarted.
 */
export class Session {
  #setup: Setup;
  #journal: ((board: Board) => unknown)[] = [];
  #characters = 0;
  #board?: Board;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.ask(() => {});
  }

  /** The same game, with no history. */
  freshAt(position: string): Session {
    return new Session({ ...this.#setup, position, moves: '', undone: '' });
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
        const { position, moves, undone } = this.#setup;
        this.#board = withGame(this.#setup, (game) => new engine.Session(game, position, moves, undone));
        for (const change of this.#journal) change(this.#board);
      }
      return question(this.#board);
    });
  }

  /** `change` is replayed, so it must depend on nothing that varies. */
  change<T>(change: (board: Board) => T, characters = 0): T {
    const result = this.ask(change);
    this.#journal.push(change);
    const holdsOldPastes = characters > 0 && this.#characters > MOST_CHARACTERS;
    this.#characters += characters;
    if (this.#journal.length > MOST_CHANGES || holdsOldPastes) {
      this.#setup = this.ask((board) => ({
        ...this.#setup,
        position: board.startText(),
        moves: board.movesText(false),
        undone: board.movesText(true),
      }));
      [this.#journal, this.#characters] = [[], 0];
    }
    return result;
  }

  free(): void {
    release(this.#board);
    this.#board = undefined;
  }
}
