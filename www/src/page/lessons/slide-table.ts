// The table of the slide on show, or the pattern that its values follow.

import { html } from 'lit';
import type { GrundyTable } from '../../elements/index.ts';
import { type Keys, showTableKeys } from '../../elements/link.ts';
import { loadEngine } from '../../engine/load.ts';
import type { Pattern } from '../../engine/types.ts';
import { Search } from '../../state/search.ts';
import { setIfChanged } from '../elements.ts';
import { findPattern } from '../lab/pattern.ts';
import { largePattern } from '../lab/pattern-view.ts';
import { workStatus } from '../lab/proof-view.ts';
import type { Page } from '../state.ts';

export const isPattern = (table: Keys | undefined): boolean => table?.show === 'pattern';

export function tableElement(keys: Keys): GrundyTable {
  const element = document.createElement('grundy-table');
  Object.assign(element, { game: keys.game, rules: keys.rules });
  showTableKeys(element, { controls: 'direct', ...keys });
  return element;
}

export class SlideTable {
  readonly #page: Page;
  readonly #finding: Search;
  #id?: string;
  #element?: GrundyTable;
  #pattern?: Pattern;

  constructor(page: Page) {
    this.#page = page;
    this.#finding = new Search(page.redraw);
  }

  view(keys: Keys): unknown {
    const page = this.#page;
    const id = JSON.stringify([keys, page.presenting]);
    if (id !== this.#id) {
      this.stop();
      this.#id = id;
      if (isPattern(keys)) this.#findPattern(keys);
      else (this.#element = tableElement(keys)).project(page.presenting);
    }
    const element = this.#element;
    if (!element) {
      const status = () => workStatus(page, this.#finding, 'finding', () => this.#findPattern(keys));
      return html`<section class="pattern-slide">
        ${this.#pattern ? largePattern(page, this.#pattern) : status()}
      </section>`;
    }
    setIfChanged(element, { lang: page.language, theme: page.theme });
    return element;
  }

  #findPattern({ game, rules = '', from, budget }: Keys): void {
    const spec = { game: game || 'nim', rules, seconds: Number(budget) > 0 ? Number(budget) : undefined };
    const id = this.#id;
    void this.#finding.start(async (watch) => {
      await loadEngine();
      const pattern = await findPattern(spec, from, watch);
      if (id === this.#id) this.#pattern = pattern;
    });
  }

  stop(): void {
    if (!this.#id) return;
    this.#id = this.#element = this.#pattern = undefined;
    this.#finding.reset();
  }

  /** Says whether there was such a page. */
  turnPage(by: 1 | -1): boolean {
    return !!this.#element?.turnPage(by);
  }
}
