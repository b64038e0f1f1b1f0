// How large a question is. It takes the height that it wants, unless its host has given the element one.

import type { Room } from '../boards/board.ts';
import { emOf } from '../dom.ts';
import { clamp } from '../numbers.ts';

/** In em: what type leaves of a height and a width that it grows to fill. */
const LEAST = { height: 23, width: 38 };
const MOST_ZOOM = 4;
const SHRINKING = 0.95;

/** Unlike a figure's, a question's type changes with what is said only if that would not fit. */
function zoom(solo: HTMLElement, { width, height, em }: Room): void {
  let size = clamp(Math.min(height / LEAST.height, width / LEAST.width), em, em * MOST_ZOOM);
  for (; size > em; size *= SHRINKING) {
    solo.style.fontSize = `${Math.floor(size * 4) / 4}px`;
    if (solo.scrollHeight <= solo.clientHeight + 1) return;
  }
  solo.style.fontSize = '';
}

export class QuizRoom {
  /** The element's width and its own type. */
  given?: Room;
  /** The board's room, while the question fills a height. */
  filled?: Room;

  /** Says whether the question must be drawn again. */
  measure(holder: HTMLElement): boolean {
    const [plumb, solo] = [...holder.children] as [HTMLElement, HTMLElement];
    const before = JSON.stringify(this);
    const { scrollTop } = solo;
    holder.classList.remove('filling');
    solo.style.fontSize = '';
    const [height, own] = [plumb.offsetHeight, solo.offsetHeight];
    const [width, em] = [holder.clientWidth, emOf(holder)];
    this.given = width > 0 ? { width, height: 0, em } : undefined;
    this.filled = undefined;
    if (this.given && height > 0 && Math.abs(height - own) > 1) {
      holder.style.setProperty('--own-height', `${own}px`);
      holder.classList.add('filling');
      zoom(solo, { width, height, em });
      solo.scrollTop = scrollTop;
      const showing = solo.querySelector('.showing');
      if (showing) this.filled = { width: showing.clientWidth, height: showing.clientHeight, em: emOf(solo) };
    }
    return JSON.stringify(this) !== before;
  }
}
