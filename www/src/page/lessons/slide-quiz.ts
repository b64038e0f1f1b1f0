// The question of the slide on show, and the keeping of what is done on it.

import type { GrundyQuiz } from '../../elements/grundy-quiz.ts';
import type { Keys } from '../../elements/link.ts';
import type { AnswerDetail } from '../../elements/quiz-events.ts';
import { putQuiz } from '../../quiz/keys.ts';
import { noWork, type QuizWork, workFrom } from '../../quiz/work.ts';
import { setIfChanged } from '../elements.ts';
import { answersOwner } from '../homework/hooks.ts';
import type { Page } from '../state.ts';

/** A class must not see the lecturer's own answers, nor the next class this one's. So none of this is stored. */
interface Presented {
  work?: QuizWork;
  /** Present while the clicker has the answer on show. */
  unrevealed?: QuizWork;
}

export class SlideQuiz {
  readonly #page: Page;
  readonly #presented = new Map<string, Presented>();
  /** A clicker that goes back finds a question as it would have left it. */
  arrivesRevealed = false;
  #shown?: { id: string; element: GrundyQuiz; presented?: Presented };

  constructor(page: Page) {
    this.#page = page;
  }

  /** Each slide gets an element of its own, so that a late event cannot be taken for another slide's. */
  elementFor(keys: Keys): GrundyQuiz {
    const { lessons, presenting, language, theme } = this.#page;
    const id = JSON.stringify([lessons.sheetId, lessons.slide, keys, presenting]);
    if (!presenting) this.#presented.clear();
    if (id !== this.#shown?.id || !this.#shown.element.isConnected) this.#make(id, keys);
    const { element } = this.#shown!;
    setIfChanged(element, { lang: language, theme });
    return element;
  }

  #make(id: string, keys: Keys): void {
    const { lessons, presenting } = this.#page;
    const { slide: index, sheetId: sheet } = lessons;
    const element = document.createElement('grundy-quiz');
    // A student's homework is kept, and keeps its secrets, on a full screen too.
    const presented: Presented | undefined =
      presenting && !answersOwner(this.#page) ? { work: this.#presented.get(id)?.work } : undefined;
    if (presented) this.#presented.set(id, presented);
    putQuiz(element, keys);
    element.project(presenting);
    const kept = workFrom((presented ?? lessons.answers[index])?.work);
    // An answer that was copied from a hint can be earned on a later visit.
    element.work = kept.shown && kept.correct ? undefined : kept;
    if (presented && this.arrivesRevealed && !kept.correct) {
      presented.unrevealed = kept;
      element.addEventListener('change', () => element.advance(), { once: true });
    }
    this.arrivesRevealed = false;
    const keep = (given?: AnswerDetail) => {
      if (element !== this.#shown?.element || index !== lessons.slide || sheet !== lessons.sheetId) return;
      const { work } = element;
      if (presented) presented.work = work;
      else this.#store(work, given);
    };
    element.addEventListener('answer', ({ detail }) => keep(detail));
    for (const type of ['hint', 'change']) element.addEventListener(type, () => keep());
    this.#shown = { id, element, presented };
  }

  #store(work: QuizWork, given: AnswerDetail | undefined): void {
    const { lessons } = this.#page;
    const kept = lessons.answers[lessons.slide];
    if (!kept || (!given && JSON.stringify(work) === JSON.stringify(kept.work ?? noWork()))) return;
    const correct = given ? given.correct && !work.shown : kept.correct;
    lessons.keepAnswer({ ...kept, ...given, correct, tries: work.tries, hints: work.hints, work });
  }

  /** The element is made again, from what is kept. */
  forget(): void {
    this.#shown = undefined;
  }

  /** A clicker's step. Says whether there was one. */
  step(by: 1 | -1): boolean {
    const { element, presented } = this.#shown ?? {};
    if (!element?.isConnected || !presented) return false;
    if (by > 0) {
      const { work } = element;
      const isRevealed = element.advance();
      if (isRevealed) presented.unrevealed ??= work;
      return isRevealed;
    }
    if (!presented.unrevealed) return false;
    presented.work = presented.unrevealed;
    this.forget();
    this.#page.redraw();
    return true;
  }
}
