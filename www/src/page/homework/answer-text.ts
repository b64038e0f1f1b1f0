import { MESSAGES } from '../../i18n/index.ts';
import { QUIZ_WORDS } from '../../i18n/quiz.ts';
import type { Question } from '../../questions.ts';
import { actionOf, NONE } from '../../quiz/solver.ts';
import { answerInWords } from '../../quiz/words.ts';
import { ownMoves } from '../../quiz/work.ts';
import type { Page } from '../state.ts';
import type { Cell } from './marking.ts';
import { wordsOf } from './words.ts';

const LONGEST = 600;
const MOST_MOVES = 12;

/** An answer as the student gave it. The three that are words are put in the page's language. */
export function answerText(page: Page, answer: string): string {
  if (answer === 'first' || answer === 'second') return QUIZ_WORDS[page.language].winners[answer];
  if (answer === NONE) return wordsOf(page).none;
  return answer.length > LONGEST ? `${answer.slice(0, LONGEST)}…` : answer;
}

/** The student's own moves in a game. */
function gameInWords({ language }: Page, question: Question, line: string[]): string {
  const [words, own] = [MESSAGES[language], ownMoves(line)];
  const action = (move: string, turn: number) =>
    words.action(actionOf(question, question.position!, move, line.slice(0, 2 * turn)));
  const listed = QUIZ_WORDS[language].actions(own.slice(0, MOST_MOVES).map(action));
  return own.length > MOST_MOVES ? `${listed}…` : words.sentence(listed);
}

/** A legal move is put in words, as the right answer beside it is. */
export function answerOf(page: Page, { answer, question, mark, line }: Cell): string {
  if (line?.length) return gameInWords(page, question!, line);
  const isMove = mark && question?.ask === 'move' && /^\S+$/.test(answer);
  return isMove ? answerInWords(question, answer, page.language) : answerText(page, answer);
}
