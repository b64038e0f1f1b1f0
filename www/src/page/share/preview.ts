// The live preview of an embed. What is changed in it is what is shared, and the page's own board stays as it is.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GrundyGame, GrundyTable } from '../../elements/index.ts';
import { type Keys, showKeys, showTableKeys, writeFragment } from '../../elements/link.ts';
import { type Controls, type FigureName, PRESENTATION_CHOICES } from '../../state/presentation.ts';
import { setIfChanged, tableKeysOf } from '../elements.ts';
import { setFigure } from '../figures/choice.ts';
import type { Page } from '../state.ts';
import { questionElement, type SharedAsk } from './question.ts';

/** Room for the link to the playground, and for controls that are taller on a phone. */
const FRAME_SLACK = 100;
/** A figure has no link, and a still one no controls. */
const FIGURE_SLACK = { all: 20, direct: 10, none: 0 };
/** Room for a hint and a verdict. */
const QUESTION_SLACK = 120;

type Embed = GrundyGame | GrundyTable;

const isTable = (embed: Embed): embed is GrundyTable => embed.localName === 'grundy-table';

function embedOf(page: Page, keys: Keys): Embed {
  const embed = document.createElement(keys.view ? 'grundy-table' : 'grundy-game');
  if (isTable(embed)) showTableKeys(Object.assign(embed, page.lab.game), keys);
  else showKeys(embed, keys);
  return embed;
}

function dressed(page: Page, embed: Embed, panels: string, controls: Controls): Embed {
  setIfChanged(embed, { theme: page.theme, lang: page.language, controls });
  if (!isTable(embed)) setIfChanged(embed, { panels });
  return embed;
}

/** It lasts while the dialog is open and what is behind it stays the same. */
export class Preview {
  /** The keys that it began with, as a fragment. */
  readonly origin: string;
  /** What an iframe needs. */
  frameHeight = 480;
  controls: Controls;
  /** The question that an embed asks in place of showing the board. */
  ask?: SharedAsk;
  readonly #page: Page;
  readonly #keys: Keys;
  #embed?: Embed;
  #isUsed = false;

  constructor(page: Page, keys: Keys) {
    this.#page = page;
    this.#keys = keys;
    this.origin = writeFragment(keys);
    this.controls = PRESENTATION_CHOICES.controls.find((each) => each === keys.controls) ?? 'all';
  }

  /** The board to share. The page's own has done its search, so it serves until the preview is used. */
  get game(): GrundyGame {
    return this.#isUsed && this.#embed && !isTable(this.#embed) ? this.#embed : this.#page.game;
  }

  get embed(): Embed {
    return (this.#embed ??= embedOf(this.#page, this.#keys));
  }

  /** The board to make a change in, which is never the page's. */
  edit(): GrundyGame {
    this.#use();
    return this.embed as GrundyGame;
  }

  readonly #use = (): void => {
    this.#isUsed = true;
    this.#page.redraw();
  };

  showFigure(name: FigureName | undefined): void {
    setFigure(this.edit(), name);
    if (!name) this.controls = 'all';
  }

  /** An image's preview hides the buttons, so the element is not asked. */
  withControls(keys: Keys): Keys {
    return { ...keys, controls: this.controls === 'all' ? undefined : this.controls };
  }

  get tableKeys(): Keys {
    const table = this.#embed;
    return table && isTable(table) ? { ...this.#keys, ...tableKeysOf(table) } : this.#keys;
  }

  /** Once it has been shown it stays in the page, since the other formats are drawn from it. */
  render(panels: string, isShown: boolean, controls: Controls): unknown {
    const embed = isShown || this.#isUsed ? this.embed : this.#embed;
    const use = this.#use;
    return html`<div
      class=${isShown ? 'live' : 'live unseen'}
      ?inert=${!isShown}
      @change=${this.#page.redraw}
      @click=${use}
      @pointerup=${use}
      @input=${use}
      @keydown=${use}
    >
      ${embed ? dressed(this.#page, embed, panels, controls) : nothing}
    </div>`;
  }

  /** An iframe has one height for every reader. Text is tallest in a narrow column, and a drawing in a wide one. */
  probe(keys: Keys, panels: string): unknown {
    const isFigure = !!keys.figure || !!keys.ask || this.controls !== 'all';
    const measure = ({ currentTarget }: Event) => {
      const slack = keys.ask ? QUESTION_SLACK : isFigure ? FIGURE_SLACK[this.controls] : FRAME_SLACK;
      const needed = Math.ceil(((currentTarget as HTMLElement).offsetHeight + slack) / 10) * 10;
      if (needed !== this.frameHeight) this.#page.redraw();
      this.frameHeight = needed;
    };
    const copy = () =>
      keys.ask
        ? questionElement(this.#page, keys)
        : dressed(this.#page, embedOf(this.#page, keys), panels, this.controls);
    const shown = writeFragment({ ...keys, panels, step: undefined });
    const copies = () => keyed(shown, isFigure ? [copy(), copy()] : copy());
    return html`<div class="probe" @change=${measure}>${guard([shown], copies)}</div>`;
  }
}
