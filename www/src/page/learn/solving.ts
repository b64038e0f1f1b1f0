// The quiz in which puzzles are solved. What is done on one lasts through Back and a reload.

import type { GrundyQuiz } from '../../elements/grundy-quiz.ts';
import { writeFragment } from '../../elements/link.ts';
import { putQuiz } from '../../quiz/keys.ts';
import { workFrom } from '../../quiz/work.ts';
import { digest } from '../digest.ts';
import { gameId } from '../games.ts';
import type { Page } from '../state.ts';
import { keptInTab } from '../storage.ts';
import { today } from './days.ts';
import type { Puzzle } from './puzzle.ts';

/** Where progress keeps the seeds of the puzzles like this one. */
export const seriesOf = (puzzle: Puzzle): string => `${gameId(puzzle)}/${puzzle.ask}/${puzzle.level}`;

const workKey = (puzzle: Puzzle) => `puzzle/${digest(writeFragment(puzzle))}`;

const keptWork = (puzzle: Puzzle) => workFrom(JSON.parse(keptInTab(workKey(puzzle)) ?? '{}'));

/** In this tab, whether or not it counted. */
export const wasAnswered = (puzzle: Puzzle): boolean => keptWork(puzzle).correct === true;

export class Solving {
  readonly quiz: GrundyQuiz = document.createElement('grundy-quiz');
  readonly #page: Page;
  #shown?: { puzzle: Puzzle; day?: string; openedOn: string };

  constructor(page: Page) {
    this.#page = page;
    for (const type of ['change', 'hint', 'answer']) this.quiz.addEventListener(type, () => this.#keep());
    this.quiz.addEventListener('answer', ({ detail }) => detail.correct && this.#count());
  }

  /** Whether it has the right answer on it now. */
  get isRight(): boolean {
    return this.quiz.work.correct === true;
  }

  /** A day's puzzle that was opened before midnight may be finished after it. */
  get countsForStreak(): boolean {
    const { day, openedOn } = this.#shown ?? {};
    return !!day && (day === openedOn || day === today());
  }

  isSolved(puzzle: Puzzle): boolean {
    return !!this.#page.learn.record.progress.puzzles[seriesOf(puzzle)]?.includes(puzzle.seed);
  }

  put(puzzle: Puzzle, day: string | undefined): void {
    const work = keptWork(puzzle);
    this.#shown = { puzzle, day, openedOn: today() };
    putQuiz(this.quiz, puzzle);
    this.quiz.work = work;
  }

  #keep(): void {
    if (this.#shown) keptInTab(workKey(this.#shown.puzzle), JSON.stringify(this.quiz.work));
    this.#page.redraw();
  }

  #count(): void {
    if (!this.#shown || this.quiz.work.shown) return;
    const { puzzle, day } = this.#shown;
    this.#page.learn.record.add({
      puzzles: { [seriesOf(puzzle)]: [puzzle.seed] },
      days: this.countsForStreak ? [day!] : [],
    });
  }
}
