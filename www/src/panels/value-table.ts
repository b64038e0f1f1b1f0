// A game's values as a picture: a strip for piles, and a heat map for two numbers.
// It shows the stretch that holds the selected part.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { range } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { TableModel, UNKNOWN } from '../tables/model.ts';
import { roveCells } from './controls.ts';
import { shortName, valueHtml, valueText } from './format.ts';

const STRIP = 8;
const HEATS = 8;

export function valueTable(view: View): TemplateResult {
  const table = view.term.table();
  if (!table) return html`<p class="note">${view.t.noPicture}</p>`;
  const model = TableModel.of(table);
  try {
    return heatMap(view, model);
  } finally {
    model.free();
  }
}

function heatMap(view: View, model: TableModel): TemplateResult {
  const { t, term, facts } = view;
  const { isSquare, onBoard } = model;
  const keys = range(model.length).map((index) => model.pointOf(index).join());
  const values = keys.map((_, index) => model.label(index));
  const ranked = [...new Set(values)]
    .filter((value) => value !== UNKNOWN)
    .toSorted((x, y) => Number(BigInt(x) - BigInt(y)));
  const selected = term.partIn(term.slot)?.key;

  const open = (key: string) => {
    const slot = term.slotOf(key);
    view.inspect(term, slot === undefined ? term.cell : term.cellOfSlot(slot));
    if (slot === undefined) term.follow([key]);
  };
  const cell = (index: number) => {
    const [key, value] = [keys[index]!, values[index]!];
    const heat =
      value === '0' || value === UNKNOWN
        ? 0
        : Math.max(1, Math.round((ranked.indexOf(value) / Math.max(ranked.length - 1, 4)) * HEATS));
    const classes = {
      cell: true,
      zero: value === '0',
      ringed: onBoard.has(index) || key === selected,
      lit: term.pointed?.key === key,
    };
    return html`<td
      class=${classMap(classes)}
      .style=${`--level:${heat}`}
      data-cell
      tabindex=${!facts.hasParts ? nothing : key === (keys.includes(selected!) ? selected : keys[0]) ? 0 : -1}
      @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && (event.target as HTMLElement).click()}
      title=${facts.hasParts ? `${shortName(key)}: ${t.sg} ${valueText(value)}` : nothing}
      @click=${() => facts.hasParts && value !== UNKNOWN && open(key)}
      @pointerenter=${() => term.point({ key })}
      @pointerleave=${() => term.point(undefined)}
    >
      ${isSquare ? nothing : html`<small>${shortened(key)}</small>`}${value.length > 4 && !isSquare ? shortened(value) : valueHtml(value)}
    </td>`;
  };
  const width = isSquare ? model.side : STRIP;
  const heading = (size: bigint, scope: string) =>
    html`<th scope=${scope}>${shortened(String(size), 2)}</th>`;
  const row = (index: number) =>
    html`<tr>
      ${isSquare ? heading(model.pointOf(index * width)[0]!, 'row') : nothing}${range(width).map((step) => cell(index * width + step))}
    </tr>`;
  const columnHeadings = () =>
    html`<tr>
      <td></td>
      ${range(width).map((step) => heading(model.pointOf(step)[1]!, 'col'))}
    </tr>`;
  const caption = facts.hasParts ? t.nouns[facts.noun].table : t.tableOfWhole;
  const isShortened = keys.some((key) => key.split(',').some((number) => number.length > 3));
  const notes = [
    caption,
    isShortened && t.tableStarts(keys[0]!.replace(',', ', ')),
    facts.hasParts && t.onBoard,
    values.includes(UNKNOWN) && t.notSearched,
    facts.basis === 'observed' && t.observed,
  ];
  const kind = !isSquare ? 'piles' : !facts.hasParts ? 'whole' : width > STRIP ? 'pairs' : 'grid';
  return html`<table
      class="heat ${kind}"
      role=${facts.hasParts ? 'grid' : nothing}
      aria-label=${caption}
      @keydown=${roveCells}
    >
      ${isSquare ? columnHeadings() : nothing} ${range(keys.length / width).map(row)}
    </table>
    <p class="note">${t.joined(...notes)}</p>`;
}

/** Long numbers differ only at their ends. */
const shortened = (digits: string, kept = 3) => (digits.length > 3 ? `…${digits.slice(-kept)}` : digits);
