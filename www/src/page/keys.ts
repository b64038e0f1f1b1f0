// The page's keys. The board's own reach it from here when nothing else has the focus.

import { present } from './presenter.ts';
import type { Page } from './state.ts';

export function onPageKey(page: Page, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  const key = event.key.toLowerCase();
  const isTyping = target.matches('textarea, input:not(.number, [type=range], [type=checkbox])');
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !isTyping;
  const isUndo = key === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey && !isTyping;
  const isOnBoard = page.view === 'play' && (!page.dialog || page.dialog === 'code');
  const { lessons } = page;

  if (isUndo && !isOnBoard && page.drafts.offered) {
    page.drafts.undo();
  } else if (isPlain && key === 'f' && (isOnBoard || !page.dialog)) {
    present(page, !page.presenting);
  } else if (key === 'escape' && page.view === 'games' && !page.dialog && !event.isComposing) {
    page.showView('play');
  } else if (!isOnBoard) {
    // A board that is out of sight must not change.
    return;
  } else if (lessons.current && (key === 'pagedown' || key === 'pageup') && !event.ctrlKey) {
    lessons.showSlide(lessons.slide + (key === 'pagedown' ? 1 : -1));
  } else if (isPlain && key === 'q' && page.presenting) {
    page.show(page.dialog ? undefined : 'code');
  } else if (key === 'escape' && page.presenting && !page.dialog) {
    present(page, false);
  } else {
    const isElsewhere = !isTyping && !event.composedPath().includes(page.game) && /^[a-z]$/.test(key);
    const { ctrlKey, metaKey, shiftKey, altKey } = event;
    const copy = new KeyboardEvent('keydown', { key, ctrlKey, metaKey, shiftKey, altKey, cancelable: true });
    if (!isElsewhere || page.game.dispatchEvent(copy)) return;
  }
  event.preventDefault();
}
