// What was played or changed on a lesson's slides. It is a draft of its own, and leaves the lesson as it is.

import type { Keys } from '../../elements/link.ts';
import { isSameWork } from '../boards.ts';
import { checkedKeys, checkedValues } from '../drafts/checks.ts';
import type { Shelf } from '../drafts/shelf.ts';
import { figureKeys, withoutFigure } from '../figures/keys.ts';
import type { Page } from '../state.ts';
import { slideId } from './slide-id.ts';

type Boards = Record<string, Keys>;

export class SlideBoards {
  readonly #page: Page;
  readonly #shelf: Shelf<Boards>;
  #lessonId = '';
  #boards: Boards = {};
  /** The untouched slide as the element writes it, which may differ from its author. `next` awaits the element. */
  #untouched?: Keys | 'next';

  constructor(page: Page, show: (lessonId: string) => void) {
    this.#page = page;
    this.#shelf = page.drafts.shelf({
      name: 'slides',
      check: (boards) => checkedValues(boards, checkedKeys),
      summary: (boards) =>
        Object.values(boards)
          .map((keys) => keys.position)
          .join(' · '),
      show,
    });
  }

  open(lessonId: string): void {
    this.#lessonId = lessonId;
    this.#boards = this.#shelf.open(lessonId)?.value ?? {};
  }

  /** A lesson from a link gets an id of its own when it is first edited. */
  moveTo(lessonId: string): void {
    this.#shelf.edit(this.#lessonId, undefined);
    this.#lessonId = lessonId;
    this.#shelf.edit(lessonId, this.#value);
  }

  get #value(): Boards | undefined {
    return Object.keys(this.#boards).length > 0 ? this.#boards : undefined;
  }

  get #slideId(): string {
    const { current, slide } = this.#page.lessons;
    return slideId(current!, slide, 'board');
  }

  /** Whether the page's board is the current slide's. */
  get #isOnBoard(): boolean {
    const { boards, lessons } = this.#page;
    return boards.isFromSlide && !!lessons.currentSlide?.board;
  }

  /** Whether the board's position or moves are not the current slide's. */
  get isChanged(): boolean {
    const { currentSlide, coversBoard } = this.#page.lessons;
    if (!currentSlide || coversBoard) return false;
    return !this.#isOnBoard || !!this.#boards[this.#slideId];
  }

  /** Puts the current slide on the board, as it was left, in the slide's own figure. */
  put(more: Keys): void {
    const board = this.#page.lessons.currentSlide?.board;
    if (!board) return;
    const played = this.#boards[this.#slideId];
    this.#untouched = played ? undefined : 'next';
    this.#page.boards.show({ ...(played ?? board), ...figureKeys(board), ...more }, 'slide');
  }

  forgetUntouched(): void {
    this.#untouched = undefined;
  }

  /** Keeps the board with its slide. Says whether there is a slide to keep it with. */
  keep(keys: Keys): boolean {
    const { currentSlide: slide, isOffSlide } = this.#page.lessons;
    // The board of an earlier slide lies unseen under one that has none.
    if (!slide?.board) return !!slide && !isOffSlide;
    if (this.#untouched === 'next') this.#untouched = keys;
    const isUntouched = isSameWork(keys, this.#untouched ?? slide.board);
    this.#set(isUntouched ? undefined : withoutFigure(keys));
    this.#shelf.edit(this.#lessonId, this.#value);
    return true;
  }

  #set(keys: Keys | undefined): void {
    const id = this.#slideId;
    const { [id]: _, ...others } = this.#boards;
    this.#boards = keys ? { ...this.#boards, [id]: keys } : others;
  }

  /** What was done on the current slide's board is moving into a slide, so it needs no undo. */
  take(): void {
    if (!this.#isOnBoard) return;
    this.#set(undefined);
    this.#shelf.edit(this.#lessonId, this.#value);
  }

  reset(): void {
    if (!this.#isOnBoard) return;
    this.#set(undefined);
    this.#shelf.replace(this.#lessonId, this.#value, { edited: true, action: 'slideReset' });
  }

  resetAll(): void {
    this.#boards = {};
    this.#shelf.replace(this.#lessonId, undefined, { action: 'lessonAfresh' });
  }
}
