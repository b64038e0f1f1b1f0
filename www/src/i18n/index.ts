import { en, type Messages } from './en.ts';
import type { Language } from './games.ts';
import { zh } from './zh.ts';

export type { Language, Messages };

export const languageOf = (tag: string | null | undefined): Language =>
  /^zh\b/i.test(tag ?? '') ? 'zh' : 'en';

export const MESSAGES: Record<Language, Messages> = { en, zh };
