// The page's one <dialog>, and what it may hold.

import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../panels/controls.ts';
import { replacedList } from './drafts/views.ts';
import { shareLearn } from './learn/view.ts';
import { slideLink } from './lessons/link.ts';
import { toasts } from './notices.ts';
import { qrCode } from './presenter.ts';
import { unpublishedNote } from './share/address-fields.ts';
import { shareDialog } from './share/dialog.ts';
import { endSharing } from './share/state.ts';
import type { Dialog, Page } from './state.ts';

function keyList({ t }: Page): TemplateResult {
  return html`<dl class="keys">
    ${Object.entries(t.allKeys).map(
      ([key, does]) =>
        html`<dt><kbd>${key}</kbd></dt>
          <dd>${does}</dd>`,
    )}
  </dl>`;
}

function sharing(page: Page): TemplateResult {
  if (page.view === 'learn') return shareLearn(page);
  return page.lessons.coversBoard ? slideLink(page) : shareDialog(page);
}

const DIALOGS: Record<Dialog, (page: Page) => { title: string; body: TemplateResult }> = {
  share: (page) => ({ title: page.t.share, body: sharing(page) }),
  keys: (page) => ({ title: page.t.keys, body: keyList(page) }),
  code: (page) => ({ title: page.t.scanToFollow, body: html`${qrCode(page)}${unpublishedNote(page)}` }),
  replaced: (page) => ({ title: page.t.recentlyReplaced, body: replacedList(page) }),
};

export function dialog(page: Page): TemplateResult {
  const { title, body } = (page.dialog && DIALOGS[page.dialog](page)) ?? {};
  if (page.dialog !== 'share') endSharing();
  const close = () => page.show(undefined);
  // A dialog that shrinks at a first click may leave the second of a double click on the backdrop.
  const onBackdrop = (event: MouseEvent) =>
    event.target === event.currentTarget && event.detail < 2 && close();
  return html`<dialog
    class="card"
    data-name=${page.dialog ?? nothing}
    aria-labelledby="dialog-title"
    @close=${close}
    @mousedown=${onBackdrop}
  >
    ${
      body
        ? html`<div class="sheet">
            <header>
              <h2 id="dialog-title">${title}</h2>
              ${iconButton('close', page.t.close, close, { kind: 'quiet' })}
            </header>
            ${body}${toasts(page)}
          </div>`
        : nothing
    }
  </dialog>`;
}

export function syncDialog(page: Page): void {
  const element = document.querySelector('dialog')!;
  if (page.dialog && !element.open) element.showModal();
  else if (!page.dialog && element.open) element.close();
}
