// The notices about drafts, the list of what was replaced, and what other lists of saved work share.

import { html, nothing, type TemplateResult } from 'lit';
import { button, iconButton } from '../../panels/controls.ts';
import type { Page } from '../state.ts';
import type { Replaced } from './drafts.ts';

const LONGEST_SUMMARY = 120;

/** The first click of a double click moves other things under the pointer, so the second is dropped. */
export const onceOnly = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    if (event.detail > 1 && (event.target as Element).closest('.once')) event.stopPropagation();
  },
};

export const timeText = (page: Page, time: number): string =>
  new Date(time).toLocaleString(page.language, { dateStyle: 'medium', timeStyle: 'short' });

export function undoNotice({ t, drafts }: Page): unknown {
  const { offered } = drafts;
  if (!offered) return nothing;
  const words = t.undoable[offered.action](t.drafts[offered.replaced.shelf.kind.name]);
  return html`<p class="toast" @click=${onceOnly}>
    <span>${words}</span>
    <button
      type="button"
      class="button undo once"
      aria-label="${t.undo}: ${words}"
      @click=${() => drafts.undo()}
    >
      ${t.undo}
    </button>
    ${iconButton('close', t.dismiss, () => drafts.closeOffers(), { kind: 'quiet' })}
  </p>`;
}

export function storageNotice({ t, drafts, language }: Page): unknown {
  const { warning } = drafts;
  if (!warning) return nothing;
  const names = warning.kinds.map((kind) => (kind === 'replaced' ? t.undoHistory : t.drafts[kind]));
  const what = new Intl.ListFormat(language).format(names);
  const words = warning.about === 'notKept' ? t.notKept[warning.why](what) : t.unreadable[warning.why](what);
  return html`<p class="toast warning">
    <span>${words}</span>${iconButton('close', t.dismiss, () => drafts.closeWarning(), { kind: 'quiet' })}
  </p>`;
}

export function replacedList(page: Page): TemplateResult {
  const { t, drafts } = page;
  const all = drafts.replaced();
  const row = (replaced: Replaced) => {
    const { kind } = replaced.shelf;
    const restore = () => {
      page.show(undefined);
      drafts.restore(replaced);
    };
    return html`<li>
      <p class="entry">
        <span>${kind.summary(replaced.record.value).slice(0, LONGEST_SUMMARY)}</span>
        <small>${t.drafts[kind.name]} · ${timeText(page, replaced.time)}</small>
      </p>
      ${button(t.restore, restore)}
    </li>`;
  };
  return html`<p class="note">${all.length > 0 ? t.replacedIntro : t.nothingReplaced}</p>
    <ol class="entries">
      ${all.map(row)}
    </ol>`;
}
