// The lab on a projector: its table or its pattern fills the screen, and a clicker pages from one to the other.

import { html, nothing, type TemplateResult } from 'lit';
import { textsOf } from '../../i18n/games.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { button, segmented } from '../../panels/controls.ts';
import { errorNote } from '../../panels/error-note.ts';
import { gameTitle } from '../games.ts';
import { stopPresenting } from '../presenting.ts';
import type { Page } from '../state.ts';
import { findingStatus, largePattern } from './pattern-view.ts';
import type { Lab } from './state.ts';

/** Clickers send one of these pairs. The table keeps the arrows while it has the focus. */
const TURNS: Record<string, 1 | -1> = { PageUp: -1, PageDown: 1, ArrowLeft: -1, ArrowRight: 1 };

function showSlide(page: Page, slide: Lab['slide']): void {
  page.lab.slide = slide;
  page.redraw();
}

/** Says whether the key was used. */
export function onLabKey(page: Page, { key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (page.view !== 'lab' || !page.presenting || page.dialog || ctrlKey || altKey || metaKey) return false;
  const [{ slide, table }, by] = [page.lab, TURNS[key]];
  if (key === 'Escape') stopPresenting(page);
  else if (by && !(slide === 'table' && table.turnPage(by))) showSlide(page, by > 0 ? 'pattern' : 'table');
  return !!by || key === 'Escape';
}

function patternSlide(page: Page): unknown {
  const { found } = page.lab.pattern;
  const status = findingStatus(page);
  return found ? largePattern(page, found, status) : status;
}

export function labSlide(page: Page): TemplateResult {
  const { t, lab, language } = page;
  const words = MESSAGES[language];
  const { game = '', rules = '' } = lab.gameToPlay(page.game.game);
  const title = textsOf(game)?.title[language] ?? gameTitle(page, { game, rules });
  const body = lab.error
    ? errorNote(words, lab.error, lab.rules)
    : lab.slide === 'pattern' && patternSlide(page);
  return html`<div class="actions">
      <h1>${title}</h1>
      <span class="spring"></span>
      ${segmented(t.views.lab, { table: words.tabs.table, pattern: t.pattern }, lab.slide, (slide) => showSlide(page, slide))}
      ${button(t.leave, () => stopPresenting(page), { kind: 'quiet' })}
    </div>
    ${body ? html`<section class="pattern-slide">${body}</section>` : nothing}`;
}
