// Whether the open lesson is being done as homework, and by whom.

import type { Lesson } from '../lessons/lesson.ts';
import type { Page } from '../state.ts';
import type { Student } from './students.ts';
import { hasQuestions } from './variant.ts';

/** Its author edits and presents it as an ordinary lesson. */
export function assignment({ lessons, presenting }: Page): Lesson | undefined {
  const lesson = lessons.current;
  const isAuthoring = lessons.isEditing || (presenting && lessons.savedId);
  return lesson?.homework && !isAuthoring && hasQuestions(lesson) ? lesson : undefined;
}

export const studentOf = (page: Page): Student | undefined =>
  assignment(page) && page.homework.students.current;
