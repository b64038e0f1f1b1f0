// What goes under a board that is shown alone. In a game: whose turn it is, the result, and another go.

import { html, nothing, type TemplateResult } from 'lit';
import { boardOf } from '../boards/index.ts';
import { boardView, type View } from '../state/view.ts';
import { mistakeOnBoard, status } from './board-card.ts';
import { button, iconButton } from './controls.ts';
import { emblem, resultOf } from './game-over.ts';
import { wordsFor } from './verdict.ts';

function inGame(view: View): TemplateResult {
  const { t, state, match, facts, term } = view;
  const result = resultOf(view);
  const { isDrafting } = match;
  const undo = iconButton('undo', t.undo, () => match.undo(), { kind: 'quiet', disabled: !state.canUndo });
  const offersUndo = state.presentation.controls === 'all' && !facts.over && !isDrafting;
  const isWaiting = match.isComputersTurn && !match.isThinking && !state.preview && facts.played > 0;
  const tools = result
    ? button(t.playAgain, () => match.restart(), { kind: 'confirm' })
    : isWaiting
      ? button(t.letComputerMove, () => match.reply())
      : boardOf(term).toolbar(view);
  return html`<div class="turn ${result ?? ''}" part="verdict">
      <strong>${result && emblem(result)}${wordsFor(view).headline}</strong>
      <div class="said" aria-live=${isDrafting ? 'polite' : 'off'}>${status(view)}</div>
    </div>
    <div class="toolbar" part="toolbar">${tools}${offersUndo ? undo : nothing}</div>`;
}

export function boardFoot(whole: View): TemplateResult | undefined {
  const { state, term } = whole;
  const { controls } = state.presentation;
  const view = boardView(whole, term);
  if (controls === 'none') return undefined;
  if (state.settings.mode === 'play') return inGame(view);
  const mistake = mistakeOnBoard(view);
  if (controls === 'direct') return mistake;
  return html`<div class="toolbar editing" part="toolbar">${boardOf(term).toolbar(view)}</div>
    ${mistake}`;
}
