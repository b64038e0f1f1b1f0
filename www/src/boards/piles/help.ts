// The line that says what a click on the piles does.

import { isEditing, type View } from '../../state/view.ts';
import type { PileInput } from './input.ts';
import { isHeap, lanesOf, type Layout } from './layout.ts';
import { groupAt } from './lists.ts';
import { hasLimit, isStairs } from './needs.ts';
import { isTooFine } from './pointer.ts';

export function pileHelp(view: View, input: PileInput, layout: Layout | undefined): string {
  const { click, facts } = view;
  const { help } = view.t;
  const { spread, together, take } = facts.controls;
  const hasStones = !!layout && !lanesOf(layout).every(isHeap);
  const group = facts.hasLists ? groupAt(view, view.term.cell) : undefined;
  if (group?.list?.hidden) return help.longList(group.piles.length);
  if (facts.hasLists && !isEditing(view)) return hasStones ? help.list(click) : help.listOfHeaps;
  if (isEditing(view) && hasStones && isStairs(view)) return help.editStairs(click);
  if (isEditing(view)) return hasStones ? help.editPiles(click) : help.editHeaps;
  if (input.isFreeForm(view)) return take && hasStones ? help.keep(click) : help.listed;
  if (!hasStones) return help.heaps(click);
  if (spread) return help.spread(click);
  if (together) return help.together(click);
  if (input.isSplitting(view) && input.offered(view).splitInto > 2) return help.splitInThree(click);
  if (isTooFine(view, layout)) return help.fine(click);
  if (input.isSplitting(view)) return facts.noun === 'pair' ? help.splitPair(click) : help.split(click);
  if (isStairs(view)) return help.stairs(click);
  if (hasLimit(view)) return help.takeBright(click);
  return input.choices.isLimited ? help.takeNumbered(click) : help.take(click);
}
