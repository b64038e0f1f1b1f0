// <grundy-table>: a game's values, in several views.

import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../boards/board.ts';
import { callEngine } from '../engine/load.ts';
import { iconButton, select, valueOf } from '../panels/controls.ts';
import { mexPanel } from '../panels/mex.ts';
import { searchStatus } from '../panels/search-status.ts';
import { GameState } from '../state/game.ts';
import { Match } from '../state/match.ts';
import { LISTS, type ListName, pageSize } from '../tables/lists.ts';
import { TableModel } from '../tables/model.ts';
import { PictureView } from '../tables/picture-view.ts';
import { drawTable } from '../tables/pictures.ts';
import { EngineElement, isDark } from './base.ts';
import { download } from './download.ts';

/** Each with its file, and the engine's number for it. */
const EXPORTS = { CSV: ['csv', 1], Markdown: ['md', 2], 'C++': ['cpp', 3], OEIS: ['txt', 4] } as const;

/** A table of Sprague-Grundy values. docs/embedding.md describes the attributes. */
export class GrundyTable extends EngineElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    game: {},
    rules: {},
    from: {},
    to: {},
    view: {},
    width: {},
    budget: {},
  };

  declare game: string | null;
  declare rules: string | null;
  declare from: string | null;
  declare to: string | null;
  declare view: string | null;
  declare width: string | null;
  declare budget: string | null;

  readonly #redraw = () => this.requestUpdate();
  readonly #model = new TableModel(this.#redraw);
  readonly #picture = new PictureView(this.#model, this.#redraw);
  /** The board of the cell whose mex is open. */
  readonly #cell = new GameState(this.#redraw);
  #started?: string;
  #offset = 0;
  #chosen?: number;

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#model.free();
    this.#cell.free();
    this.#started = this.#chosen = undefined;
  }

  get #spec(): { game: string; rules: string } {
    return { game: this.game || 'nim', rules: this.rules ?? '' };
  }

  #start(): void {
    [this.#offset, this.#chosen] = [0, undefined];
    const seconds = Number(this.budget) > 0 ? Number(this.budget) : undefined;
    void this.#model
      .start({ ...this.#spec, seconds }, String(this.from ?? '').trim(), String(this.to ?? '').trim())
      .then(() => this.updateComplete)
      .then(() => this.#model.search.progress ?? this.dispatchChange());
  }

  readonly #open = (index: number): void => {
    this.#chosen = index;
    const position = callEngine(() => this.#model.table!.position(index));
    // Wythoff's game has no parts, but its rules do.
    const rules = this.#spec.rules || (callEngine(() => this.#model.table!.rules()) ?? '');
    this.#cell.load({ ...this.#spec, rules, position, moves: '', undone: '' });
  };

  async #export(format: string): Promise<void> {
    if (format !== 'PNG') {
      const [extension, number] = EXPORTS[format as keyof typeof EXPORTS];
      return download(
        `table.${extension}`,
        callEngine(() => this.#model.table!.write(number)),
      );
    }
    const canvas = this.renderRoot
      .querySelector('.frame')!
      .appendChild(Object.assign(document.createElement('canvas'), { hidden: true }));
    await drawTable(canvas, this.#model, this.#picture.zoom, this.t, () => !this.#model.table);
    canvas.toBlob((png) => png && download('table.png', png, 'image/png'));
    canvas.remove();
  }

  #field(name: 'from' | 'to' | 'width', placeholder: unknown): TemplateResult {
    const onInput = (event: Event) => {
      this[name] = valueOf(event);
      this.#offset = 0;
    };
    return html`<label class="bound"
      ><small>${this.t.tableFields[name]}</small>
      <input
        class="text"
        placeholder=${placeholder}
        .value=${live(String(this[name] ?? ''))}
        @input=${onInput}
    /></label>`;
  }

  #pager(size: number): unknown {
    const [{ known }, { t }, offset] = [this.#model, this, this.#offset];
    const go = (to: number) => () => {
      this.#offset = Math.max(0, to);
      this.requestUpdate();
    };
    if (known <= size) return nothing;
    return html`${iconButton('left', t.earlier, go(offset - size), { disabled: offset === 0 })}
      ${iconButton('right', t.later, go(offset + size), { disabled: offset + size >= known })}
      <small>${t.inView(offset + 1, Math.min(known, offset + size), known)}</small>`;
  }

  #mex(): unknown {
    const [state, { t }] = [this.#cell, this];
    const { facts, answer } = state;
    if (this.#chosen === undefined || !facts || !answer.showsValues) return nothing;
    const close = () => {
      this.#chosen = undefined;
      this.requestUpdate();
    };
    return html`<div class="panel opened" part="mex">
      ${iconButton('close', t.cancel, close, { kind: 'quiet' })}
      ${mexPanel({ state, t, facts, answer, match: new Match(state), canInspect: false, inspect() {} })}
    </div>`;
  }

  /** @internal */
  protected content(): TemplateResult {
    const [model, { t }] = [this.#model, this];
    const wanted = JSON.stringify([this.#spec, this.from, this.to, this.budget]);
    if (wanted !== this.#started && this.isConnected) {
      this.#started = wanted;
      this.#start();
    }
    const isSquare = model.variables.length === 2;
    const view = Object.hasOwn(t.tableViews, this.view ?? '')
      ? (this.view as ListName | 'picture')
      : isSquare
        ? 'picture'
        : 'rows';
    const usualWidth = model.variables.length > 1 ? Math.min(model.side, 64) : 16;
    const width = clamp(Math.floor(Number(this.width)) || usualWidth, 1, 100);
    const isWhole = model.table && model.known === model.length;
    const exports = Object.fromEntries([
      ['', t.export],
      ...[...Object.keys(EXPORTS), 'PNG'].map((name) => [name, name]),
    ]);
    const onExport = (format: string) => {
      if (format) void this.#export(format);
      this.requestUpdate();
    };
    const choose = (name: string) => {
      [this.view, this.#offset] = [name, 0];
    };
    const listing = { model, t, width, offset: this.#offset, chosen: this.#chosen, open: this.#open };

    return html`<section class="tabulation card" part="table">
      <div class="actions">
        ${select(t.tableView, t.tableViews, view, choose)} ${this.#field('from', model.first)}
        ${this.#field('to', model.first + BigInt(Math.max(0, model.side - 1)))}
        ${view === 'rows' ? this.#field('width', usualWidth) : nothing}
        <span class="spring"></span>${isWhole ? select(t.export, exports, '', onExport) : nothing}
      </div>
      <div class="views">
        <div class="values" tabindex="0" role="group" aria-label=${t.tabs.table}>
          ${!model.table ? nothing : view === 'picture' ? this.#picture.render(t, this.#open) : LISTS[view](listing)}
        </div>
        ${this.#mex()}
      </div>
      ${searchStatus(t, model.search, () => this.#start(), this.#spec.rules)}
      <div class="actions">
        ${!model.table ? nothing : view === 'picture' ? this.#picture.buttons(t) : this.#pager(pageSize(view, width))}
        <span class="spring"></span><small>${model.table && t.cellOpensMex}</small>
      </div>
    </section>`;
  }

  /** @internal */
  protected override updated(changed: PropertyValues): void {
    const canvas = this.renderRoot.querySelector<HTMLCanvasElement>('.values canvas');
    if (canvas) this.#picture.drawn(canvas, this.t, isDark(this.theme));
    if (this.#started && (changed.has('view') || changed.has('width'))) this.dispatchChange();
  }
}
