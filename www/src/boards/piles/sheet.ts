// Piles as a table of text.

import type { PileGroup } from '../../engine/types.ts';
import type { View } from '../../state/view.ts';
import type { Sheet } from '../board.ts';
import { type Column, slotSheet } from '../sheet.ts';
import { entryName } from './lists.ts';

function sizesOf({ t }: View, { kind, piles, list, copies }: PileGroup): string {
  const sizes = piles.map((pile) => pile.size).join(', ') + (list?.hidden ? ', …' : '');
  const one = kind ? `${kind}(${sizes})` : sizes;
  return copies ? `${one} ${t.piles.copies(BigInt(copies))}` : one;
}

function listSheet(view: View, group: PileGroup): Sheet {
  const { t } = view;
  const { piles, list } = group;
  return {
    head: [group.kind ?? '', t.stones],
    rows: piles.map((pile) => [{ text: entryName(view, group, pile) }, { text: pile.size }]),
    notes: list?.hidden ? [t.sentence(t.inView(1, piles.length, piles.length + list.hidden))] : [],
  };
}

function partnerOf({ t }: View, { partner, piles }: PileGroup): string {
  if (piles[0]!.size === '0') return '';
  return partner === undefined ? t.unpaired : `= ${t.pile(partner + 1)}`;
}

export function pileSheet(view: View, middle: number): Sheet {
  const { t, term, facts, answer } = view;
  if (term.isOneList) return listSheet(view, term.group(0)!);
  return slotSheet(view, middle, ({ first, end }) => {
    const groups = term.piles(first, end);
    const columns: Column[] = [{ head: t.stones, cells: groups.map((group) => sizesOf(view, group)) }];
    if (groups[0]?.limit) columns.push({ head: t.piles.limit, cells: [groups[0].limit.size] });
    if (facts.why === 'pairing' && answer.showsReason)
      columns.push({ head: t.equalPairs, cells: groups.map((group) => partnerOf(view, group)) });
    return columns;
  });
}
