// The XOR as aligned binary columns, before and after the winning move.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { range } from '../boards/board.ts';
import type { View } from '../elements/view.ts';
import type { XorView } from '../engine/types.ts';
import { point } from './controls.ts';
import { cellOfSlot, power, powerText, slotName, slotOfCell, valueHtml } from './format.ts';

/** Wider values are shown a byte to a column, and bytes that are 0 in every row fold away. */
const MOST_SINGLE_BITS = 9;
const BYTE = 8;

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
    const [low, high] = [index * step, step > 1 ? Math.min(index * step + step, any.length) - 1 : index];
    const folded = step > 1 && !digits(any, high, low).includes('1');
    if (!folded || !columns.at(-1)?.folded) columns.push({ high, low, folded });
  }
  return columns;
}

const digits = (binary: string, high: number, low: number) =>
  binary.padStart(high + 1, '0').slice(-high - 1, low > 0 ? -low : undefined);

function bitCells(columns: Column[], value: string, deciding: number | undefined): TemplateResult[] {
  const binary = BigInt(value).toString(2);
  const runs = (bits: string) =>
    bits.match(/0+|1+/g)?.map((run) => (run[0] === '1' ? html`<b>${run}</b>` : run));
  return columns.map(({ high, low, folded }) => {
    if (folded) return html`<td class="bits">⋯</td>`;
    const bits = digits(binary, high, low);
    if (deciding === undefined || deciding > high || deciding < low)
      return html`<td class="bits">${runs(bits)}</td>`;
    if (high === low) return html`<td class="bits deciding">${runs(bits)}</td>`;
    const at = high - deciding;
    return html`<td class="bits">
      ${runs(bits.slice(0, at))}<span class="deciding">${runs(bits[at]!)}</span>${runs(bits.slice(at + 1))}
    </td>`;
  });
}

function table(view: View, xor: XorView): TemplateResult {
  const { t, state, answer } = view;
  const after = answer.best && xor.after;
  const columns = columnsFor([
    ...xor.rows.map((row) => row.part.value),
    xor.rest,
    xor.total,
    after?.value ?? '0',
  ]);
  const isWide = columns.some((column) => column.high > column.low);
  const cells = (value: string) =>
    html`${isWide ? nothing : html`<td class="decimal">${valueHtml(value)}</td>`}${bitCells(columns, value, xor.decidingBit)}`;
  const heading = ({ high, low, folded }: Column) => {
    const decides =
      xor.decidingBit !== undefined && xor.decidingBit <= high && xor.decidingBit >= low && !folded;
    return html`<th scope="col" class=${classMap({ decides })}>${folded ? '0' : power(high)}</th>`;
  };
  const row = ({ slot, part }: XorView['rows'][number]) =>
    html`<tr
      class=${classMap({ lit: state.attention.isLit(slot, part.key), changes: slot === after?.slot })}
      @pointerenter=${() => point(state, { slot, key: part.key })}
      @pointerleave=${() => point(state, undefined)}
      @click=${() => view.inspect(cellOfSlot(view, slot))}
    >
      <th scope="row">${slotName(view, slot)}</th>
      ${cells(part.value)}
    </tr>`;

  return html`<div class="sideways" tabindex="0" role="group" aria-label=${t.inBinary}>
    <table class="xor ${isWide ? 'wide' : ''}">
      <thead>
        <tr>
          <td></td>
          ${isWide ? nothing : html`<th scope="col" class="decimal">${t.sg}</th>`}${columns.map(heading)}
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
                <th scope="rowgroup" colspan=${columns.length + (isWide ? 1 : 2)}>
                  <span>${t.afterMove}</span>
                </th>
              </tr>
              <tr class="changes">
                <th scope="row">
                  ${view.facts.shape === 'grid' ? t.restOfRegion : slotName(view, after.slot)}
                </th>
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
  </div>`;
}

export function xorPanel(view: View): TemplateResult {
  const { t, state, answer } = view;
  const wanted = [slotOfCell(view, state.attention.cell), answer.hintedSlot ?? []].flat();
  const xor = state.ask((board) => board.xor(Uint32Array.from(wanted)))!;
  if (xor.rows.length === 0) return html`<p class="note">${t.noParts}</p>`;
  return html`${table(view, xor)}
    <p class="note">
      ${xor.decidingBit === undefined ? t.evenColumns : t.oddColumn(powerText(xor.decidingBit))}
    </p>`;
}

/** Wide values scroll sideways, and the deciding column should be the one in view. */
export function showDecidingBit(root: ParentNode): void {
  const heading = root.querySelector<HTMLElement>('.xor.wide .decides');
  const scroller = heading?.closest('.sideways');
  if (heading && scroller) scroller.scrollLeft = heading.offsetLeft - scroller.clientWidth / 2;
}
