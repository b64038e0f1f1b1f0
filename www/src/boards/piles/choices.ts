// Which of the engine's moves a stone stands for, in a game whose moves are listed.

import type { PileView } from '../../engine/types.ts';
import { type Draft, startAt } from '../../state/draft.ts';
import type { View } from '../../state/view.ts';
import { MOST_DRAWN } from './layout.ts';

/** A take leaves one smaller pile, and a split leaves all the stones in two. */
export type Kind = 'take' | 'split' | 'other';

export interface Choice {
  kind: Kind;
  text: string;
  /** The piles that it leaves. */
  parts: number[];
}

/** Enough for every take and split of a pile that is drawn. */
const MOST_CHOICES = 4 * MOST_DRAWN;

function kindOf(size: number, parts: number[]): Kind {
  const [first = 0, second = 0] = parts;
  if (parts.length <= 1 && first < size) return 'take';
  return parts.length === 2 && first + second === size ? 'split' : 'other';
}

export class Choices {
  /** Every kind seen so far, so that the controls stay put as the piles shrink. */
  readonly kinds = new Set<Kind>();
  /** Whether a pile has been seen that allows some takes, but not all. */
  isLimited = false;
  #version = -1;
  #ofCell = new Map<number, Choice[]>();

  of({ state, term, facts }: View, pile: PileView): Choice[] {
    if (!facts.controls.listed || !facts.controls.take || Number(pile.size) > MOST_DRAWN) return [];
    if (state.version !== this.#version) this.#ofCell.clear();
    this.#version = state.version;
    if (!this.#ofCell.has(pile.cell)) {
      const choices = term.options(pile.cell, { most: MOST_CHOICES }).moves.map(({ text, leaves }) => {
        const parts = leaves.map(Number);
        return { text, parts, kind: kindOf(Number(pile.size), parts) };
      });
      for (const { kind } of choices) this.kinds.add(kind);
      const takes = choices.filter(({ kind }) => kind === 'take').length;
      this.isLimited ||= takes > 0 && takes < Number(pile.size);
      this.#ofCell.set(pile.cell, choices);
    }
    return this.#ofCell.get(pile.cell)!;
  }

  /** The moves that keep the stones before this one together, as their first part. */
  at(view: View, pile: PileView, level: number, wanted?: Kind): Draft[] {
    const drafts = new Map<string, Draft>();
    for (const { kind, text, parts } of this.of(view, pile)) {
      const first = parts.indexOf(level);
      if (wanted && kind !== wanted) continue;
      if (level === 0 && parts.length === 0) drafts.set('', { kind: 'text', text });
      if (first < 0) continue;
      const ordered = [level, ...parts.toSpliced(first, 1)].map(String);
      drafts.set(ordered.join(), startAt(pile, ordered));
    }
    return [...drafts.values()];
  }

  /** The numbers of stones that may be taken, in a game that allows only some. */
  takes(view: View, pile: PileView): number[] {
    const takes = this.of(view, pile).filter(({ kind }) => kind === 'take');
    return this.isLimited ? takes.map(({ parts }) => Number(pile.size) - (parts[0] ?? 0)) : [];
  }
}
