// A snippet to copy, with the files and the settings that it needs.

import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../elements/download.ts';
import type { Keys } from '../../elements/link.ts';
import { button } from '../../panels/controls.ts';
import type { Page } from '../state.ts';
import { playgroundWarning } from './address-fields.ts';
import { published } from './addresses.ts';
import { panelChoices } from './choices.ts';
import { downloadOffline } from './offline.ts';
import type { Preview } from './preview.ts';
import { questionNote } from './question.ts';
import { FULL_SCRIPT, smallestScript } from './scripts.ts';
import { setup } from './setup.ts';
import { type Sharing, SNIPPETS } from './snippets.ts';
import { chosen, hasPanels, isEmbed, opened, panelsFor } from './state.ts';
import { copyable } from './texts.ts';
import { sharedTitle } from './title.ts';

/** From the build: the text of the Hugo shortcode. */
declare const HUGO_SHORTCODE: string;

function sharingOf(page: Page, preview: Preview, keys: Keys): Sharing {
  return {
    keys,
    linkKeys: page.lessons.keys,
    // A tag takes its post's language, but an iframe cannot see that.
    look: chosen.format === 'iframe' ? { ...page.look, lang: page.language } : page.look,
    title: (!isEmbed() && page.lessons.current?.title) || sharedTitle(page, preview, keys),
    height: preview.frameHeight,
    panels: panelsFor(keys),
    script: smallestScript(keys),
  };
}

export function snippetView(
  page: Page,
  preview: Preview,
  format: keyof typeof SNIPPETS,
  keys: Keys,
): TemplateResult {
  const { t } = page;
  const sharing = sharingOf(page, preview, keys);
  const address = published.script(sharing.script);
  const file = format === 'hugo' || address.includes(sharing.script) ? sharing.script : FULL_SCRIPT;
  // An offline copy has no files beside it.
  const script =
    location.protocol === 'file:' ? nothing : html`<a class="button" href=${file} download>${file}</a>`;
  const more = {
    link: button(t.downloadOffline, () => downloadOffline(page, keys)),
    tag: script,
    hugo: html`${script}${button('grundy.html', () => download('grundy.html', HUGO_SHORTCODE, 'text/html'))}`,
  }[format as string];
  opened.lacksAddress ||= !!playgroundWarning(page);
  return html`${copyable(page, SNIPPETS[format](sharing), more)} ${questionNote(page, keys)}
  ${isEmbed() && hasPanels(keys) ? panelChoices(page) : nothing}
  ${setup(page, format, sharing, opened.lacksAddress)}`;
}
