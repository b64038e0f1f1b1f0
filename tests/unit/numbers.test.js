import { expect, test } from '@playwright/test';
import { asInteger, atLeast, clamp, range, stretchAround } from '../../www/src/numbers.ts';

test('only plain digits are an integer, and large ones are exact', () => {
  expect(asInteger('9007199254740993')).toBe(2n ** 53n + 1n);
  expect(asInteger('007')).toBe(7n);
  for (const text of [undefined, '', ' 1', '-1', '1.0', '1e3', '0x10', '1\n', '9'.repeat(31)])
    expect(asInteger(text)).toBeUndefined();
});

test('bounds hold, and the lower wins if they cross', () => {
  expect([-5, 2, 9].map((value) => clamp(value, 0, 3))).toEqual([0, 2, 3]);
  expect(clamp(5, 0, -2)).toBe(0);
  expect([atLeast(1n, -4n), atLeast(1n, 4n)]).toEqual([1n, 4n]);
});

test('a stretch is as long as it may be, lies within the places, and holds the one wanted', () => {
  for (const count of range(9)) {
    for (const most of [1, 2, 3, 8]) {
      for (const wanted of range(count)) {
        const { first, end } = stretchAround(wanted, most, count);
        expect(end - first).toBe(Math.min(most, count));
        expect(0 <= first && first <= wanted && wanted < end && end <= count).toBe(true);
      }
    }
  }
  expect(stretchAround(50, 5, 100)).toEqual({ first: 48, end: 53 });
});
