import { expect, test } from '@playwright/test';
import { centreOf, holds, isHeap, lanesOf, layOut, spotAt } from '../../www/src/boards/piles/layout.ts';
import { badgeBox } from '../../www/src/boards/piles/marks.ts';
import { stairs } from '../../www/src/boards/piles/stairs.ts';
import { trays } from '../../www/src/boards/piles/trays.ts';

const em = 15;
const PHONE = { width: 341, height: 235, em };
const ROOMS = [PHONE, { width: 260, height: 165, em }, { width: 780, height: 380, em }];
const NEEDS = {
  lanes: 1,
  shortestLine: 3,
  head: 3.4,
  worth: 4.5,
  caption: 0,
  footer: 0,
  places: (pile) => Number(pile.size),
};
const POSITIONS = [[1], [3, 5, 7], [60], [60, 0, 23], [61, 2], [10n ** 18n, 9], Array(40).fill(17)];

function laidOut(arrangement, sizes, room) {
  const count = arrangement.countFor(sizes.length, NEEDS, room);
  const groups = sizes.slice(0, count).map((size, cell) => ({ piles: [{ cell, size: String(size) }] }));
  return layOut(arrangement, groups, NEEDS, room);
}

const LAYOUTS = [trays, stairs].flatMap((arrangement) =>
  ROOMS.flatMap((room) => POSITIONS.map((sizes) => laidOut(arrangement, sizes, room))),
);

function* stonesIn(layout) {
  for (const lane of lanesOf(layout).filter((each) => !isHeap(each)))
    for (let level = 0; level < Number(lane.size); level++)
      yield { lane, level, ...centreOf(layout, lane, level) };
}

test('every tray and stair is in the room, and every stone is within its own', () => {
  for (const layout of LAYOUTS) {
    const room = { x: 0, y: 0, width: layout.width, height: layout.height };
    const corners = layout.tiles.flatMap(({ box }) => [box, { x: box.x + box.width, y: box.y + box.height }]);
    expect(corners.length).toBeGreaterThan(0);
    expect(corners.filter((corner) => !holds(room, corner, 0.5))).toEqual([]);
    expect(
      [...stonesIn(layout)].filter((stone) => !holds(stone.lane.box, stone, -layout.pitch * 0.44)),
    ).toEqual([]);
  }
});

test('a point on a stone finds that stone', () => {
  for (const layout of LAYOUTS) {
    const isMissed = ({ lane, level, x, y }) =>
      [-0.4, 0, 0.4].some((off) => {
        const spot = spotAt(layout, lane, { x: x + off * layout.pitch, y: y + off * layout.pitch });
        return !spot.isOn || spot.level !== level;
      });
    expect([...stonesIn(layout)].filter(isMissed)).toEqual([]);
  }
});

test('a cut is found from the gap before a stone, and from its middle', () => {
  const layout = laidOut(trays, [3, 5, 7], ROOMS[2]);
  const lane = lanesOf(layout)[2];
  for (let cut = 1; cut < 7; cut++) {
    const [before, after] = [centreOf(layout, lane, cut - 1), centreOf(layout, lane, cut)];
    for (const x of [(before.x + after.x) / 2, after.x])
      expect(spotAt(layout, lane, { x, y: after.y }, true).level).toBe(cut);
  }
});

test('on a phone, small piles are large enough to tap, and 60 stones are still drawn', () => {
  expect(laidOut(trays, [3, 5, 7], PHONE).pitch).toBeGreaterThan(36);
  expect(lanesOf(laidOut(trays, [60, 60, 61], PHONE)).map(isHeap)).toEqual([false, false, true]);
});

test('stairs rise from the first', () => {
  const tops = laidOut(stairs, [2, 4, 5, 3], PHONE).tiles.map(({ box }) => box.y);
  expect(tops.slice(1).map((top, below) => top < tops[below])).toEqual([true, true, true]);
});

test('a picture has room for a few dozen piles', () => {
  for (const arrangement of [trays, stairs]) {
    for (const count of [1, 7, 24]) {
      const { width, height } = arrangement.roomFor(count, NEEDS);
      expect(arrangement.countFor(count, NEEDS, { width: width * em, height: height * em, em })).toBe(count);
    }
  }
});

test('the badge of a full line of stones stays clear of the value above it, and in its tray', () => {
  // Piles of 3 and 5 on a phone, with the free places of an edit.
  const room = { width: 343, height: 260, em };
  const groups = [3, 5].map((size, cell) => ({ piles: [{ cell, size: String(size) }] }));
  const layout = layOut(trays, groups, { ...NEEDS, places: ({ cell }) => [5, 8][cell] }, room);
  const { worth, box, lanes } = layout.tiles[1];
  const badge = badgeBox(layout, lanes[0], '−2');
  expect(badge.x + badge.width).toBeGreaterThan(worth.x);
  expect(badge.y).toBeGreaterThanOrEqual(worth.y + worth.height);
  expect(badge.y + badge.height).toBeLessThanOrEqual(box.y + box.height);
});
