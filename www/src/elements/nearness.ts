// A figure starts when it is about to be seen, on screen or on paper.

import { html, nothing, type TemplateResult } from 'lit';
import { nextTask } from '../engine/slices.ts';
import type { Presentation } from '../state/presentation.ts';

/** `scrollMargin` does the same inside a box that scrolls, in the browsers that have it. */
const NEAR = { rootMargin: '75%', scrollMargin: '25%' };

/** In em: about what a figure of a few small piles needs, and what its controls add. */
const HEIGHT = { board: 12, other: 15, controls: 3 };

let queue = Promise.resolve();

/** Figures that come near together start in turn, so that the page can draw between them. */
export function whenNear(element: Element, start: () => void, signal: AbortSignal): void {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    queue = queue.then(nextTask).then(start);
  }, NEAR);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** It is called before the page is laid out for paper, and again once it has that width. */
export function whenPrinting(draw: () => void, signal: AbortSignal): void {
  addEventListener('beforeprint', draw, { signal });
  const print = matchMedia('print');
  print.addEventListener('change', () => print.matches && draw(), { signal });
}

/** It holds the figure's place. It is a tab stop, so that a keyboard does not pass the figure by. */
export function placeholder({ figure, controls }: Presentation, mode: string): TemplateResult {
  const hasFoot = controls === 'all' || (controls === 'direct' && (mode === 'play' || figure !== 'board'));
  const height = HEIGHT[figure === 'board' ? 'board' : 'other'] + (hasFoot ? HEIGHT.controls : 0);
  return html`<div
    class="waiting"
    tabindex=${controls === 'none' ? nothing : 0}
    .style=${`--height:${height}em`}
  >
    <slot></slot>
  </div>`;
}
