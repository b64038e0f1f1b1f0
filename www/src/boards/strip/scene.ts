// All that one drawing of the strip is made from.

import type { PileGroup } from '../../engine/types.ts';
import type { View } from '../../state/view.ts';
import type { Room } from '../board.ts';
import { isLegible, type Layout, layOut, type Needs } from './layout.ts';

const [MOST_COINS, LAST_SQUARE, FEWEST_SQUARES, MOST_TIERS] = [60, 150, 8, 8];

export interface Coin {
  slot: number;
  square: number;
  /** How many coins lie under it. */
  level: number;
  group: PileGroup;
  /** The Nim heap that it stands for, if that is on show. Its stones lie over the squares just before it. */
  heap?: number;
}

export interface Scene {
  coins: Coin[];
  layout: Layout;
}

/** The move on show. A coin that leaves the strip has nowhere to go. */
export function slideOf({ coins }: Scene): { coin: Coin; to?: number } | undefined {
  const coin = coins.find(({ group }) => group.piles[0]!.becomes);
  const [to] = coin?.group.piles[0]!.becomes ?? [];
  return coin && { coin, to: to === undefined ? undefined : Number(to) };
}

export const topCoin = ({ coins }: Scene, square: number | undefined): Coin | undefined =>
  coins.findLast((coin) => coin.square === square);

/** Typed rules have values, but no heaps to be seen in the squares. */
export const showsHeaps = ({ facts, answer }: View): boolean =>
  answer.showsReason &&
  facts.ending === 'normal' &&
  !facts.controls.listed &&
  (!facts.hasParts || facts.rows <= MOST_TIERS);

export function coinsOf(view: View): Coin[] {
  const stacked = new Map<number, number>();
  return view.term.piles(0, view.facts.rows).map((group) => {
    const square = Number(group.piles[0]!.size);
    const level = stacked.get(square) ?? 0;
    stacked.set(square, level + 1);
    const heap = showsHeaps(view) ? (group.heap ?? group.part?.value) : undefined;
    return { slot: group.slot, square, level, group, heap: heap === undefined ? undefined : Number(heap) };
  });
}

/** The strip goes on a little past its last coin, so that an edit has somewhere to go. */
export function needsOf(view: View, coins: Coin[], fewest = FEWEST_SQUARES): Needs {
  const { facts, answer } = view;
  const used = Math.max(0, ...coins.map((coin) => coin.square - facts.least + 1));
  return {
    least: facts.least,
    count: Math.max(fewest, Math.ceil((used + 1) / 2) * 2),
    tiers: !showsHeaps(view) ? 0 : facts.hasParts ? coins.length : 1,
    hasValues: facts.hasParts ? answer.showsValues && facts.hasValues : showsHeaps(view),
  };
}

export function canDrawStrip(view: View, room?: Room): boolean {
  // Typed rules may give a part a kind, or several numbers.
  if (!view.facts.controls.take || view.facts.rows > MOST_COINS) return false;
  const coins = coinsOf(view);
  if (coins.some((coin) => coin.square > LAST_SQUARE)) return false;
  return !room || isLegible(layOut(needsOf(view, coins), room));
}
