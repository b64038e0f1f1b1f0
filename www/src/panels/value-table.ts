// A game's values as a picture: a strip for piles, and a heat map for two numbers.
// It shows the stretch that holds the selected part.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { range } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { colouringOf, toneStyle } from '../tables/colouring.ts';
import { stepInRows } from '../tables/cursor.ts';
import { legend, reading } from '../tables/legend.ts';
import { TableModel, UNKNOWN } from '../tables/model.ts';
import { rowOfPeriod, surveyOf } from '../tables/survey.ts';
import { shortName, valueHtml, valueText } from './format.ts';

const STRIP = 8;
const WIDEST_STRIP = 12;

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
  const survey = surveyOf(model);
  const colouring = colouringOf(model, survey);
  const width = isSquare ? model.side : (rowOfPeriod(survey, WIDEST_STRIP) ?? STRIP);
  const selected = term.partIn(term.slot)?.key;
  const pointed = keys.indexOf(term.pointed?.key ?? '');
  const tabStop = pointed >= 0 ? pointed : Math.max(0, keys.indexOf(selected ?? ''));

  const open = (key: string) => {
    const slot = term.slotOf(key);
    view.inspect(term, slot === undefined ? term.cell : term.cellOfSlot(slot));
    if (slot === undefined) term.follow([key]);
  };
  const onKey = (event: KeyboardEvent) => {
    const cells = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('.cell')];
    const at = cells.indexOf(event.target as HTMLElement);
    const next = stepInRows(event, at, { width, count: cells.length });
    if (event.key === 'Enter') cells[at]?.click();
    else if (next === undefined) return;
    else cells[next]?.focus();
    event.preventDefault();
  };
  const cell = (index: number) => {
    const [key, value] = [keys[index]!, values[index]!];
    const classes = { ringed: onBoard.has(index) || key === selected, lit: index === pointed };
    return html`<td
      class="cell toned ${classMap(classes)}"
      .style=${toneStyle(colouring.toneAt(index))}
      tabindex=${index === tabStop ? 0 : -1}
      title=${facts.hasParts ? `${shortName(key)}: ${t.sg} ${valueText(value)}` : nothing}
      @click=${() => facts.hasParts && value !== UNKNOWN && open(key)}
      @focus=${() => term.point({ key })}
      @blur=${() => term.point(undefined)}
      @pointerenter=${() => term.point({ key })}
      @pointerleave=${() => term.point(undefined)}
    >
      ${isSquare ? nothing : html`<small>${shortened(key)}</small>`}${value.length > 4 && !isSquare ? shortened(value) : valueHtml(value)}
    </td>`;
  };
  const heading = (size: bigint, scope: string) =>
    html`<th scope=${scope}>${shortened(String(size), 2)}</th>`;
  const row = (index: number) =>
    html`<tr>
      ${isSquare ? heading(model.pointOf(index * width)[0]!, 'row') : nothing}${range(Math.min(width, keys.length - index * width)).map((step) => cell(index * width + step))}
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
  return html`<table class="heat ${kind}" role="grid" aria-label=${caption} @keydown=${onKey}>
      ${isSquare ? columnHeadings() : nothing} ${range(Math.ceil(keys.length / width)).map(row)}
    </table>
    <div class="tones-line">
      ${legend(t, colouring)}<span
        class="reading"
        aria-live="polite"
        .textContent=${pointed < 0 ? '' : reading(t, model, pointed)}
      ></span>
    </div>
    <p class="note">${t.joined(...notes)}</p>`;
}

/** Long numbers differ only at their ends. */
const shortened = (digits: string, kept = 3) => (digits.length > 3 ? `…${digits.slice(-kept)}` : digits);
