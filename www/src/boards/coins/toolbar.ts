// The controls under a grid of coins.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { arrowStep, iconButton, selectAll, valueOf } from '../../panels/controls.ts';
import type { View } from '../../state/view.ts';

export function sideStepper({ t, state, facts }: View, side: 'rows' | 'columns'): TemplateResult {
  const current = side === 'rows' ? facts.rows : facts.width;
  const sides = (text: string): [string, string] =>
    side === 'rows' ? [text, String(facts.width)] : [String(facts.rows), text];
  const step = (by: number) => state.change((board) => board.resize(...sides(String(current + by)), false));
  const type = (text: string) =>
    state.type(side, text, (board, continues) => board.resize(...sides(text), continues));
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
        aria-invalid=${state.fault?.field === side}
        .value=${live(state.typed?.field === side ? state.typed.text : String(current))}
        @focus=${selectAll}
        @blur=${() => state.leaveField()}
        @keydown=${onKey}
        @input=${(event: Event) => type(valueOf(event))}
      />
    </label>
    ${iconButton('plus', t.oneMore(t[side]), () => step(1))}
  </div>`;
}
