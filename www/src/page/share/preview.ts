// The live preview of an embed. What is changed in it is what is shared, and the page's own board stays as it is.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GrundyGame, GrundyTable } from '../../elements/index.ts';
import { type Keys, showKeys, showTableKeys, TABLE_KEYS, writeFragment } from '../../elements/link.ts';
import type { Page } from '../state.ts';

/** Room for the link to the playground, and for controls that are taller on a phone. */
const FRAME_SLACK = 100;

type Embed = GrundyGame | GrundyTable;

const isTable = (embed: Embed): embed is GrundyTable => embed.localName === 'grundy-table';

function embedOf(page: Page, keys: Keys): Embed {
  const embed = document.createElement(keys.view ? 'grundy-table' : 'grundy-game');
  if (isTable(embed)) showTableKeys(Object.assign(embed, page.lab.game), keys);
  else showKeys(embed, keys);
  return embed;
}

function dressed(page: Page, embed: Embed, panels: string): Embed {
  if (embed.theme !== page.theme) embed.theme = page.theme;
  if (embed.lang !== page.language) embed.lang = page.language;
  if (!isTable(embed) && embed.panels !== panels) embed.panels = panels;
  return embed;
}

/** It lasts while the dialog is open and what is behind it stays the same. */
export class Preview {
  /** The keys that it began with, as a fragment. */
  readonly origin: string;
  /** What an iframe needs. */
  frameHeight = 480;
  readonly #page: Page;
  readonly #keys: Keys;
  #embed?: Embed;
  #isUsed = false;

  constructor(page: Page, keys: Keys) {
    this.#page = page;
    this.#keys = keys;
    this.origin = writeFragment(keys);
  }

  /** The board to share. The page's own has done its search, so it serves until the preview is used. */
  get game(): GrundyGame {
    return this.#isUsed && this.#embed && !isTable(this.#embed) ? this.#embed : this.#page.game;
  }

  get tableKeys(): Keys {
    const table = this.#embed;
    if (!table || !isTable(table)) return this.#keys;
    const own = Object.entries(TABLE_KEYS).map(([key, attribute]) => [key, table[attribute] || undefined]);
    return { ...this.#keys, ...Object.fromEntries(own) };
  }

  /** Once it has been shown it stays in the page, since the other formats are drawn from it. */
  render(panels: string, isShown: boolean): unknown {
    if (isShown) this.#embed ??= embedOf(this.#page, this.#keys);
    const use = () => {
      this.#isUsed = true;
      this.#page.redraw();
    };
    return html`<div
      ?hidden=${!isShown}
      @change=${this.#page.redraw}
      @click=${use}
      @pointerup=${use}
      @input=${use}
      @keydown=${use}
    >
      ${this.#embed ? dressed(this.#page, this.#embed, panels) : nothing}
    </div>`;
  }

  /** An iframe has one height for every reader, and an embed is tallest in the narrowest column. */
  probe(keys: Keys, panels: string): unknown {
    const measure = (event: Event) => {
      const needed = Math.ceil(((event.target as HTMLElement).offsetHeight + FRAME_SLACK) / 10) * 10;
      if (needed !== this.frameHeight) this.#page.redraw();
      this.frameHeight = needed;
    };
    const shown = writeFragment({ ...keys, panels });
    const embed = () => keyed(shown, dressed(this.#page, embedOf(this.#page, keys), panels));
    return html`<div class="probe" @change=${measure}>${guard([shown], embed)}</div>`;
  }
}
