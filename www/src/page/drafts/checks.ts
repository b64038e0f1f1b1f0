// What comes from a link or from storage may be anything.

import type { Keys } from '../../elements/link.ts';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

export function checkedKeys(value: unknown): Keys {
  if (!isRecord(value) || !Object.values(value).every((each) => typeof each === 'string'))
    throw new TypeError('not keys');
  return value as Keys;
}

export function checkedValues<T>(record: unknown, check: (value: unknown) => T): Record<string, T> {
  if (!isRecord(record)) throw new TypeError('not a record');
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, check(value)]));
}
