// Numbers, texts and colours, as an SVG file can hold them.

import { type Colour, parseColour } from '../../colours.ts';
import { wellFormed } from '../../text.ts';

export const NAMESPACE = 'http://www.w3.org/2000/svg';

export const rounded = (length: number): number => Math.round(length * 100) / 100;

/** XML has no way to write a control character, or half of a character. */
export const writable = (text: string): string => wellFormed(text).replace(/[^ -~\u00a0-\ufffd]/g, ' ');

/** Computed colours may be written in ways that older viewers do not know. */
export class Paints {
  readonly #colours = new Map<string, Colour>();

  #parsed(colour: string): Colour {
    if (!this.#colours.has(colour)) this.#colours.set(colour, parseColour(colour));
    return this.#colours.get(colour)!;
  }

  plain(colour: string): string {
    const { red, green, blue } = this.#parsed(colour);
    return `rgb(${red}, ${green}, ${blue})`;
  }

  opacity(colour: string): number {
    return this.#parsed(colour).alpha / 255;
  }
}
