// Writing to the elements that the page holds, and reading a table's keys back.

import type { GrundyTable } from '../elements/index.ts';
import { type Keys, TABLE_KEYS } from '../elements/link.ts';

/** Setting an attribute again, even to the same value, restyles all that is under it. */
export function setIfChanged<T extends object>(target: T, wanted: Partial<T>): void {
  for (const key in wanted) if (target[key] !== wanted[key]) target[key] = wanted[key] as T[typeof key];
}

export const tableKeysOf = (table: GrundyTable): Keys =>
  Object.fromEntries(
    Object.entries(TABLE_KEYS).map(([key, attribute]) => [key, table[attribute] || undefined]),
  );
