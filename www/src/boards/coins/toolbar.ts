// The controls under a grid of coins.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { arrowStep, iconButton, selectAll, valueOf } from '../../panels/controls.ts';
import type { View } from '../../state/view.ts';

export function sideStepper({ t, state, term, facts }: View, side: 'rows' | 'columns'): TemplateResult {
  const current = side === 'rows' ? facts.rows : facts.width;
  const resize = (text: string) => ({
    resize: { rows: String(facts.rows), columns: String(facts.width), [side]: text },
  });
  const step = (by: number) => term.edit(resize(String(current + by)));
  const type = (text: string) => term.type(side, text, resize(text));
  const onKey = (event: KeyboardEvent) => {
    if (!arrowStep(event)) return;
    event.preventDefault();
    step(arrowStep(event));
  };
  return html`<div class="stepper">
    ${iconButton('minus', t.oneFewer(t[side]), () => step(-1), { disabled: current === 1 })}
    <label class="side">
      <small aria-hidden="true">${t[side]}</small>
      <input
        class="number"
        inputmode="numeric"
        aria-label=${t[side]}
        aria-invalid=${term.isAtFault(side)}
        .value=${live(term.typedIn(side) ?? String(current))}
        @focus=${selectAll}
        @blur=${() => state.leaveField()}
        @keydown=${onKey}
        @input=${(event: Event) => type(valueOf(event))}
      />
    </label>
    ${iconButton('plus', t.oneMore(t[side]), () => step(1))}
  </div>`;
}
