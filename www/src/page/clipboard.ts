import type { Page } from './state.ts';

export function copy(page: Page, text: string): void {
  // Pages served over plain HTTP have no clipboard object.
  const copying = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error('no clipboard'));
  copying.then(
    () => {
      page.tell('copied');
      setTimeout(() => page.notice === 'copied' && page.tell(undefined), 4000);
    },
    () => page.tell('notCopied'),
  );
}
