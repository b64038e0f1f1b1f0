// What a table says of the attributes that it refuses, and of a search that has not filled it.

import { html, nothing, type TemplateResult } from 'lit';
import type { GrundyError } from '../engine/error.ts';
import { cutTo } from '../figures/drawing/type.ts';
import type { Messages } from '../i18n/index.ts';
import { errorNote } from '../panels/error-note.ts';
import type { Search } from '../state/search.ts';
import type { Complaint } from './settings.ts';

const LONGEST_QUOTE = 24;

const about = (attribute: string, note: unknown) =>
  html`<div class="refused"><code>${attribute}</code>${note}</div>`;

export const complaintNote = ({ attribute, text }: Complaint): TemplateResult =>
  about(attribute, html`<p class="error" part="error" role="alert">${text}</p>`);

export function highlightNote(
  t: Messages,
  error: GrundyError,
  expression: string,
  variables: string[],
): TemplateResult {
  const names = error.code === 'unknown_name' && t.tables.variables([...variables, 'sg']);
  return about('highlight', errorNote(t, error, expression, names));
}

export const rangeNote = (
  t: Messages,
  error: GrundyError,
  end: 'from' | 'to',
  value: unknown,
): TemplateResult => about(`${end}="${cutTo(String(value), LONGEST_QUOTE)}"`, errorNote(t, error));

/** Without the controls there is no button to stop a search, or to go on with it. */
export function bareStatus(t: Messages, { progress, error }: Search, known: number): unknown {
  const text = error
    ? t.error(error)
    : progress && known === 0 && t.searching(progress.values, progress.seconds);
  return text ? html`<p class="note" role="status">${text}</p>` : nothing;
}
