// Reaches the piles that do not fit.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton, valueOf } from '../../panels/controls.ts';
import type { View } from '../../state/view.ts';
import { tallyOf } from './rack.ts';

export function pager(
  view: View,
  first: number,
  count: number,
  scrollTo: (first: number) => void,
  { trays, each, all } = tallyOf(view),
): TemplateResult {
  const { t, answer, state } = view;
  const last = trays - count;
  return html`<div class="pager">
    ${iconButton('left', t.earlier, () => scrollTo(first - count), { disabled: first === 0 })}
    <label>
      <input
        type="range"
        max=${last}
        aria-label=${t.scrollPiles}
        .value=${live(String(first))}
        @input=${(event: Event) => scrollTo(Number(valueOf(event)))}
      />
      <small>${t.inView(first * each + 1, (first + count) * each, all)}</small>
    </label>
    ${iconButton('right', t.later, () => scrollTo(first + count), { disabled: first === last })}
    ${answer.best ? iconButton('target', t.goToMove, () => state.seekBest({ closely: true }), { kind: 'accent' }) : nothing}
  </div>`;
}
