import { en, type Messages } from './en.ts';
import type { Language } from './games.ts';
import { zh } from './zh.ts';

export { languageAt, languageOf } from './language.ts';
export type { Language, Messages };

export const MESSAGES: Record<Language, Messages> = { en, zh };
