export function whenParsed(act: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('readystatechange', act, { once: true });
  else act();
}

/** The element in whose shadow tree a node is. */
export function hostOf(node: Node): Element | undefined {
  const root = node.getRootNode();
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}

/** The size of an element's type, in pixels. */
export const emOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);
