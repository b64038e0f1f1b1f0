import { isCrash } from './error.ts';
import { withGame } from './game.ts';
import { callEngine, type Engine } from './load.ts';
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

/** Keeps the garbage collector from freeing a board in an engine that has trapped. */
function abandon(board: Board): void {
  (board as unknown as { __destroy_into_raw(): number }).__destroy_into_raw();
}

/**
 * A board inside wasm, with a journal outside it. The journal rebuilds the board, undo
 * history and all, after it has been freed or the engine has restarted.
 */
export class Session {
  #setup: Setup;
  #journal: ((board: Board) => unknown)[] = [];
  #characters = 0;
  #live?: { engine: Engine; board: Board };

  constructor(setup: Setup) {
    this.#setup = setup;
    this.ask(() => {});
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
      if (this.#live?.engine !== engine) {
        if (this.#live) abandon(this.#live.board);
        const { position, moves, undone } = this.#setup;
        const board = withGame(this.#setup, (game) => new engine.Session(game, position, moves, undone));
        for (const change of this.#journal) change(board);
        this.#live = { engine, board };
      }
      return question(this.#live.board);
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
    const live = this.#live;
    this.#live = undefined;
    if (live) callEngine((engine) => (engine === live.engine ? live.board.free() : abandon(live.board)));
  }
}
