// Piles as a table of text.

import type { PileGroup } from '../../engine/types.ts';
import type { View } from '../../state/view.ts';
import type { Sheet } from '../board.ts';
import { type Column, slotSheet } from '../sheet.ts';

function sizesOf({ kind, piles }: PileGroup): string {
  const sizes = piles.map((pile) => pile.size).join(', ');
  return kind ? `${kind}(${sizes})` : sizes;
}

function partnerOf({ t }: View, { partner, piles }: PileGroup): string {
  if (piles[0]!.size === '0') return '';
  return partner === undefined ? t.unpaired : `= ${t.pile(partner + 1)}`;
}

export function pileSheet(view: View, middle: number): Sheet {
  const { t, term, facts, answer } = view;
  return slotSheet(view, middle, ({ first, end }) => {
    const groups = term.piles(first, end);
    const columns: Column[] = [{ head: t.stones, cells: groups.map(sizesOf) }];
    if (groups[0]?.limit) columns.push({ head: t.piles.limit, cells: [groups[0].limit.size] });
    if (facts.why === 'pairing' && answer.showsReason)
      columns.push({ head: t.equalPairs, cells: groups.map((group) => partnerOf(view, group)) });
    return columns;
  });
}
