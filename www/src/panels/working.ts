// Small pictures of the arithmetic behind a part's worth.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { TAILS } from '../boards/coins/window.ts';
import type { WorkingView } from '../engine/types.ts';
import { clamp, range } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { power, slotName } from './format.ts';
import { allBitsButton, bitCells } from './xor.ts';

type Working = WorkingView['now'];
type Of<Kind> = Extract<Working, { kind: Kind }>;

/** As many binary columns as fit a phone. */
const MOST_BITS = 8;
const MOST_STONES_DRAWN = 100;
/** Of a longer sum, the first block and the last few are shown. */
const MOST_BLOCKS = 6;
const MOST_PRODUCTS = 8;
/** In a larger grid, only the selected coin and the winning move's have their products shown. */
const MOST_COINS_READ = 10_000;

/** Blocks from `kept` on are those that the winning move takes. */
function blocks({ t }: View, { terms, limit }: Of<'zeckendorf'>, isWon: boolean, kept = Infinity): unknown {
  if (terms.length === 0) return html`<p class="note">${t.sentence(t.nothingLeft)}</p>`;
  const hasStones = Number(terms[0]) <= MOST_STONES_DRAWN;
  const block = (term: string, index: number) => {
    if (index > 0 && index <= terms.length - MOST_BLOCKS) return index === 1 ? ' + … ' : nothing;
    const classes = { 'fibonacci-block': true, least: index === terms.length - 1, taken: index >= kept };
    const stones = hasStones ? html`<span>${range(Number(term)).map(() => html`<i></i>`)}</span>` : nothing;
    return html`${index > 0 ? ' + ' : ''}<span class=${classMap(classes)}>${stones}${term}</span>`;
  };
  return html`<div class="fibonacci-blocks">${terms.map(block)}</div>
    <p class="note">${t.squares.leastTerm(terms.at(-1)!, limit, isWon)}</p>`;
}

function zeckendorf(view: View, now: Of<'zeckendorf'>, after?: Of<'zeckendorf'>): TemplateResult {
  return html`${blocks(view, now, view.answer.winner === 'first', after?.terms.length)}
  ${after && html`<small>${view.t.afterMove}</small>${blocks(view, after, false)}`}`;
}

/** Some of the columns of a table in binary, and how to draw its lines. */
function bitTable(view: View, width: number, high: number, marked: number | undefined) {
  const { t, state } = view;
  const isCut = width > MOST_BITS && !state.attention.showsAllBits;
  const top = isCut ? clamp(high, MOST_BITS - 1, width - 1) : width - 1;
  const bits = range(isCut ? MOST_BITS : width).map((index) => top - index);
  const columns = bits.map((bit) => ({ high: bit, low: bit, folded: false }));
  const dots = (isThere: boolean) => (isThere ? html`<td class="more-bits">…</td>` : nothing);
  const between = (cells: unknown) => [dots(top < width - 1), cells, dots(bits.at(-1)! > 0)];
  const line = (name: string, decimal: string, cells: unknown, kind = '') =>
    html`<tr class=${kind}>
      <th scope="row">${name}</th>
      <td class="decimal">${(width <= MOST_BITS && decimal) || nothing}</td>
      ${between(cells)}
    </tr>`;
  const count = (counts: number[], bit: number) =>
    html`<td class=${classMap({ bits: true, set: !!counts[bit], deciding: bit === marked })}>
      ${counts[bit] ?? 0}
    </td>`;
  return {
    number: (name: string, value: string, kind?: string, mark = marked) =>
      line(name, value, bitCells(columns, value, mark), kind),
    counts: (name: string, counts: number[], kind?: string) => {
      const cells = bits.map((bit) => count(counts, bit));
      return line(name, '', cells, kind);
    },
    around: (heading: (bit: number) => unknown, body: unknown) => {
      const head = (bit: number) =>
        html`<th scope="col" class=${bit === marked ? 'decides' : ''}>${heading(bit)}</th>`;
      return html`<div class="sideways" tabindex="0" role="group" aria-label=${t.squares.inBinary}>
          <table class="xor">
            <thead>
              <tr>
                <td colspan="2"></td>
                ${between(bits.map(head))}
              </tr>
            </thead>
            ${body}
          </table>
        </div>
        ${isCut ? allBitsButton(view) : nothing}`;
    },
  };
}

function columnSums(view: View, now: Of<'columns'>, after?: Of<'columns'>): TemplateResult {
  const { t, facts } = view;
  const width = Math.max(3, now.sums.length);
  const uneven = now.remainders.findLastIndex(Boolean);
  const table = bitTable(view, width, uneven < 0 ? width : uneven, uneven < 0 ? undefined : uneven);
  const changes = (pile: number) => !!after && after.sizes[pile] !== now.sizes[pile];
  const pile = (size: string, index: number) =>
    table.number(t.pile(index + 1), size, changes(index) ? 'changes' : '');
  const totals = ({ sums, remainders, modulus }: Of<'columns'>) => [
    table.counts(t.squares.columnSums, sums, 'sum'),
    table.counts(t.squares.modulo(modulus), remainders),
  ];
  const across = (words: string) =>
    html`<tr>
      <th scope="rowgroup" colspan="4"><span>${words}</span></th>
    </tr>`;
  const unlisted = facts.rows - now.sizes.length;
  const afterwards =
    after &&
    html`<tbody class="after">
      ${across(t.afterMove)}${after.sizes.map((size, index) => (changes(index) ? pile(size, index) : nothing))}
      ${totals(after)}
    </tbody>`;
  return table.around(
    power,
    html`<tbody>
        ${now.sizes.map(pile)}${unlisted > 0 ? across(t.andMore(unlisted)) : nothing}${totals(now)}
      </tbody>
      ${afterwards}`,
  );
}

function lowestZero(view: View, now: Of<'lowestZero'>, after?: Of<'lowestZero'>): TemplateResult {
  const { t, term } = view;
  const width = Math.max(3, now.bit + 1, BigInt(now.union).toString(2).length);
  const table = bitTable(view, width, now.bit + 1, now.bit);
  const sizes = term.group(term.slot)!.piles.map(({ size }) => size);
  const name = (index: number) => `${sizes[index]!.length > 3 ? 'ab'[index] : sizes[index]} − 1`;
  const body = html`<tbody>
    ${now.lessened.map((value, index) => table.number(name(index), value))}
    ${table.number(t.squares.or, now.union, 'sum')}
    ${after && table.number(t.squares.orAfter, after.union, 'changes', after.bit)}
  </tbody>`;
  // The XOR of several pairs fills the panel, as any does in a projector's type, so the OR is folded away.
  const { figure, isProjected } = view.state.presentation;
  const isOpen = !!figure || (view.facts.partCount === 1 && !isProjected);
  return html`<details ?open=${isOpen}>
    <summary class="note">${t.squares.lowestZero(slotName(view, term.slot), now.bit)}</summary>
    ${table.around(String, body)}
  </details>`;
}

/** The last tails coins, which the XOR lists too. */
function tailsCoins({ term, facts, answer }: View): number[] {
  if (facts.rows * facts.width > MOST_COINS_READ) {
    const isTails = (cell: number) =>
      term.coins({ top: Math.floor(cell / facts.width), left: cell % facts.width, rows: 1, columns: 1 })[0]! &
      TAILS;
    const played = answer.best?.term === term.index ? answer.best.slot : term.slot;
    return [...new Set([term.slot, played])].filter(isTails);
  }
  const coins = term.coins({ top: 0, left: 0, rows: facts.rows, columns: facts.width });
  return [...coins.keys()].filter((cell) => coins[cell]! & TAILS).slice(-MOST_PRODUCTS);
}

function products(view: View): TemplateResult {
  const { t, term } = view;
  const product = (slot: number) => {
    const { row, column, product: value } = term.working(slot)!.now as Of<'product'>;
    return html`<span class=${term.isLit(slot, undefined) ? 'lit' : ''}>
      <small>${slotName(view, slot)}</small><span>${row} ⊗ ${column} = <b>${value}</b></span>
    </span>`;
  };
  return html`<p class="note">${t.squares.products}</p>
    <div class="products">${tailsCoins(view).map(product)}</div>`;
}

function picture(view: View, { now, after }: WorkingView): TemplateResult | undefined {
  const { term, facts, answer } = view;
  const { figure, isProjected } = view.state.presentation;
  const isMoved = answer.best?.term === term.index && (!facts.hasParts || answer.best.slot === term.slot);
  const next = <Own>(_like: Own) => (isMoved ? (after as Own | undefined) : undefined);
  switch (now.kind) {
    // These two say who wins the game alone, which does not decide a sum.
    case 'zeckendorf':
      return facts.isSum ? undefined : zeckendorf(view, now, next(now));
    case 'columns':
      return facts.isSum ? undefined : columnSums(view, now, next(now));
    // On a projector the XOR after the move takes the last of the panel. The enlarged Why has both.
    case 'lowestZero':
      return isProjected && !figure && answer.best ? undefined : lowestZero(view, now, next(now));
    case 'product':
      return products(view);
  }
}

export function workingPanel(view: View): unknown {
  const working = view.term.working();
  const content = working && picture(view, working);
  return content ? html`<div class="working">${content}</div>` : nothing;
}
