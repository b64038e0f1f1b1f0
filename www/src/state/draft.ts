// A move that is being put together on the board. It becomes move text, and the engine judges it.

import type { GrundyError } from '../engine/error.ts';
import type { MoveView, PileGroup, PileView } from '../engine/types.ts';
import { asInteger, atLeast } from '../numbers.ts';

export interface PileDraft {
  kind: 'piles';
  cell: number;
  size: bigint;
  /** What the pile becomes, as typed or clicked: one size, or the parts of a split. */
  parts: string[];
  /** New sizes of other piles. */
  others: ReadonlyMap<number, string>;
  /** The heights at which the pile was last cut, oldest first. */
  cuts: bigint[];
}

/** A list, as it should be after the move. */
export interface ListDraft {
  kind: 'list';
  slot: number;
  /** The name of its kind, in a game that has several. */
  name: string;
  /** Every pile's size by its cell, in order. */
  sizes: ReadonlyMap<number, string>;
}

export interface CoinDraft {
  kind: 'coins';
  cells: ReadonlySet<number>;
}

export interface PlaceDraft {
  kind: 'places';
  places: string[];
}

/** A whole move, such as the computer's. */
export interface TextDraft {
  kind: 'text';
  text: string;
}

export type Draft = PileDraft | ListDraft | CoinDraft | PlaceDraft | TextDraft;

/** A draft, with what the engine made of it. */
export interface Preview {
  draft: Draft;
  term: number;
  text: string;
  /** Whether it only shows what the pointer is over, and so asks for no Confirm. */
  isPassing?: boolean;
  move?: MoveView;
  error?: GrundyError;
}

/** `prefix` says which game of a sum it is in. A whole move has it already. */
export const moveText = (draft: Draft, width: number, prefix: string): string =>
  draft.kind === 'text' ? draft.text : prefix + ownText(draft, width);

function ownText(draft: Exclude<Draft, TextDraft>, width: number): string {
  switch (draft.kind) {
    case 'list':
      return `${draft.slot + 1}:${draft.name}(${[...draft.sizes.values()].map((size) => size.trim() || '0').join()})`;
    case 'places':
      return draft.places.join(',');
    case 'coins':
      return [...draft.cells]
        .map((cell) => `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}`)
        .join(',');
    case 'piles': {
      const others = [...draft.others].map(([cell, size]) => `,${cell + 1}:${size}`);
      return `${draft.cell + 1}:${draft.parts.join('+')}${others.join('')}`;
    }
  }
}

export function startAt(pile: PileView, parts: string[], cuts: bigint[] = []): PileDraft {
  return { kind: 'piles', cell: pile.cell, size: BigInt(pile.size), parts, others: new Map(), cuts };
}

export function sizeIn(draft: PileDraft | undefined, pile: PileView): string {
  const drafted = draft?.cell === pile.cell ? draft.parts[0] : draft?.others.get(pile.cell);
  return drafted ?? pile.size;
}

/** Sets what a pile ends with. With `several`, other piles keep their changes. */
export function withSize(
  draft: PileDraft | undefined,
  pile: PileView,
  size: string,
  several: boolean,
): PileDraft | undefined {
  if (!draft || !several) return size === pile.size ? undefined : startAt(pile, [size]);
  if (draft.cell === pile.cell) {
    return size === pile.size && draft.others.size === 0 ? undefined : { ...draft, parts: [size] };
  }
  const others = new Map(draft.others).set(pile.cell, size);
  if (size === pile.size) others.delete(pile.cell);
  return { ...draft, others };
}

/** Sets what a pile ends with, in a move that takes from several. None of them is first among the rest. */
export function withTaken(draft: PileDraft | undefined, pile: PileView, size: string): PileDraft | undefined {
  const sizes = new Map(draft ? [[draft.cell, draft.parts[0]!], ...draft.others] : []).set(pile.cell, size);
  if (size === pile.size) sizes.delete(pile.cell);
  const [first, ...others] = [...sizes].toSorted(([a], [b]) => a - b);
  return first && { ...startAt(pile, [first[1]]), cell: first[0], others: new Map(others) };
}

/** Sets what one pile of a list ends with. A move is made in one part, so a draft in another is dropped. */
export function withEntry(
  draft: ListDraft | undefined,
  { slot, kind, piles }: PileGroup,
  cell: number,
  size: string,
): ListDraft | undefined {
  const earlier = draft?.slot === slot ? draft.sizes : piles.map((pile) => [pile.cell, pile.size] as const);
  const sizes = new Map(earlier).set(cell, size);
  const isChanged = piles.some((pile) => sizes.get(pile.cell) !== pile.size);
  return isChanged ? { kind: 'list', slot, name: kind ?? '', sizes } : undefined;
}

/** Cuts a pile at a height. The latest cuts count, and missing ones are made close by. */
export function withCut(
  draft: PileDraft | undefined,
  pile: PileView,
  height: bigint,
  count: number,
): PileDraft {
  const size = BigInt(pile.size);
  const cut = atLeast(1n, height < size ? height : size - 1n);
  const earlier = draft?.cell === pile.cell ? draft.cuts : [];
  const cuts = [...earlier.filter((other) => other !== cut), cut].slice(1 - count);
  const all = new Set(cuts);
  for (let away = 1n; all.size < count - 1 && away < count; away++) {
    for (const near of [cut + away, cut - away]) {
      if (near > 0n && near < size && all.size < count - 1) all.add(near);
    }
  }
  const tops = [...all].toSorted((a, b) => Number(a - b));
  const parts = Array.from({ length: count }, (_, i) =>
    atLeast(0n, (tops[i] ?? size) - (i ? (tops[i - 1] ?? size) : 0n)),
  );
  return startAt(pile, parts.map(String), cuts);
}

/** Sets one part of a split. The last part takes what is left. */
export function withPart(draft: PileDraft, index: number, size: string): PileDraft {
  const parts = draft.parts.with(index, size).slice(0, -1);
  const rest = parts.reduce((left, part) => left - (asInteger(part) ?? 0n), draft.size);
  return { ...draft, parts: [...parts, String(atLeast(0n, rest))], cuts: [] };
}

export function withCoins(
  draft: CoinDraft | undefined,
  coins: number[],
  chosen: boolean,
): CoinDraft | undefined {
  const cells = new Set(draft?.cells);
  for (const coin of coins) {
    if (chosen) cells.add(coin);
    else cells.delete(coin);
  }
  return cells.size > 0 ? { kind: 'coins', cells } : undefined;
}
