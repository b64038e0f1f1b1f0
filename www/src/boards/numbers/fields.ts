// A slot's numbers and its value, as any board may write them.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PileGroup, PileView } from '../../engine/types.ts';
import { asInteger, atLeast } from '../../numbers.ts';
import { arrowStep, fitting, selectAll, valueOf } from '../../panels/controls.ts';
import { slotName, valueHtml, valueText } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';

/** A number that is edited by typing, or with the up and down arrows. */
export function numberField(view: View, { cell, size }: PileView, name: string): TemplateResult {
  const { state, term, facts } = view;
  const text = term.typedIn(cell) ?? size;
  // Sliding coins are kept in order, so a number that is half typed would give its field to another coin.
  const waits = facts.board === 'strip' && !facts.hasParts;
  const set = (typed: string) => {
    const edit = { setSize: { cell, size: typed } };
    if (waits) term.edit(edit);
    else term.type(cell, typed, edit);
  };
  const onInput = (event: Event) => {
    if (waits) state.typed = { field: term.field(cell), text: valueOf(event) };
    else set(valueOf(event));
    state.notify();
  };
  const onFocus = (event: Event) => {
    selectAll(event);
    if (term.cell !== cell || !term.isActive) term.select(cell);
    state.notify();
  };
  const onKey = (event: KeyboardEvent) => {
    if (!arrowStep(event)) return;
    event.preventDefault();
    set(String(atLeast(BigInt(facts.least), (asInteger(text) ?? BigInt(size)) + BigInt(arrowStep(event)))));
  };
  return html`<input
    class="number"
    inputmode="numeric"
    autocomplete="off"
    data-cell=${cell}
    tabindex=${term.slotOfCell(cell) === term.slot ? 0 : -1}
    aria-label=${name}
    aria-invalid=${term.isAtFault(cell)}
    .style=${fitting(text)}
    .value=${live(text)}
    @focus=${onFocus}
    @blur=${() => state.leaveField()}
    @input=${onInput}
    @change=${(event: Event) => waits && set(valueOf(event))}
    @keydown=${onKey}
  />`;
}

/** A part's value, if it is on show. It opens the mex. */
export function valueChip(view: View, { slot, part }: PileGroup): unknown {
  const { t, term, answer } = view;
  if (!part || !answer.showsValues) return nothing;
  return html`<button
    type="button"
    class="chip"
    part="value"
    tabindex=${term.isActive && slot === term.slot ? 0 : -1}
    aria-label=${t.valueOf(slotName(view, slot), valueText(part.value))}
    @click=${() => view.inspect(term, term.cellOfSlot(slot))}
    @pointerenter=${() => term.point({ key: part.key, slot })}
    @pointerleave=${() => term.point(undefined)}
  >
    <span><small>${t.sg}</small> ${part.basis === 'proved' ? '' : '≈'}${valueHtml(part.value)}</span>
  </button>`;
}
