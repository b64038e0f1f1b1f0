// Defines the elements. A second load does nothing, and neither does a load outside a browser.

import { GrundyGame } from './grundy-game.ts';

export { GrundyGame };

declare global {
  interface HTMLElementTagNameMap {
    'grundy-game': GrundyGame;
  }
}

if (typeof document !== 'undefined' && !customElements.get('grundy-game'))
  customElements.define('grundy-game', GrundyGame);
