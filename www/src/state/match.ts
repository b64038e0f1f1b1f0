// Whose turn it is, and the computer's side of a game.

import { hostError } from '../engine/error.ts';
import { type GameState, randomSeed } from './game.ts';
import type { Seating } from './settings.ts';

export type Player = 'you' | 'computer' | 'one' | 'two';

/** Long enough to see the user's move land, and then to see the computer's before it is played. */
const PAUSE = 350;
const PREVIEW = 650;

export class Match {
  /** Present if the page has other games to offer after a win. */
  chooseGame?: () => void;
  readonly #state: GameState;
  readonly #run: (work: () => void) => void;
  #pending?: { version: number; timer: ReturnType<typeof setTimeout> };

  /** `run` does what a timer has put off, and may catch what that throws. */
  constructor(state: GameState, run = (work: () => void) => work()) {
    this.#state = state;
    this.#run = run;
  }

  get #againstComputer(): boolean {
    const { mode, opponent } = this.#state.settings;
    return mode === 'play' && opponent !== 'human';
  }

  /** Who makes the move that follows this many moves. */
  playerAt(played: number): Player {
    if (!this.#againstComputer) return played % 2 === 0 ? 'one' : 'two';
    return (played % 2 === 0) === (this.#state.settings.starts === 'you') ? 'you' : 'computer';
  }

  get isComputersTurn(): boolean {
    const { facts, fault } = this.#state;
    return !!facts && !fault && !facts.over && this.playerAt(facts.played) === 'computer';
  }

  /** The computer waits while the user types a position, or looks back through the moves. */
  get isThinking(): boolean {
    const { facts, search, typed } = this.#state;
    return this.isComputersTurn && !search.progress && !typed && facts?.played === facts?.moveCount;
  }

  /** Whether the user has begun a move that waits for Confirm. */
  get isDrafting(): boolean {
    const { preview } = this.#state;
    return !!preview && !preview.isPassing && !this.isComputersTurn;
  }

  /** A move stays its maker's, so other players begin another game. A new opponent takes over where things stand. */
  seat(wanted: Partial<Seating>): void {
    const state = this.#state;
    const { facts, settings } = state;
    const { opponent = settings.opponent, starts = settings.starts } = wanted;
    const swapsSides = starts !== settings.starts;
    const swapsOpponent = (opponent === 'human') !== (settings.opponent === 'human');
    if ((swapsSides || swapsOpponent) && (facts?.canUndo || facts?.canRedo)) {
      state.beginGame({ opponent, starts }, swapsSides || facts.over ? 'start' : 'here');
    } else {
      state.set('opponent', opponent);
      state.set('starts', starts);
    }
  }

  /** Called after every change. A reply that was meant for another position or player is dropped. */
  sync(): void {
    const { version, typed } = this.#state;
    if (this.#pending?.version !== version || !this.isComputersTurn || typed) this.stop();
    if (this.isThinking && !this.#pending) this.#later(PAUSE, () => this.reply());
  }

  #later(delay: number, act: () => void): void {
    this.stop();
    this.#pending = { version: this.#state.version, timer: setTimeout(() => this.#run(act), delay) };
  }

  reply(): void {
    const state = this.#state;
    const text = state.ask((board) => board.reply(state.settings.opponent === 'perfect', randomSeed()));
    if (text === undefined) return state.refuse(hostError('no_move_found', ''));
    state.foreshadow(text);
    this.#later(PREVIEW, () => state.playMove(text));
  }

  stop(): void {
    clearTimeout(this.#pending?.timer);
    this.#pending = undefined;
  }

  /** Against the computer, undo and redo step over its reply to the user's turn. */
  undo(): void {
    const leavesGame = !this.#state.facts?.canUndo;
    this.#state.undo();
    if (!leavesGame && this.isComputersTurn && this.#state.facts!.played > 0) this.#state.undo();
  }

  redo(): void {
    this.#state.change({ redo: {} });
    if (this.isComputersTurn && !this.isThinking) this.#state.change({ redo: {} });
  }

  /** Back to the start. If that is the computer's turn, it moves at once. */
  restart(): void {
    this.jump(0);
    if (this.isComputersTurn) this.#later(PAUSE, () => this.reply());
  }

  jump(played: number): void {
    this.#state.change({ jump: { played } });
  }
}
