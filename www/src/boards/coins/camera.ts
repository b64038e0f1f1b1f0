// Zooming and scrolling over a grid.

import { clamp } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';
import { CLOSE_UP, fittingSize, placeIn, type Window, windowOn } from './window.ts';

export class Camera {
  /** A coin's size when zoomed in, or 0 to fit. */
  zoom = 0;
  scroll: Point = { x: 0, y: 0 };
  window!: Window;
  /** Where the viewport is. Asking it would force a layout. */
  #scrolled?: Point;
  #room!: Room;

  frame(view: View, room: Room): Window {
    this.#room = room;
    this.#seek(view);
    return (this.window = windowOn(view.facts, room, this.zoom, this.scroll));
  }

  #seek(view: View): void {
    const sought = view.term.takeSought();
    if (!sought) return;
    const now = windowOn(view.facts, this.#room, this.zoom, this.scroll);
    if (sought.closely || !placeIn(now, view.facts.width, sought.cell)) {
      this.centre(view, sought.cell, sought.closely ? Math.max(this.zoom, CLOSE_UP) : this.zoom);
    }
  }

  centre({ facts, state }: View, cell: number, size: number): void {
    this.zoom = size > fittingSize(facts, this.#room) * 1.05 ? Math.min(size, CLOSE_UP * 1.5) : 0;
    const window = windowOn(facts, this.#room, this.zoom, this.scroll);
    const offset = (index: number, shown: number, all: number) =>
      clamp(index - Math.floor(shown / 2), 0, all - shown) * window.size;
    this.scroll = {
      x: offset(cell % facts.width, window.columns, facts.width),
      y: offset(Math.floor(cell / facts.width), window.rows, facts.rows),
    };
    state.notify();
  }

  /** The cell in the middle of the window. */
  middle({ facts }: View): number {
    const { top, left, rows, columns } = this.window;
    return (top + (rows >> 1)) * facts.width + left + (columns >> 1);
  }

  zoomBy(view: View, factor: number): void {
    this.centre(view, this.middle(view), this.window.size * factor);
  }

  onScroll({ state }: View, viewport: HTMLElement): void {
    this.#scrolled = this.scroll = { x: viewport.scrollLeft, y: viewport.scrollTop };
    state.notify();
  }

  drawn(viewport: Element): void {
    if (!this.window.fitsWhole && this.scroll !== this.#scrolled)
      viewport.scrollTo(this.scroll.x, this.scroll.y);
    this.#scrolled = this.scroll;
  }
}
