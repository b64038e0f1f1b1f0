// What is shared: which figure, with which controls, at which step, or with which panels.

import { html, nothing, type TemplateResult } from 'lit';
import { keyOf } from '../../elements/link.ts';
import { FIGURES } from '../../figures/index.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { LEARN } from '../../i18n/page/learn.ts';
import { iconButton, select } from '../../panels/controls.ts';
import type { Controls, FigureName } from '../../state/presentation.ts';
import { figuresFor } from '../figures/choice.ts';
import { labelsToggle } from '../figures/views.ts';
import type { Page } from '../state.ts';
import type { Preview } from './preview.ts';
import { SHARED_ASKS } from './question.ts';
import { chosen, isEmbed } from './state.ts';

const field = (label: string, list: TemplateResult) =>
  html`<div class="field"><small aria-hidden="true">${label}</small>${list}</div>`;

function figureChoice(page: Page, preview: Preview): TemplateResult {
  const { t } = page;
  const mayAsk = isEmbed();
  const figures = figuresFor(page, preview.game).map((name) => [name, t.figureNames[name]]);
  const asks = mayAsk
    ? SHARED_ASKS.map((ask) => [`ask-${ask}`, t.askedAs(LEARN[page.language].asks[ask])])
    : [];
  const names = { whole: t.wholeBoard, ...Object.fromEntries([...figures, ...asks]) } as Record<
    string,
    string
  >;
  const choose = (name: string) => {
    preview.ask = SHARED_ASKS.find((ask) => name === `ask-${ask}`);
    if (preview.ask) page.redraw();
    else preview.showFigure(name === 'whole' ? undefined : (name as FigureName));
  };
  const shown = mayAsk && preview.ask ? `ask-${preview.ask}` : preview.game.figure || 'whole';
  return field(t.shown, select(t.shown, names, shown, choose));
}

function controlsChoice(page: Page, preview: Preview): TemplateResult {
  const { t } = page;
  const choose = (controls: Preview['controls']) => {
    preview.controls = controls;
    // The default step depends on the controls, so the page's own board can no longer speak for the preview.
    preview.edit();
  };
  return field(t.controls, select(t.controls, t.controlNames, preview.controls, choose));
}

/** For a preview that has no buttons of its own. */
function stepChoice(page: Page, preview: Preview): unknown {
  const [{ t, language }, { game }] = [page, preview];
  const { back, next } = MESSAGES[language].frame;
  const { steps } = game;
  // Until it is stepped, a still preview is at its end, wherever the page's own board is.
  const unstepped = controlsShown(page, preview) === 'none' ? steps : 0;
  const step = keyOf(game, 'step') ? game.step : unstepped;
  const go = (to: number) => () => (preview.edit().step = to);
  if (steps === 0) return nothing;
  return html`<div class="stepper">
    ${iconButton('left', back, go(step - 1), { disabled: step === 0 })}
    <span>${t.slideOf(step + 1, steps + 1)}</span>
    ${iconButton('right', next, go(step + 1), { disabled: step === steps })}
  </div>`;
}

export function panelChoices(page: Page): TemplateResult {
  const { panels } = chosen;
  const names = { ...page.t.panelNames, ...MESSAGES[page.language].tabs };
  const toggle = (panel: string) => () => {
    if (!panels.delete(panel)) panels.add(panel);
    page.redraw();
  };
  const box = ([panel, name]: [string, string]) =>
    html`<label
      ><input type="checkbox" .checked=${panels.has(panel)} @change=${toggle(panel)} />${name}</label
    >`;
  return html`<fieldset>
    <legend><small>${page.t.panels}</small></legend>
    ${Object.entries(names).map(box)}
  </fieldset>`;
}

/**
 * The preview's controls. An image has no buttons, and that of a board no fields or free places either.
 * That of a figure with steps is a still, which is at its last step unless it has been stepped.
 */
export function controlsShown({ view }: Page, { controls, game }: Preview): Controls {
  const isStill = view !== 'lab' && (game.figure === 'board' || game.figure in FIGURES);
  if (chosen.format === 'image') return controls === 'none' || isStill ? 'none' : 'direct';
  return view === 'lab' && !isEmbed() ? 'all' : controls;
}

export function choices(page: Page, preview: Preview): unknown {
  const { format } = chosen;
  if (page.view === 'lab')
    return isEmbed() ? html`<div class="what">${controlsChoice(page, preview)}</div>` : nothing;
  if (format === 'table' || format === 'judge' || page.isTooLongForLink) return nothing;
  const shown = figureChoice(page, preview);
  if (preview.ask && isEmbed()) return html`<div class="what">${shown}</div>`;
  const isFigure = !!preview.game.figure;
  const hasControls = format !== 'image' && (isEmbed() || isFigure || preview.controls !== 'all');
  return html`<div class="what">
    ${shown}${hasControls ? controlsChoice(page, preview) : nothing}
    ${isFigure && controlsShown(page, preview) !== 'all' ? stepChoice(page, preview) : nothing}
    ${labelsToggle(page, preview.game, () => preview.edit())}
  </div>`;
}
