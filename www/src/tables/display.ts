// A table's values on screen, in any view, with their legend, their cursor and the room that they fill.

import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../i18n/index.ts';
import { Cursor } from './cursor.ts';
import { fitToRoom } from './fit.ts';
import { withLegend } from './image.ts';
import { legend, reading } from './legend.ts';
import { drawList } from './list-picture.ts';
import { list, pageSize } from './lists.ts';
import type { Look } from './look.ts';
import type { TableModel } from './model.ts';
import { PictureView } from './picture-view.ts';
import type { TableSettings } from './settings.ts';
import { pageNote, pager, type Paging } from './toolbar.ts';

/** What one drawing shows. */
export interface Scene extends Pick<TableSettings, 'view' | 'controls' | 'color'> {
  t: Messages;
  look: Look;
  width: number;
  isMexOpen: boolean;
}

interface Host {
  redraw(): void;
  open(index: number): void;
}

/** As many rows as can be read from the back of a hall. */
const PROJECTED_ROWS = 9;

/** Pages of whole rows, shared out evenly so that the last is not a stray cell. */
function projectedSize(cells: number, rowLength: number): number {
  const rows = Math.ceil(cells / rowLength);
  return Math.ceil(rows / Math.ceil(rows / PROJECTED_ROWS)) * rowLength;
}

export class Display {
  readonly cursor = new Cursor();
  readonly #model: TableModel;
  readonly #host: Host;
  readonly #picture: PictureView;
  /** What the type was last fitted to. */
  #fitted?: string;
  #followsCursor = false;
  #isProjected = false;

  constructor(model: TableModel, host: Host) {
    this.#model = model;
    this.#host = host;
    this.#picture = new PictureView(model, host.redraw);
  }

  readonly #open = (index: number): void => {
    this.cursor.index = index;
    this.#host.open(index);
  };

  #paging({ view, width }: Scene): Paging {
    const { known } = this.#model;
    const rowLength = view === 'rows' ? width : Number(view === 'binary');
    const projected = this.#isProjected && rowLength && projectedSize(this.#model.length, rowLength);
    const size = view === 'picture' ? Math.max(known, 1) : projected || pageSize(view, width);
    // A change of width changes where pages start.
    return { known, size, offset: this.cursor.offset - (this.cursor.offset % size) };
  }

  project(isProjected: boolean): void {
    this.#isProjected = isProjected;
    this.#picture.showTile(isProjected ? 0 : undefined);
  }

  turnPage(scene: Scene, by: 1 | -1): boolean {
    if (scene.view === 'picture') return this.#picture.turnTile(by);
    const { known, size, offset } = this.#paging(scene);
    const next = offset + by * size;
    if (next < 0 || next >= known) return false;
    this.cursor.offset = next;
    this.#host.redraw();
    return true;
  }

  #showCursor(isShown: boolean): void {
    this.cursor.isShown = isShown;
    this.#host.redraw();
  }

  #onKey(event: KeyboardEvent, scene: Scene): void {
    const [{ cursor }, model, values] = [this, this.#model, event.currentTarget as HTMLElement];
    if (model.known === 0) return;
    cursor.settle(values);
    const next = event.key === 'Enter' ? cursor.index : cursor.after(event, values, { ...scene, model });
    if (next === undefined) return;
    // A deck of slides would take the key for itself too.
    event.preventDefault();
    event.stopPropagation();
    values.focus({ preventScroll: true });
    cursor.index = cursor.offset = next;
    if (scene.view === 'picture') this.#picture.bringIntoView(next);
    if (event.key === 'Enter') this.#open(next);
    else this.#followsCursor = true;
    this.#showCursor(true);
  }

  values(scene: Scene): TemplateResult {
    const [{ t, view, look, width }, model] = [scene, this.#model];
    const open = scene.controls === 'none' ? undefined : this.#open;
    const { offset, size } = this.#paging(scene);
    const listing = { model, t, width, look, open, offset, size };
    const onFocus = ({ currentTarget }: Event) => {
      this.cursor.settle(currentTarget as Element);
      this.#showCursor((currentTarget as Element).matches(':focus-visible'));
    };
    // A screen reader passes the arrow keys on to an application. A list it can read by itself.
    return html`<div
      class="values ${look.highlight.expression ? 'picking' : ''}"
      tabindex=${open ? 0 : nothing}
      role=${open && view === 'picture' ? 'application' : 'group'}
      aria-label=${t.tabs.table}
      aria-describedby=${open ? 'table-keys' : nothing}
      @keydown=${open ? (event: KeyboardEvent) => this.#onKey(event, scene) : nothing}
      @focus=${open ? onFocus : nothing}
      @blur=${() => this.#showCursor(false)}
    >
      ${model.known === 0 ? nothing : view === 'picture' ? this.#picture.render(t, open) : list(view, listing)}
    </div>`;
  }

  key(scene: Scene): TemplateResult {
    const [{ t, view, look, controls }, { index, isShown }, model] = [scene, this.cursor, this.#model];
    const isRead = isShown && index < model.known && (view !== 'zeros' || model.exact(index) === 0);
    const said = isRead ? [reading(t, model, index), look.highlight.has(index) && t.tables.highlighted] : [];
    const colouring = view === 'zeros' || model.known === 0 ? undefined : look.colouring;
    return html`<div class="tones-line">
      ${legend(t, colouring, controls === 'all' ? '' : look.highlight.expression)}
      ${controls === 'all' ? nothing : pageNote(t, this.#paging(scene))}
      <span class="reading" aria-live="polite" .textContent=${said.filter(Boolean).join(' · ')}></span>
      ${controls === 'none' ? nothing : html`<span id="table-keys" hidden>${t.tables.keys}</span>`}
    </div>`;
  }

  /** For zooming a picture, or turning a list's pages. */
  buttons(scene: Scene): unknown {
    const go = (offset: number) => {
      this.cursor.offset = offset;
      this.#host.redraw();
    };
    return scene.view === 'picture'
      ? this.#picture.buttons(scene.t)
      : pager(scene.t, this.#paging(scene), go);
  }

  #fit(section: HTMLElement, values: HTMLElement, scene: Scene): void {
    const { view, controls, width, look, isMexOpen } = scene;
    const { offset, size, known } = this.#paging(scene);
    const content = [
      view,
      controls,
      width,
      look.signature,
      isMexOpen,
      offset,
      Math.min(known, offset + size),
    ];
    const room = section.parentElement!;
    const key = () => JSON.stringify([content, room.clientWidth, room.clientHeight, values.offsetHeight]);
    if (key() === this.#fitted) return;
    const { scrollTop } = values;
    fitToRoom(section, { isStill: controls === 'none' || this.#isProjected });
    values.scrollTop = scrollTop;
    this.#fitted = key();
  }

  async drawn(section: HTMLElement, scene: Scene, isDark: boolean): Promise<void> {
    const values = section.querySelector<HTMLElement>('.values')!;
    const [canvas, { cursor }] = [values.querySelector('canvas'), this];
    const isMarked = cursor.isShown || scene.isMexOpen;
    this.#fit(section, values, scene);
    const cell = cursor.mark(values, isMarked);
    if (this.#followsCursor) cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.#followsCursor = false;
    if (!canvas) return;
    this.#picture.mark(canvas, isMarked ? cursor.index : undefined);
    await this.#picture.drawn(canvas, scene.look, scene.t, isDark);
  }

  /** The view on screen, as a PNG. */
  async image(section: HTMLElement, { view, look, t }: Scene): Promise<Blob> {
    const canvas = section.appendChild(Object.assign(document.createElement('canvas'), { hidden: true }));
    if (view === 'picture') await this.#picture.drawForExport(canvas, look, t);
    else drawList(canvas, section.querySelector('.values')!);
    canvas.remove();
    const colouring = view === 'zeros' ? undefined : look.colouring;
    return withLegend(canvas, section, legend(t, colouring, look.highlight.expression));
  }
}
