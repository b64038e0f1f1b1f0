// How large a figure is. It takes the height that it wants, unless its host has given the element one.

import type { Room } from '../boards/board.ts';
import { emOf } from '../dom.ts';

/** The height that a drawing wants. A panel has none, since the browser lays it out. */
export type Wanted = (width: number, em: number) => number;

const ZOOM = { least: 0.7, most: 4, tries: 6 };
/** In em. Type stops growing before a line holds fewer words than this does. */
const NARROWEST = { drawing: 34, panel: 27 };

/** Sets the largest type at which all of the figure fits. */
function zoom(solo: HTMLElement, showing: HTMLElement, { width, em }: Room, wanted?: Wanted): void {
  const fits = (factor: number) => {
    solo.style.fontSize = `${Math.round(em * factor * 4) / 4}px`;
    if (wanted) return wanted(width, em * factor) <= showing.clientHeight + 1;
    const scrollers = [showing, ...showing.querySelectorAll('.sideways')];
    return (
      showing.scrollHeight <= showing.clientHeight + 1 &&
      scrollers.every((each) => each.scrollWidth <= each.clientWidth + 1)
    );
  };
  const widest = width / em / NARROWEST[wanted ? 'drawing' : 'panel'];
  let [low, high] = fits(1) ? [1, Math.max(1, Math.min(ZOOM.most, widest))] : [ZOOM.least, 1];
  for (let tries = 0; tries < ZOOM.tries; tries++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}

export class Fit {
  /** The element's width and its own type. The height is the host's, or 0. */
  given?: Room;
  /** The drawing's room, while it fills a height that the host has given. */
  filled?: Room;

  /** Says whether the figure must be drawn again. */
  measure(holder: HTMLElement, wanted?: Wanted): boolean {
    const [plumb, solo] = [...holder.children] as [HTMLElement, HTMLElement];
    const showing = solo.firstElementChild as HTMLElement;
    const before = JSON.stringify(this);
    holder.classList.remove('filling');
    solo.style.fontSize = '';
    const [height, own] = [plumb.offsetHeight, solo.offsetHeight];
    const given = { width: holder.clientWidth, height, em: emOf(holder) };
    this.given = given.width > 0 ? given : undefined;
    this.filled = undefined;
    if (this.given && height > 0 && Math.abs(height - own) > 1) {
      // A grid or a flex row takes its height from its content, so that must stay what the figure asked for.
      holder.style.setProperty('--own-height', `${own}px`);
      holder.classList.add('filling');
      zoom(solo, showing, given, wanted);
      if (wanted) this.filled = { width: given.width, height: showing.clientHeight, em: emOf(solo) };
    }
    return JSON.stringify(this) !== before;
  }
}
