// What a link asks for, in words: the fallback content of the playground and of the iframe.

import type { Keys } from '../elements/link.ts';
import { type Language, textsOf } from '../i18n/games.ts';

export function linkedGame({ game = '', rules, position, moves }: Keys, language: Language): HTMLElement {
  const texts = textsOf(game);
  const lines = rules ? [rules] : [texts?.title[language] ?? game, texts?.rule[language]];
  const paragraph = document.createElement('p');
  paragraph.textContent = [...lines, position, moves && `→ ${moves}`].filter(Boolean).join('\n');
  Object.assign(paragraph.style, { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });
  return paragraph;
}
