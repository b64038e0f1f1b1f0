// A line of the Why panel that says what a mark on the board means.

import { html, type TemplateResult } from 'lit';

/** The shape is drawn from −50 to 50. */
export const legendLine = (shape: unknown, words: string): TemplateResult =>
  html`<p class="square-legend"><svg viewBox="-50 -50 100 100" aria-hidden="true">${shape}</svg>${words}</p>`;
