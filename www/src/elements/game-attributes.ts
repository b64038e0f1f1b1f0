// The attributes of <grundy-game>, each of which is also a property.

import type { PropertyDeclarations } from 'lit';
import type { Ending } from '../engine/types.ts';
import { TABS } from '../state/attention.ts';
import { GameState } from '../state/game.ts';
import { Requests } from '../state/requests.ts';
import { choice, type Settings } from '../state/settings.ts';
import { trimmed } from '../text.ts';
import { EngineElement } from './base.ts';

const ATTRIBUTES = [
  'game',
  'rules',
  'ending',
  'position',
  'layout',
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

export abstract class GameAttributes extends EngineElement {
  /** @internal */
  static override properties: PropertyDeclarations = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, { noAccessor: true }]),
  );

  /** @internal */
  protected readonly state = new GameState(() => this.requestUpdate());
  /** @internal */
  protected readonly requests = new Requests(this.state);
  #panels = 'rule';
  #playground = '';

  /**
   * Starts a figure that is waiting to be seen, since somebody wants its answers now.
   * @internal
   */
  protected abstract wake(): void;

  #read(name: Parameters<Requests['get']>[0]): string {
    this.wake();
    return this.requests.get(name);
  }

  get game(): string {
    return this.#read('game');
  }
  set game(game: string | null) {
    this.requests.set('game', game);
  }

  /** A text of rules, which takes the place of `game`. */
  get rules(): string {
    return this.#read('rules');
  }
  set rules(rules: string | null) {
    this.requests.set('rules', rules);
  }

  /** With `misere`, the last move loses. */
  get ending(): Ending {
    return this.#read('ending') === 'misere' ? 'misere' : 'normal';
  }
  set ending(ending: string | null) {
    this.requests.set('ending', /^mis[eè]re$/i.test(String(ending).trim()) ? 'misere' : 'normal');
  }

  /** Where the game starts. The user's edits show here; their moves show in `moves`. */
  get position(): string {
    return this.#read('position');
  }
  set position(position: string | null) {
    this.requests.set('position', position);
  }

  /** Where a drawing's vertices are, as in `a:10,40 b:55,20`. It is empty while they are placed automatically. */
  get layout(): string {
    return this.requests.layout;
  }
  set layout(layout: string | null) {
    this.requests.setExtra('layout', trimmed(layout));
  }

  get moves(): string {
    return this.#read('moves');
  }
  set moves(moves: string | null) {
    this.requests.set('moves', moves);
  }

  /** The moves that follow `moves`, and that Redo would play. */
  get undone(): string {
    return this.#read('undone');
  }
  set undone(moves: string | null) {
    this.requests.set('undone', moves);
  }

  /** The winning move to show, where there are several. It is empty for the first. */
  get best(): string {
    return this.requests.best;
  }
  set best(move: string | null) {
    this.requests.setExtra('best', trimmed(move));
  }

  /** The hint that has been given in the position reached. It is empty for none. */
  get hint(): string {
    return this.requests.hint;
  }
  set hint(hint: string | null) {
    this.requests.setExtra('hint', trimmed(hint).toLowerCase());
  }

  get mode(): Settings['mode'] {
    return this.state.settings.mode;
  }
  set mode(mode: string | null) {
    this.state.set('mode', choice('mode', mode));
  }

  get opponent(): Settings['opponent'] {
    return this.state.settings.opponent;
  }
  set opponent(opponent: string | null) {
    this.state.set('opponent', choice('opponent', opponent));
  }

  get starts(): Settings['starts'] {
    return this.state.settings.starts;
  }
  set starts(starts: string | null) {
    this.state.set('starts', choice('starts', starts));
  }

  get reveal(): Settings['reveal'] {
    return this.state.settings.reveal;
  }
  set reveal(reveal: string | null) {
    // Even the same stage ends what a hint or the Play button was holding.
    this.state.reveal.reset();
    const stage = choice('reveal', reveal);
    this.state.set('reveal', stage);
    this.state.present('reveal', String(reveal).trim().toLowerCase() === stage ? '' : reveal);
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
    return this.state.attention.tab;
  }
  set panel(panel: string | null) {
    this.state.attention.tab = TABS.find((tab) => tab === panel) ?? 'why';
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
    return this.state.presentation.written.figure;
  }
  set figure(value: string | null) {
    this.state.present('figure', value);
  }

  /** `all`, `direct` or `none`. */
  get controls(): string {
    return this.state.presentation.written.controls || 'all';
  }
  set controls(value: string | null) {
    this.state.present('controls', value);
  }

  /** `values` or `outcomes`. */
  get labels(): string {
    return this.state.presentation.written.labels || 'values';
  }
  set labels(value: string | null) {
    this.state.present('labels', value);
  }

  /** For `slots`: a bare set of numbers. */
  get numbers(): string {
    return this.state.presentation.written.numbers;
  }
  set numbers(value: string | null) {
    this.state.present('numbers', value);
  }

  /** For `fill`: the table's last size. */
  get to(): string {
    return this.state.presentation.written.to;
  }
  set to(value: string | number | null) {
    this.state.present('to', value);
  }

  /** The selected part, from 1. Setting it lights that part, and an empty one lights none. */
  get selected(): string {
    return this.state.selection.text;
  }
  set selected(part: string | number | null) {
    this.state.selection.ask(trimmed(part));
  }

  /**
   * A link holds the user's own selection only where a figure depends on it.
   * @internal
   */
  linked(key: 'step' | 'selected'): string {
    const { presentation, selection } = this.state;
    if (key === 'step') return presentation.written.step;
    return presentation.isFigure ? selection.text : selection.lit;
  }
}
