// The ways to a figure and back: a menu in the header, and a bar of their names.

import { html, nothing, type TemplateResult } from 'lit';
import type { GrundyGame } from '../../elements/index.ts';
import { button } from '../../panels/controls.ts';
import type { FigureName } from '../../state/presentation.ts';
import { gameTitle } from '../games.ts';
import { closeMenu } from '../menus.ts';
import type { Page } from '../state.ts';
import { digitOf, figuresFor, isInFigure, leavesFigure, showFigure } from './choice.ts';

const CORNERS = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" />
</svg>`;

function menuEntries(page: Page): TemplateResult {
  const { t, game } = page;
  const names = figuresFor(page);
  const entry = (name: FigureName) =>
    html`<button
      type="button"
      class="button quiet"
      aria-current=${name === game.figure || nothing}
      @click=${() => showFigure(page, name)}
    >
      <span>${t.figureNames[name]}</span>${t.figureNotes[name] && html`<small>${t.figureNotes[name]}</small>`}
    </button>`;
  const group = (kind: string, heading: string, members: FigureName[]) =>
    members.length > 0
      ? html`<small aria-hidden="true">${heading}</small>
          <div class=${kind} role="group" aria-label=${heading}>${members.map(entry)}</div>`
      : nothing;
  if (names.length === 0) return html`<p class="note">${t.nothingToShare}</p>`;
  const panels = names.filter((name) => !t.figureNotes[name]);
  const explainers = names.filter((name) => t.figureNotes[name]);
  return html`${group('enlarged', t.enlarge, panels)}${group('explainers', t.stepByStep, explainers)}`;
}

export function figureMenu(page: Page): TemplateResult {
  const { t } = page;
  const close = ({ target, currentTarget }: Event) => {
    if ((target as Element).closest('button')) closeMenu((currentTarget as Element).closest('details'));
  };
  // Asking which figures suit takes work, which a drag on the board should not pay for.
  const isOpen = !!document.querySelector('.figure-menu[open]');
  return html`<details class="dropdown figure-menu" @toggle=${page.redraw}>
    <summary class="button quiet" aria-label=${t.figures}>${CORNERS}<span>${t.figures}</span></summary>
    <div class="card" @click=${close}>${isOpen ? menuEntries(page) : nothing}</div>
  </details>`;
}

function tab(page: Page, name: FigureName): TemplateResult {
  const { t, game, presenting } = page;
  return html`<button
    type="button"
    class="button quiet"
    aria-current=${name === game.figure || nothing}
    aria-keyshortcuts=${presenting ? digitOf(name) : nothing}
    @click=${() => showFigure(page, presenting && name === game.figure ? undefined : name)}
  >
    ${presenting ? html`<kbd aria-hidden="true">${digitOf(name)}</kbd>` : nothing}${t.figureNames[name]}
  </button>`;
}

/** Misère play has no values to choose. `edit` gives the board to change. */
export function labelsToggle({ t }: Page, game: GrundyGame, edit = () => game): unknown {
  if (!['fill', 'graph', 'options'].includes(game.figure) || game.ending === 'misere') return nothing;
  const pressed = game.labels === 'outcomes';
  const toggle = () => (edit().labels = pressed ? null : 'outcomes');
  return html`<span title=${t.outcomesNote}>${button(t.outcomes, toggle, { pressed })}</span>`;
}

/** It stands where the games' tabs do, and at the foot of the presenter view. */
export function figureBar(page: Page): TemplateResult {
  const { t, game, presenting } = page;
  const [leave, disabled] = [() => showFigure(page), !isInFigure(game)];
  const hasKey = disabled || leavesFigure(page);
  const back = presenting
    ? html`<button
        type="button"
        class="button"
        aria-keyshortcuts=${hasKey ? 'Escape' : nothing}
        ?disabled=${disabled}
        @click=${leave}
      >
        ${hasKey ? html`<kbd aria-hidden="true">Esc</kbd>` : nothing}${t.wholeBoard}
      </button>`
    : button(t.wholeBoard, leave, { icon: 'left', disabled });
  const title = gameTitle(page, game);
  return html`<nav class="games figure-bar" aria-label=${t.figures}>
    ${back}
    <div class="tabs">${figuresFor(page).map((name) => tab(page, name))}</div>
    ${presenting ? nothing : html`<span class="note subject">${title}</span>`}${labelsToggle(page, game)}
  </nav>`;
}
