// The fields for where the playground and its script are published, and their warnings.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../panels/controls.ts';
import type { Page } from '../state.ts';
import { published, reachOf } from './addresses.ts';

export function addressField(page: Page, name: 'playground' | 'script'): TemplateResult {
  const onInput = (event: Event) => {
    published.set(name, valueOf(event));
    page.redraw();
  };
  return html`<label class="field">
    <small>${page.t[`${name}Address`]}</small>
    <input
      class="text"
      inputmode="url"
      spellcheck="false"
      autocapitalize="off"
      .value=${live(published.typed[name])}
      @input=${onInput}
    />
  </label>`;
}

/** Why others cannot follow this address, if they cannot. */
export function reachWarning({ t }: Page, address: string): string | undefined {
  const reach = reachOf(address);
  return reach === 'everyone' ? undefined : t.worksOnly[reach];
}

export const caution = (words: string | undefined): unknown =>
  words ? html`<p class="note caution">⚠ ${words}</p>` : nothing;

export const playgroundWarning = (page: Page): string | undefined =>
  published.isUnderstood ? reachWarning(page, published.playground) : page.t.notAnAddress;

/** For a link that is handed out without the Share dialog. */
export function unpublishedNote(page: Page): unknown {
  const warning = playgroundWarning(page);
  if (!warning && !published.isLocalCopy) return nothing;
  return html`<details class="unpublished">
    <summary class=${warning ? 'caution' : ''}>
      ${warning ? `⚠ ${warning}` : page.t.linksGoTo(published.playground)}
    </summary>
    ${addressField(page, 'playground')}
  </details>`;
}
