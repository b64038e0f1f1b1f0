import { expect, test } from '@playwright/test';
import { powerText, shortName, totalName, valueText } from '../../www/src/panels/format.ts';

const written = (value) => valueText(String(value));

test('a value is written in digits while they are readable', () => {
  for (const value of [0n, 512n, 1000n, 1025n, 2n ** 64n - 1n]) expect(written(value)).toBe(String(value));
});

test('a large power of two, or a value past 64 bits, is written by its exponents', () => {
  expect([powerText(9), powerText(10), written(1024)]).toEqual(['512', '2^10', '2^10']);
  expect(written(2n ** 198n + 8n)).toBe('2^198 + 8');
  expect(written(2n ** 198n + 2n ** 70n + 1n)).toBe('2^198 + …');
});

test('only a part of several numbers is put in brackets', () => {
  expect(['7', '3,12'].map(shortName)).toEqual(['7', '(3, 12)']);
});

test('a value is an XOR only where there is something to add', () => {
  const name = (facts) => totalName({ t: { total: 'XOR', sg: 'SG' }, facts });
  expect(name({ hasParts: true, partCount: 3 })).toBe('XOR');
  expect(name({ hasParts: true, partCount: 1 })).toBe('SG');
  expect(name({ hasParts: false, partCount: 3 })).toBe('SG');
  expect(name({ isSum: true, hasParts: false })).toBe('XOR');
});
