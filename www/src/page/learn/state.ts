// Which screen of Learn is on show: the chapters, an endless puzzle or a day's puzzle.

import type { Keys } from '../../elements/link.ts';
import { stopPresenting } from '../presenting.ts';
import type { Page } from '../state.ts';
import { isDay, today } from './days.ts';
import { namesPuzzle, newSeed, type Puzzle, puzzleOf, puzzleOfDay } from './puzzle.ts';
import { ProgressRecord } from './record.ts';
import { Solving, wasAnswered } from './solving.ts';

export class Learn {
  readonly record: ProgressRecord;
  readonly solving: Solving;
  /** Absent on the screen of chapters. */
  puzzle?: Puzzle;
  day?: string;
  /** What a link had in place of a date. */
  mistypedDay?: string;
  readonly #page: Page;
  #lastEndless?: Puzzle;
  #isFocusDue = false;

  constructor(page: Page) {
    this.#page = page;
    this.record = new ProgressRecord(page);
    this.solving = new Solving(page);
    // A tab that was left open overnight has a new day.
    document.addEventListener('visibilitychange', () => page.view === 'learn' && page.redraw());
  }

  get keys(): Keys {
    return this.day ? { day: this.day } : { ...this.puzzle };
  }

  /** A chapter is shown on the board, but belongs to Learn. */
  get isInChapter(): boolean {
    const { view, lessons, contest } = this.#page;
    return view === 'play' && !!lessons.chapter && !lessons.isOffSlide && !contest.opened;
  }

  /** Called by the page, for an address or for `show`. */
  open(keys: Keys): void {
    const day = keys.day?.trim();
    this.day = day === undefined || isDay(day) ? day : today();
    this.mistypedDay = day && day !== 'today' && !isDay(day) ? day : undefined;
    this.record.imported = undefined;
    if (this.day) this.puzzle = puzzleOfDay(this.day);
    else if (namesPuzzle(keys)) this.puzzle = this.#lastEndless = puzzleOf(keys);
    else this.puzzle = undefined;
    if (this.puzzle) this.solving.put(this.puzzle, this.day);
    this.leaveChapter();
    // Back may lead here from a chapter that was being presented.
    if (this.#page.presenting) stopPresenting(this.#page);
  }

  /** The chapter's place is in the progress, and Board should lead to the board again. */
  leaveChapter(): void {
    const { lessons, boards } = this.#page;
    if (!lessons.chapter) return;
    lessons.open({});
    if (boards.isFromSlide) boards.resume(boards.latest, {});
  }

  /** Goes to a screen that Back returns from. */
  show(keys: Keys = {}): void {
    this.#page.showView('learn', keys);
    this.#isFocusDue = true;
    scrollTo(0, 0);
  }

  /** The puzzle that this tab last had, if it is unsolved, or another like it. */
  showEndless(): void {
    const last = this.#lastEndless;
    this.show(last && !wasAnswered(last) ? last : puzzleOf({ ...last, seed: newSeed() }));
  }

  /** Another puzzle. The focus stays where it is, so that a list can be gone through by keyboard. */
  vary(changes: Keys): void {
    this.#page.showView('learn', { ...this.puzzle, seed: newSeed(), ...changes });
  }

  /** Called after each drawing. What led to a new screen may be gone, and the focus must not go with it. */
  drawn(): void {
    if (!this.#isFocusDue) return;
    this.#isFocusDue = false;

    document.querySelector<HTMLElement>('.learn h2')?.focus({ preventScroll: true });
  }
}
