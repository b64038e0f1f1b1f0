// Whether the page behind an element is dark. `theme="auto"` follows it.

import { isLight, parseColour } from '../colours.ts';
import { hostOf } from '../dom.ts';

export const darkScheme = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

/** The frame that holds a document, unless it belongs to another origin. */
export function frameAround(document: Document): Element | null {
  const view = document.defaultView;
  // Safari logs an error if it is asked for another origin's frame. Such a window shows no prototype.
  return view && Object.getPrototypeOf(view.parent) ? view.frameElement : null;
}

/** What lies behind an element, nearest first. */
function layersBehind(element: Element): Element[] {
  const next =
    element.assignedSlot ?? element.parentElement ?? hostOf(element) ?? frameAround(element.ownerDocument);
  return next ? [next, ...layersBehind(next)] : [];
}

export function isOnDark(element: Element): boolean {
  let written = element;
  for (const layer of layersBehind(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(layer);
    const background = parseColour(backgroundColor);
    if (background.alpha > 128) return !isLight(background);
    if (backgroundImage !== 'none') break;
    if (layer.ownerDocument !== written.ownerDocument) written = layer;
  }
  // On a picture or on the browser's own canvas, the colour of the text tells.
  return isLight(parseColour(getComputedStyle(written).color));
}

/** A blog switches its theme by an attribute or by a style sheet, and may fade from one to the other. */
export function watchBackdrop(element: Element, onChange: () => void, signal: AbortSignal): void {
  const layers = layersBehind(element);
  const observer = new MutationObserver(onChange);
  for (const layer of layers) observer.observe(layer, { attributes: true });
  for (const document of new Set(layers.map((layer) => layer.ownerDocument))) {
    observer.observe(document.head, { attributes: true, childList: true, subtree: true });
    document.addEventListener('load', onChange, { capture: true, signal });
    document.addEventListener(
      'transitionend',
      ({ target }) => layers.includes(target as Element) && onChange(),
      { signal },
    );
  }
  darkScheme().addEventListener('change', onChange, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}
