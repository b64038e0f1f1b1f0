// The computer's side of a game of `beat`.

import { type Mark, mark, type Question } from '../questions.ts';
import { entriesOf, rightAnswer } from './solver.ts';
import type { Stage } from './stage.ts';
import { ownMoves } from './work.ts';

interface Judgement {
  marked: Mark;
  /** The line, with the computer's reply. */
  whole: string[];
  /** Whether the game goes on after a mistake, as it must where nothing may be told. */
  playsOn: boolean;
}

/** Whether marking stopped at a mistake from which the computer can win. */
export const endsInALoss = ({ finished, correct, reason }: Mark): boolean =>
  finished && !correct && reason.code !== 'only_draws';

/** `line` is the moves of both sides, which `stage` has played. */
export async function judgeLine(
  question: Question,
  line: string[],
  { stage, isSilent, signal }: { stage: Stage; isSilent: boolean; signal: AbortSignal },
): Promise<Judgement> {
  const marked = await mark(question, ownMoves(line).join(' '), { signal });
  const playsOn = isSilent && endsInALoss(marked);
  if (!playsOn) return { marked, whole: marked.moves, playsOn };
  if (line.length % 2 === 0 || stage.facts!.over) return { marked, whole: line, playsOn };
  const reply = await rightAnswer({ ...question, ask: 'move', position: stage.position }, signal);
  return { marked, whole: [...line, ...entriesOf(reply)], playsOn };
}
