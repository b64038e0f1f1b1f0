// How values and parts are written.

import { html, type TemplateResult } from 'lit';
import type { View } from '../state/view.ts';

/** Powers of two from here up are written as 2^k. */
const FIRST_POWER = 10;
const MOST_TERMS = 2;

/** The exponents to write a value with, or undefined if its digits read better. */
function exponents(value: string): { shown: number[]; more: boolean } | undefined {
  if (value.length < 4) return undefined;
  const bits = BigInt(value).toString(2);
  const all = [...bits.matchAll(/1/g)].map((one) => bits.length - 1 - one.index);
  if (all.length > 1 ? bits.length <= 64 : bits.length <= FIRST_POWER) return undefined;
  const more = all.length > MOST_TERMS;
  return { shown: more ? all.slice(0, 1) : all, more };
}

export const power = (exponent: number): TemplateResult | string =>
  exponent < FIRST_POWER ? String(2 ** exponent) : html`2<sup>${exponent}</sup>`;

export const powerText = (exponent: number): string =>
  exponent < FIRST_POWER ? String(2 ** exponent) : `2^${exponent}`;

export function valueHtml(value: string): TemplateResult | string {
  const terms = exponents(value);
  if (!terms) return value;
  const sum = terms.shown.map((exponent, i) => html`${i > 0 ? ' + ' : ''}${power(exponent)}`);
  return html`<span title=${value}>${sum}${terms.more ? ' + …' : ''}</span>`;
}

export function valueText(value: string): string {
  const terms = exponents(value);
  return terms ? terms.shown.map(powerText).join(' + ') + (terms.more ? ' + …' : '') : value;
}

/** A part by its place on the board: "Pile 2". */
export function slotName({ t, facts, state }: View, slot: number): string {
  if (facts.shape === 'places')
    return t.coinAt(state.ask((board) => board.piles(slot, slot + 1)).groups[0]?.piles[0]?.size ?? '');
  if (facts.shape === 'components' && facts.width > 1) return t.part(slot + 1);
  if (facts.shape === 'grid') return t.coin(Math.floor(slot / facts.width) + 1, (slot % facts.width) + 1);
  return facts.shape === 'pairs' ? t.pair(slot + 1) : t.pile(slot + 1);
}

/** A part by its numbers: "A pile of 7". */
export function partName({ t, facts }: View, { key, name }: { key: string; name?: string }): string {
  if (name) return name;
  const [a = '', b = ''] = key.split(',');
  if (facts.shape === 'grid') return t.coin(a, b);
  if (facts.shape === 'places') return t.coinAt(a);
  return b ? t.pairOf(a, b) : t.pileOf(a);
}

export const shortName = (key: string): string =>
  key.includes(',') ? `(${key.replaceAll(',', ', ')})` : key;

export const slotOfCell = ({ facts }: View, cell: number): number =>
  facts.shape === 'grid' ? cell : Math.floor(cell / facts.width);

export const cellOfSlot = ({ facts }: View, slot: number): number =>
  facts.shape === 'grid' ? slot : slot * facts.width;

/** What the whole position's value is called. One part has nothing to be XORed with. */
export const totalName = ({ t, facts }: View): string =>
  facts.isSum && facts.partCount !== 1 ? t.total : t.sg;

export const isCoins = ({ facts }: View): boolean => facts.shape === 'grid' || facts.shape === 'places';
