// The selected part, by the name that an author gives it: `2`, `r2c3`, a vertex, or in a sum `2/1`.

import { range } from '../numbers.ts';
import type { GameState } from './game.ts';
import type { Term } from './term.ts';

/** A coin goes by its place and a token by its vertex, as they do on the board. */
function ownName(term: Term, slot: number): string | undefined {
  const { board, rows, width, span } = term.facts;
  if (slot * span >= rows * width) return undefined;
  if (board === 'grid') return `r${Math.floor(slot / width) + 1}c${(slot % width) + 1}`;
  const args = board === 'row' || board === 'graph' ? term.label(slot)?.args : undefined;
  return String(args?.place ?? args?.vertex ?? slot + 1);
}

function slotNamed(term: Term, name: string): number | undefined {
  const { board, rows, width } = term.facts;
  if (board === 'graph') return range(rows).find((slot) => ownName(term, slot) === name);
  const [, row, column] = /^(?:r([1-9]\d*)c)?([1-9]\d*)$/i.exec(name) ?? [];
  if (!column) return undefined;
  const slot = board === 'row' ? term.slotOf(column) : (Number(row ?? 1) - 1) * width + Number(column) - 1;
  return slot !== undefined && ownName(term, slot) === name.toLowerCase() ? slot : undefined;
}

export class Selection {
  readonly #state: GameState;
  /** What the host has set. That part is lit until the user selects another. */
  #asked = '';
  /** Whether that has yet to be looked for in this position. */
  #isNew = false;
  #isUsers = false;
  /** What was selected before the user's last choice, until the host has heard of it. */
  #earlier?: string;
  /** Whether what the host has set names no part. */
  isMissing = false;

  constructor(state: GameState) {
    this.#state = state;
  }

  get text(): string {
    return this.#asked || (this.#isUsers && this.nameOf(this.#state.term)) || '';
  }

  get lit(): string {
    return this.#asked;
  }

  nameOf(term: Term): string | undefined {
    const own = ownName(term, term.slot);
    return own && this.#state.facts!.isSum ? `${term.index + 1}/${own}` : own;
  }

  ask(text: string): void {
    if (text === this.#asked && !this.#isUsers) return;
    [this.#asked, this.#isNew, this.#isUsers] = [text, true, false];
    this.#state.announce();
  }

  /** The user is about to select a cell. */
  choose(term: Term, cell: number): void {
    const isLit = term.held?.slot === term.slotOfCell(cell);
    if (isLit) return;
    this.#earlier ??= this.text;
    this.#putOut();
    [this.#asked, this.#isUsers] = ['', true];
  }

  /** The user's new selection, once. */
  takeChoice(): string | undefined {
    const earlier = this.#earlier;
    this.#earlier = undefined;
    return earlier === undefined || earlier === this.text ? undefined : this.text;
  }

  /** Another position is being set up. What the host has selected must be there too. */
  restart(): void {
    this.#isNew ||= !!this.#asked;
    this.#isUsers = false;
  }

  /** After a move or an edit, a part that has gone is nobody's mistake. */
  follow(): void {
    if (this.#asked && !this.#isNew && !this.#light()) this.#asked = '';
  }

  apply(): void {
    const state = this.#state;
    if (!this.#isNew || !state.facts) return;
    this.#isNew = false;
    for (const term of state.terms) term.restOn(term.summary.firstCell);
    state.attention.term = 0;
    const term = this.#light();
    this.isMissing = !term && !!this.#asked;
    term?.restOn(term.cellOfSlot(term.held!.slot));
    term?.seek(term.cell);
  }

  #putOut(): void {
    this.isMissing = false;
    for (const term of this.#state.terms) term.held = undefined;
  }

  #light(): Term | undefined {
    const { terms, facts } = this.#state;
    this.#putOut();
    const [, index = '1', name = ''] = facts!.isSum
      ? (/^(\d+)\/(.+)/.exec(this.#asked) ?? [])
      : ['', '1', this.#asked];
    const term = terms[Number(index) - 1];
    const slot = term && name ? slotNamed(term, name) : undefined;
    if (!term || slot === undefined) return undefined;
    term.held = { slot };
    return term;
  }
}
