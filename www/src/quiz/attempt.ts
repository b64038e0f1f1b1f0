// One learner at one question, without any DOM: what they have entered, and what has been said of it.

import type { AnswerDetail, HintDetail } from '../elements/quiz-events.ts';
import { GrundyError } from '../engine/error.ts';
import { type Mark, mark, type Question } from '../questions.ts';
import { judgeLine } from './beat.ts';
import { type HintStep, hintsOf } from './hints.ts';
import { entriesOf, isLegal, NONE, rightAnswer } from './solver.ts';
import { Stage } from './stage.ts';
import { isNumber, ownMoves, type QuizWork } from './work.ts';

/** How the author has set the question. */
export interface Conditions {
  layout: string;
  hasHints: boolean;
  /** Whether an answer is only recorded. */
  isSilent: boolean;
  isStill: boolean;
}

export interface Host {
  redraw(): void;
  /** The work has changed. */
  changed(): void;
  answered(detail: AnswerDetail): void;
  hinted(detail: HintDetail): void;
  fail(thrown: unknown): void;
}

export class Attempt {
  readonly question: Question;
  readonly conditions: Conditions;
  readonly work: QuizWork;
  readonly stage: Stage;
  readonly hints: HintStep[];
  verdict?: 'right' | 'wrong' | 'saved';
  /** The last wrong answer's mark. It outlasts the verdict, to point at what needs mending. */
  wrong?: Mark;
  /** Why the last thing done was not taken. */
  snag?: GrundyError | 'unfinished' | 'alreadyListed';
  /** The right answer, once a hint needs it, and whether it stands in place of the draft. */
  key?: string[];
  showsKey = false;
  readonly #host: Host;
  /** Only the latest request to the engine counts. */
  #request?: AbortController;

  constructor(question: Question, conditions: Conditions, work: QuizWork, host: Host) {
    this.question = question;
    this.conditions = conditions;
    this.work = work;
    this.#host = host;
    this.hints = conditions.hasHints ? hintsOf(question, conditions.isSilent) : [];
    this.stage = new Stage(question, conditions, {
      redraw: () => host.redraw(),
      run: (act) => this.#catching(act),
      wantsMove: () => this.#wantsMove,
      moved: (text) => this.#moved(text),
    });
    this.stage.show(question.position);
    if (!conditions.isStill) this.#resume();
  }

  /** Kept work may have been damaged. A game is put on the board to find that out. */
  #dropIllegalMoves(): void {
    const { question, work, stage } = this;
    if (question.ask === 'all-moves') work.draft = work.draft.filter((move) => isLegal(question, move));
    if (question.ask !== 'beat') return;
    stage.show(question.position, work.draft);
    if (stage.line.length < work.draft.length) stage.show(question.position, (work.draft = []));
  }

  /** A wrong answer is not refuted a second time, but is left to be mended. */
  #resume(): void {
    this.#dropIllegalMoves();
    const { answer, correct, draft } = this.work;
    const { isSilent } = this.conditions;
    const isGame = this.question.ask === 'beat';
    const standing = isSilent ? !isGame && this.#recorded() : correct && answer;
    if (standing) this.#give(standing, { isNew: standing !== answer, setsDraft: true });
    else if (isGame && draft.length > 0) this.#goOn(draft, { isNew: false });
    else this.retry();
  }

  /** The page may have closed between the last change and its recording. */
  #recorded(): string | undefined {
    const { answer, draft } = this.work;
    if (draft.length === 0) return answer;
    if (!this.isComplete) return undefined;
    return entriesOf(answer ?? '').join() === draft.join() ? answer : draft.join(' ');
  }

  get entries(): string[] {
    return this.showsKey && this.key && !this.isPlayed ? this.key : this.work.draft;
  }

  get isPlayed(): boolean {
    return this.question.ask === 'move' || this.question.ask === 'beat';
  }

  /** Whoever claims a win where there is none may try any move, and see it answered. */
  get isChallenged(): boolean {
    return this.verdict === 'wrong' && this.wrong?.reason.code === 'has_no_win';
  }

  get #wantsMove(): boolean {
    const { verdict, wrong, question } = this;
    if (this.#request || this.conditions.isStill || verdict === 'right') return false;
    if (verdict === 'wrong' && wrong!.moves.length > 0) return false;
    return this.isChallenged || question.ask === 'all-moves' || (this.isPlayed && verdict !== 'saved');
  }

  #catching(act: () => void): void {
    try {
      act();
    } catch (thrown) {
      this.#host.fail(thrown);
    }
  }

  #await<T>(request: (signal: AbortSignal) => Promise<T>, use: (result: T) => void): void {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const settle = (act: () => void) => {
      if (signal.aborted) return;
      this.#request = undefined;
      this.#catching(act);
      this.#host.redraw();
    };
    const refuse = (thrown: unknown) => {
      if (!(thrown instanceof GrundyError)) throw thrown;
      this.retry();
      this.snag = thrown;
    };
    request(signal).then(
      (result) => settle(() => use(result)),
      (thrown) => settle(() => refuse(thrown)),
    );
  }

  #moved(text: string): void {
    const { stage, question } = this;
    this.snag = undefined;
    if (this.isChallenged) return this.#answerChallenge();
    if (question.ask === 'beat') return this.#goOn(stage.line, { isNew: true });
    if (question.ask === 'move') return this.#give(text);
    const isListed = this.entries.includes(text);
    this.#edit(isListed ? this.entries : [...this.entries, text]);
    if (isListed) this.snag = 'alreadyListed';
    stage.rewind();
  }

  #answerChallenge(): void {
    const { stage } = this;
    const { line, start } = stage;
    const game: Question = { ...this.question, ask: 'move', position: stage.position };
    if (start && line.length > 0 && !stage.facts!.over)
      this.#await(
        (signal) => rightAnswer(game, signal),
        (reply) => stage.play(entriesOf(reply)),
      );
  }

  /** A game of `beat` has got this far. */
  #goOn(line: string[], { isNew }: { isNew: boolean }): void {
    const { question, stage, conditions } = this;
    const answer = ownMoves(line).join(' ');
    const judge = (signal: AbortSignal) =>
      judgeLine(question, line, { stage, isSilent: conditions.isSilent, signal });
    this.#await(judge, ({ marked, whole, playsOn }) => {
      const isRefuted = marked.finished && !marked.correct && !conditions.isSilent;
      if (isNew) this.#forgetHints();
      this.#disclose();
      stage.play(whole.slice(line.length));
      if (!isRefuted) this.work.draft = whole;
      this.#host.changed();
      const finish = () => this.#conclude(answer, marked, isNew || answer !== this.work.answer);
      if (isRefuted || (marked.finished && !playsOn && !marked.correct)) finish();
      else stage.whenIdle(() => stage.facts!.over && finish());
    });
  }

  /** Marks an answer that is given as text, and brings the board and the draft into line with it. */
  #give(answer: string, { isNew = true, setsDraft = false } = {}): void {
    const { question, stage, work } = this;
    this.#await(
      (signal) => mark(question, answer, { signal }),
      (marked) => {
        const entries = entriesOf(question.items.length > 0 ? answer.replace(/[^\d]+/g, ' ') : answer);
        if (setsDraft && !this.isPlayed) work.draft = entries;
        if (question.ask === 'beat') {
          stage.show(question.position, marked.moves);
          if (!marked.finished || marked.correct || this.conditions.isSilent) work.draft = marked.moves;
          if (!marked.finished) return this.#host.changed();
        } else if (question.ask === 'move' && stage.line.length === 0) stage.show(question.position, entries);
        if (!marked.correct && !this.conditions.isSilent) this.#refute(marked);
        this.#conclude(answer, marked, isNew);
      },
    );
  }

  /** What the learner has just played is not played again. */
  #refute({ position, moves }: Mark): void {
    const { stage } = this;
    const made = this.isPlayed ? stage.line.length : 0;
    if (made === 0) stage.show(position);
    stage.play(moves.slice(made));
  }

  #conclude(answer: string, marked: Mark, isNew: boolean): void {
    const { work, conditions } = this;
    const { correct } = marked;
    this.verdict = conditions.isSilent ? 'saved' : correct ? 'right' : 'wrong';
    this.wrong = this.verdict === 'wrong' ? marked : undefined;
    this.showsKey = false;
    this.#disclose();
    if (!isNew) return;
    work.answer = answer;
    work.tries = conditions.isSilent ? 1 : work.tries + 1;
    if (!conditions.isSilent) work.correct = correct;
    this.#host.answered({ correct, answer });
    this.#host.changed();
  }

  /** An answer as a whole, by a button or from the host. */
  give(answer: string): void {
    this.retry();
    if (this.question.ask === 'beat') this.stage.show(this.question.position);
    this.#give(answer, { setsDraft: true });
  }

  /** Where nothing is told, there is no Check to forget: every change is recorded. */
  #edit(draft: string[]): void {
    this.work.draft = draft;
    this.verdict = this.wrong = this.snag = undefined;
    this.showsKey = false;
    if (this.conditions.isSilent && this.isComplete) this.#give(draft.join(' ') || NONE);
    this.#host.changed();
  }

  enter(draft: string[]): void {
    if (this.verdict === 'wrong') this.retry();
    this.#edit(draft);
  }

  get isComplete(): boolean {
    const { question, entries } = this;
    if (question.ask === 'value') return isNumber(entries[0]);
    return question.ask !== 'table' || question.items.every((_, index) => isNumber(entries[index]));
  }

  check(): void {
    if (this.isComplete) return this.give(this.entries.join(' ') || NONE);
    this.snag = 'unfinished';
    this.#host.redraw();
  }

  /** A game of `beat` is taken up from before the mistake. */
  retry(): void {
    const { question, work } = this;
    this.#request?.abort();
    this.#request = this.verdict = this.snag = undefined;
    if (question.ask === 'winner') work.draft = [];
    this.stage.show(question.position, question.ask === 'beat' ? work.draft : []);
    this.#disclose();
  }

  /** What has been recorded stands until another answer is given. */
  restart(): void {
    this.work.draft = [];
    this.wrong = undefined;
    this.#forgetHints();
    this.retry();
  }

  replay(): void {
    const { position, moves } = this.wrong!;
    const earlier = this.question.ask === 'beat' ? moves.slice(0, moves.length - 2 + (moves.length % 2)) : [];
    this.stage.show(position, earlier);
    this.stage.play(moves.slice(earlier.length));
  }

  get hint(): HintStep | undefined {
    return this.showsKey ? 'answer' : this.#hintsTaken.findLast((step) => step !== 'answer');
  }

  get nextHint(): HintStep | undefined {
    const isOver = this.verdict === 'right' || (this.verdict === 'saved' && this.isPlayed);
    if (isOver || this.showsKey) return undefined;
    return this.hints[this.work.step ?? 0] ?? this.hints.find((step) => step === 'answer');
  }

  get #hintsTaken(): HintStep[] {
    return this.hints.slice(0, this.work.step ?? 0);
  }

  /** The answer can be shown again, and that is not counted. */
  takeHint(): void {
    const { work, nextHint } = this;
    if (!nextHint) return;
    const isNew = this.#hintsTaken.length < this.hints.length;
    if (isNew) {
      work.step = this.#hintsTaken.length + 1;
      work.hints++;
    }
    this.showsKey = nextHint === 'answer';
    work.shown ||= this.showsKey;
    this.retry();
    if (isNew) this.#host.hinted({ hints: work.hints, showsAnswer: this.showsKey });
    this.#host.changed();
  }

  /** A presenter's reveal is no part of the work, so the next class meets the question fresh. */
  reveal(): boolean {
    const { conditions, verdict } = this;
    if (conditions.isSilent || conditions.isStill || verdict === 'right' || this.showsKey) return false;
    this.showsKey = true;
    this.retry();
    return true;
  }

  /** Whether a class is looking at the answer, and so is asked for nothing. */
  get isRevealedToClass(): boolean {
    return this.showsKey && this.stage.presentation.isProjected;
  }

  #forgetHints(): void {
    delete this.work.step;
    this.showsKey = false;
  }

  #disclose(): void {
    const { stage, verdict } = this;
    const taken = this.#hintsTaken;
    const isOpen = !verdict || (verdict === 'saved' && !this.isPlayed);
    stage.disclosed = {
      values: taken.includes('values'),
      theorem: isOpen && taken.includes('theorem'),
      part: isOpen && taken.includes('part'),
      move: isOpen && this.showsKey && this.isPlayed,
    };
    if (stage.disclosed.move) stage.seekBest();
    const needsKey = this.showsKey || taken.includes('count') || taken.includes('some');
    if (needsKey && !this.key && !this.isPlayed) this.#fetchKey();
  }

  #fetchKey(): void {
    const keep = (answer: string) => {
      this.key = entriesOf(answer);
      this.#host.redraw();
    };
    const refuse = (thrown: unknown) => {
      if (thrown instanceof GrundyError) this.snag = thrown;
      else this.#host.fail(thrown);
      this.#host.redraw();
    };
    rightAnswer(this.question).then(keep, refuse);
  }

  /** The element has gone on to another question. */
  end(): void {
    this.#request?.abort();
    this.stage.show(null);
    this.stage.free();
  }
}
