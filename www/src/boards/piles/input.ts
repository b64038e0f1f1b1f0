// What pressing, stepping or typing on a pile means: an edit, or a change to the drafted move.

import type { PileView } from '../../engine/types.ts';
import { asInteger, atLeast, clamp } from '../../numbers.ts';
import { type PileDraft, sizeIn, startAt, withCut, withPart, withSize } from '../../state/draft.ts';
import type { View } from '../../state/view.ts';
import { isHeap } from './layout.ts';

export function pileDraft({ term }: View): PileDraft | undefined {
  const draft = term.preview?.draft;
  return draft?.kind === 'piles' ? draft : undefined;
}

export function pileIn({ term, facts }: View, cell: number): PileView | undefined {
  const slot = Math.floor(cell / facts.width);
  return term.piles(slot, slot + 1)[0]?.piles[cell % facts.width];
}

const isEditing = ({ state }: View) => state.settings.mode === 'edit';

export class PileInput {
  #wantsSplit = false;

  isSplitting({ state, facts: { controls } }: View): boolean {
    return state.settings.mode === 'play' && controls.splitInto > 0 && (this.#wantsSplit || !controls.take);
  }

  chooseSplit(view: View, wanted: boolean): void {
    this.#wantsSplit = wanted;
    const drafted = pileDraft(view);
    if (drafted) this.#begin(view, pileIn(view, drafted.cell)!);
    view.state.notify();
  }

  /** Drafts the gentlest move from a pile. */
  #begin(view: View, pile: PileView): void {
    const left = String(atLeast(0n, BigInt(pile.size) - 1n));
    const split = () => withCut(undefined, pile, 1n, view.facts.controls.splitInto, false);
    view.term.draft(this.isSplitting(view) ? split() : startAt(pile, [left]));
  }

  /** The size that a pile's field shows. */
  shown(view: View, pile: PileView): string {
    return (
      view.term.typedIn(pile.cell) ?? (this.isSplitting(view) ? pile.size : sizeIn(pileDraft(view), pile))
    );
  }

  /** A press on the stone at `level`, or a drag that has reached it. */
  press(view: View, cell: number, level: number, dragging: boolean): void {
    const { state, term, facts, match } = view;
    const pile = pileIn(view, cell)!;
    const draft = pileDraft(view);
    term.select(cell);
    state.notify();
    if (isEditing(view)) {
      const size = String(atLeast(BigInt(facts.least), BigInt(level + 1)));
      if (!isHeap(pile) && (size !== pile.size || state.fault))
        term.edit({ setSize: { cell, size } }, dragging);
    } else if (match.isComputersTurn || facts.over || (facts.controls.listed && !facts.controls.take)) {
      return;
    } else if (facts.controls.listed && !isHeap(pile)) {
      const kept = clamp(level, 0, Number(pile.size) - 1);
      const text = term.moveKeeping(cell, kept);
      if (text) term.draft({ kind: 'text', text });
    } else if (facts.controls.spread && draft && draft.cell !== cell) {
      if (dragging && !isHeap(pile))
        this.type(view, pile, String(atLeast(BigInt(pile.size), BigInt(level + 1))));
      else if (!dragging) this.step(view, pile, 1);
    } else if (isHeap(pile) || pile.size === '0') {
      if (draft?.cell !== cell) this.#begin(view, pile);
    } else if (this.isSplitting(view)) {
      term.draft(withCut(draft, pile, BigInt(level), facts.controls.splitInto, dragging));
    } else {
      this.type(view, pile, String(clamp(level, 0, Number(pile.size) - 1)));
    }
  }

  type(view: View, pile: PileView, text: string): void {
    const { term, facts, match } = view;
    if (isEditing(view)) term.type(pile.cell, text, { setSize: { cell: pile.cell, size: text } });
    else if (!match.isComputersTurn)
      term.draft(withSize(pileDraft(view), pile, text, facts.controls.spread || facts.controls.together));
  }

  /** While splitting, `part` says which part is stepped. */
  step(view: View, pile: PileView | undefined, by: number, part = 0): void {
    if (!pile) return;
    const { term, facts, match } = view;
    const draft = pileDraft(view);
    const stepped = (text: string | undefined, least: bigint) =>
      String(atLeast(least, (asInteger(text) ?? BigInt(pile.size)) + BigInt(by)));
    if (isEditing(view)) {
      const size = stepped(pile.size, BigInt(facts.least));
      term.edit({ setSize: { cell: pile.cell, size } });
    } else if (match.isComputersTurn || (facts.controls.listed && !facts.controls.take)) {
      return;
    } else if (!this.isSplitting(view)) {
      this.type(view, pile, stepped(sizeIn(draft, pile), 0n));
    } else if (draft?.cell === pile.cell) {
      const index = Math.min(part, draft.parts.length - 2);
      term.draft(withPart(draft, index, stepped(draft.parts[index], 1n)));
    } else {
      this.#begin(view, pile);
    }
  }
}
