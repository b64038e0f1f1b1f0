// The face of a coin, in a row or in a grid.

import { html, type TemplateResult } from 'lit';
import type { Messages } from '../i18n/index.ts';

export const coinFace = (t: Messages, isTails: boolean, value: unknown): TemplateResult =>
  html`<div class="face" aria-hidden="true"><i>${isTails ? t.tailsLetter : t.headsLetter}</i>${value}</div>`;
