/** Half of a character can be neither put in a link nor written as XML. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '\uFFFD');

/** The address that a text stands for, if it is one. */
export function parseUrl(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** An attribute's or a property's value as text. One that is absent is empty. */
export const trimmed = (value: unknown): string => String(value ?? '').trim();
