// Real links, so that they can open in a new tab. A plain click keeps the page's settings.

import { html, nothing, type TemplateResult } from 'lit';

export const onPlainClick =
  (go: () => void) =>
  (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go();
  };

interface LinkOptions {
  kind?: string;
  /** A link to where the page already is does nothing. */
  isCurrent?: boolean;
}

export function link(href: string, label: string, go: () => void, options: LinkOptions = {}): TemplateResult {
  const { kind = 'quiet', isCurrent } = options;
  return html`<a
    class="button ${kind}"
    href=${href}
    aria-current=${isCurrent ? 'page' : nothing}
    @click=${onPlainClick(() => isCurrent || go())}
    ><span>${label}</span></a
  >`;
}
