// A text that came from a field or a file. The engine decodes it, so that the command line reads it alike.

import { callEngine } from '../engine/load.ts';

export interface Source {
  bytes: Uint8Array;
  /** Absent if it is too long for a field. */
  text?: string;
  name?: string;
}

/** A longer text makes a field slow. */
export const LONGEST_IN_FIELD = 20_000;

export const sourceOf = (text: string): Source => ({
  bytes: new TextEncoder().encode(text),
  text: text.length <= LONGEST_IN_FIELD ? text : undefined,
});

export const textOf = (source: Source): string =>
  source.text ?? callEngine((engine) => engine.readText(source.bytes));

export function textIfReadable(source: Source): string | undefined {
  try {
    return textOf(source);
  } catch {
    // The caller, or whoever reads the bytes next, says what is wrong with them.
    return undefined;
  }
}
