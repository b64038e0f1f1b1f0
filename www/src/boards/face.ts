// The face of a coin, in a row or in a grid.

import { html, type TemplateResult } from 'lit';
import type { Messages } from '../i18n/index.ts';
import { prefersStillness } from './board.ts';

export const coinFace = (t: Messages, isTails: boolean, value: unknown): TemplateResult =>
  html`<div class="face" aria-hidden="true"><i>${isTails ? t.tailsLetter : t.headsLetter}</i>${value}</div>`;

/** Spins the coins that have turned over since the last drawing. Each is known by its id. */
export class Flips {
  #faces = new Map<string, boolean>();

  drawn(root: ParentNode): void {
    const before = this.#faces;
    this.#faces = new Map();
    for (const coin of root.querySelectorAll('.coin')) {
      const tails = coin.classList.contains('tails');
      this.#faces.set(coin.id, tails);
      if (before.get(coin.id) === !tails && !prefersStillness()) {
        coin.lastElementChild!.animate(
          { transform: ['scaleX(0.1)', 'none'] },
          { duration: 240, easing: 'ease-out' },
        );
      }
    }
  }
}
