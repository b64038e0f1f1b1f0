export const MOST_STONES = 10n ** 18n;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const atLeast = (least: bigint, value: bigint): bigint => (value < least ? least : value);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const asInteger = (text: string | undefined): bigint | undefined =>
  text !== undefined && /^\d{1,30}$/.test(text) ? BigInt(text) : undefined;

/** From `first` up to, but not including, `end`. */
export interface Stretch {
  first: number;
  end: number;
}

/** At most `most` of `count` places, around the one wanted. */
export function stretchAround(wanted: number, most: number, count: number): Stretch {
  const first = Math.max(0, Math.min(wanted - Math.floor(most / 2), count - most));
  return { first, end: Math.min(count, first + most) };
}
