// The mex of the cell that was clicked, beside the table.

import { html, type TemplateResult } from 'lit';
import type { Setup } from '../engine/session.ts';
import type { Messages } from '../i18n/index.ts';
import { iconButton } from '../panels/controls.ts';
import { mexPanel } from '../panels/mex.ts';
import { GameState } from '../state/game.ts';
import { stillView } from '../state/view.ts';

export class CellMex {
  isOpen = false;
  /** The cell, as a position. */
  readonly #state: GameState;
  /** It is brought into view once it is drawn, which may take a search. */
  #isSought = false;

  constructor(redraw: () => void) {
    this.#state = new GameState(redraw);
  }

  get isReady(): boolean {
    return this.isOpen && !!this.#state.facts && this.#state.answer.showsValues;
  }

  open(cell: Pick<Setup, 'game' | 'rules' | 'position'>): void {
    this.isOpen = this.#isSought = true;
    this.#state.load({ ...cell, ending: 'normal', moves: '', undone: '' });
    this.#state.notify();
  }

  render(t: Messages, close: () => void): TemplateResult {
    return html`<div class="panel opened" part="mex">
      ${iconButton('close', t.cancel, close, { kind: 'quiet' })} ${mexPanel(stillView(this.#state, t))}
    </div>`;
  }

  drawn(section: HTMLElement): void {
    const panel = section.querySelector('.opened');
    if (!panel) return;
    if (this.#isSought) panel.scrollIntoView({ block: 'nearest' });
    this.#isSought = false;
  }

  free(): void {
    this.#state.free();
    this.isOpen = false;
  }
}
