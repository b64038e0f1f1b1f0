// What the page has to say: passing notices that float, and lasting ones beside the board.

import { html, nothing, type TemplateResult } from 'lit';
import { MESSAGES } from '../i18n/index.ts';
import { button, iconButton } from '../panels/controls.ts';
import { storageNotice, undoNotice } from './drafts/views.ts';
import { savePosition } from './position-file.ts';
import type { Notice, Page } from './state.ts';

function wordsOf({ t, language }: Page, notice: Notice): string {
  if (typeof notice === 'string') return t[notice];
  const words = MESSAGES[language];
  return words.joined(t.notOpened(notice.file), words.error(notice.error));
}

export function toasts(page: Page): TemplateResult {
  const { t, notice } = page;
  const close = iconButton('close', t.dismiss, () => page.tell(undefined), { kind: 'quiet' });
  const told = notice && html`<p class="toast"><span>${wordsOf(page, notice)}</span>${close}</p>`;
  return html`<div class="toasts" aria-live="polite">${storageNotice(page)}${told ?? undoNotice(page)}</div>`;
}

export function lastingNotices(page: Page): TemplateResult {
  const { t, lessons } = page;
  const close = () => {
    lessons.damaged = undefined;
    page.changed();
  };
  const damaged = html`<p class="notice" role="alert">
    ${t.damagedLesson}${iconButton('close', t.close, close, { kind: 'quiet' })}
  </p>`;
  const tooLong = html`<p class="notice" role="status">
    ${t.tooLongForLink}${button(t.savePosition, () => savePosition(page))}
  </p>`;
  return html`${lessons.damaged ? damaged : nothing}${page.isTooLongForLink && page.view === 'play' ? tooLong : nothing}`;
}
