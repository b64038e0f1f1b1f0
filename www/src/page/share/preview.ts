// The live preview of an embed, and the height that its iframe needs.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { GrundyGame, GrundyTable } from '../../elements/index.ts';
import { type Keys, showKeys, showTableKeys } from '../../elements/link.ts';
import type { Page } from '../state.ts';

/** Room for the link to the playground, and for controls that are taller on a phone. */
const FRAME_SLACK = 100;

let height = 480;

export const frameHeight = (): number => height;

function embed(page: Page, keys: Keys, panels: string, onChange?: (event: Event) => void): unknown {
  const { theme } = page;
  const showTable = (table?: Element) =>
    table && showTableKeys(Object.assign(table as GrundyTable, page.lab.game), keys);
  const showGame = (game?: Element) => game && showKeys(game as GrundyGame, keys);
  const element = () =>
    keys.view
      ? html`<grundy-table ${ref(showTable)} .theme=${theme} @change=${onChange}></grundy-table>`
      : html`<grundy-game
          ${ref(showGame)}
          .panels=${panels}
          .theme=${theme}
          @change=${onChange}
        ></grundy-game>`;
  return guard([panels], () => keyed(panels, element()));
}

/** An iframe has one height for every reader, and an embed is tallest in the narrowest column. */
export function livePreview(page: Page, keys: Keys, panels: string, isFramed: boolean): unknown {
  const measure = (event: Event) => {
    const needed = Math.ceil(((event.target as HTMLElement).offsetHeight + FRAME_SLACK) / 10) * 10;
    if (needed !== height) page.redraw();
    height = needed;
  };
  const probe = html`<div class="probe">${embed(page, keys, panels, measure)}</div>`;
  return html`${embed(page, keys, panels)}${isFramed ? probe : nothing}`;
}
