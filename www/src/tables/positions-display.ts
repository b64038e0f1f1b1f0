// A list game's positions on screen, a page at a time, with one tab stop among them.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { clamp, range } from '../numbers.ts';
import { valueText } from '../panels/format.ts';
import { type Colouring, colouringOfList, toneStyle } from './colouring.ts';
import type { Scene } from './display.ts';
import { fitToRoom } from './fit.ts';
import { withLegend } from './image.ts';
import { legend } from './legend.ts';
import { drawList } from './list-picture.ts';
import type { Group, PositionsModel } from './positions.ts';
import { pageNote, pager, type Paging } from './toolbar.ts';

const PER_PAGE = 400;
const PER_PROJECTED_PAGE = 48;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

interface Host {
  redraw(): void;
  open(position: string): void;
}

export class PositionsDisplay {
  isProjected = false;
  readonly #model: PositionsModel;
  readonly #host: Host;
  /** The position that has the tab stop. Its page is the one on show. */
  #current = 0;
  #takesFocus = false;
  #fitted?: string;

  constructor(model: PositionsModel, host: Host) {
    this.#model = model;
    this.#host = host;
  }

  get #paging(): Paging {
    const known = this.#model.listed?.positions.length ?? 0;
    const most = this.isProjected ? PER_PROJECTED_PAGE : PER_PAGE;
    const size = Math.ceil(known / Math.ceil(known / most)) || most;
    return { known, size, offset: this.#current - (this.#current % size) };
  }

  reset(): void {
    [this.#current, this.#fitted] = [0, undefined];
  }

  readonly #goTo = (index: number): void => {
    this.#current = index;
    this.#host.redraw();
  };

  turnPage(by: 1 | -1): boolean {
    const { known, size, offset } = this.#paging;
    const next = offset + by * size;
    if (next < 0 || next >= known) return false;
    this.#goTo(next);
    return true;
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    // A deck of slides would take the key for itself too.
    event.preventDefault();
    event.stopPropagation();
    this.#takesFocus = true;
    this.#goTo(clamp(this.#current + step, 0, Math.max(0, this.#paging.known - 1)));
  }

  #colouring({ color, view }: Scene): Colouring | undefined {
    const { listed } = this.#model;
    if (!listed || !color || color === 'difference' || view === 'zeros') return undefined;
    return colouringOfList(listed.values, color);
  }

  #position({ t, controls }: Scene, index: number, colouring?: Colouring): TemplateResult {
    const { positions, values } = this.#model.listed!;
    const [position, value] = [positions[index]!, valueText(values[index]!)];
    const kind = classMap({ listed: true, lost: value === '0', toned: !!colouring });
    const tone = colouring ? toneStyle(colouring.toneAt(index)) : '';
    const content = html`${position}${value === '0' ? nothing : html`<small>${value}</small>`}`;
    if (controls === 'none') return html`<span class=${kind} .style=${tone}>${content}</span>`;
    const open = () => {
      this.#goTo(index);
      this.#host.open(position);
    };
    return html`<button
      type="button"
      class=${kind}
      .style=${tone}
      tabindex=${index === this.#current ? 0 : -1}
      aria-label=${t.tables.reading(position, value)}
      @click=${open}
    >
      ${content}
    </button>`;
  }

  #group(scene: Scene, { length, start, firstWon, end }: Group, colouring?: Colouring): unknown {
    const [{ tables }, { offset, size }] = [scene.t, this.#paging];
    const run = (from: number, to: number) => {
      const first = Math.max(from, offset);
      const count = Math.min(to, offset + size) - first;
      return count > 0
        ? html`<p class="run">
            ${range(count).map((step) => this.#position(scene, first + step, colouring))}
          </p>`
        : nothing;
    };
    if (end <= offset || start >= offset + size) return nothing;
    const lost = firstWon - start;
    const tally = scene.view === 'zeros' ? tables.lostCount(lost) : tables.lostAmong(lost, end - start);
    return html`<div class="length">
      <p><b>${tables.ofLength(length)}</b> <small>${tally}</small></p>
      ${run(start, firstWon)}${run(firstWon, end)}
    </div>`;
  }

  values(scene: Scene): TemplateResult {
    const [{ t }, { listed, groups }] = [scene, this.#model];
    const colouring = this.#colouring(scene);
    return html`<div
      class="values lengths"
      role="group"
      aria-label=${t.tabs.table}
      tabindex="-1"
      @keydown=${scene.controls === 'none' ? nothing : (event: KeyboardEvent) => this.#onKey(event)}
    >
      ${groups.map((group) => this.#group(scene, group, colouring))}
      ${listed && groups.length === 0 ? html`<p class="note">${t.tables.noneLost}</p>` : nothing}
    </div>`;
  }

  #legend(scene: Scene): TemplateResult {
    const [{ t, view }, { variables }] = [scene, this.#model.listed!];
    const colouring = this.#colouring(scene);
    const meaning = (kind: string, text: string) =>
      html`<span class="meaning"><span class="swatch listed ${kind}"></span>${text}</span>`;
    const order = variables.length > 1 && html`<code>${variables.join(' ')}</code>`;
    if (colouring) return html`${legend(t, colouring)}<span class="tones">${order || nothing}</span>`;
    return html`<p class="tones" part="legend">
      ${meaning('lost', t.tables.lostMeans)}${view === 'zeros' ? nothing : meaning('', t.tables.wonMeans)}
      ${order || nothing}
    </p>`;
  }

  key(scene: Scene): unknown {
    if (!this.#model.listed) return nothing;
    return html`<div class="tones-line">
      ${this.#legend(scene)} ${scene.controls === 'all' ? nothing : pageNote(scene.t, this.#paging)}
    </div>`;
  }

  /** The page on screen, as a PNG. */
  image(section: HTMLElement, scene: Scene): Promise<Blob> {
    const canvas = document.createElement('canvas');
    drawList(canvas, section.querySelector('.values')!);
    return withLegend(canvas, section, this.#legend(scene));
  }

  buttons({ t }: Scene): unknown {
    return pager(t, this.#paging, this.#goTo);
  }

  drawn(section: HTMLElement, { controls, isMexOpen }: Scene): void {
    if (this.#takesFocus) section.querySelector<HTMLElement>('.listed[tabindex="0"]')?.focus();
    this.#takesFocus = false;
    const room = section.parentElement!;
    const key = () =>
      JSON.stringify([this.#paging, controls, isMexOpen, room.clientWidth, room.clientHeight]);
    if (key() === this.#fitted) return;
    fitToRoom(section, { isStill: controls === 'none' || this.isProjected });
    this.#fitted = key();
  }
}
