// A game of `beat`, played again from the student's own moves, which are all that a result holds.

import { refusalOf } from '../../engine/error.ts';
import { Session } from '../../engine/session.ts';
import type { Mark, Question } from '../../questions.ts';
import { endsInALoss } from '../../quiz/beat.ts';
import { entriesOf, rightAnswer, setupOf } from '../../quiz/solver.ts';
import { ownMoves } from '../../quiz/work.ts';

export interface Game {
  /** The moves of both sides. */
  line: string[];
  isFinished: boolean;
}

/** Marking stops at the first mistake, but homework plays on, with the replies that `quiz/beat.ts` makes. */
export async function replayed(question: Question, answer: string, mark: Mark): Promise<Game> {
  const line = [...mark.moves];
  if (!endsInALoss(mark)) return { line, isFinished: mark.finished };
  const session = new Session({ ...setupOf(question, question.position!), moves: line.join(' ') });
  const isOver = () => session.ask((board) => board.summary().over);
  const play = (move: string) => {
    session.apply({ play: { text: move } });
    line.push(move);
  };
  try {
    for (const move of entriesOf(answer).slice(ownMoves(line).length)) {
      // Moves that do not fit this game were not played in it, and the mistake before them stands.
      if (refusalOf(() => play(move))) return { line, isFinished: true };
      if (isOver()) break;
      const position = session.ask((board) => board.text('position'));
      entriesOf(await rightAnswer({ ...question, ask: 'move', position })).forEach(play);
    }
    return { line, isFinished: isOver() };
  } finally {
    session.free();
  }
}
