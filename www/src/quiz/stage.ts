// The board of a question. It takes a learner's move, plays a line by itself, and shows nothing that it is not told to.

import type { Command } from '../engine/types.ts';
import type { Question } from '../questions.ts';
import type { Answer } from '../state/disclosure.ts';
import { GameState } from '../state/game.ts';
import { Match } from '../state/match.ts';
import { setupOf } from './solver.ts';

/** In milliseconds: to see the last move land, and then to see the next before it is played. */
const PAUSE = 500;
const PREVIEW = 800;

export interface Director {
  redraw(): void;
  /** Runs what a timer has put off, and may catch what that throws. */
  run(work: () => void): void;
  wantsMove(): boolean;
  moved(text: string): void;
}

export interface Disclosed {
  values?: boolean;
  theorem?: boolean;
  part?: boolean;
  move?: boolean;
}

/** Boards take no move on the computer's turn, so that is how one is locked. */
class Referee extends Match {
  readonly #stage: Stage;

  constructor(stage: Stage) {
    super(stage);
    this.#stage = stage;
  }

  override get isComputersTurn(): boolean {
    return !this.#stage.takesMove;
  }

  override undo(): void {}
  override redo(): void {}
}

export class Stage extends GameState {
  readonly match: Match = new Referee(this);
  disclosed: Disclosed = {};
  /** Where the board starts. A question about a range has no board until an answer is refuted. */
  start?: string;
  readonly #question: Question;
  readonly #layout: string;
  readonly #director: Director;
  #script: { delay: number; act(): void }[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  #isActing = false;

  constructor(
    question: Question,
    { layout, isStill }: { layout: string; isStill: boolean },
    director: Director,
  ) {
    super(() => director.redraw());
    this.#question = question;
    this.#layout = layout;
    this.#director = director;
    this.settings.mode = 'play';
    this.presentation.set('figure', 'board');
    this.presentation.set('controls', isStill ? 'none' : 'direct');
  }

  /** Unlike the stages of `reveal`, a move can be shown without the values. */
  override get answer(): Answer {
    const { values = false, theorem: showsTheorem, part, move = false } = this.disclosed;
    const { hintedTerm, hintedSlot, best, showsValues, theorem } = super.answer;
    return {
      showsValues: values && showsValues,
      showsReason: false,
      showsMove: move,
      ...((part || move) && { hintedTerm, hintedSlot }),
      ...(showsTheorem && { theorem }),
      ...(move && { best }),
    };
  }

  get isPlaying(): boolean {
    return this.#script.length > 0;
  }

  get takesMove(): boolean {
    return !this.isPlaying && this.#director.wantsMove();
  }

  get line(): string[] {
    return this.ask((board) => board.text('moves')).match(/\S+/g) ?? [];
  }

  get position(): string {
    return this.ask((board) => board.text('position'));
  }

  override change(command: Command): void {
    super.change(command);
    const made = this.news.moves.pop();
    if (made && !this.#isActing) this.#director.moved(made.text);
  }

  #acting(act: () => void): void {
    this.#isActing = true;
    try {
      act();
    } finally {
      this.#isActing = false;
    }
  }

  /** Puts up a position at once, with those moves played. */
  show(start: string | null, moves: string[] = []): void {
    this.#stop();
    if (start === null) this.start = undefined;
    else if (start !== this.start) {
      this.start = start;
      this.load(setupOf(this.#question, start));
      if (this.fault) throw this.fault.error;
      this.arrangements.ask(this.#layout);
    } else this.change({ jump: { played: 0 } });
    for (const text of moves) this.#acting(() => this.playMove(text));
    this.notify();
  }

  /** Plays moves from where the board stands, slowly enough to follow. */
  play(moves: string[]): void {
    for (const text of moves) {
      this.#add(PAUSE, () => this.foreshadow(text));
      this.#add(PREVIEW, () => this.playMove(text));
    }
  }

  /** Goes back to the start, once the last move has been seen. */
  rewind(): void {
    this.#add(PAUSE, () => this.change({ jump: { played: 0 } }));
  }

  /** Runs once all that is being played has been. */
  whenIdle(act: () => void): void {
    if (this.isPlaying) this.#add(0, act);
    else act();
  }

  #add(delay: number, act: () => void): void {
    if (this.#script.push({ delay, act }) === 1) this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const [next] = this.#script;
    if (next) this.#timer = setTimeout(() => this.#director.run(() => this.#step()), next.delay);
  }

  #step(): void {
    this.#acting(this.#script.shift()!.act);
    this.#wait();
    this.notify();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#script = [];
  }

  /** Nobody is watching any more, so what is left is played at once. */
  leave(): void {
    while (this.isPlaying) this.#step();
    this.free();
  }
}
