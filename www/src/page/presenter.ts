// What the presenter view has above and below the board: a title, a verdict, a QR code and the keys.

import { html, nothing, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { button } from '../panels/controls.ts';
import { totalName, valueHtml } from '../panels/format.ts';
import { wordsFor } from '../panels/verdict.ts';
import { isInFigure } from './figures/choice.ts';
import { figureBar } from './figures/views.ts';
import { gameTabs } from './game-tabs.ts';
import { gameTitle } from './games.ts';
import { lessonBar } from './lessons/bar.ts';
import { stage, stagedLesson } from './lessons/stage.ts';
import { stopPresenting } from './presenting.ts';
import { published, reachOf } from './share/addresses.ts';
import type { Page } from './state.ts';

/** A denser code cannot be scanned from a seat. */
const LONGEST_WITH_LESSON = 400;
const LONGEST_CODE = 2900;

export function qrCode(page: Page): TemplateResult {
  const board = page.boardKeys();
  const whole = page.linkTo({ ...board, ...page.lessons.keys });
  const link =
    whole.length <= LONGEST_WITH_LESSON || page.lessons.coversBoard ? whole : page.linkTo(board ?? {});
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

/** The board alone has no verdict, except at its foot during a game. */
function verdictLine(page: Page): unknown {
  const { figure, mode } = page.game;
  const view = figure === 'board' && mode === 'edit' && page.liveView;
  if (!view) return nothing;
  const { headline, move, detail } = wordsFor(view);
  const { value, theorem } = view.answer;
  return html`<p class="verdict-line" aria-hidden="true">
    <strong>${headline}</strong>
    ${value && html`<span>${totalName(view)} <b>${valueHtml(value)}</b></span>`}
    <span>${move ?? (theorem ? view.t.sentence(view.t.action(theorem)) : detail)}</span>
  </p>`;
}

/** `bar` is a judge's case. Above a figure, only that may take room. */
export function presenterTop(page: Page, bar: unknown): TemplateResult {
  const { game, lessons } = page;
  const lesson = stagedLesson(page);
  if (lesson) {
    const isWhole = !lessons.coversBoard && !isInFigure(game);
    return html`<h1 class="spoken">Grundy Lab</h1>
      ${stage(page, lesson, isWhole ? presenterCode(page) : nothing)}
      ${lessons.coversBoard || game.controls !== 'all' ? nothing : verdictLine(page)}`;
  }
  const title = html`<h2>${gameTitle(page, game)}</h2>`;
  const content = isInFigure(game) ? (bar ?? title) : html`${bar ?? gameTabs(page)}${presenterCode(page)}`;
  return html`<h1 class="spoken">Grundy Lab</h1>
    <div class="above">${content}</div>
    ${verdictLine(page)}`;
}

export function presenterFoot(page: Page): TemplateResult {
  const { t, lessons } = page;
  const [lesson, hasBoard] = [stagedLesson(page), !lessons.coversBoard];
  return html`<footer class=${lesson ? 'staged' : ''}>
    ${page.view === 'play' && hasBoard ? figureBar(page) : nothing}
    ${lesson ? lessonBar(page, lesson) : nothing}
    ${button(t.keys, () => page.show('keys'), { kind: 'quiet' })}
    ${button(t.leave, () => stopPresenting(page), { kind: 'quiet' })}
  </footer>`;
}
