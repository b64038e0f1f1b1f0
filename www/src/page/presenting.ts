// Starting and ending the presenter view, and the full screen that goes with it.

import { leavesFigure, showFigure } from './figures/choice.ts';
import type { Page } from './state.ts';

function project(page: Page): void {
  page.game.project(page.presenting);
  page.lab.table.project(page.presenting);
}

export function startPresenting(page: Page): void {
  page.presenting = true;
  project(page);
  if (page.view !== 'lab') page.showView('play');
  page.drafts.closeOffers();
  page.show(undefined);
  // Where full screen is refused, the view still fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(page: Page): void {
  page.presenting = false;
  project(page);
  page.show(undefined);
  if (document.fullscreenElement) void document.exitFullscreen();
}

type WithKeyboard = Navigator & { keyboard?: { lock?(keys: string[]): Promise<void> } };

/** Most browsers keep Esc to end full screen. It must still leave a figure before it leaves the view. */
export function onFullscreenChange(page: Page): void {
  if (document.fullscreenElement) (navigator as WithKeyboard).keyboard?.lock?.(['Escape']).catch(() => {});
  else if (page.presenting && page.view === 'play' && leavesFigure(page)) showFigure(page);
  else stopPresenting(page);
}
