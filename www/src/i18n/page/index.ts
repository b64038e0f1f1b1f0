// The playground's wording is apart from the elements', which embeds carry without it.

import type { Language } from '../games.ts';
import { en, type PageMessages } from './en.ts';
import { zh } from './zh.ts';

export type { PageMessages };

export const PAGE_MESSAGES: Record<Language, PageMessages> = { en, zh };
