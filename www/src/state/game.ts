// The state of one board, without any DOM. Every change to the position passes through here.

import { type GrundyError, isCrash, refusalOf } from '../engine/error.ts';
import { type Watch, withGame } from '../engine/game.ts';
import { inSlices } from '../engine/slices.ts';
import { Session, type Setup } from '../engine/session.ts';
import type { Command, Session as Board, Summary } from '../engine/types.ts';
import { firstExample } from '../i18n/games.ts';
import { Arrangements } from './arrangements.ts';
import { Attention } from './attention.ts';
import { BestMove } from './best-move.ts';
import { type Answer, disclose, type Facts, factsOf, NO_ANSWER } from './disclosure.ts';
import type { Preview } from './draft.ts';
import { News } from './news.ts';
import { Presentation, type PresentationKey } from './presentation.ts';
import { Reveal } from './reveal.ts';
import { Search } from './search.ts';
import { Selection } from './selection.ts';
import { defaultSettings, type Seating, type Settings } from './settings.ts';
import { Term } from './term.ts';

/** Where something was typed: `position`, or a field that a term has named. */
export type Field = string;

/** Bad input. While it stands the board shows the last good position, and no answer. */
export interface Fault {
  error: GrundyError;
  field?: Field;
  /** What was asked for, if the whole setup was refused. */
  setup?: Setup;
}

/** A game that gave way to one between other players. */
interface EarlierGame {
  session: Session;
  seating: Seating;
}

/** In seconds of searching. */
const REREAD_EVERY = 0.25;
/** In milliseconds: the most searching that is done without letting the page draw. */
const AT_ONCE = 40;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export class GameState {
  readonly settings: Settings = defaultSettings();
  readonly presentation = new Presentation();
  readonly attention = new Attention();
  readonly selection = new Selection(this);
  readonly news = new News();
  readonly search = new Search(() => this.notify());
  readonly reveal = new Reveal(this, () => this.#summary);
  readonly best = new BestMove(this);
  readonly arrangements = new Arrangements(this);
  fault?: Fault;
  /** A field's text as typed, while it may differ from the position's own spelling. */
  typed?: { field: Field; text: string };
  /** Why the last button did nothing. */
  refusal?: GrundyError;
  preview?: Preview;
  terms: Term[] = [];
  /** Rises with every change of position. */
  version = 0;
  /** Rises with every position that is set up, not reached by a move or an edit. */
  setups = 0;
  /** Rises with every change that a host should hear of. */
  revision = 0;
  /** Asks for a redraw. */
  readonly notify: () => void;

  #session?: Session;
  #summary?: Summary;
  #facts?: Facts;
  #typingHasEdited = false;
  #earlierGames: EarlierGame[] = [];

  constructor(notify: () => void) {
    this.notify = notify;
  }

  get facts(): Facts | undefined {
    return this.#facts;
  }

  /** The game that the user is looking at. */
  get term(): Term {
    return this.terms[this.attention.term]!;
  }

  get answer(): Answer {
    return this.#summary && !this.fault
      ? disclose(this.#summary, this.settings.reveal, this.reveal.hint)
      : NO_ANSWER;
  }

  /** The move to draw on the board, in the form that the engine's windows take. */
  get marked(): string | undefined {
    return this.preview?.text ?? (this.answer.best && 'best');
  }

  ask<T>(question: (board: Board) => T): T {
    return this.#session!.ask(question);
  }

  /** An absent position means the game's first example. */
  load(request: Omit<Setup, 'position'> & { position?: string }): void {
    const setup = { ...request, position: request.position ?? '' };
    this.#earlierGames = [];
    this.selection.restart();
    const gameError = refusalOf(() => {
      const { name, example } = withGame(setup, (game) => ({ name: game.name(), example: game.example() }));
      setup.game = name;
      setup.position = request.position ?? (firstExample(name) || example || '');
    });
    const error = gameError ?? this.#open(setup);
    this.typed = undefined;
    if (gameError) {
      this.#forgetBoard();
      this.fail({ error: gameError, setup });
    } else if (error) this.#failInSetup(setup, error);
  }

  #open(setup: Setup): GrundyError | undefined {
    return refusalOf(() => this.#adopt(new Session(setup)));
  }

  /** The game is good, and its position or a move is not. The old board stays only if it is of the same game. */
  #failInSetup(setup: Setup, error: GrundyError): void {
    if (this.#summary?.game !== setup.game || setup.rules) this.#forgetBoard();
    if ('move' in error.args) {
      this.#open({ ...setup, moves: '', undone: '' });
      this.fail({ error, setup });
    } else {
      this.typed = { field: 'position', text: setup.position };
      this.fail({ error, setup, field: 'position' });
    }
  }

  #forgetBoard(): void {
    this.free();
    this.#session = this.#summary = this.#facts = undefined;
  }

  #adopt(session: Session): void {
    this.free();
    this.#session = session;
    this.#refresh();
    this.#lookAfresh();
  }

  /** Begins a new game between other players, from this position or the first. Undo returns to the old game. */
  beginGame(seating: Seating, from: 'here' | 'start'): void {
    const session = this.#session!;
    const { opponent, starts } = this.settings;
    this.#earlierGames.push({ session, seating: { opponent, starts } });
    this.#resume({ session: session.fresh(from === 'here' ? 'position' : 'start'), seating });
  }

  #resume({ session, seating }: EarlierGame): void {
    Object.assign(this.settings, seating);
    this.typed = undefined;
    this.#adopt(session);
  }

  get canUndo(): boolean {
    return !!this.#summary?.canUndo || this.#earlierGames.length > 0;
  }

  undo(): void {
    const earlier = this.#summary?.canUndo ? undefined : this.#earlierGames.pop();
    if (earlier) this.#resume(earlier);
    else this.change({ undo: {} });
  }

  /** Selects each board's first part, and looks at the winning move. */
  #lookAfresh(): void {
    for (const term of this.terms) {
      term.restOn(term.summary.firstCell);
      term.seek(0);
    }
    this.attention.term = 0;
    this.setups++;
    this.selection.restart();
    this.seekBest();
  }

  /** A term keeps its selection and its board for as long as the same game is in its place. */
  #readSummary(): Summary {
    const summary = (this.#summary = this.ask((board) => board.summary()));
    this.#facts = factsOf(summary);
    this.terms = summary.terms.map((own, index) => {
      const old = this.terms[index];
      const term =
        old?.summary.game === own.game && old.summary.rules === own.rules ? old : new Term(this, index, own);
      term.summary = own;
      return term;
    });
    this.attention.term = Math.min(this.attention.term, this.terms.length - 1);
    return summary;
  }

  #refresh(): void {
    const summary = this.#readSummary();
    this.fault = this.refusal = this.preview = undefined;
    this.reveal.hint = 'none';
    this.attention.labelled = 0;
    for (const term of this.terms) {
      term.settle();
      term.pointed = undefined;
      term.follow([]);
    }
    this.selection.follow();
    this.search.reset();
    if (summary.isPending) this.solve();
    this.version++;
    this.announce();
  }

  /** Runs the search that a pending position needs. The winner may be known before it ends. */
  solve(): void {
    const work = async ({ signal, onProgress }: Required<Watch>) => {
      const advance = (time: number) => this.ask((board) => board.advance(time));
      let readAt = 0;
      const report: typeof onProgress = (progress) => {
        if (progress.seconds > readAt + REREAD_EVERY) {
          readAt = progress.seconds;
          this.#readSummary();
        }
        onProgress(progress);
      };
      try {
        await inSlices(advance, { signal, onProgress: report });
      } finally {
        if (!signal.aborted) this.#readSummary();
      }
      this.best.solved();
    };
    void this.search.start(work).then(() => this.search.progress ?? this.announce());
    this.notify();
  }

  solveAtOnce(): void {
    if (!this.#summary?.isPending) return;
    this.search.reset();
    refusalOf(() => this.ask((board) => board.advance(AT_ONCE)));
    this.#readSummary();
  }

  announce(): void {
    this.revision++;
    this.notify();
  }

  refuse(error: GrundyError): void {
    this.refusal = error;
    this.notify();
  }

  fail(fault: Fault): void {
    this.fault = fault;
    this.preview = undefined;
    this.announce();
  }

  /** With no moves, the game that was asked for, unless that itself was the mistake. */
  get #lastGame(): Omit<Setup, 'position'> {
    const { game = 'nim', rules = '', ending = 'normal' } = (this.fault?.field && this.fault.setup) || {};
    return { game, rules, ending, moves: '', undone: '' };
  }

  /** Drops the bad input, and goes back to the last good position. */
  recover(): void {
    this.typed = undefined;
    if (this.#session) this.#refresh();
    else this.load(this.#lastGame);
  }

  /** A change made by a button or a gesture. */
  change(command: Command): void {
    const error = refusalOf(() => {
      this.#session!.apply(command);
      this.typed = undefined;
      this.#refresh();
      if ('play' in command) this.news.noteMove(this, command.play.text);
    });
    if (error && isCrash(error)) this.fail({ error });
    else this.refusal = error;
    this.notify();
  }

  /** A change made by typing. Keystrokes in one field are undone together. */
  type(field: Field, text: string, command: (continues: boolean) => Command): void {
    const continues = this.typed?.field === field && this.#typingHasEdited;
    this.typed = { field, text };
    this.#typingHasEdited = continues;
    const error = refusalOf(() => {
      this.#session!.apply(command(continues), text.length);
      this.#typingHasEdited = true;
      this.#refresh();
    });
    if (error) this.fail({ error, field });
  }

  typePosition(text: string): void {
    if (this.#session) {
      this.type('position', text, (continues) => ({ replace: { text, continues } }));
      if (!this.fault) this.#lookAfresh();
    } else {
      this.load({ ...this.#lastGame, position: text });
      this.typed = { field: 'position', text };
    }
  }

  /** From now until the field is left, its text is the user's. */
  enterField(field: Field, text: string): void {
    if (this.typed?.field === field || this.fault) return;
    this.typed = { field, text };
    this.#typingHasEdited = false;
    this.notify();
  }

  /** Once a field is left, it shows the canonical spelling, unless it is in error. */
  leaveField(): void {
    if (this.fault) return;
    this.typed = undefined;
    this.notify();
  }

  showExample(position: string): void {
    this.typed = undefined;
    this.typePosition(position);
    this.leaveField();
  }

  randomize(lost: boolean): void {
    this.showExample(this.ask((board) => board.randomText(lost, randomSeed())));
  }

  /** Another ending or another set of games is another game, so play begins again. */
  get #restarts(): boolean {
    return this.settings.mode === 'play';
  }

  setEnding(ending: Summary['ending']): void {
    this.change({ setEnding: { ending, restarts: this.#restarts } });
  }

  removeTerm(term: number): void {
    this.change({ removeTerm: { term, restarts: this.#restarts } });
  }

  addTerm(game: string, position: string): void {
    const count = this.terms.length;
    this.change({ addTerm: { game, position, restarts: this.#restarts } });
    const added = this.terms[count];
    added?.select(added.summary.firstCell);
  }

  /** A term's `draft` words the move, and calls this. */
  draft(drafted: Pick<Preview, 'draft' | 'term' | 'text' | 'isPassing'> | undefined): void {
    this.refusal = this.preview = undefined;
    if (drafted && !this.fault) {
      const preview: Preview = { ...drafted };
      preview.error = refusalOf(() => (preview.move = this.ask((board) => board.preview(preview.text))));
      preview.term = preview.move?.term ?? preview.term;
      this.preview = preview;
    }
    this.notify();
  }

  /** Shows a whole move that is about to be played for the user, and brings it into view. */
  foreshadow(text: string): void {
    this.draft({ draft: { kind: 'text', text }, term: 0, text });
    const move = this.preview?.move;
    if (move) this.terms[move.term]!.seek(move.cell);
  }

  confirm(): void {
    if (this.preview?.move) this.playMove(this.preview.text);
  }

  playBest(): void {
    if (this.answer.best) this.playMove(this.ask((board) => board.text('best')));
  }

  playMove(text: string): void {
    this.change({ play: { text } });
  }

  stepAlternatives(steps: number): void {
    this.#session!.apply({ stepAlternatives: { steps } });
    this.#readSummary();
    this.seekBest();
    this.announce();
  }

  seekBest({ closely = false } = {}): void {
    const { best } = this.answer;
    if (best) this.terms[best.term]!.seek(best.cell, closely);
    this.notify();
  }

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    if (this.settings[name] === value) return;
    this.settings[name] = value;
    if (name === 'reveal') this.reveal.reset();
    else if (name !== 'theme') this.preview = undefined;
    this.announce();
  }

  /** Turns to another game of a sum. */
  attend(term: Term): void {
    if (!term.isActive) term.select(term.cell);
  }

  present(key: PresentationKey, value: unknown): void {
    if (this.presentation.set(key, value)) this.announce();
  }

  free(): void {
    this.search.reset();
    this.#session?.free();
  }
}
