// <grundy-game>: attributes in, events out.

import { html, nothing, type TemplateResult } from 'lit';
import type { Analysis } from '../api.ts';
import { boardOf } from '../boards/index.ts';
import type { GrundyError } from '../engine/error.ts';
import { isEngineLoaded } from '../engine/load.ts';
import { Frame } from '../figures/frame.ts';
import { attributeError } from '../figures/mistakes.ts';
import { Steps } from '../figures/steps.ts';
import { errorNote } from '../panels/error-note.ts';
import { describePanels } from '../panels/still.ts';
import { showDecidingBit } from '../panels/xor.ts';
import { Match } from '../state/match.ts';
import type { Reveal } from '../state/reveal.ts';
import { boardView, stillView, type View, viewOf } from '../state/view.ts';
import { type Listening, takeEvents } from './events.ts';
import { Focus } from './focus.ts';
import { GameAttributes } from './game-attributes.ts';
import { onGameKey } from './keys.ts';
import { linkableKeys, playgroundLink } from './link.ts';
import { placeholder, whenNear, whenPrinting } from './nearness.ts';
import { leaveSpaceToPage } from './space.ts';
import { PointerWatcher, SizeWatcher } from './watchers.ts';
import { panelsIn, WholeGame } from './whole-game.ts';

/** A live board with its verdict, or one view of it as a figure. docs/elements.md describes the attributes. */
export class GrundyGame extends GameAttributes {
  declare addEventListener: Listening<GrundyGame, AddEventListenerOptions>;
  declare removeEventListener: Listening<GrundyGame, EventListenerOptions>;

  readonly #match = new Match(this.state, (work) => this.guarded(work));
  readonly #whole = new WholeGame(this.state);
  readonly #frame = new Frame();
  readonly #focus = new Focus();
  readonly #pointer = new PointerWatcher(this);
  readonly #size = new SizeWatcher();
  #view?: View;
  #announced = 0;
  #seeksPanel = false;
  #isAwake = false;
  #isInFirstUpdate = false;

  /** @internal */
  constructor() {
    super();
    this.addEventListener('keydown', (event) =>
      this.guarded(() => this.#view && !this.failure && onGameKey(this.#view, event)),
    );
  }

  /** The figure's step on show, from 0. It can be set to `last`. */
  get step(): number {
    return this.#steps()?.step ?? 0;
  }
  set step(step: string | number | null) {
    this.state.present('step', step);
  }

  /** The number of the figure's last step. */
  get steps(): number {
    return this.#steps()?.last ?? 0;
  }

  #steps(): Steps | undefined {
    return this.#isSound() ? Steps.of(stillView(this.state, this.t)) : undefined;
  }

  /** The current analysis, or `null` during an error, a search, and before the engine has started. */
  get analysis(): Analysis | null {
    return this.#isSound() ? (this.state.ask((board) => board.analysis()) ?? null) : null;
  }

  /** The error on screen, if there is one. */
  get error(): GrundyError | null {
    const isSound = this.#isSound();
    const { search, fault } = this.state;
    return this.failure ?? (isSound ? search.error : (this.#mistake() ?? fault?.error)) ?? null;
  }

  /** How many piles or coins there are. Unlike `position`, it costs nothing to read. */
  get size(): number {
    this.#isSound();
    return this.state.facts?.size ?? 0;
  }

  /**
   * What is on screen, for an export to be drawn from. There is none while the input has a mistake.
   * @internal
   */
  liveView(t: View['t']): View | undefined {
    return this.#isSound() ? stillView(this.state, t) : undefined;
  }

  /** @internal */
  get revealing(): Reveal {
    return this.state.reveal;
  }

  /** @internal */
  project(isProjected: boolean): void {
    this.state.presentation.isProjected = isProjected;
    this.requestUpdate();
  }

  /** @internal */
  offerOtherGames(choose: () => void): void {
    this.#match.chooseGame = choose;
  }

  #mistake(): GrundyError | undefined {
    return isEngineLoaded() ? attributeError(this.state, this.t) : undefined;
  }

  /** Catches up with what the host has set, and says whether that makes a position. */
  #isSound(): boolean {
    this.wake();
    if (this.#isAsleep) return false;
    if (isEngineLoaded()) this.guarded(() => this.requests.apply());
    return !!this.state.facts && !this.state.fault && !this.failure && !this.#mistake();
  }

  get #isAsleep(): boolean {
    return !this.#isAwake && this.state.presentation.isFigure;
  }

  /** @internal */
  protected wake(): void {
    if (!this.#isAsleep || this.#isInFirstUpdate) return;
    this.#isAwake = true;
    if (isEngineLoaded()) this.guarded(() => this.requests.apply());
    this.requestUpdate();
  }

  #drawForPrint(): void {
    if (!this.state.presentation.isFigure) return;
    this.wake();
    this.guarded(() => this.state.facts?.isSolved || this.state.solveAtOnce());
    this.drawAtOnce();
  }

  /**
   * Lit reads every property in its first update, and that is no reason to wake.
   * @internal
   */
  protected override performUpdate(): void {
    this.#isInFirstUpdate = !this.hasUpdated;
    super.performUpdate();
    this.#isInFirstUpdate = false;
  }

  /** @internal */
  protected override firstUpdated(): void {
    leaveSpaceToPage(this.shadowRoot!);
    // A field has a `select` event of its own.
    this.shadowRoot!.addEventListener('select', (event) => event.stopPropagation());
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const onNear = () => {
      this.wake();
      this.#isAwake = true;
    };
    this.guarded(() => {
      if (!this.#isAwake) whenNear(this, onNear, this.untilRemoved);
      whenPrinting(() => this.#drawForPrint(), this.untilRemoved);
    });
    if (this.state.facts?.isPending) this.state.solve();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#size.stop();
    this.#match.stop();
    this.state.free();
  }

  /** @internal */
  protected override fail(thrown: unknown): void {
    this.#match.stop();
    super.fail(thrown);
  }

  /** @internal */
  protected engineReplaced(): void {
    const { fault } = this.state;
    if (fault?.setup && fault.error.code === 'needs_full_script') this.requests.repeat();
  }

  /** @internal */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** @internal */
  protected override waiting(): TemplateResult {
    const { presentation, settings } = this.state;
    return presentation.isFigure ? placeholder(presentation, settings.mode) : super.waiting();
  }

  #newView(): View {
    const { state, t } = this;
    const canInspect = state.presentation.isWhole && panelsIn(this.panels)('mex');
    const inspect: View['inspect'] = (term, cell) => {
      term.select(cell);
      if (canInspect) state.attention.tab = 'mex';
      this.#seeksPanel = canInspect;
      state.announce();
    };
    const { byTouch } = this.#pointer;
    return viewOf(state, { t, match: this.#match, byTouch, canInspect, inspect });
  }

  /** @internal */
  protected content(): TemplateResult {
    this.#view = undefined;
    if (this.#isAsleep) return this.waiting();
    this.#isAwake = true;
    this.#focus.note(this.shadowRoot!);
    this.requests.apply();
    const { state, t } = this;
    const { facts, fault, presentation } = state;
    const mistake = this.#mistake();
    if (presentation.isFigure) {
      // What a reader types on the board is mended on the board.
      const error = mistake ?? (fault?.setup || !fault?.field ? fault?.error : undefined);
      if (error)
        return errorNote(t, error, mistake ? undefined : fault?.setup?.rules || fault?.setup?.position);
      return this.#frame.render((this.#view = this.#newView()));
    }
    this.#view = facts && this.#newView();
    return html`${mistake && errorNote(t, mistake)}${this.#whole.render(this.#view, t, this.panels, this.#linkOut())}`;
  }

  #linkOut(): unknown {
    const keys = this.playground && this.controls !== 'none' ? linkableKeys(this) : undefined;
    const link = keys && playgroundLink(this.playground, { ...keys, lang: this.t.language });
    if (!link) return nothing;
    return html`<a class="out" part="link" href=${link} target="_blank" rel="noopener"
      >${this.t.openInPlayground}</a
    >`;
  }

  /** Says whether it must be drawn again. A figure's content decides its size, so that is measured every time. */
  #measure(): boolean {
    const { isFigure } = this.state.presentation;
    const measured = this.shadowRoot!.querySelector<HTMLElement>(isFigure ? '.holder' : '.board');
    const measure = () => !!measured && (isFigure ? this.#frame : this.#whole).measure(measured);
    const redraw = () => measure() && this.requestUpdate();
    // Fitting a figure changes sizes, which an observer must leave until it has finished.
    const isNew = this.#size.watch(measured, isFigure ? () => requestAnimationFrame(redraw) : redraw);
    return (isNew || isFigure) && measure();
  }

  #boardsDrawn(view: View): void {
    const boards = this.shadowRoot!.querySelectorAll<HTMLElement>('.board');
    if (!boards[0]?.firstElementChild) return;
    for (const term of view.state.terms) {
      const board = boards[term.index]!;
      const isPicture = view.state.presentation.isFigure && this.#frame.boards.drawn(term, board);
      if (!isPicture) boardOf(term).drawn(boardView(view, term), board);
      // A board that draws its position as one thing is lit as a whole.
      board.toggleAttribute('data-lit', !!term.held && term.facts.board === 'chocolate');
    }
  }

  /** @internal */
  protected drawn(): void {
    const [root, view, state] = [this.shadowRoot!, this.#view, this.state];
    if (this.#isAsleep) return;
    // The board is drawn once its room is known, and only then is there anything to announce.
    if (this.#measure()) return this.requestUpdate();
    if (view) this.#boardsDrawn(view);
    this.#focus.restore(root, state.attention.term);
    describePanels(root);
    if (this.#seeksPanel) root.querySelector('.panels')?.scrollIntoView({ block: 'nearest' });
    this.#seeksPanel = false;
    this.#match.sync();
    const events = view ? takeEvents(view) : [];
    const selects = state.presentation.isFigure && events[0]?.type === 'select';
    const hasChanged = selects || state.revision !== this.#announced;
    this.#announced = state.revision;
    if (hasChanged) showDecidingBit(root);
    for (const event of events) this.dispatchEvent(event);
    if (hasChanged) this.dispatchChange();
  }
}
