// One game of the position: all that its board is drawn from, and all that the board can do.

import type {
  BushView,
  CoinValue,
  DigraphView,
  Edit,
  Layout,
  ListedMoves,
  Message,
  MexView,
  PartView,
  PileGroup,
  PlaceView,
  Span,
  Square,
  Tabulation,
  TermSummary,
  Window,
  WorkingView,
} from '../engine/types.ts';
import { type Draft, moveText, type Preview } from './draft.ts';
import type { GameState } from './game.ts';
import { ListCells } from './list-cells.ts';

/** A part under the pointer. Without a slot, it stands for every part with that key. */
export interface Pointed {
  key: string;
  slot?: number;
}

/** A cell that the board should bring into view, and whether to zoom in on it. */
export interface Sought {
  cell: number;
  closely: boolean;
}

/** Rows and columns of coins, counted from 0. */
export interface Rectangle {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export type TermFacts = Layout & Omit<TermSummary, 'layout' | 'game' | 'rules'>;

const spanOf = ({ top, left, rows, columns }: Rectangle): Span => ({
  rows: { start: top, end: top + rows },
  columns: { start: left, end: left + columns },
});

export class Term {
  readonly index: number;
  readonly #state: GameState;
  summary: TermSummary;
  /** The selected pile or coin. */
  cell = 0;
  pointed?: Pointed;
  /** The part that the host has lit. */
  held?: { slot: number };
  sought?: Sought;
  /** The keys of the parts followed in the mex panel. Empty means the selected part. */
  trail: string[] = [];
  /** The first value that the mex panel lists. */
  mexFrom = 0n;
  readonly #listCells = new WeakMap<TermSummary, ListCells>();

  constructor(state: GameState, index: number, summary: TermSummary) {
    this.#state = state;
    this.index = index;
    this.summary = summary;
  }

  get facts(): TermFacts {
    const { layout, game: _game, rules: _rules, ...rest } = this.summary;
    return { ...layout, ...rest };
  }

  get isActive(): boolean {
    return this.#state.attention.term === this.index;
  }

  /** The selected slot. */
  get slot(): number {
    return this.slotOfCell(this.cell);
  }

  /** Whether all of this game is one list, which then needs no name as a part. */
  get isOneList(): boolean {
    const { hasLists, rows } = this.summary.layout;
    return hasLists && rows === 1;
  }

  get #lists(): ListCells | undefined {
    const { summary } = this;
    if (!summary.layout.hasLists) return undefined;
    const groupAt = (start: number) =>
      this.#state.ask((board) => board.window(this.index, { rows: { start, end: start + 1 } })).groups[0]!;
    if (!this.#listCells.has(summary))
      this.#listCells.set(summary, new ListCells(summary.layout.rows, groupAt));
    return this.#listCells.get(summary);
  }

  slotOfCell(cell: number): number {
    return this.#lists?.slotOf(cell) ?? Math.floor(cell / this.summary.layout.span);
  }

  cellOfSlot(slot: number): number {
    return this.#lists?.startOf(slot) ?? slot * this.summary.layout.span;
  }

  /** After a change of position, the selection stays on something that is there. */
  settle(): void {
    const { rows, width, span, noun } = this.summary.layout;
    const cell = Math.max(0, Math.min(this.cell, rows * width - 1));
    // The last cells of a part may hold its kind or its copies.
    const isHidden = noun === 'part' && cell % span >= this.summary.layout.columns;
    this.cell = this.#lists?.nearest(this.cell) ?? (isHidden ? cell - (cell % span) : cell);
  }

  /** The user's choice, of which the host will hear. */
  select(cell: number): void {
    this.#state.selection.choose(this, cell);
    this.restOn(cell);
    this.#state.notify();
  }

  /** A selection that the user did not make. */
  restOn(cell: number): void {
    this.#state.attention.term = this.index;
    this.cell = cell;
    this.follow([]);
  }

  follow(trail: string[]): void {
    this.trail = trail;
    this.mexFrom = 0n;
  }

  seek(cell: number, closely = false): void {
    this.sought = { cell, closely };
  }

  takeSought(): Sought | undefined {
    const { sought } = this;
    this.sought = undefined;
    return sought;
  }

  /** Lights a part everywhere that it is shown. */
  point(pointed: Pointed | undefined): void {
    if (this.pointed?.key === pointed?.key && this.pointed?.slot === pointed?.slot) return;
    this.pointed = pointed;
    this.#state.notify();
  }

  isLit(slot: number, key: string | undefined): boolean {
    const { pointed, held } = this;
    if (held?.slot === slot) return true;
    return !!pointed && (pointed.slot === undefined ? pointed.key === key : pointed.slot === slot);
  }

  /** The move that is being put together, if it is on this board. */
  get preview(): Preview | undefined {
    const { preview } = this.#state;
    return preview?.term === this.index ? preview : undefined;
  }

  /** The same, unless the pointer is only passing over it. It waits for Confirm. */
  get drafted(): Preview | undefined {
    return this.preview?.isPassing ? undefined : this.preview;
  }

  draft(draft: Draft | undefined): void {
    this.#state.attention.term = this.index;
    this.#state.draft(draft && this.#worded(draft));
  }

  #worded(draft: Draft): Pick<Preview, 'draft' | 'term' | 'text'> {
    const { prefix, layout } = this.summary;
    return { draft, term: this.index, text: moveText(draft, layout.width, prefix) };
  }

  /** Shows the legal move that a click would play, or with none takes it away. It never replaces a draft. */
  hover(draft: Draft | undefined): void {
    const state = this.#state;
    if (state.preview ? !state.preview.isPassing : !draft) return;
    state.draft(draft && { ...this.#worded(draft), isPassing: true });
    if (state.preview?.error) state.draft(undefined);
  }

  /** Plays a move that one gesture has settled. If the engine refuses it, that is shown and nothing changes. */
  play(draft: Draft): void {
    this.draft(draft);
    const error = this.preview?.error;
    if (!error) return this.#state.confirm();
    this.draft(undefined);
    this.#state.refuse(error);
  }

  edit(edit: Edit, continues = false): void {
    this.#state.change({ edit: { term: this.index, edit, continues } });
  }

  /** Names one of this board's fields: a pile's size, or a side of the grid. */
  field(name: number | string): string {
    return `${this.index}:${name}`;
  }

  type(name: number | string, text: string, edit: Edit): void {
    this.#state.type(this.field(name), text, (continues) => ({
      edit: { term: this.index, edit, continues },
    }));
  }

  /** A field's text, while the user is typing in it. */
  typedIn(name: number | string): string | undefined {
    const { typed } = this.#state;
    return typed?.field === this.field(name) ? typed.text : undefined;
  }

  isAtFault(name: number | string): boolean {
    return this.#state.fault?.field === this.field(name);
  }

  /** The move on show, drafted or winning, is marked in it. */
  #window(span: Span): Window {
    return this.#state.ask((board) => board.window(this.index, span, this.#state.marked));
  }

  piles(start: number, end: number): PileGroup[] {
    return this.#window({ rows: { start, end } }).groups;
  }

  group(slot: number): PileGroup | undefined {
    return this.piles(slot, slot + 1)[0];
  }

  places(start: bigint, end: bigint): PlaceView[] {
    return this.#window({ rows: { start, end } }).places;
  }

  coins(rectangle: Rectangle): Uint8Array {
    return this.#window(spanOf(rectangle)).coins;
  }

  /** Row by row. */
  coinValues(rectangle: Rectangle): CoinValue[] {
    return this.#window({ ...spanOf(rectangle), wantsValues: true }).values;
  }

  graph(): DigraphView {
    return this.#window({ rows: { start: 0, end: 0 } }).graph!;
  }

  bush(): BushView {
    return this.#window({ rows: { start: 0, end: 0 } }).bush!;
  }

  /** A chessboard's squares, row by row from the corner. Neither side may pass 64. */
  squares(columns: number, rows: number): Square[] {
    return this.#state.ask((board) => board.squares(this.index, columns, rows))?.squares ?? [];
  }

  /** The arithmetic behind the selected part's worth, where its game has some to show. */
  working(slot = this.slot): WorkingView | undefined {
    return this.#state.ask((board) => board.working(this.index, slot));
  }

  label(slot: number): Message | null {
    return this.#state.ask((board) => board.label(this.index, slot));
  }

  partIn(slot: number): PartView | undefined {
    return this.#state.ask((board) => board.partIn(this.index, slot));
  }

  slotOf(key: string): number | undefined {
    return this.#state.ask((board) => board.slotOf(this.index, key));
  }

  mex(key: string, count: number): MexView | undefined {
    return this.#state.ask((board) => board.mex(this.index, key, String(this.mexFrom), count));
  }

  /** The first legal moves of the part that holds a slot. With `judges`, each says whether it wins. */
  options(slot: number, { most = 100, judges = false } = {}): ListedMoves {
    return this.#state.ask((board) => board.movesOf(this.index, slot, most, judges));
  }

  /** The stretch of the game's table that holds the selected part. The caller releases it. */
  table(): Tabulation | undefined {
    return this.#state.ask((board) => board.tableAround(this.index, this.slot));
  }
}
