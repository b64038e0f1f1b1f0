// An error, with the place of the mistake marked in the text.

import { html, nothing, type TemplateResult } from 'lit';
import type { GrundyError } from '../engine/error.ts';
import type { Messages } from '../i18n/index.ts';

const CONTEXT = 24;

function excerpt(text: string, line: number, column: number): TemplateResult {
  const whole = text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/, line)[line - 1] ?? '';
  // Columns count characters, and a few of those take two UTF-16 units.
  let at = 0;
  for (let seen = 1; seen < column; seen++) at += (whole.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  const [word = ' '] = /^[^\s,/]{1,24}/u.exec(whole.slice(at, at + 2 * CONTEXT)) ?? [];
  const end = at + word.length;
  const before = (at > CONTEXT ? '…' : '') + whole.slice(Math.max(0, at - CONTEXT), at);
  const after = whole.slice(end, end + CONTEXT) + (whole.length > end + CONTEXT ? '…' : '');
  return html`<code>${before}<mark>${word}</mark>${after}</code>`;
}

export function errorNote(
  t: Messages,
  error: GrundyError,
  text?: string,
  advice?: string | false,
): TemplateResult {
  const { line, column } = error;
  return html`<p id="error" class="error" part="error" role="alert">
    ${t.joined(t.error(error), advice)} ${text && line && column ? excerpt(text, line, column) : nothing}
  </p>`;
}
