// Defines the elements. A second load does nothing, and neither does a load outside a browser.

import { GrundyGame } from './grundy-game.ts';
import { GrundyTable } from './grundy-table.ts';

export { GrundyGame, GrundyTable };

declare global {
  interface HTMLElementTagNameMap {
    'grundy-game': GrundyGame;
    'grundy-table': GrundyTable;
  }
}

if (typeof document !== 'undefined' && !customElements.get('grundy-game')) {
  customElements.define('grundy-game', GrundyGame);
  customElements.define('grundy-table', GrundyTable);
}
