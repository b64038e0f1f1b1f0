// The link to the article that is published beside the playground.

import { html, nothing } from 'lit';
import type { Page } from './state.ts';

/** An offline copy holds its own script, and has no files beside it. */
const IS_OFFLINE_COPY = !document.querySelector('script[src$="playground.js"]');

export function articleLink({ t, language }: Page, kind: string): unknown {
  const file = language === 'zh' ? 'example.zh.html' : 'example.html';
  return IS_OFFLINE_COPY
    ? nothing
    : html`<a class="button ${kind}" href=${file}><span>${t.article}</span></a>`;
}
