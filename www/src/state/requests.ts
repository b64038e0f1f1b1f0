// What a host has set and the engine has yet to read. Several settings in a row make one update.

import { gameOf, type Setup } from '../engine/session.ts';
import { HINTS } from './disclosure.ts';
import type { GameState } from './game.ts';

type Name = keyof Setup;
type Extras = Partial<Record<'best' | 'hint' | 'layout', string>>;

export class Requests {
  readonly #state: GameState;
  /** `null` is an attribute that was removed. */
  #pending?: Partial<Record<Name, string | null>> = {};
  /** The version at which the position was only the game's first example. */
  #versionOfDefault?: number;
  /** These belong to the position reached, so they are applied after it. */
  #extras: Extras = {};
  #lastExtras: Extras = {};
  /** A long position is slow to write, and is read several times for each change. */
  #start?: { version: number; text: string };

  constructor(state: GameState) {
    this.#state = state;
  }

  set(name: Name, value: string | null | undefined): void {
    this.#pending = {
      ...this.#pending,
      [name]: value === null || value === undefined ? null : String(value),
    };
    this.#state.notify();
  }

  get(name: Name): string {
    const pending = this.#pending ?? {};
    if (name in pending) return pending[name] ?? '';
    if (name === 'rules' && 'game' in pending && pending.game && pending.game !== 'rules') return '';
    const restarts = this.#restarts;
    if ((name === 'moves' && restarts) || (name === 'undone' && (restarts || 'moves' in pending))) return '';
    return this.#current(name);
  }

  get #restarts(): boolean {
    return ['game', 'rules', 'position'].some((name) => name in (this.#pending ?? {}));
  }

  /** Has what was asked for read once more. */
  repeat(): void {
    this.#pending ??= {};
    this.#extras = { ...this.#lastExtras };
  }

  setExtra(name: keyof Extras, value: string): void {
    this.#extras[name] = this.#lastExtras[name] = value;
    this.#state.notify();
  }

  get best(): string {
    return this.#extras.best ?? (this.#pending ? '' : this.#state.best.chosen);
  }

  get hint(): string {
    const { hint } = this.#state.reveal;
    return this.#extras.hint ?? (this.#pending || hint === 'none' ? '' : hint);
  }

  get layout(): string {
    return this.#extras.layout ?? (this.#restarts ? '' : this.#state.arrangements.text);
  }

  #current(name: Name): string {
    const state = this.#state;
    if (state.fault?.setup) return state.fault.setup[name];
    if (name === 'game' || name === 'rules' || name === 'ending')
      return state.facts ? gameOf(state.facts)[name] : { game: 'nim', rules: '', ending: 'normal' }[name];
    if (!state.facts) return '';
    if (name !== 'position') return state.ask((board) => board.text(name));
    if (this.#start?.version !== state.version)
      this.#start = { version: state.version, text: state.ask((board) => board.text('start')) };
    return this.#start.text;
  }

  apply(): void {
    const { best, hint, layout = this.#restarts ? '' : undefined } = this.#extras;
    this.#extras = {};
    this.#loadPending();
    if (layout !== undefined) this.#state.arrangements.ask(layout);
    this.#state.selection.apply();
    if (best !== undefined) this.#state.best.choose(best);
    if (hint !== undefined) this.#state.reveal.giveHint(HINTS.find((known) => known === hint) ?? 'none');
  }

  #loadPending(): void {
    const [state, pending] = [this.#state, this.#pending];
    if (!pending) return;
    const isDefault = this.#versionOfDefault === state.version || (!state.facts && !state.fault);
    const inherited = 'position' in pending || isDefault ? undefined : this.#current('position');
    const position = pending.position ?? inherited;
    const [game, rules] = [this.get('game') || 'nim', this.get('rules')];
    const setup = {
      game: game === 'rules' ? 'nim' : game,
      rules,
      ending: this.get('ending'),
      moves: this.get('moves'),
      undone: this.get('undone'),
    };
    const hadFault = !!state.fault;
    this.#pending = undefined;
    state.load({ ...setup, position });
    // The old game's position need not suit the new game, and nobody asked for it there.
    const usesDefault =
      position === undefined || (inherited !== undefined && !hadFault && state.fault?.field === 'position');
    if (usesDefault && position !== undefined) state.load(setup);
    this.#versionOfDefault = usesDefault ? state.version : undefined;
  }
}
