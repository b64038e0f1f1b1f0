// <grundy-table>: a game's values, in several views.

import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GrundyError } from '../engine/error.ts';
import { callEngine } from '../engine/load.ts';
import { clamp } from '../numbers.ts';
import { fitting, iconButton, menu, roveCells, select, valueOf } from '../panels/controls.ts';
import { mexPanel } from '../panels/mex.ts';
import { searchStatus } from '../panels/search-status.ts';
import { GameState } from '../state/game.ts';
import { stillView } from '../state/view.ts';
import { drawList } from '../tables/list-picture.ts';
import { list, type ListName, pageSize } from '../tables/lists.ts';
import { TableModel } from '../tables/model.ts';
import { PictureView } from '../tables/picture-view.ts';
import { drawTable, EXPORTED } from '../tables/pictures.ts';
import { EngineElement } from './base.ts';
import { download } from './download.ts';

const EXPORTS = { csv: 'CSV', md: 'Markdown', cpp: 'C++', txt: 'OEIS', png: 'PNG' };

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
    highlight: {},
    color: {},
    controls: {},
  };

  declare game: string | null;
  declare rules: string | null;
  declare from: string | null;
  declare to: string | null;
  declare view: string | null;
  declare width: string | null;
  declare budget: string | null;
  declare highlight: string | null;
  declare color: string | null;
  declare controls: string | null;

  readonly #redraw = () => this.requestUpdate();
  readonly #fail = (thrown: unknown) => this.fail(thrown);
  readonly #model = new TableModel(this.#redraw);
  readonly #picture = new PictureView(this.#model, this.#redraw);
  /** The board of the cell whose mex is open. */
  readonly #cell = new GameState(this.#redraw);
  #resizes?: ResizeObserver;
  #started?: string;
  #offset = 0;
  #chosen?: number;
  /** The mex is brought into view once it is drawn, which may take a search. */
  #seeksMex = false;

  /** Its first and last coordinate, in decimal, or `null` before it has started. */
  get range(): { from: string; to: string } | null {
    const { table, first, side } = this.#model;
    return table ? { from: String(first), to: String(first + BigInt(side - 1)) } : null;
  }

  /** The error on screen, if there is one. */
  get error(): GrundyError | null {
    return this.failure ?? this.#model.search.error ?? null;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.guarded(() => (this.#resizes ??= new ResizeObserver(this.#redraw)).observe(this));
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
    this.#model.free();
    this.#cell.free();
    this.#started = this.#chosen = undefined;
  }

  /** @internal */
  protected engineReplaced(): void {
    this.#started = undefined;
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
    const isPair = this.#model.variables.length === 2;
    const rules = this.#spec.rules || (isPair && callEngine(() => this.#model.table!.rules())) || '';
    this.#cell.load({ ...this.#spec, rules, ending: 'normal', position, moves: '', undone: '' });
    this.#seeksMex = true;
  };

  async #export(extension: keyof typeof EXPORTS): Promise<void> {
    if (extension !== 'png')
      return download(
        `table.${extension}`,
        callEngine(() => this.#model.table!.write(extension)),
      );
    const canvas = this.renderRoot
      .querySelector('.frame')!
      .appendChild(Object.assign(document.createElement('canvas'), { hidden: true }));
    const shown = this.renderRoot.querySelector<HTMLElement>('.values')!;
    if (!shown.querySelector('canvas')) drawList(canvas, shown);
    else await drawTable(canvas, EXPORTED, this.#model, this.#picture.zoom, this.t, () => !this.#model.table);
    canvas.toBlob((png) => png && download('table.png', png, 'image/png'));
    canvas.remove();
  }

  #field(name: 'from' | 'to' | 'width', placeholder: unknown): TemplateResult {
    const onInput = (event: Event) => {
      this[name] = valueOf(event);
      this.#offset = 0;
    };
    const text = String(this[name] ?? '');
    return html`<label class="bound"
      ><small>${this.t.tableFields[name]}</small>
      <input
        class="text"
        placeholder=${placeholder}
        .style=${fitting(text || String(placeholder ?? ''))}
        .value=${live(text)}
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
      ${iconButton('close', t.cancel, close, { kind: 'quiet' })} ${mexPanel(stillView(state, t))}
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
    const exports = menu(t.export, Object.entries(EXPORTS), (key) => {
      this.#export(key as 'png').catch(this.#fail);
    });
    const choose = (name: string) => {
      [this.view, this.#offset] = [name, 0];
    };
    const listing = { model, t, width, offset: this.#offset, chosen: this.#chosen, open: this.#open };

    return html`<section class="tabulation card" part="table">
      <div class="actions">
        ${select(t.tableView, t.tableViews, view, choose)} ${this.#field('from', model.first)}
        ${this.#field('to', this.range?.to)} ${view === 'rows' ? this.#field('width', usualWidth) : nothing}
      </div>
      <div class="views">
        <div class="values" tabindex="0" role="group" aria-label=${t.tabs.table} @keydown=${roveCells}>
          ${model.known === 0 ? nothing : view === 'picture' ? this.#picture.render(t, this.#open) : list(view, listing)}
        </div>
        ${this.#mex()}
      </div>
      ${searchStatus(t, model.search, () => this.#start(), this.#spec.rules)}
      <div class="actions">
        ${!model.table ? nothing : view === 'picture' ? this.#picture.buttons(t) : this.#pager(pageSize(view, width))}
        <small class="advice">${model.known > 0 ? t.cellOpensMex : nothing}</small
        >${isWhole ? exports : nothing}
      </div>
    </section>`;
  }

  /** @internal */
  protected drawn(changed: PropertyValues): void {
    const canvas = this.renderRoot.querySelector<HTMLCanvasElement>('.values canvas');
    if (canvas) this.#picture.drawn(canvas, this.t, this.isDark).catch(this.#fail);
    const mex = this.renderRoot.querySelector('.opened');
    if (this.#seeksMex) mex?.scrollIntoView({ block: 'nearest' });
    if (mex) this.#seeksMex = false;
    if (this.#started && (changed.has('view') || changed.has('width'))) this.dispatchChange();
  }
}
