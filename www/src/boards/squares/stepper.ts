// A number under a board, to type or to step.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Edit } from '../../engine/types.ts';
import { arrowStep, iconButton, selectAll, valueOf } from '../../panels/controls.ts';
import type { View } from '../../state/view.ts';
import type { Extent } from './grid.ts';

interface Stepped {
  /** A name, or the cell that it edits. */
  field: string | number;
  label: string;
  value: number;
  least: number;
  edit(text: string): Edit;
}

export function stepper(
  { t, state, term }: View,
  { field, label, value, least, edit }: Stepped,
): TemplateResult {
  const step = (by: number) => term.edit(edit(String(value + by)));
  const type = (text: string) => term.type(field, text, edit(text));
  const onFocus = (event: Event) => {
    selectAll(event);
    if (typeof field === 'number') term.select(field);
  };
  const onKey = (event: KeyboardEvent) => {
    if (!arrowStep(event)) return;
    event.preventDefault();
    step(arrowStep(event));
  };
  return html`<div class="stepper">
    ${iconButton('minus', t.oneFewer(label), () => step(-1), { disabled: value === least })}
    <label class="side">
      <small aria-hidden="true">${label}</small>
      <input
        class="number"
        inputmode="numeric"
        aria-label=${label}
        aria-invalid=${term.isAtFault(field)}
        .value=${live(term.typedIn(field) ?? String(value))}
        @focus=${onFocus}
        @blur=${() => state.leaveField()}
        @keydown=${onKey}
        @input=${(event: Event) => type(valueOf(event))}
      />
    </label>
    ${iconButton('plus', t.oneMore(label), () => step(1))}
  </div>`;
}

/** The rows and the columns of a grid or a bar. */
export function sideSteppers(view: View, extent: Extent): TemplateResult[] {
  const sides = { rows: String(extent.rows), columns: String(extent.columns) };
  return (['rows', 'columns'] as const).map((side) => {
    const edit = (text: string) => ({ resize: { ...sides, [side]: text } });
    return stepper(view, { field: side, label: view.t[side], value: extent[side], least: 1, edit });
  });
}
