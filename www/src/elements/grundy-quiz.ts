// <grundy-quiz>: a question that the solver marks.

import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { GrundyError } from '../engine/error.ts';
import { QUIZ_WORDS } from '../i18n/quiz.ts';
import { errorNote } from '../panels/error-note.ts';
import type { Question } from '../questions.ts';
import { Attempt, type Host } from '../quiz/attempt.ts';
import { askedOf } from '../quiz/keys.ts';
import { blame, chosen, errorOf, misspelling, type Mistake } from '../quiz/mistakes.ts';
import { Sheet } from '../quiz/sheet.ts';
import { noWork, type QuizWork, workFrom } from '../quiz/work.ts';
import { type View, viewOf } from '../state/view.ts';
import { trimmed } from '../text.ts';
import type { Listening } from './events.ts';
import { Focus } from './focus.ts';
import { keepFromHost, onGameKey } from './keys.ts';
import { whenPrinting } from './nearness.ts';
import { QuizAttributes } from './quiz-attributes.ts';
import type { GrundyQuizEventMap } from './quiz-events.ts';
import { leaveSpaceToPage } from './space.ts';
import { PointerWatcher, SizeWatcher } from './watchers.ts';

/** docs/elements.md describes the attributes. */
export class GrundyQuiz extends QuizAttributes {
  declare addEventListener: Listening<GrundyQuiz, AddEventListenerOptions, GrundyQuizEventMap>;
  declare removeEventListener: Listening<GrundyQuiz, EventListenerOptions, GrundyQuizEventMap>;

  readonly #focus = new Focus();
  readonly #pointer = new PointerWatcher(this);
  readonly #size = new SizeWatcher();
  #sheet = new Sheet();
  #work = noWork();
  /** It is there from when the question is first asked for. */
  #making?: AbortController;
  #attempt?: Attempt;
  #mistake?: Mistake;
  /** An answer that was set before there was a question. */
  #early?: string;
  #board?: View;
  #isNews = false;
  #isProjected = false;

  readonly #host: Host = {
    redraw: () => this.requestUpdate(),
    changed: () => {
      this.requestUpdate();
      this.dispatchChange();
    },
    answered: (detail) => this.dispatchEvent(new CustomEvent('answer', { detail, bubbles: true })),
    hinted: (detail) => this.dispatchEvent(new CustomEvent('hint', { detail, bubbles: true })),
    fail: (thrown) => this.fail(thrown),
  };

  /** @internal */
  constructor() {
    super();
    this.addEventListener('keydown', (event) =>
      this.guarded(() =>
        this.#board && !this.failure ? onGameKey(this.#board, event) : keepFromHost(event),
      ),
    );
  }

  /** What is asked, or `null` until it has been made. A `change` event follows its making. */
  get question(): Question | null {
    return this.#attempt ? structuredClone(this.#attempt.question) : null;
  }

  /** The last answer given, as text. Setting it gives that answer, and an empty one begins afresh. */
  get answer(): string {
    return this.#work.answer ?? '';
  }
  set answer(answer: string | number | null) {
    const text = trimmed(answer);
    this.#early = undefined;
    if (!text) this.work = undefined;
    else if (this.#attempt) this.guarded(() => this.#attempt!.give(text));
    else this.#early = text;
  }

  /** The error on screen, if the attributes make no question. */
  get error(): GrundyError | null {
    return this.failure ?? (this.#mistake && errorOf(this.written, this.#mistake, this.t)) ?? null;
  }

  /**
   * What the learner has done. Set it after the attributes, which start afresh. That fires no `answer` or `hint`.
   * @internal
   */
  get work(): QuizWork {
    return workFrom(this.#work);
  }
  /** @internal */
  set work(kept: unknown) {
    const work = workFrom(kept);
    if (JSON.stringify(work) === JSON.stringify(this.work)) return;
    this.#work = work;
    const question = this.#attempt?.question;
    if (question) this.guarded(() => this.#begin(question));
  }

  /**
   * A clicker's next reveal. It says whether there was one.
   * @internal
   */
  advance(): boolean {
    let isRevealed = false;
    this.guarded(() => (isRevealed = !!this.#attempt?.reveal()));
    return isRevealed;
  }

  /**
   * Says that the playground is presenting it. Any height that the host gives it is filled, with type to match.
   * @internal
   */
  project(isProjected = true): void {
    this.#isProjected = isProjected;
    this.requestUpdate();
  }

  /** @internal */
  protected startAfresh(): void {
    this.#work = noWork();
    this.#forgetQuestion();
  }

  #forgetQuestion(): void {
    this.#making?.abort();
    this.#attempt?.end();
    this.#making = this.#attempt = this.#mistake = this.#board = undefined;
    this.requestUpdate();
  }

  async #make(): Promise<void> {
    const { signal } = (this.#making = new AbortController());
    const { written } = this;
    this.#mistake = misspelling(written);
    try {
      const question = this.#mistake ? undefined : await askedOf(written, signal);
      if (question && !signal.aborted) this.#begin(question);
    } catch (thrown) {
      if (signal.aborted) return;
      if (thrown instanceof GrundyError) this.guarded(() => (this.#mistake = blame(written, thrown)));
      else {
        // Try again makes it anew.
        this.#making = undefined;
        this.fail(thrown);
      }
    }
    this.#isNews = true;
    this.requestUpdate();
  }

  #begin(question: Question): void {
    const { written } = this;
    const conditions = {
      layout: written.layout,
      hasHints: chosen(written, 'hints') === 'on',
      isSilent: chosen(written, 'feedback') === 'none',
      isStill: chosen(written, 'controls') === 'none',
    };
    this.#attempt?.end();
    this.#board = undefined;
    this.#sheet = new Sheet();
    this.#attempt = new Attempt(question, conditions, this.#work, this.#host);
    if (this.#early) this.answer = this.#early;
    this.requestUpdate();
  }

  /** @internal */
  protected override firstUpdated(): void {
    leaveSpaceToPage(this.shadowRoot!);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.guarded(() => whenPrinting(() => this.drawAtOnce(), this.untilRemoved));
    const stage = this.#attempt?.stage;
    if (stage?.facts?.isPending) stage.solve();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#size.stop();
    this.guarded(() => this.#attempt?.stage.leave());
  }

  /** @internal */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** @internal */
  protected engineReplaced(): void {
    if (!this.#attempt) this.#forgetQuestion();
  }

  /** @internal */
  protected content(): TemplateResult {
    if (!this.#making) void this.#make();
    const [attempt, t] = [this.#attempt, this.t];
    const words = QUIZ_WORDS[t.language];
    this.#focus.note(this.shadowRoot!);
    if (this.#mistake) {
      const source = this.#mistake.name === 'rules' ? this.rules : this.position;
      return errorNote(t, this.error!, source);
    }
    if (!attempt) return html`<p class="note making">${words.making}</p>`;
    const { stage } = attempt;
    const { byTouch } = this.#pointer;
    stage.presentation.isProjected = this.#isProjected;
    const surroundings = { t, match: stage.match, byTouch, canInspect: false, inspect() {} };
    const board = (this.#board = stage.start === undefined ? undefined : viewOf(stage, surroundings));
    const scene = { attempt, t, words, board, click: byTouch ? t.tap : t.click };
    return html`${keyed(attempt, this.#sheet.render(scene))}`;
  }

  /** Says whether it must be drawn again. */
  #measure(): boolean {
    const holder = this.shadowRoot!.querySelector<HTMLElement>('.holder');
    const measure = () => !!holder?.isConnected && this.#sheet.measure(holder);
    // Fitting changes sizes, which an observer must leave until it has finished.
    this.#size.watch(holder, () => requestAnimationFrame(() => measure() && this.requestUpdate()));
    return measure();
  }

  /** @internal */
  protected drawn(): void {
    const root = this.shadowRoot!;
    if (this.#measure()) return this.requestUpdate();
    if (this.#board) this.#sheet.drawn(this.#board, root);
    const stage = this.#attempt?.stage;
    this.#focus.restore(
      root,
      stage?.attention.term ?? 0,
      stage?.takesMove ? undefined : '.main, .choice, button.blank',
    );
    if (!this.#isNews) return;
    this.#isNews = false;
    this.dispatchChange();
  }
}
