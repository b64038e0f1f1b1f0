// The card that holds the board, with the rule above it and the controls below.

import { html, type TemplateResult } from 'lit';
import type { Board, Room } from '../boards/board.ts';
import { textsOf } from '../i18n/games.ts';
import type { View } from '../state/view.ts';
import { iconButton, segmented } from './controls.ts';
import { errorNote } from './error-note.ts';

/** One line that says what is drafted, what went wrong, what was played, or what a click does. */
function status(view: View, board: Board): TemplateResult {
  const { t, state, match, facts } = view;
  const { fault, preview } = state;
  if (fault?.field !== undefined && fault.field !== 'position') return errorNote(t, fault.error);
  const refusal = state.refusal ?? preview?.error;
  if (refusal) return errorNote(t, refusal);
  const said = (played: number, action: Parameters<typeof t.action>[0]) =>
    t.moved(match.playerAt(played), t.action(action));
  if (preview?.move) {
    const words = match.isComputersTurn
      ? said(facts.played, preview.move.action)
      : t.sentence(t.action(preview.move.action));
    return html`<p class="drafted" part="preview">${words}</p>`;
  }
  const isInGame = state.settings.mode === 'play' && facts.lastMove;
  return html`<p>${isInGame ? said(facts.played - 1, facts.lastMove!) : board.help(view)}</p>`;
}

export function boardCard(
  view: View,
  board: Board,
  room: Room | undefined,
  showsRule: boolean,
): TemplateResult {
  const { t, state, match, facts } = view;
  const drawing = room && room.width > 0 ? board.render(view, room) : undefined;
  return html`<section class="stage card">
    <header class=${showsRule ? 'ruled' : ''}>
      <p class="rule ${showsRule ? '' : 'titled'}" part="rule">
        ${textsOf(facts.game)?.[showsRule ? 'rule' : 'title'][t.language] ?? (showsRule ? html`<code tabindex="0">${facts.rules?.trim()}</code>` : t.ownRules)}
      </p>
      <div class="history">
        ${iconButton('undo', t.undo, () => match.undo(), { kind: 'quiet', disabled: !state.canUndo })}
        ${iconButton('redo', t.redo, () => match.redo(), { kind: 'quiet', disabled: !facts.canRedo })}
      </div>
      ${segmented(t.mode, t.modes, state.settings.mode, (mode) => state.reveal.switchMode(mode))}
    </header>
    <div
      class="board ${state.fault ? 'stale' : ''}"
      part="board"
      tabindex="-1"
      role="group"
      aria-label=${t.board}
    >
      ${drawing}
    </div>
    <div class="status" aria-live=${state.preview && !match.isComputersTurn ? 'polite' : 'off'}>
      ${drawing && status(view, board)}
    </div>
    <div class="toolbar" part="toolbar">${board.toolbar(view)}</div>
  </section>`;
}
