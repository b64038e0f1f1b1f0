// How values and parts are written.

import { html, type TemplateResult } from 'lit';
import type { CoinValue, TermSummary } from '../engine/types.ts';
import { textsOf, titleOf } from '../i18n/games.ts';
import type { Messages } from '../i18n/index.ts';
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

export const coinValueHtml = (value: CoinValue): TemplateResult | string =>
  typeof value === 'number' ? valueHtml(String(value)) : power(value.exponent);

export const coinValueText = (value: CoinValue): string =>
  typeof value === 'number' ? valueText(String(value)) : powerText(value.exponent);

export const gameTitle = (t: Messages, game: string): string => titleOf(game, t.language);

/** Typed rules may have a title of their own. */
export const termTitle = (t: Messages, { game, title }: TermSummary): string => title ?? gameTitle(t, game);

export const termRule = (t: Messages, { game, rule }: TermSummary): string | undefined =>
  rule ?? textsOf(game)?.rule[t.language];

export function positionTitle({ t, facts }: View): string {
  const name = facts.isSum ? gameTitle(t, facts.game) : termTitle(t, facts.terms[0]!);
  return facts.ending === 'misere' && facts.mayEndNormally ? t.asMisere(name) : name;
}

/** A game of a sum: "2 · Kayles". */
export const termName = ({ t, facts }: View, index: number): string =>
  `${index + 1} · ${termTitle(t, facts.terms[index]!)}`;

/** A part by its place on the board: "Pile 2". */
export function slotName({ t, term }: View, slot: number): string {
  const label = term.label(slot);
  return label ? t.action(label) : '';
}

export const shortName = (key: string): string =>
  key.includes(',') ? `(${key.replaceAll(',', ', ')})` : key;

/** What the whole position's value is called. One part has nothing to be XORed with. */
export const totalName = ({ t, facts }: View): string =>
  facts.isSum || (facts.hasParts && facts.partCount !== 1) ? t.total : t.sg;
