// The XOR as aligned binary columns, before and after the winning move.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { XorRow, XorView } from '../engine/types.ts';
import { clamp, range } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { button } from './controls.ts';
import { power, powerText, slotName, termName, valueHtml } from './format.ts';

/** Wider values are shown a byte to a column, and bytes that are 0 in every row fold away. */
const MOST_SINGLE_BITS = 9;
const BYTE = 8;
/** Until asked for more, only the bytes from the deciding one down are shown. */
const MOST_BYTES = 8;

/** The bits from `high` down to `low`. A folded column stands for a run of zeros. */
interface Column {
  high: number;
  low: number;
  folded: boolean;
}

function columnsFor(values: string[]): Column[] {
  const any = values.reduce((bits, value) => bits | BigInt(value), 0n).toString(2);
  const step = any.length > MOST_SINGLE_BITS ? BYTE : 1;
  const columns: Column[] = [];
  for (const index of range(Math.ceil(Math.max(any.length, 3) / step)).toReversed()) {
    const [low, high] = [index * step, index * step + step - 1];
    const folded = step > 1 && !digits(any, high, low).includes('1');
    if (!folded || !columns.at(-1)?.folded) columns.push({ high, low, folded });
  }
  return columns;
}

const digits = (binary: string, high: number, low: number) =>
  binary.padStart(high + 1, '0').slice(-high - 1, low > 0 ? -low : undefined);

const FOLDED = '..';

const holds = ({ high, low, folded }: Column, bit: number | undefined) =>
  !folded && bit !== undefined && bit <= high && bit >= low;

export function bitCells(columns: Column[], value: string, deciding: number | undefined): TemplateResult[] {
  const binary = BigInt(value).toString(2);
  return columns.map((column) => {
    const bit = digits(binary, column.high, column.low);
    return html`<td class=${classMap({ bits: true, set: bit === '1', deciding: holds(column, deciding) })}>
      ${bit}
    </td>`;
  });
}

/** One cell of text for the whole row. Hundreds of cells would take a frame to lay out. */
function byteCell(columns: Column[], value: string, deciding: number | undefined): TemplateResult {
  const binary = BigInt(value).toString(2);
  const bytes = columns.map(({ high, low, folded }) => (folded ? FOLDED : digits(binary, high, low)));
  const index = columns.findIndex((column) => holds(column, deciding));
  const text = bytes.join(' ');
  if (index < 0) return html`<td class="bits">${text}</td>`;
  const at = bytes.slice(0, index).join(' ').length + Number(index > 0) + columns[index]!.high - deciding!;
  return html`<td class="bits">
    ${text.slice(0, at)}<b class="deciding">${text[at]}</b>${text.slice(at + 1)}
  </td>`;
}

function headings(columns: Column[], isWide: boolean, deciding: number | undefined): unknown {
  const kind = (column: Column) => (holds(column, deciding) ? 'decides' : '');
  if (!isWide)
    return columns.map((column) => html`<th scope="col" class=${kind(column)}>${power(column.high)}</th>`);
  // The deciding byte is headed by its deciding bit, whose weight starts or ends right above it.
  const weight = (column: Column) => {
    const width = column.folded ? FOLDED.length : column.high - column.low + 1;
    const bit = holds(column, deciding) ? deciding! : column.high;
    const before = column.high - bit;
    const place =
      before < BYTE / 2 ? `padding-left:${before}ch` : `padding-right:${width - before}ch;text-align:right`;
    return html`<span class=${kind(column)} .style=${`width:${width + 1}ch;${place}`}
      ><small>${column.folded ? '' : power(bit)}</small></span
    >`;
  };
  return html`<th scope="col" class="weights">${columns.map(weight)}</th>`;
}

export function allBitsButton({ t, state }: View): TemplateResult {
  return button(t.allBits, () => {
    state.attention.showsAllBits = true;
    state.announce();
  });
}

function table(view: View, xor: XorView): TemplateResult {
  const { t, state, answer } = view;
  const after = answer.best && xor.after;
  const all = columnsFor([...xor.rows.map((row) => row.value), xor.rest, xor.total, after?.value ?? '0']);
  const isWide = all.some((column) => column.high > column.low);
  const isCut = isWide && all.length > MOST_BYTES && !state.attention.showsAllBits;
  const first = clamp(
    all.findIndex((column) => holds(column, xor.decidingBit)),
    0,
    all.length - MOST_BYTES,
  );
  const columns = isCut ? all.slice(first, first + MOST_BYTES) : all;
  const cells = (value: string) =>
    html`<td class="decimal">${valueHtml(value)}</td>
      ${(isWide ? byteCell : bitCells)(columns, value, xor.decidingBit)}`;
  const nameOf = ({ term, slot }: Pick<XorRow, 'term' | 'slot'>) =>
    slot === undefined ? termName(view, term) : slotName(view, slot);
  const row = (own: XorRow) => {
    const { slot, part } = own;
    const term = state.terms[own.term]!;
    const pointed = part && { slot, key: part.key };
    const classes = {
      lit: slot !== undefined && term.isLit(slot, part?.key),
      changes: own.term === after?.term && slot === after.slot,
    };
    return html`<tr
      class=${classMap(classes)}
      @pointerenter=${() => term.point(pointed)}
      @pointerleave=${() => term.point(undefined)}
      @click=${() => view.inspect(term, slot === undefined ? term.cell : term.cellOfSlot(slot))}
    >
      <th scope="row">${nameOf(own)}</th>
      ${cells(own.value)}
    </tr>`;
  };
  const left =
    after?.slot === undefined || view.facts.why === 'heaps' ? undefined : t.nouns[view.facts.noun].left;

  return html`<div class="sideways" tabindex="0" role="group" aria-label=${t.inBinary}>
      <table class="xor ${isWide ? 'wide' : ''}">
        <thead>
          <tr>
            <td></td>
            <th scope="col" class="decimal">${t.sg}</th>
            ${headings(columns, isWide, xor.decidingBit)}
          </tr>
        </thead>
        <tbody>
          ${xor.rows.map(row)}
          ${
            xor.restCount > 0
              ? html`<tr>
                  <th scope="row">${t.others(xor.restCount)}</th>
                  ${cells(xor.rest)}
                </tr>`
              : nothing
          }
          <tr class="sum">
            <th scope="row">${t.total}</th>
            ${cells(xor.total)}
          </tr>
        </tbody>
        ${
          after
            ? html`<tbody class="after">
                <tr>
                  <th scope="rowgroup" colspan=${isWide ? 3 : columns.length + 2}>
                    <span>${t.afterMove}</span>
                  </th>
                </tr>
                <tr class="changes">
                  <th scope="row">${left ?? nameOf(after)}</th>
                  ${cells(after.value)}
                </tr>
                <tr class="sum">
                  <th scope="row">${t.total}</th>
                  ${cells(after.total)}
                </tr>
              </tbody>`
            : nothing
        }
      </table>
    </div>
    ${isCut ? allBitsButton(view) : nothing}`;
}

export function xorPanel(view: View): TemplateResult {
  const { t, state, answer } = view;
  const wanted = [view.term.slot, answer.hintedSlot ?? []].flat();
  const xor = state.ask((board) => board.xor(Uint32Array.from(wanted)));
  if (!xor) return html`<p class="note">${t.onlyOneWon}</p>`;
  if (xor.rows.length === 0) return html`<p class="note">${t.noParts}</p>`;
  return html`${table(view, xor)}
    <p class="note">
      ${t.joined(view.facts.isSum && t.sumTheorem, xor.decidingBit === undefined ? t.evenColumns : t.oddColumn(powerText(xor.decidingBit)))}
    </p>`;
}

const lastShown = new WeakMap<Element, string>();

/** Wide values scroll sideways, as far as is needed to see the deciding bit. */
export function showDecidingBit(root: ParentNode): void {
  const heading = root.querySelector<HTMLElement>('.xor.wide .decides');
  const scroller = heading?.closest('.sideways');
  // Measuring forces a layout, so it is done only when another bit decides.
  if (!heading || !scroller || lastShown.get(scroller) === heading.textContent) return;
  lastShown.set(scroller, heading.textContent);
  scroller.scrollLeft +=
    heading.firstElementChild!.getBoundingClientRect().right + 8 - scroller.getBoundingClientRect().right;
}
