// How much room the piles in view ask for. It changes seldom, so that stones stay where the pointer left them.

import type { PileGroup } from '../../engine/types.ts';
import type { View } from '../../state/view.ts';
import { MOST_DRAWN, type Needs } from './layout.ts';
import type { Rack } from './rack.ts';

/** An edit always finds a free place after the last stone. */
const EDITING_STEPS = [5, 8, 10, 15, 20, 30, 40, 50, MOST_DRAWN];

export const isStairs = ({ facts }: View): boolean => facts.board === 'stairs';

/** A pile's second cell, which is not drawn as stones, is the most that may be taken. */
export const hasLimit = ({ facts }: View): boolean => facts.noun === 'pile' && facts.width > facts.columns;

export const hasLongNumbers = ({ facts }: View): boolean => facts.digits > 6;

/** What does not depend on the piles in view. */
export function fixedNeeds(view: View, { lanes, isSpread, longestName }: Rack): Omit<Needs, 'places'> {
  const { state, facts, answer } = view;
  // A hint must find its room ready, or it would move the stones in mid-game.
  const mayHint = state.settings.mode === 'play' && state.presentation.isWhole;
  const digits = Math.max(facts.digits, String(facts.rows * facts.width).length - 1);
  const hasChips =
    (answer.showsValues || mayHint) &&
    facts.hasValues &&
    facts.hasParts &&
    (facts.isSum || !view.term.isOneList);
  const hasTags = facts.why === 'pairing' && (answer.showsReason || mayHint);
  const isLong = hasLongNumbers(view);
  return {
    lanes,
    // A small pile's stones would dwarf those of the next game.
    shortestLine: facts.isSum ? 7 : 3,
    head: Math.max(3.4 + longestName * 0.42, digits * (isLong ? 0.6 : 0.7) + 1.4),
    worth: hasChips ? (isLong ? 0 : 3.2 + facts.digits * 0.66) : hasTags ? 4.6 : 0,
    footer: hasChips && isLong ? 1.8 : 0,
    caption: hasLimit(view) ? 2.4 : facts.noun === 'part' && !isSpread ? 1.6 : 0,
  };
}

const drawn = (size = '0') => (Number(size) <= MOST_DRAWN ? Number(size) : 0);

export class Places {
  #game = '';
  #held = new Map<number, number>();

  /** In play a pile keeps the room that it has had. During a drag nothing changes at all. */
  of(view: View, groups: PileGroup[], isEditing: boolean, isDragging: boolean): Needs['places'] {
    const { facts, term } = view;
    const piles = groups.flatMap((group) => group.piles);
    const game = `${isEditing} ${facts.rows} ${piles[0]?.cell}`;
    if (game !== this.#game || (!isDragging && (isEditing || facts.played === 0))) this.#held.clear();
    this.#game = game;
    piles.forEach((pile, index) => {
      if (isDragging && this.#held.has(pile.cell)) return;
      const size = drawn(pile.size);
      // Stones that arrive need room too, but a hover must not move what is under it.
      const gained = term.preview?.isPassing || pile.becomes?.length !== 1 ? 0 : drawn(pile.becomes[0]);
      const wanted = isStairs(view) && isEditing ? size + drawn(piles[index + 1]?.size) : gained;
      const held = facts.hasLists ? Math.max(size, gained) : size;
      const step = isStairs(view) ? size + 1 : EDITING_STEPS.find((places) => places > held);
      const least = isEditing ? (step ?? size) : size;
      this.#held.set(pile.cell, Math.max(least, wanted, this.#held.get(pile.cell) ?? 0));
    });
    return (pile) => this.#held.get(pile.cell)!;
  }
}
