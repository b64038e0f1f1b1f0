// Everything in this folder runs in browsers far older than the floor, to tell their readers so.

/** Each of the three browsers gained one of the last three features in the version that is its floor. */
export const meetsFloor = (): boolean =>
  typeof customElements !== 'undefined' &&
  'adoptedStyleSheets' in document &&
  CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
  typeof [].toReversed === 'function';
