// What a learner has done on one question, as plain data that outlives a reload.

export interface QuizWork {
  /** The last answer given, as the text that `mark` takes. */
  answer?: string;
  /** Whether that was right. With `feedback="none"` it is absent. */
  correct?: boolean;
  /** How many answers have been given, and how many hints taken. */
  tries: number;
  hints: number;
  /** How far the hints have got. In `beat` they begin again at each turn. */
  step?: number;
  /** Whether a hint has shown the right answer. */
  shown: boolean;
  /** An answer that is being put together: its moves, sizes or cells. In `beat`, the moves of both sides. */
  draft: string[];
}

export const noWork = (): QuizWork => ({ tries: 0, hints: 0, shown: false, draft: [] });

export const ownMoves = (line: string[]): string[] => line.filter((_, index) => index % 2 === 0);

export const isNumber = (entry = ''): boolean => /^\d+$/.test(entry);

const countIn = (kept: unknown) => (Number.isSafeInteger(kept) ? Math.max(0, kept as number) : 0);

/** What was stored may be anything by now. */
export function workFrom(kept: unknown): QuizWork {
  const { answer, correct, tries, hints, step, shown, draft } = Object(kept) as Record<string, unknown>;
  return {
    ...(typeof answer === 'string' && { answer }),
    ...(typeof correct === 'boolean' && { correct }),
    tries: countIn(tries),
    hints: countIn(hints),
    ...(countIn(step) > 0 && { step: countIn(step) }),
    shown: shown === true,
    draft: Array.isArray(draft) && draft.every((entry) => typeof entry === 'string') ? [...draft] : [],
  };
}
