// Progress with a way to stop, or why a search ended without an answer.

import { html, nothing, type TemplateResult } from 'lit';
import { isOutOfBudget } from '../engine/error.ts';
import type { Messages } from '../i18n/index.ts';
import type { Search } from '../state/search.ts';
import { button } from './controls.ts';
import { errorNote } from './error-note.ts';

export function searchStatus(
  t: Messages,
  search: Search,
  again: () => void,
  rules?: string,
): TemplateResult | undefined {
  const { progress, error } = search;
  if (progress) {
    return html`<div class="actions">
      <span class="note">${t.searching(progress.values, progress.seconds)}</span><span class="spring"></span>
      ${button(t.cancel, () => search.cancel())}
    </div>`;
  }
  if (error && !isOutOfBudget(error)) return errorNote(t, error, rules);
  if (!error && !search.wasCancelled) return undefined;
  const needsOnlyTime = !error || error.code === 'out_of_time';
  return html`<div class="actions">
    <span class="note" role="status">${error ? t.error(error) : t.stopped}</span
    ><span class="spring"></span>${needsOnlyTime ? button(t.goOn, again) : nothing}
  </div>`;
}

/** The same with no button, for a still picture. */
export function quietSearchStatus(t: Messages, { progress, error }: Search): TemplateResult | undefined {
  if (progress) return html`<p class="note">${t.searching(progress.values, progress.seconds)}</p>`;
  return error && errorNote(t, error);
}
