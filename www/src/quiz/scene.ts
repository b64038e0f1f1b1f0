import type { Messages } from '../i18n/index.ts';
import type { QuizWords } from '../i18n/quiz.ts';
import type { View } from '../state/view.ts';
import type { Attempt } from './attempt.ts';

/** What every part of a question is drawn from. */
export interface QuizScene {
  attempt: Attempt;
  t: Messages;
  words: QuizWords;
  /** "Click" or "Tap". */
  click: string;
  /** A question about a range has none until an answer is refuted. */
  board?: View;
}
