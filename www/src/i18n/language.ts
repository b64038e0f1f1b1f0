import { hostOf } from '../dom.ts';
import type { Language } from './games.ts';

export const languageOf = (tag: string | null | undefined): Language =>
  /^zh\b/i.test(tag ?? '') ? 'zh' : 'en';

/** The language of the text around an element. */
export function languageAt(element: Element): Language {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  const host = hostOf(element);
  return tag === undefined && host ? languageAt(host) : languageOf(tag);
}
