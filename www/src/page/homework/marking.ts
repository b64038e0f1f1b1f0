// Marks results with the engine, from their answers alone.

import type { Keys } from '../../elements/link.ts';
import { asGrundyError, type GrundyError, isOutOfBudget } from '../../engine/error.ts';
import { mark, type Mark, type Question } from '../../questions.ts';
import { askedOf } from '../../quiz/keys.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { Pause } from './pace.ts';
import { type Game, replayed } from './replay.ts';
import type { Entry } from './roll.ts';
import { questionsOf, variantOf } from './variant.ts';

export interface Cell {
  /** `unmarked` is no fault of the student's: the question could not be made, or the solver gave up. */
  verdict: 'right' | 'wrong' | 'unfinished' | 'blank' | 'unmarked';
  /** The student's own variant. */
  keys: Keys;
  question?: Question;
  answer: string;
  hints: number;
  mark?: Mark;
  /** In `beat`, the moves of both sides. */
  line?: string[];
  error?: GrundyError;
}

export interface Row extends Entry {
  cells: Cell[];
  score: number;
  hints: number;
}

export const countOf = (cells: Cell[], verdict: Cell['verdict']): number =>
  cells.filter((cell) => cell.verdict === verdict).length;

export const hintsOf = (cells: Cell[]): number => cells.reduce((sum, cell) => sum + cell.hints, 0);

const isSolversFault = (error: GrundyError) =>
  isOutOfBudget(error) || /^(engine_|unexpected_error|only_observed)/.test(error.code);

function once<T>(known: Map<string, T>, key: unknown, make: () => T): T {
  const text = JSON.stringify(key);
  if (!known.has(text)) known.set(text, make());
  return known.get(text)!;
}

/** It remembers its work, since a class shares questions and answers, and is marked again after each paste. */
export class Marker {
  readonly #questions: Keys[];
  readonly #asked = new Map<string, Promise<Question>>();
  readonly #marks = new Map<string, Promise<Mark>>();
  readonly #games = new Map<string, Promise<Game>>();

  constructor(lesson: Lesson) {
    this.#questions = questionsOf(lesson);
  }

  async row(entry: Entry, pause: Pause): Promise<Row> {
    const { name, variant = name, answers, hints } = entry.result;
    const cells: Cell[] = [];
    for (const [index, set] of this.#questions.entries()) {
      await pause();
      const [keys, answer] = [variantOf(set, index, variant), answers[index]!.trim()];
      cells.push({ keys, answer, hints: hints[index]!, ...(await this.#judge(keys, answer)) });
    }
    return { ...entry, cells, score: countOf(cells, 'right'), hints: hintsOf(cells) };
  }

  async #judge(keys: Keys, answer: string): Promise<Omit<Cell, 'keys' | 'answer' | 'hints'>> {
    let question: Question | undefined;
    try {
      const asked = (question = await once(this.#asked, keys, () => askedOf(keys)));
      // The engine would take an empty answer for "none", which may be right.
      if (!answer) return { verdict: 'blank', question };
      const given = [{ ...asked, seed: '' }, answer];
      const marked = await once(this.#marks, given, () => mark(asked, answer));
      const verdict = marked.correct ? 'right' : 'wrong';
      if (asked.ask !== 'beat') return { verdict, question, mark: marked };
      const { line, isFinished } = await once(this.#games, given, () => replayed(asked, answer, marked));
      return { verdict: isFinished ? verdict : 'unfinished', question, mark: marked, line };
    } catch (thrown) {
      const error = asGrundyError(thrown);
      return { verdict: question && !isSolversFault(error) ? 'wrong' : 'unmarked', question, error };
    }
  }
}
