// Where the course joins a lesson.

import type { Page } from '../state.ts';
import { chapterQuestions } from './chapters.ts';
import { ending } from './ending.ts';

/** Called after each change of slide, and each answer. What a class does is not the presenter's progress. */
export function noteProgress({ lessons, learn, presenting }: Page): void {
  const { chapter, answers, slide, isAtEnd } = lessons;
  if (!chapter || presenting) return;
  // Merely opening a chapter, as copying it does, does not lose the place in it.
  if (slide === 0 && !answers[0]?.tries) return;
  const right = chapterQuestions(chapter).flatMap((question) =>
    answers[question.slide]?.correct ? question.id : [],
  );
  learn.record.add({
    chapters: { [chapter]: { slide: slide + 1, at: Date.now(), finished: isAtEnd, right } },
  });
}

/** What follows a chapter's last slide. Without it, the lesson has a plain ending. */
export function chapterEnd(page: Page): unknown {
  const { chapter } = page.lessons;
  return chapter && ending(page, chapter);
}
