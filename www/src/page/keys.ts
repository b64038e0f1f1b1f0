// The page's keys. The board's own reach it from here when nothing else has the focus.

import { present } from './presenter.ts';
import type { Page } from './state.ts';

export function onPageKey(page: Page, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  const key = event.key.toLowerCase();
  const isTyping = target.matches('textarea, select, input:not(.number, [type=range])');
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !isTyping;
  if (page.dialog && page.dialog !== 'code') return;

  if (page.lesson && (key === 'pagedown' || key === 'pageup') && !event.ctrlKey) {
    page.showSlide(page.slide + (key === 'pagedown' ? 1 : -1));
  } else if (isPlain && key === 'f') {
    present(page, !page.presenting);
  } else if (isPlain && key === 'q' && page.presenting) {
    page.show(page.dialog ? undefined : 'code');
  } else if (key === 'escape' && page.presenting && !page.dialog) {
    present(page, false);
  } else {
    const isElsewhere = !isTyping && !event.composedPath().includes(page.game) && key.length === 1;
    const { ctrlKey, metaKey, shiftKey, altKey } = event;
    const copy = new KeyboardEvent('keydown', { key, ctrlKey, metaKey, shiftKey, altKey, cancelable: true });
    if (!isElsewhere || page.game.dispatchEvent(copy)) return;
  }
  event.preventDefault();
}
