// The presenter view: full screen, with the keys and a QR code of the position.

import { html, nothing, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { button } from '../panels/controls.ts';
import { gameTitle } from './boards.ts';
import { isInFigure } from './figures/choice.ts';
import { figureBar } from './figures/views.ts';
import { gameTabs } from './game-tabs.ts';
import { published, reachOf } from './share/addresses.ts';
import type { Page } from './state.ts';

/** A denser code cannot be scanned from a seat. */
const LONGEST_WITH_LESSON = 400;
const LONGEST_CODE = 2900;

export function present(page: Page, presenting: boolean): void {
  page.presenting = presenting;
  if (presenting) {
    if (page.view !== 'lab') page.showView('play');
    page.drafts.closeOffers();
  }
  page.show(undefined);
  // Where full screen is refused, the view still fills the window.
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

export function qrCode(page: Page): TemplateResult {
  const board = page.boardKeys();
  const whole = page.linkTo({ ...board, ...page.lessons.keys });
  const link = whole.length <= LONGEST_WITH_LESSON ? whole : page.linkTo(board ?? {});
  if (!board || link.length > LONGEST_CODE) return html`<p class="note">${page.t.tooLongForCode}</p>`;
  const { data, size } = encode(link, { border: 2 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${page.t.scanToFollow}>
    <path d=${modules.join('')} />
  </svg>`;
}

function presenterCode(page: Page): TemplateResult {
  const reach = reachOf(published.playground);
  const warning =
    reach === 'everyone' ? nothing : html`<small class="caution">⚠ ${page.t.codeWorksOnly[reach]}</small>`;
  return html`<button type="button" class="code" @click=${() => page.show('code')}>
    ${warning}${qrCode(page)}
  </button>`;
}

/** `bar` is a lesson's or a judge's case. Above a figure, only that may take room. */
export function presenterTop(page: Page, bar: unknown): TemplateResult {
  const { game } = page;
  const title = html`<h2>${gameTitle(page, { game: game.game, rules: game.rules })}</h2>`;
  const content = isInFigure(game) ? (bar ?? title) : html`${bar ?? gameTabs(page)}${presenterCode(page)}`;
  return html`<h1 class="spoken">Grundy Lab</h1>
    <div class="above">${content}</div>`;
}

export function presenterFoot(page: Page): TemplateResult {
  const keys = Object.entries(page.t.presenterKeys).map(
    ([key, does]) => html`<li><kbd>${key}</kbd> ${does}</li>`,
  );
  return html`<footer>
    ${page.view === 'play' ? figureBar(page) : nothing}
    <ul aria-label=${page.t.keys}>
      ${keys}
    </ul>
    ${button(page.t.leave, () => present(page, false), { kind: 'quiet' })}
  </footer>`;
}
