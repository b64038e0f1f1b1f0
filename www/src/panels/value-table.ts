// A game's values as a picture: a strip for piles, and a heat map for two numbers.
// It shows the stretch that holds the selected part.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { callEngine, release } from '../engine/load.ts';
import type { Tabulation } from '../engine/types.ts';
import { range } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { roveCells } from './controls.ts';
import { shortName, valueHtml, valueText } from './format.ts';

const STRIP = 8;
const HEATS = 8;

export function valueTable(view: View): TemplateResult {
  const table = view.term.table();
  if (!table) return html`<p class="note">${view.t.noPicture}</p>`;
  try {
    return callEngine(() => heatMap(view, table));
  } finally {
    release(table);
  }
}

function heatMap(view: View, table: Tabulation): TemplateResult {
  const { t, term, facts } = view;
  const [down = [], across] = table
    .origin()
    .map((first) => range(table.side()).map((step) => BigInt(first) + BigInt(step)));
  const keys = across ? down.flatMap((row) => across.map((column) => `${row},${column}`)) : down.map(String);
  const values = keys.map((_, index) => table.value(index) ?? '?');
  const ranked = [...new Set(values)]
    .filter((value) => value !== '?')
    .toSorted((x, y) => Number(BigInt(x) - BigInt(y)));
  const onBoard = new Set(table.onBoard());
  const selected = term.partIn(term.slot)?.key;

  const open = (key: string) => {
    const slot = term.slotOf(key);
    view.inspect(term, slot === undefined ? term.cell : term.cellOfSlot(slot));
    if (slot === undefined) term.follow([key]);
  };
  const cell = (index: number) => {
    const [key, value] = [keys[index]!, values[index]!];
    const heat =
      value === '0' || value === '?'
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
      @click=${() => facts.hasParts && value !== '?' && open(key)}
      @pointerenter=${() => term.point({ key })}
      @pointerleave=${() => term.point(undefined)}
    >
      ${across ? nothing : html`<small>${shortened(key)}</small>`}${value.length > 4 && !across ? shortened(value) : valueHtml(value)}
    </td>`;
  };
  const width = across?.length ?? STRIP;
  const heading = (size: bigint, scope: string) =>
    html`<th scope=${scope}>${shortened(String(size), 2)}</th>`;
  const row = (index: number) =>
    html`<tr>
      ${across && heading(down[index]!, 'row')}${range(width).map((step) => cell(index * width + step))}
    </tr>`;
  const caption = facts.hasParts ? t.nouns[facts.noun].table : t.tableOfWhole;
  const isShortened = keys.some((key) => key.split(',').some((number) => number.length > 3));
  const notes = [
    caption,
    isShortened && t.tableStarts(keys[0]!.replace(',', ', ')),
    facts.hasParts && t.onBoard,
    values.includes('?') && t.notSearched,
    facts.basis === 'observed' && t.observed,
  ];
  const kind = !across ? 'piles' : !facts.hasParts ? 'whole' : width > STRIP ? 'pairs' : 'grid';
  return html`<table
      class="heat ${kind}"
      role=${facts.hasParts ? 'grid' : nothing}
      aria-label=${caption}
      @keydown=${roveCells}
    >
      ${
        across &&
        html`<tr>
          <td></td>
          ${across.map((column) => heading(column, 'col'))}
        </tr>`
      }
      ${range(keys.length / width).map(row)}
    </table>
    <p class="note">${t.joined(...notes)}</p>`;
}

/** Long numbers differ only at their ends. */
const shortened = (digits: string, kept = 3) => (digits.length > 3 ? `…${digits.slice(-kept)}` : digits);
