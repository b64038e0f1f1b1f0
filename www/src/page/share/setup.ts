// What is done once for a site: where the playground and the script are, and what a host needs. It is folded away.

import { html, nothing, type TemplateResult } from 'lit';
import type { Page } from '../state.ts';
import { addressField, caution, playgroundWarning, reachWarning } from './address-fields.ts';
import { isPath, published } from './addresses.ts';
import type { Sharing, SNIPPETS } from './snippets.ts';

function scriptField(page: Page, address: string): TemplateResult {
  const warning = address.includes(':') ? reachWarning(page, address) : undefined;
  return html`${addressField(page, 'script')}${caution(warning)}
    <p class="note">${page.t.scriptUnderPath}</p>`;
}

/** A tag works without a playground, and may name one by a path on its own site. */
function playgroundField(page: Page, isForTag: boolean): TemplateResult {
  const typed = published.typed.playground.trim();
  const needsNoWarning = isForTag && (!typed || isPath(typed));
  const isLeftOut = isForTag && published.isUnderstood && !published.playgroundInPost;
  const warning = isLeftOut ? page.t.noLinkInPost : playgroundWarning(page);
  return html`${addressField(page, 'playground')}${needsNoWarning ? nothing : caution(warning)}`;
}

/** A snippet that is useless without an address has that field in sight, if it `lacksAddress`. */
export function setup(
  page: Page,
  format: keyof typeof SNIPPETS,
  { keys, script }: Sharing,
  lacksAddress: boolean,
): TemplateResult {
  const { t } = page;
  const isForTag = format === 'tag' || format === 'hugo';
  const playground = isForTag && keys.view ? undefined : playgroundField(page, isForTag);
  const isUrgent = lacksAddress && !isForTag;
  const note = t.hostNotes[format];
  const folded = [
    format === 'tag' && scriptField(page, published.script(script)),
    !isUrgent && playground,
    note && html`<p class="note">${note}</p>`,
  ].map((part) => part || nothing);
  return html`${isUrgent ? playground : nothing}
    <details class="setup" ?hidden=${folded.every((part) => part === nothing)}>
      <summary>${t.yourSite}</summary>
      <div>${folded}</div>
    </details>`;
}
