// What pressing, stepping or typing on a pile means: an edit, a move, or a change to the drafted move.

import type { PileView } from '../../engine/types.ts';
import { asInteger, atLeast } from '../../numbers.ts';
import {
  type Draft,
  type PileDraft,
  sizeIn,
  startAt,
  withCut,
  withPart,
  withSize,
  withTaken,
} from '../../state/draft.ts';
import { isEditing, type View } from '../../state/view.ts';
import { Choices } from './choices.ts';
import { entrySize, groupAt, listDraft, pressed, resized } from './lists.ts';

export function pileDraft({ term }: View): PileDraft | undefined {
  const draft = term.drafted?.draft;
  return draft?.kind === 'piles' ? draft : undefined;
}

export function pileIn(view: View, cell: number): PileView | undefined {
  const { term, facts } = view;
  if (facts.hasLists) return groupAt(view, cell)?.piles.find((pile) => pile.cell === cell);
  const group = term.group(Math.floor(cell / facts.width));
  return group?.piles[cell % facts.width] ?? group?.limit;
}

/** What a press on a stone asks for. */
export interface Intent {
  draft?: Draft;
  /** Whether that is a whole move, to be played at once. */
  isSettled: boolean;
}

export class PileInput {
  readonly choices = new Choices();
  #wantsSplit = false;

  /** Whether a game's moves are so various that neither Take nor Split describes them. */
  isFreeForm({ facts: { controls } }: View): boolean {
    return controls.listed && (!controls.take || this.choices.kinds.has('other'));
  }

  /** Whether stones can be taken, and how many piles a split makes. */
  offered(view: View): { take: boolean; splitInto: number } {
    const { kinds } = this.choices;
    if (!view.facts.controls.listed || this.isFreeForm(view)) return view.facts.controls;
    return { take: kinds.has('take') || !kinds.has('split'), splitInto: kinds.has('split') ? 2 : 0 };
  }

  isSplitting(view: View): boolean {
    const { take, splitInto } = this.offered(view);
    return !isEditing(view) && splitInto > 0 && (this.#wantsSplit || !take);
  }

  chooseSplit(view: View, wanted: boolean): void {
    this.#wantsSplit = wanted;
    const drafted = pileDraft(view);
    if (drafted) this.begin(view, pileIn(view, drafted.cell)!);
    view.state.notify();
  }

  /** Drafts the gentlest move from a pile. */
  begin(view: View, pile: PileView): void {
    if (this.isSplitting(view)) view.term.draft(withCut(undefined, pile, 1n, this.offered(view).splitInto));
    else this.#resize(view, undefined, pile, String(atLeast(0n, BigInt(pile.size) - 1n)));
  }

  /** The size that a pile's field shows. */
  shown(view: View, pile: PileView): string {
    if (listDraft(view)) return entrySize(listDraft(view), pile);
    return (
      view.term.typedIn(pile.cell) ?? (this.isSplitting(view) ? pile.size : sizeIn(pileDraft(view), pile))
    );
  }

  /** Whether a press on this pile gives it some of the stones that have been lifted. */
  receives({ facts }: View, pile: PileView, before: PileDraft | undefined): boolean {
    return facts.controls.spread && !!before && before.cell !== pile.cell;
  }

  /** `before` is the draft as the press found it, and `level` is one of the pile's stones. */
  intent(view: View, pile: PileView, level: number, before: PileDraft | undefined): Intent {
    const { spread, together, listed } = view.facts.controls;
    const { splitInto } = this.offered(view);
    if (view.facts.hasLists) return { draft: pressed(view, undefined, pile, level), isSettled: false };
    if (listed && this.isFreeForm(view)) return this.#nextChoice(view, pile, level, before);
    if (this.isSplitting(view))
      return { draft: withCut(before, pile, BigInt(level), splitInto), isSettled: splitInto === 2 };
    const left = String(level);
    // A second press on the same stone puts the stones back.
    if (together)
      return {
        draft: withTaken(before, pile, sizeIn(before, pile) === left ? pile.size : left),
        isSettled: false,
      };
    if (spread) return { draft: withSize(before, pile, left, true), isSettled: false };
    return { draft: this.choices.at(view, pile, level, 'take')[0] ?? startAt(pile, [left]), isSettled: true };
  }

  /** Presses on one stone go through the moves that it stands for. With none, the rules refuse a plain take. */
  #nextChoice(view: View, pile: PileView, level: number, before: PileDraft | undefined): Intent {
    const drafts = this.choices.at(view, pile, level);
    const isDrafted = (draft: Draft) =>
      draft.kind === 'piles' && draft.cell === before?.cell && draft.parts.join() === before.parts.join();
    const next = drafts[drafts.findIndex(isDrafted) + 1] ?? drafts[0];
    return { draft: next ?? startAt(pile, [String(level)]), isSettled: drafts.length <= 1 };
  }

  #resize(view: View, draft: PileDraft | undefined, pile: PileView, size: string): void {
    const { term, facts } = view;
    const { spread, together } = facts.controls;
    if (facts.hasLists) term.draft(resized(view, listDraft(view), pile, size));
    else term.draft(together ? withTaken(draft, pile, size) : withSize(draft, pile, size, spread));
  }

  type(view: View, pile: PileView, text: string): void {
    if (isEditing(view)) view.term.type(pile.cell, text, { setSize: { cell: pile.cell, size: text } });
    else if (!view.match.isComputersTurn) this.#resize(view, pileDraft(view), pile, text);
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
    } else if (facts.hasLists) {
      this.type(view, pile, stepped(this.shown(view, pile), 0n));
    } else if (match.isComputersTurn || (facts.controls.listed && !facts.controls.take)) {
      return;
    } else if (!this.isSplitting(view)) {
      this.type(view, pile, stepped(sizeIn(draft, pile), 0n));
    } else if (draft?.cell === pile.cell) {
      const index = Math.min(part, draft.parts.length - 2);
      term.draft(withPart(draft, index, stepped(draft.parts[index], 1n)));
    } else {
      this.begin(view, pile);
    }
  }
}
