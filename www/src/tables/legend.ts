// The line under a table: what its colours mean, and what the cell at the cursor holds.

import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../i18n/index.ts';
import { valueText } from '../panels/format.ts';
import { type Colouring, type Swatch, toneStyle } from './colouring.ts';
import type { TableModel } from './model.ts';

export function legend(t: Messages, colouring: Colouring | undefined, highlight = ''): TemplateResult {
  const isWordy = colouring?.name === 'outcome';
  const swatch = ({ tone, label }: Swatch) =>
    isWordy
      ? html`<span class="meaning"
          ><span class="swatch toned" .style=${toneStyle(tone)}></span>${label}</span
        >`
      : html`<span class="swatch toned" .style=${toneStyle(tone)}>${label}</span>`;
  return html`<p class="tones" part="legend">
    ${colouring && !isWordy ? html`<span class="meaning">${t.sg}</span>` : nothing}
    ${colouring?.legend(t).map(swatch)}
    ${highlight ? html`<span class="meaning picked"><span class="swatch highlight"></span><code>${highlight}</code></span>` : nothing}
  </p>`;
}

export const reading = (t: Messages, model: TableModel, index: number): string =>
  t.tables.reading(model.pointOf(index).join(', '), valueText(model.label(index)));
