// How much of the answer may be seen. Views get the answer only through this.

import type { Message, MoveView, Summary, Winner } from '../engine/types.ts';

export const STAGES = ['none', 'winner', 'values', 'reason', 'move'] as const;
export type Stage = (typeof STAGES)[number];

/** Each hint adds to the one before. */
export const HINTS = ['none', 'winner', 'part', 'bit', 'move'] as const;
export type Hint = (typeof HINTS)[number];

/** A summary without anything that gives the answer away. */
export type Facts = Omit<Summary, 'winner' | 'value' | 'best' | 'theorem' | 'moveIsUnknown'>;

/** What is hidden is absent. */
export interface Answer {
  winner?: Winner;
  showsValues: boolean;
  showsReason: boolean;
  showsMove: boolean;
  value?: string;
  /** The slot that a winning move is played from. */
  hintedSlot?: number;
  best?: MoveView;
  moveIsUnknown?: boolean;
  theorem?: Message;
}

export const NO_ANSWER: Answer = { showsValues: false, showsReason: false, showsMove: false };

export function disclose(summary: Summary, stage: Stage, hint: Hint): Answer {
  if (!summary.winner) return NO_ANSWER;
  const allows = (least: Stage, leastHint: Hint) =>
    STAGES.indexOf(stage) >= STAGES.indexOf(least) || HINTS.indexOf(hint) >= HINTS.indexOf(leastHint);
  const showsValues = allows('values', 'bit');
  const showsMove = allows('move', 'move');
  return {
    winner: allows('winner', 'winner') || summary.over ? summary.winner : undefined,
    showsValues,
    showsReason: allows('reason', 'bit'),
    showsMove,
    value: showsValues ? summary.value : undefined,
    hintedSlot: allows('move', 'part') ? summary.best?.slot : undefined,
    best: showsMove ? summary.best : undefined,
    moveIsUnknown: showsMove && summary.moveIsUnknown,
    theorem: allows('reason', 'bit') ? summary.theorem : undefined,
  };
}

export const nextStage = (stage: Stage, step: number): Stage =>
  STAGES[(STAGES.indexOf(stage) + step + STAGES.length) % STAGES.length]!;

/** Skips the hints that would tell nothing new at this stage. */
export function nextHint(summary: Summary, stage: Stage, hint: Hint): Hint {
  if (hint === 'none' && stage === 'none') return 'winner';
  if (!summary.best) return 'move';
  if (hint === 'none' || hint === 'winner') return 'part';
  return hint === 'part' ? 'bit' : 'move';
}
