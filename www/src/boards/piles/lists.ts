// Parts that are lists of piles. A move is made by setting the piles as they should end, and the engine judges it.

import type { PileGroup, PileView } from '../../engine/types.ts';
import { asInteger } from '../../numbers.ts';
import { slotName } from '../../panels/format.ts';
import { type ListDraft, withEntry } from '../../state/draft.ts';
import type { View } from '../../state/view.ts';

export function listDraft({ term }: View): ListDraft | undefined {
  const draft = term.drafted?.draft;
  return draft?.kind === 'list' ? draft : undefined;
}

export const groupAt = ({ term }: View, cell: number): PileGroup | undefined =>
  term.group(term.slotOfCell(cell));

/** A move names every pile, so a list that is not all drawn cannot be set by hand. */
export const isShapeable = (group: PileGroup | undefined): group is PileGroup =>
  !!group && !group.list?.hidden;

export const entrySize = (draft: ListDraft | undefined, pile: PileView): string =>
  draft?.sizes.get(pile.cell) ?? pile.size;

export function resized(
  view: View,
  draft: ListDraft | undefined,
  pile: PileView,
  size: string,
): ListDraft | undefined {
  const group = groupAt(view, pile.cell);
  return isShapeable(group) ? withEntry(draft, group, pile.cell, size) : draft;
}

/** A stone goes with those after it, and a free place is filled with those before it. */
export const sizeReaching = (pile: PileView, level: number): string =>
  String(level < Number(pile.size) ? Math.max(0, level) : level + 1);

/** A second press on the same place calls the pile's change off. */
export function pressed(
  view: View,
  draft: ListDraft | undefined,
  pile: PileView,
  level: number,
): ListDraft | undefined {
  const size = sizeReaching(pile, level);
  return resized(view, draft, pile, size === entrySize(draft, pile) ? pile.size : size);
}

/** The stones show what the hand did, even where the rules then sort the list or drop its zeros. */
export function asShown({ term: { preview } }: View, group: PileGroup): PileGroup {
  if (preview?.draft.kind !== 'list' || preview.draft.slot !== group.slot) return group;
  const { draft } = preview;
  const piles = group.piles.map((pile) => {
    const size = asInteger(entrySize(draft, pile));
    return {
      ...pile,
      becomes: size === undefined || String(size) === pile.size ? undefined : [String(size)],
    };
  });
  return { ...group, piles, leaves: undefined };
}

/** A pile by its place in its own list, or an argument by its name. */
export function entryName({ t, term }: View, { slot, list }: PileGroup, { cell, name }: PileView): string {
  const index = cell - term.cellOfSlot(slot);
  return name === undefined ? t.pile(index - (list?.start ?? 0) + 1) : name || `#${index + 1}`;
}

/** What goes before a pile's name on a tray of its own: `2 · ` or `row 2 · `. */
export function listPrefix({ term }: View, { kind, slot }: PileGroup): string {
  const name = [kind, !term.isOneList && slot + 1].filter(Boolean).join(' ');
  return name && `${name} · `;
}

export function fullEntryName(view: View, group: PileGroup, pile: PileView): string {
  const own = entryName(view, group, pile);
  return view.term.isOneList ? own : `${slotName(view, group.slot)}, ${own}`;
}
