// The views of a table that are text: rows, zeros, groups and binary.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Messages } from '../i18n/index.ts';
import { clamp, range } from '../numbers.ts';
import { valueHtml } from '../panels/format.ts';
import { PLAIN, toneStyle } from './colouring.ts';
import type { Look } from './look.ts';
import type { TableModel } from './model.ts';

export interface Listing {
  model: TableModel;
  t: Messages;
  width: number;
  /** The first cell of the page. */
  offset: number;
  /** How many cells a page has. */
  size: number;
  look: Look;
  /** A still picture has none. */
  open?: (index: number) => void;
}

const CELLS_PER_PAGE = { rows: 600, zeros: 20_000, groups: 2000, binary: 64 };
const MOST_ROWS = 75;
const MOST_LISTED = 300;

export type ListName = keyof typeof CELLS_PER_PAGE;

export const pageSize = (name: ListName, width: number): number =>
  name === 'rows'
    ? clamp(Math.floor(CELLS_PER_PAGE.rows / width), 1, MOST_ROWS) * width
    : CELLS_PER_PAGE[name];

const indices = ({ model, offset, size }: Listing) =>
  range(Math.max(0, Math.min(size, model.known - offset))).map((step) => offset + step);

function nameOf(model: TableModel, index: number): string {
  const point = model.pointOf(index);
  return point.length > 1 ? `(${point.join(', ')})` : point.join();
}

function opener({ open }: Listing, index: number, content: unknown): TemplateResult {
  return open
    ? html`<button type="button" data-cell=${index} tabindex="-1" @click=${() => open(index)}>
        ${content}
      </button>`
    : html`<span data-cell=${index}>${content}</span>`;
}

/** The class and the part of a highlighted cell. */
const picked = ({ look }: Listing, index: number) => (look.highlight.has(index) ? 'highlight' : undefined);

const styleOf = ({ look }: Listing, index: number) => toneStyle(look.colouring.toneAt(index));

function rows(listing: Listing): TemplateResult {
  const { model } = listing;
  const cells = indices(listing);
  const width = Math.min(listing.width, model.length);
  const lines = Math.ceil(cells.length / width);
  const cell = (index: number) =>
    html`<td
      class="cell toned ${picked(listing, index)}"
      part=${picked(listing, index) ?? nothing}
      title=${nameOf(model, index)}
      .style=${styleOf(listing, index)}
    >
      ${opener(listing, index, valueHtml(model.label(index)))}
    </td>`;
  // Where each row is one value of the first argument, the headings are the arguments themselves.
  const isMatrix = model.isSquare && width === model.side && listing.offset % width === 0;
  // From 1, rows of 8 are headed 0, 8, 16, so that a column's heading is the r of 8k + r.
  const shift = Number(model.variables.length === 1 && model.first === 1n);
  const rowName = (index: number) =>
    isMatrix ? model.pointOf(index)[0] : shift ? index : nameOf(model, index);
  const columnName = (step: number) => (isMatrix ? model.pointOf(step)[1] : `+${step + shift}`);
  const row = (first: number) =>
    html`<tr>
      <th scope="row">${rowName(cells[first]!)}</th>
      ${cells.slice(first, first + width).map(cell)}
    </tr>`;
  return html`<table class="rows" .style=${`--columns:${width};--lines:${lines}`}>
    <tr>
      <td></td>
      ${range(width).map((step) => html`<th scope="col">${columnName(step)}</th>`)}
    </tr>
    ${range(lines).map((index) => row(index * width))}
  </table>`;
}

function members(listing: Listing, cells: number[], most: number, isToned: boolean): TemplateResult {
  const member = (index: number) =>
    html`<span
      class="member toned ${picked(listing, index)}"
      part=${picked(listing, index) ?? nothing}
      .style=${isToned ? styleOf(listing, index) : toneStyle(PLAIN)}
      >${opener(listing, index, nameOf(listing.model, index))}</span
    >`;
  return html`${cells.slice(0, most).map(member)}
  ${cells.length > most ? listing.t.andMore(cells.length - most) : cells.length === 0 ? listing.t.none : ''}`;
}

function zeros(listing: Listing): TemplateResult {
  const cells = indices(listing).filter((index) => listing.model.values[index] === 0);
  const gaps = cells.slice(1, 60).map((index, before) => index - cells[before]!);
  return html`<p class="members">${members(listing, cells, MOST_LISTED, false)}</p>
    <p class="note">
      ${listing.model.variables.length === 1 && gaps.length > 0 ? listing.t.gaps(gaps.join(', ')) : ''}
    </p>`;
}

function groups(listing: Listing): TemplateResult {
  const byValue = new Map<string, number[]>();
  for (const index of indices(listing)) {
    const value = listing.model.label(index);
    if (!byValue.has(value)) byValue.set(value, []);
    byValue.get(value)!.push(index);
  }
  const ordered = [...byValue].toSorted(([a], [b]) => Number(BigInt(a) - BigInt(b)));
  const row = ([value, cells]: [string, number[]]) =>
    html`<tr>
      <th scope="row">${listing.t.sg} ${valueHtml(value)}</th>
      <td class="members">${members(listing, cells, 24, true)}</td>
    </tr>`;
  return html`<table class="groups">
      ${ordered.slice(0, 40).map(row)}
    </table>
    <p class="note">${ordered.length > 40 ? listing.t.andMore(ordered.length - 40) : ''}</p>`;
}

function binary(listing: Listing): TemplateResult {
  const { model, t } = listing;
  const shifts = [-1n, 0n, 1n];
  const heads = model.variables.flatMap((name) => [`${name} − 1`, name, `${name} + 1`]);
  const row = (index: number) =>
    html`<tr>
      <th scope="row">${opener(listing, index, nameOf(model, index))}</th>
      ${model.pointOf(index).flatMap((size) => shifts.map((shift) => html`<td>${size + shift < 0n ? '' : (size + shift).toString(2)}</td>`))}
      <td
        class="toned ${picked(listing, index)}"
        part=${picked(listing, index) ?? nothing}
        .style=${styleOf(listing, index)}
      >
        <b>${model.label(index)}</b>
      </td>
      <td>${BigInt(model.label(index)).toString(2)}</td>
    </tr>`;
  return html`<table class="binary">
    <tr>
      <td></td>
      ${[...heads, t.sg, `${t.sg}₂`].map((head) => html`<th scope="col">${head}</th>`)}
    </tr>
    ${indices(listing).map(row)}
  </table>`;
}

const LISTS: Record<ListName, (listing: Listing) => TemplateResult> = { rows, zeros, groups, binary };

/** A page that is full is not drawn again while the rest of the table fills. */
export function list(name: ListName, listing: Listing): unknown {
  const { model, t, width, offset, size, look, open } = listing;
  const end = Math.min(model.known, offset + size);
  return guard([name, look.signature, end, t, width, offset, open], () => LISTS[name](listing));
}
