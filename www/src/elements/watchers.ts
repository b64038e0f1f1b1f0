// What a board's drawing depends on besides its state: the pointer in use, and the size of its room.

import type { ReactiveElement } from 'lit';

export class PointerWatcher {
  #byTouch?: boolean;

  constructor(host: ReactiveElement) {
    host.addEventListener('pointerover', ({ pointerType }) => {
      if (this.#byTouch === (pointerType === 'touch')) return;
      this.#byTouch = pointerType === 'touch';
      host.requestUpdate();
    });
  }

  /** Until a pointer has come, the device's main one is assumed. */
  get byTouch(): boolean {
    return (this.#byTouch ??= matchMedia('(pointer: coarse)').matches);
  }
}

/** It watches one element at a time, which a drawing may replace. */
export class SizeWatcher {
  #observer?: ResizeObserver;
  #watched?: Element | null;

  /** Says whether that is another element than before. If not, the earlier `onResize` stays. */
  watch(element: Element | null, onResize: () => void): boolean {
    if (element === this.#watched) return false;
    this.stop();
    this.#watched = element;
    this.#observer = new ResizeObserver(onResize);
    if (element) this.#observer.observe(element);
    return true;
  }

  stop(): void {
    this.#observer?.disconnect();
    this.#watched = undefined;
  }
}
