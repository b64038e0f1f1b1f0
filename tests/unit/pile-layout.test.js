import { expect, test } from '@playwright/test';
import {
  columnsFor,
  isHeap,
  layOut,
  levelAt,
  levelsFor,
  pileAt,
  roomyWidth,
} from '../../www/src/boards/piles/layout.ts';

const em = 16;
const factsOf = (rows, width, digits) => ({ rows, width, columns: width, digits });
const groupsOf = (...sizes) => sizes.map((size, cell) => ({ piles: [{ cell, size: String(size) }] }));
const SHAPES = [1, 2, 7, 100_000].flatMap((rows) =>
  [1, 2].flatMap((width) => [1, 10, 19].map((digits) => factsOf(rows, width, digits))),
);

test('at least one group is shown, and the groups never overflow their room', () => {
  for (const facts of SHAPES) {
    for (const width of [250, 700, 1900]) {
      const { count, pile, piles, margin } = columnsFor(facts, { width, em });
      expect(count >= 1 && count <= facts.rows).toBe(true);
      expect(count * (pile * piles + 2 * margin)).toBeLessThan(width + 0.01);
    }
  }
});

test('a roomy width holds every group', () => {
  for (const facts of SHAPES)
    expect(columnsFor(facts, { width: roomyWidth(facts, em), em }).count).toBe(facts.rows);
});

test('the scale leaves room for the tallest stack and one more stone', () => {
  for (let size = 0; size <= 20; size++) {
    expect(levelsFor(groupsOf(size, 1))).toBeGreaterThan(size);
    expect(levelsFor(groupsOf(size, 10n ** 18n))).toBeGreaterThan(size);
  }
  expect([20, 21].map((size) => isHeap({ size: String(size) }))).toEqual([false, true]);
});

test('piles stand in the middle of their columns, and a point finds its pile and stone', () => {
  const layout = layOut(groupsOf(3, 5, 7), { count: 3, pile: 100, margin: 0, piles: 1 }, 200, 10, em);
  expect(layout.piles.map(({ x }) => x)).toEqual([50, 150, 250]);
  expect([-20, 99, 101, 900].map((x) => pileAt(layout, x).cell)).toEqual([0, 0, 1, 2]);
  const above = (stones) => levelAt(layout, layout.ground - stones * layout.unit);
  expect([-3, 0.5, 4.5, 99].map(above)).toEqual([-1, 0, 4, 9]);
});

test('a part with fewer numbers than its columns is centred', () => {
  const layout = layOut(groupsOf(3), { count: 1, pile: 100, margin: 10, piles: 2 }, 200, 10, em);
  expect([layout.width, layout.piles[0].x]).toEqual([220, 110]);
});
