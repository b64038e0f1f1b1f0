// What one person has answered in one lesson. It is a draft of its own, which opening a link does not reset.

import { checkedValues, isRecord } from '../drafts/checks.ts';
import type { Shelf } from '../drafts/shelf.ts';
import type { Page } from '../state.ts';
import type { Lesson } from './lesson.ts';
import { slideId } from './slide-id.ts';

export interface Answer {
  /** The latest, as text. It is empty until there is one. */
  answer: string;
  /** One that a hint had shown is not. */
  correct: boolean;
  /** How many answers were given, the latest included. */
  tries: number;
  hints: number;
  /** The element's own record of what is on it. */
  work?: unknown;
}

type Sheet = Record<string, Answer>;

const UNANSWERED: Answer = { answer: '', correct: false, tries: 0, hints: 0 };

function checkedAnswer(value: unknown): Answer {
  const { answer, correct, tries, hints, work } = isRecord(value) ? value : ({} as Record<string, unknown>);
  if (typeof answer !== 'string' || typeof tries !== 'number' || typeof hints !== 'number')
    throw new TypeError('not an answer');
  return { answer, correct: correct === true, tries, hints, work };
}

/** A student's answers outlast a mended caption, which gives the lesson another link. */
export const sheetId = (lessonId: string, owner: string): string => (owner ? `student-${owner}` : lessonId);

export class Answers {
  readonly #shelf: Shelf<Sheet>;

  constructor(page: Page, show: (lessonId: string) => void) {
    this.#shelf = page.drafts.shelf({
      name: 'answers',
      check: (sheet) => checkedValues(sheet, checkedAnswer),
      summary: (sheet) =>
        Object.values(sheet)
          .map(({ answer }) => answer)
          .join(' · '),
      show,
      changedElsewhere: page.redraw,
    });
  }

  /** One for each slide, and `undefined` where that is no question. */
  of(id: string, lesson: Lesson): (Answer | undefined)[] {
    const sheet = this.#shelf.peek(id)?.value ?? {};
    return lesson.slides.map(
      ({ question }, index) => question && (sheet[slideId(lesson, index, 'question')] ?? UNANSWERED),
    );
  }

  /** It goes on from what is stored, so two tabs do not undo each other's answers. */
  put(id: string, lesson: Lesson, index: number, answer: Answer): void {
    this.#shelf.edit(id, { ...this.#shelf.open(id)?.value, [slideId(lesson, index, 'question')]: answer });
  }

  clear(id: string, { isQuiet = false } = {}): void {
    if (this.#shelf.peek(id)) this.#shelf.replace(id, undefined, { isQuiet });
  }
}
