// Position text with a mistake in it. The element's attributes hold the last good position, so it is only in the field.

import type { GrundyGame } from '../elements/index.ts';

const fieldOf = (game: GrundyGame) =>
  game.shadowRoot?.querySelector<HTMLTextAreaElement>('[part~="position"]');

/** A mistake that came in a link is the element's `position` too, and was not typed. */
export function mistypedText(game: GrundyGame): string | undefined {
  const field = fieldOf(game);
  const text = field?.getAttribute('aria-invalid') === 'true' && field.value;
  return text && text !== game.position ? text : undefined;
}

/** Says whether there was a field to type in. */
export function retype(game: GrundyGame, text: string): boolean {
  const field = fieldOf(game);
  if (!field) return false;
  field.value = text;
  field.dispatchEvent(new Event('input'));
  return true;
}
