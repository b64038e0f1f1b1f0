// What Share offers while a lesson covers the board.

import { html, type TemplateResult } from 'lit';
import { button } from '../../panels/controls.ts';
import { unpublishedNote } from '../share/address-fields.ts';
import { downloadOffline } from '../share/offline.ts';
import { copyable } from '../share/texts.ts';
import type { Page } from '../state.ts';

export function slideLink(page: Page): TemplateResult {
  const { t, lessons } = page;
  const offline = button(t.downloadOffline, () => downloadOffline(page));
  return html`<div class="sharing">
    <div class="ways">
      <p class="note">${t.slideLinkNote}</p>
      ${copyable(page, page.linkTo(lessons.keys), offline)}${unpublishedNote(page)}
    </div>
  </div>`;
}
