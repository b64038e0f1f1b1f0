// The end of the toolbar during a game: confirming a move, or choosing the opponent.

import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../state/view.ts';
import { button, iconButton, select } from './controls.ts';

export function playControls({ t, state, match }: View): TemplateResult {
  const { preview, settings } = state;
  if (preview && match.isDrafting) {
    return html`<span class="spring"></span> ${iconButton('close', t.cancel, () => state.draft(undefined))}
      ${button(t.confirm, () => state.confirm(), { kind: 'confirm', icon: 'check', disabled: !preview.move })}`;
  }
  if (!state.presentation.isWhole) return html``;
  return html`<span class="spring"></span>
    ${select(t.opponent, t.opponents, settings.opponent, (opponent) => match.seat({ opponent }))}
    ${settings.opponent === 'human' ? nothing : select(t.whoStarts, t.starters, settings.starts, (starts) => match.seat({ starts }))}`;
}
