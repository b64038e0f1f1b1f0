// <grundy-table>: a game's values, in several views.

import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { type GrundyError, isOutOfBudget } from '../engine/error.ts';
import { callEngine } from '../engine/load.ts';
import { menu } from '../panels/controls.ts';
import { searchStatus } from '../panels/search-status.ts';
import type { Search } from '../state/search.ts';
import { CellMex } from '../tables/cell-mex.ts';
import { Display, type Scene } from '../tables/display.ts';
import { looksOf } from '../tables/look.ts';
import { TableModel } from '../tables/model.ts';
import { bareStatus, complaintNote, highlightNote, rangeNote } from '../tables/notes.ts';
import { PositionsDisplay } from '../tables/positions-display.ts';
import { type Asked, hasLists, positionsFile, PositionsModel } from '../tables/positions.ts';
import { type Complaint, complaintError, settingsOf, type TableSettings } from '../tables/settings.ts';
import { rowOfPeriod, type Survey, WIDEST_ROW } from '../tables/survey.ts';
import { colourChoice, fields, type Form, listFields } from '../tables/toolbar.ts';
import { trimmed } from '../text.ts';
import { EngineElement } from './base.ts';
import { download } from './download.ts';
import { whenNear, whenPrinting } from './nearness.ts';

/** In CSS pixels. A narrower table starts with rows of 8, and not of 16. */
const ROOM_FOR_SIXTEEN = 560;
const SHOWN_BY = ['view', 'width', 'highlight', 'color', 'controls', 'length', 'lost'];
const EXPORTS = { csv: 'CSV', md: 'Markdown', cpp: 'C++', txt: 'OEIS', png: 'PNG' };

/** A table of Sprague-Grundy values. docs/elements.md describes the attributes. */
export class GrundyTable extends EngineElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    game: {},
    rules: {},
    from: {},
    to: {},
    length: {},
    lost: {},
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
  declare length: string | null;
  declare view: string | null;
  declare width: string | null;
  declare budget: string | null;
  declare highlight: string | null;
  declare color: string | null;
  declare controls: string | null;

  /**
   * Takes a click on a list game's position, whose mex opens otherwise.
   * @internal
   */
  onPosition?: (position: string) => void;

  readonly #redraw = () => this.requestUpdate();
  readonly #fail = (thrown: unknown) => this.fail(thrown);
  readonly #model = new TableModel(this.#redraw);
  readonly #lookFor = looksOf(this.#model);
  readonly #gridDisplay = new Display(this.#model, {
    redraw: this.#redraw,
    open: (index) => this.#open(index),
  });
  readonly #positions = new PositionsModel(this.#redraw);
  readonly #positionsDisplay = new PositionsDisplay(this.#positions, {
    redraw: this.#redraw,
    open: (position) =>
      this.onPosition ? this.onPosition(position) : this.#mex.open({ ...this.#spec, position }),
  });
  #hasLists = false;
  #isLost = false;
  readonly #mex = new CellMex(this.#redraw);
  #resizes?: ResizeObserver;
  /** A table without its controls does no work until it has been near the screen. */
  #isAwake = false;
  #started?: string;
  #scene?: Scene;
  #complaints: Complaint[] = [];

  /** `'true'` if it lists only the lost positions, and otherwise `null`. */
  get lost(): string | null {
    return this.#isLost ? 'true' : null;
  }

  set lost(lost: string | boolean | null) {
    this.#isLost = !/^(false|0)$/i.test(String(lost ?? false).trim());
  }

  /** Its first and last coordinate, in decimal, and a list's greatest length. It is `null` before it has started. */
  get range(): { from: string; to: string; length?: number } | null {
    const { listed } = this.#positions;
    if (listed) return { from: listed.from, to: listed.to, length: listed.length! };
    const { table, first, side } = this.#model;
    return table ? { from: String(first), to: String(first + BigInt(side - 1)) } : null;
  }

  /** The error on screen, if there is one. */
  get error(): GrundyError | null {
    const [bad] = this.#complaints;
    const ofAttribute = bad && complaintError(bad, this[bad.attribute]);
    return this.valuesError ?? this.#scene?.look.highlight.error ?? ofAttribute ?? null;
  }

  /**
   * Why there are no values, or no more.
   * @internal
   */
  get valuesError(): GrundyError | null {
    return this.failure ?? this.#search.error ?? null;
  }

  /** @internal */
  get listName(): string | undefined {
    return this.#positions.listed?.variables.at(-1)?.slice(1);
  }

  get #display(): Display | PositionsDisplay {
    return this.#hasLists ? this.#positionsDisplay : this.#gridDisplay;
  }

  get #search(): Search {
    return (this.#hasLists ? this.#positions : this.#model).search;
  }

  /** @internal */
  project(isProjected: boolean): void {
    this.#gridDisplay.project(isProjected);
    this.#positionsDisplay.isProjected = isProjected;
  }

  /**
   * Says whether there was such a page.
   * @internal
   */
  turnPage(by: 1 | -1): boolean {
    if (this.#hasLists) return this.#positionsDisplay.turnPage(by);
    return !!this.#scene && this.#gridDisplay.turnPage(this.#scene, by);
  }

  /**
   * Starts before it is near the screen.
   * @internal
   */
  wake(): void {
    this.#isAwake = true;
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.guarded(() => (this.#resizes ??= new ResizeObserver(this.#redraw)).observe(this));
    const wake = () => this.wake();
    if (this.#isAwake) return;
    whenNear(this, wake, this.untilRemoved);
    whenPrinting(wake, this.untilRemoved);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
    this.#model.free();
    this.#positions.free();
    this.#mex.free();
    this.#started = undefined;
  }

  /** @internal */
  protected engineReplaced(): void {
    this.#started = undefined;
  }

  get #spec(): { game: string; rules: string } {
    return { game: this.game || 'nim', rules: this.rules ?? '' };
  }

  get #settings(): TableSettings {
    return settingsOf(this.t, this.#model, this, this.#hasLists);
  }

  get #asked(): Asked {
    const seconds = Number(this.budget) > 0 ? Number(this.budget) : undefined;
    const { view, length } = this.#settings;
    return {
      spec: { ...this.#spec, seconds },
      from: trimmed(this.from),
      to: trimmed(this.to),
      length: this.#hasLists ? length : undefined,
      onlyLost: view === 'zeros',
    };
  }

  /** Another game's table is the same whichever of its cells are shown. */
  get #wanted(): string {
    const asked = this.#asked;
    return JSON.stringify({ ...asked, onlyLost: this.#hasLists && asked.onlyLost });
  }

  #start(): void {
    this.#mex.isOpen = false;
    this.#gridDisplay.cursor.reset();
    this.#positionsDisplay.reset();
    this.#model.free();
    this.#positions.free();
    this.#hasLists = hasLists(this.#spec);
    this.#started = this.#wanted;
    const asked = this.#asked;
    const filled = this.#hasLists
      ? this.#positions.start(asked)
      : this.#model.start(asked.spec, asked.from, asked.to);
    void filled.then(() => this.updateComplete).then(() => this.#search.progress ?? this.dispatchChange());
  }

  #open(index: number): void {
    const position = callEngine(() => this.#model.table!.position(index));
    // Wythoff's game has no parts, but its rules do.
    const isPair = this.#model.variables.length === 2;
    const rules = this.#spec.rules || (isPair && callEngine(() => this.#model.table!.rules())) || '';
    this.#mex.open({ ...this.#spec, rules, position });
  }

  get #section(): HTMLElement | null {
    return this.renderRoot.querySelector('.tabulation');
  }

  async #export(extension: keyof typeof EXPORTS): Promise<void> {
    if (extension !== 'png') {
      const asked = { ...this.#asked, ...this.range };
      const text =
        this.#hasLists || asked.onlyLost
          ? await positionsFile({ ...asked, spec: { ...this.#spec, seconds: Infinity } }, extension)
          : callEngine(() => this.#model.table!.write(extension));
      return download(`table.${extension}`, text);
    }
    download('table.png', await this.#display.image(this.#section!, this.#scene!), 'image/png');
  }

  readonly #closeMex = (): void => {
    this.#mex.isOpen = false;
    this.#section!.querySelector<HTMLElement>('.values')!.focus({ preventScroll: true });
    this.requestUpdate();
  };

  #onKey(event: KeyboardEvent): void {
    if (!this.#mex.isOpen || event.key !== 'Escape') return;
    event.stopPropagation();
    this.#closeMex();
  }

  #usualWidth(survey: Survey): number {
    const { variables, side } = this.#model;
    if (variables.length > 1) return Math.min(side, 64);
    return rowOfPeriod(survey, WIDEST_ROW) ?? (this.clientWidth < ROOM_FOR_SIXTEEN ? 8 : 16);
  }

  #attributeErrors({ t, look }: Scene): TemplateResult {
    const { error } = look.highlight;
    return html`${error ? highlightNote(t, error, this.highlight!, this.#model.variables) : nothing}
    ${this.#complaints.map(complaintNote)}`;
  }

  #status({ t, controls }: Scene): unknown {
    const { error } = this.#search;
    const { known, refused } = this.#model;
    if (error && refused) return rangeNote(t, error, refused, this[refused]);
    return controls === 'all' || (error && !isOutOfBudget(error))
      ? searchStatus(t, this.#search, () => this.#start(), this.#spec.rules)
      : bareStatus(t, this.#search, known);
  }

  #sceneOf({ view: asked, controls, color, width }: TableSettings): Scene {
    const { t } = this;
    const view = this.#hasLists && asked !== 'zeros' ? 'rows' : asked;
    const look = this.#lookFor(t, color, String(this.highlight ?? ''));
    const isMexOpen = controls !== 'none' && this.#mex.isReady;
    return { t, view, controls, color, look, width: width ?? this.#usualWidth(look.survey), isMexOpen };
  }

  #toolbar(form: Form, { look }: Scene): TemplateResult {
    return this.#hasLists
      ? listFields(form, this.#positions.listed)
      : fields(form, this.range?.to, this.#usualWidth(look.survey));
  }

  #footer(form: Form, scene: Scene): TemplateResult {
    const { t, model } = form;
    const exports = menu(t.export, Object.entries(EXPORTS), (key) => {
      this.#export(key as keyof typeof EXPORTS).catch(this.#fail);
    });
    if (this.#hasLists) {
      const advice = this.onPosition ? t.tables.opensBoard : t.tables.opensMex;
      return html`<div class="actions" ?hidden=${!this.#positions.listed}>
        ${this.#positionsDisplay.buttons(scene)} <small class="advice">${advice}</small>
        ${scene.view === 'zeros' ? nothing : colourChoice(form)} ${exports}
      </div>`;
    }
    return html`<div class="actions">
      ${model.table ? this.#gridDisplay.buttons(scene) : nothing}
      <small class="advice">${model.known > 0 ? t.cellOpensMex : nothing}</small>
      ${model.known > 0 && scene.view !== 'zeros' ? colourChoice(form) : nothing}
      ${model.table && model.known === model.length ? exports : nothing}
    </div>`;
  }

  /** @internal */
  protected content(): TemplateResult {
    const [model, { t }] = [this.#model, this];
    const asked = this.#settings.controls;
    this.#isAwake ||= asked === 'all';
    // It is a tab stop, so that a keyboard does not pass the table by.
    if (!this.#isAwake)
      return html`<div class="waiting table" tabindex=${asked === 'none' ? nothing : 0}><slot></slot></div>`;
    if (this.#wanted !== this.#started && this.isConnected) this.#start();
    const settings = this.#settings;
    const scene = this.#sceneOf(settings);
    const { view, controls } = scene;
    if (view !== this.#scene?.view) this.#gridDisplay.cursor.reset();
    [this.#scene, this.#complaints] = [scene, settings.complaints];
    const form: Form = { t, model, settings, typed: this, set: (name, value) => (this[name] = value) };
    const hasAll = controls === 'all';
    const mex = scene.isMexOpen ? this.#mex.render(t, this.#closeMex) : nothing;

    return html`<div class="table-gauge"></div>
      <section
        class="tabulation ${hasAll ? 'card' : `unframed ${controls}`}"
        part="table"
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      >
        ${hasAll ? this.#toolbar(form, scene) : nothing} ${this.#attributeErrors(scene)}
        <div class="views">${this.#display.values(scene)}${mex}</div>
        ${this.#display.key(scene)} ${this.#status(scene)} ${hasAll ? this.#footer(form, scene) : nothing}
      </section>`;
  }

  /** @internal */
  protected drawn(changed: PropertyValues): void {
    const section = this.#section;
    if (!section) return;
    if (this.#hasLists) this.#positionsDisplay.drawn(section, this.#scene!);
    else this.#gridDisplay.drawn(section, this.#scene!, this.isDark).catch(this.#fail);
    this.#mex.drawn(section);
    if (this.#started && SHOWN_BY.some((name) => changed.has(name))) this.dispatchChange();
  }
}
