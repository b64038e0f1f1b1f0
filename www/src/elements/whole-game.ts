// The layout without `figure`: the board, the verdict, the position's field and the panels.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Room } from '../boards/board.ts';
import { emOf } from '../dom.ts';
import type { Messages } from '../i18n/index.ts';
import { boardCard } from '../panels/board-card.ts';
import { errorNote } from '../panels/error-note.ts';
import { PositionField } from '../panels/position-field.ts';
import { tabs } from '../panels/tabs.ts';
import { noVerdict, verdict } from '../panels/verdict-card.ts';
import { announcement } from '../panels/verdict.ts';
import { TABS } from '../state/attention.ts';
import type { GameState } from '../state/game.ts';
import type { View } from '../state/view.ts';

/** Reads the `panels` attribute. */
export function panelsIn(panels: string): (panel: string) => boolean {
  const asked = panels.toLowerCase().split(/[\s,]+/);
  return (panel) => asked.includes(panel) || asked.includes('all');
}

export class WholeGame {
  readonly #state: GameState;
  readonly #field = new PositionField();
  #room?: Room;

  constructor(state: GameState) {
    this.#state = state;
  }

  render(view: View | undefined, t: Messages, panels: string, link: unknown): TemplateResult {
    const state = this.#state;
    const { fault } = state;
    const shows = panelsIn(panels);
    const offered = TABS.filter(shows);
    const hasControls = state.presentation.controls === 'all';
    const isTyped = fault?.field === 'position' || state.typed?.field === 'position';
    const hasField = hasControls && (shows('text') || isTyped);
    const isInVerdict = fault && (fault.field === undefined || (isTyped && !hasField));
    const error = isInVerdict ? errorNote(t, fault.error, fault.setup?.rules) : undefined;
    const classes = {
      explained: !!view && offered.length > 0,
      fieldless: !hasField,
      spare: !hasControls,
      'sum-in-play': !!view?.facts.isSum && state.settings.mode === 'play',
    };
    return html`<div class="game ${classMap(classes)}">
      ${view && boardCard(view, this.#room, shows('rule'))}
      ${view && !fault ? verdict(view) : noVerdict(state, t, error)}
      ${hasField ? this.#field.render(state, t) : nothing} ${view && tabs(view, offered)} ${link}
      <div class="spoken" role="status">${view && announcement(view)}</div>
    </div>`;
  }

  /** Says whether the board's room has changed. */
  measure(board: Element): boolean {
    const room = { width: board.clientWidth, height: board.clientHeight, em: emOf(board) };
    const isSame = JSON.stringify(room) === JSON.stringify(this.#room);
    this.#room = room;
    return !isSame;
  }
}
