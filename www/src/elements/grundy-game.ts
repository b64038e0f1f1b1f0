// <grundy-game>: attributes in, `change` out.

import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Room } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import type { GrundyError } from '../engine/error.ts';
import { isEngineLoaded } from '../engine/load.ts';
import type { Analysis, Ending } from '../engine/types.ts';
import { framed } from '../figures/frame.ts';
import { FIGURES } from '../figures/index.ts';
import { boardCard } from '../panels/board-card.ts';
import { errorNote } from '../panels/error-note.ts';
import { PositionField } from '../panels/position-field.ts';
import { tabs } from '../panels/tabs.ts';
import { announcement, noVerdict, verdict } from '../panels/verdict.ts';
import { showDecidingBit } from '../panels/xor.ts';
import { TABS } from '../state/attention.ts';
import { GameState } from '../state/game.ts';
import { Match } from '../state/match.ts';
import { Requests } from '../state/requests.ts';
import { choice, type Settings } from '../state/settings.ts';
import { boardView, stillView, type View, viewOf } from '../state/view.ts';
import { EngineElement } from './base.ts';
import { onGameKey } from './keys.ts';
import { linkableKeys, playgroundLink } from './link.ts';
import { leaveSpaceToPage } from './space.ts';

const ATTRIBUTES = [
  'game',
  'rules',
  'ending',
  'position',
  'moves',
  'undone',
  'best',
  'hint',
  'mode',
  'opponent',
  'starts',
  'reveal',
  'panels',
  'panel',
  'playground',
  'figure',
  'controls',
  'step',
  'selected',
  'labels',
  'numbers',
  'to',
];

/** A live board with its verdict. docs/embedding.md describes the attributes. */
export class GrundyGame extends EngineElement {
  /** @internal */
  static override properties: PropertyDeclarations = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, { noAccessor: true }]),
  );

  readonly #state = new GameState(() => this.requestUpdate());
  readonly #match = new Match(this.#state, (work) => this.guarded(work));
  readonly #requests = new Requests(this.#state);
  readonly #field = new PositionField();
  #panels = 'rule';
  #playground = '';
  #selected = '';
  #view?: View;
  #room?: Room;
  #resizes?: ResizeObserver;
  #observed?: Element | null;
  #announced = 0;
  #focused?: Element | null;
  #usesKeyboard = false;
  #byTouch = matchMedia('(pointer: coarse)').matches;
  #seeksPanel = false;

  /** @internal */
  constructor() {
    super();
    this.addEventListener('keydown', (event) =>
      this.guarded(() => this.#view && !this.failure && onGameKey(this.#view, event)),
    );
    this.addEventListener('pointerover', ({ pointerType }) => {
      if (this.#byTouch === (pointerType === 'touch')) return;
      this.#byTouch = !this.#byTouch;
      this.requestUpdate();
    });
  }

  get game(): string {
    return this.#requests.get('game');
  }
  set game(game: string | null) {
    this.#requests.set('game', game);
  }

  /** A text of rules, which takes the place of `game`. */
  get rules(): string {
    return this.#requests.get('rules');
  }
  set rules(rules: string | null) {
    this.#requests.set('rules', rules);
  }

  /** With `misere`, the last move loses. */
  get ending(): Ending {
    return this.#requests.get('ending') === 'misere' ? 'misere' : 'normal';
  }
  set ending(ending: string | null) {
    this.#requests.set('ending', /^mis[eè]re$/i.test(String(ending).trim()) ? 'misere' : 'normal');
  }

  /** Where the game starts. The user's edits show here; their moves show in `moves`. */
  get position(): string {
    return this.#requests.get('position');
  }
  set position(position: string | null) {
    this.#requests.set('position', position);
  }

  get moves(): string {
    return this.#requests.get('moves');
  }
  set moves(moves: string | null) {
    this.#requests.set('moves', moves);
  }

  /** The moves that follow `moves`, and that Redo would play. */
  get undone(): string {
    return this.#requests.get('undone');
  }
  set undone(moves: string | null) {
    this.#requests.set('undone', moves);
  }

  /** The winning move to show, where there are several. It is empty for the first. */
  get best(): string {
    return this.#requests.best;
  }
  set best(move: string | null) {
    this.#requests.best = String(move ?? '').trim();
  }

  /** The hint that has been given in the position reached. It is empty for none. */
  get hint(): string {
    return this.#requests.hint;
  }
  set hint(hint: string | null) {
    this.#requests.hint = String(hint ?? '')
      .trim()
      .toLowerCase();
  }

  get mode(): Settings['mode'] {
    return this.#state.settings.mode;
  }
  set mode(mode: string | null) {
    this.#state.set('mode', choice('mode', mode));
  }

  get opponent(): Settings['opponent'] {
    return this.#state.settings.opponent;
  }
  set opponent(opponent: string | null) {
    this.#state.set('opponent', choice('opponent', opponent));
  }

  get starts(): Settings['starts'] {
    return this.#state.settings.starts;
  }
  set starts(starts: string | null) {
    this.#state.set('starts', choice('starts', starts));
  }

  get reveal(): Settings['reveal'] {
    return this.#state.settings.reveal;
  }
  set reveal(reveal: string | null) {
    // Even the same stage ends what a hint or the Play button was holding.
    this.#state.reveal.reset();
    this.#state.set('reveal', choice('reveal', reveal));
    this.requestUpdate();
  }

  /** What to show besides the board and the verdict, with spaces between. */
  get panels(): string {
    return this.#panels;
  }
  set panels(panels: string | null) {
    this.#panels = panels ?? 'rule';
    this.requestUpdate();
  }

  /** The open one of the tabbed panels. */
  get panel(): string {
    return this.#state.attention.tab;
  }
  set panel(panel: string | null) {
    this.#state.attention.tab = TABS.find((tab) => tab === panel) ?? 'why';
    this.requestUpdate();
  }

  /** The address of a full playground, to which the element then links. */
  get playground(): string {
    return this.#playground;
  }
  set playground(address: string | null) {
    this.#playground = address ?? '';
    this.requestUpdate();
  }

  /** One view, shown alone. It is empty for the whole layout. */
  get figure(): string {
    return this.#state.presentation.written.figure;
  }
  set figure(value: string | null) {
    this.#state.present('figure', value);
  }

  /** `all`, `direct` or `none`. */
  get controls(): string {
    return this.#state.presentation.written.controls || 'all';
  }
  set controls(value: string | null) {
    this.#state.present('controls', value);
  }

  /** `values` or `outcomes`. */
  get labels(): string {
    return this.#state.presentation.written.labels || 'values';
  }
  set labels(value: string | null) {
    this.#state.present('labels', value);
  }

  /** For `slots`: a bare set of numbers. */
  get numbers(): string {
    return this.#state.presentation.written.numbers;
  }
  set numbers(value: string | null) {
    this.#state.present('numbers', value);
  }

  /** For `fill`: the table's last size. */
  get to(): string {
    return this.#state.presentation.written.to;
  }
  set to(value: string | number | null) {
    this.#state.present('to', value);
  }

  /** The step on show, from 0. It can be set to `last`. */
  get step(): number {
    return this.#state.presentation.stepUpTo(this.steps);
  }
  set step(step: string | number | null) {
    this.#state.present('step', step);
  }

  /** The number of the figure's last step. */
  get steps(): number {
    const { figure } = this.#state.presentation;
    const view = figure && this.liveView(this.t);
    return (view && FIGURES[figure]?.lastStep(view)) ?? 0;
  }

  /** The selected part, from 1. Setting it lights that part. */
  get selected(): string {
    return this.#selected;
  }
  set selected(part: string | number | null) {
    this.#selected = String(part ?? '');
    this.requestUpdate();
  }

  /** @internal */
  linked(key: 'step' | 'selected'): string {
    return key === 'step' ? this.#state.presentation.written.step : this.#selected;
  }

  /** The current analysis, or `null` during an error, a search, and before the engine has started. */
  get analysis(): Analysis | null {
    return this.#isSound() ? (this.#state.ask((board) => board.analysis()) ?? null) : null;
  }

  /** The error on screen, if there is one. */
  get error(): GrundyError | null {
    if (this.failure) return this.failure;
    return (this.#isSound() ? this.#state.search.error : this.#state.fault?.error) ?? null;
  }

  /** How many piles or coins there are. Unlike `position`, it costs nothing to read. */
  get size(): number {
    this.#isSound();
    return this.#state.facts?.size ?? 0;
  }

  /**
   * What is on screen, for an export to be drawn from. There is none while the input has a mistake.
   * @internal
   */
  liveView(t: View['t']): View | undefined {
    return this.#isSound() ? stillView(this.#state, t) : undefined;
  }

  /** @internal */
  offerOtherGames(choose: () => void): void {
    this.#match.chooseGame = choose;
  }

  #isSound(): boolean {
    if (isEngineLoaded()) this.guarded(() => this.#requests.apply());
    return !!this.#state.facts && !this.#state.fault && !this.failure;
  }

  /** @internal */
  protected override firstUpdated(): void {
    leaveSpaceToPage(this.shadowRoot!);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#state.facts?.isPending) this.#state.solve();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
    this.#observed = undefined;
    this.#match.stop();
    this.#state.free();
  }

  /** @internal */
  protected override fail(thrown: unknown): void {
    this.#match.stop();
    super.fail(thrown);
  }

  /** @internal */
  protected engineReplaced(): void {
    const { fault } = this.#state;
    if (fault?.setup && fault.error.code === 'needs_full_script') this.#requests.repeat();
  }

  /** Says whether the board's room has changed. */
  #measure(): boolean {
    const board = this.#observed;
    if (!board) return false;
    const room = {
      width: board.clientWidth,
      height: board.clientHeight,
      em: parseFloat(getComputedStyle(board).fontSize),
    };
    const isSame = JSON.stringify(room) === JSON.stringify(this.#room);
    this.#room = room;
    return !isSame;
  }

  /** @internal */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** @internal */
  protected content(): TemplateResult {
    this.#view = undefined;
    this.#focused = this.shadowRoot?.activeElement;
    this.#usesKeyboard = !!this.#focused?.matches('button:focus-visible');
    this.#requests.apply();
    const [state, t] = [this.#state, this.t];
    const { facts, fault } = state;
    const asked = this.#panels.toLowerCase().split(/[\s,]+/);
    const shows = (panel: string) => asked.includes(panel) || asked.includes('all');
    const offered = TABS.filter(shows);
    const inspect: View['inspect'] = (term, cell) => {
      term.select(cell);
      if (shows('mex')) state.attention.tab = 'mex';
      this.#seeksPanel = shows('mex');
      state.announce();
    };
    const view =
      facts &&
      viewOf(state, { t, match: this.#match, byTouch: this.#byTouch, canInspect: shows('mex'), inspect });
    this.#view = view;
    const figure = state.presentation.figure && FIGURES[state.presentation.figure];
    if (view && figure) {
      if (this.#selected) view.term.cell = view.term.cellOfSlot(Number(this.#selected) - 1);
      return framed(view, figure, this.clientWidth, 15);
    }
    const hasField = shows('text') || fault?.field === 'position' || state.typed?.field === 'position';
    const errorInVerdict =
      fault && fault.field === undefined ? errorNote(t, fault.error, fault.setup?.rules) : undefined;

    return html`<div
      class="game ${view && offered.length > 0 ? 'explained' : ''} ${hasField ? '' : 'fieldless'}"
    >
      ${view && boardCard(view, this.#room, shows('rule'))}
      ${view && !fault ? verdict(view) : noVerdict(state, t, errorInVerdict)}
      ${hasField ? this.#field.render(state, t) : nothing} ${view && tabs(view, offered)} ${this.#linkOut()}
      <div class="spoken" role="status">${view && announcement(view)}</div>
    </div>`;
  }

  #linkOut(): unknown {
    const keys = this.#playground ? linkableKeys(this) : undefined;
    const link = keys && playgroundLink(this.#playground, { ...keys, lang: this.t.language });
    return (
      link &&
      html`<a class="out" part="link" href=${link} target="_blank" rel="noopener"
        >${this.t.openInPlayground}</a
      >`
    );
  }

  /** @internal */
  protected drawn(): void {
    const [root, view, state] = [this.shadowRoot!, this.#view, this.#state];
    const board = root.querySelector<HTMLElement>('.board');
    if (board !== this.#observed) {
      this.#resizes ??= new ResizeObserver(() => this.#measure() && this.requestUpdate());
      this.#resizes.disconnect();
      this.#observed = board;
      if (board) this.#resizes.observe(board);
      // The board is drawn once its room is known, and only then is there anything to announce.
      if (this.#measure()) return this.requestUpdate();
    }
    if (view && board?.firstElementChild) {
      const boards = root.querySelectorAll<HTMLElement>('.board');
      for (const term of state.terms) boardOf(term).drawn(boardView(view, term), boards[term.index]!);
      // A button that has done its job may vanish. The focus then goes back to the board.
      if (this.#focused?.isConnected === false && !root.activeElement) {
        const active = boards[view.term.index]!;
        const control = this.#usesKeyboard ? active.querySelector<HTMLElement>('[tabindex="0"]') : null;
        (control ?? active).focus({ preventScroll: true });
      }
    }
    if (this.#seeksPanel) root.querySelector('.panels')?.scrollIntoView({ block: 'nearest' });
    this.#seeksPanel = false;
    this.#match.sync();
    if (state.revision !== this.#announced) {
      this.#announced = state.revision;
      showDecidingBit(root);
      this.dispatchChange();
    }
  }
}
