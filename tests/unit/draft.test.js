// The texts of moves are those of docs/games.md.

import { expect, test } from '@playwright/test';
import {
  moveText,
  sizeIn,
  startAt,
  withCoins,
  withCut,
  withPart,
  withSize,
  withTaken,
} from '../../www/src/state/draft.ts';

const pile = (cell, size) => ({ cell, size: String(size) });
const text = (draft) => moveText(draft, 1, '');

test('a move is written with piles, rows and columns counted from 1', () => {
  expect(text(startAt(pile(1, 9), ['1', '1', '7']))).toBe('2:1+1+7');
  expect(text({ kind: 'places', places: ['3', '8'] })).toBe('3,8');
  expect(moveText(withCoins(undefined, [0, 5], true), 3, '')).toBe('r1c1,r2c3');
});

test('a move in a sum names its game once', () => {
  expect(moveText(startAt(pile(0, 7), ['3']), 1, '2/')).toBe('2/1:3');
  expect(moveText({ kind: 'text', text: '2/1:3' }, 1, '2/')).toBe('2/1:3');
});

test('another pile starts a new move, unless a move may change several', () => {
  const taken = withSize(undefined, pile(0, 5), '2', false);
  expect(text(withSize(taken, pile(2, 4), '1', false))).toBe('3:1');
  const spread = withSize(taken, pile(2, 4), '6', true);
  expect(text(spread)).toBe('1:2,3:6');
  expect([pile(0, 5), pile(1, 8), pile(2, 4)].map((each) => sizeIn(spread, each))).toEqual(['2', '8', '6']);
  expect(text(withSize(spread, pile(2, 4), '4', true))).toBe('1:2');
});

test('a move that changes nothing is no draft', () => {
  for (const several of [false, true])
    expect(withSize(startAt(pile(0, 5), ['2']), pile(0, 5), '5', several)).toBeUndefined();
  expect(withCoins(withCoins(undefined, [4], true), [4], false)).toBeUndefined();
});

test('wherever a pile is cut, the parts add up to it and none is empty', () => {
  for (const count of [2, 3]) {
    for (let size = count; size <= 8; size++) {
      let draft;
      for (let height = -1; height <= size + 1; height++) {
        draft = withCut(draft, pile(0, size), BigInt(height), count);
        const parts = draft.parts.map(Number);
        expect(parts.filter((part) => part > 0)).toHaveLength(count);
        expect(parts.reduce((sum, part) => sum + part)).toBe(size);
      }
    }
  }
});

test('a click adds a cut, and the latest cuts count', () => {
  const cut = (draft, height) => withCut(draft, pile(0, 10), height, 3);
  const twice = cut(cut(undefined, 2n), 7n);
  expect(twice.parts).toEqual(['2', '5', '3']);
  expect(cut(twice, 9n).parts).toEqual(['7', '2', '1']);
});

test('in a move that takes from several piles, any of them can be put back', () => {
  const both = withTaken(withTaken(undefined, pile(2, 7), '1'), pile(0, 5), '2');
  expect(text(both)).toBe('1:2,3:1');
  const one = withTaken(both, pile(0, 5), '5');
  expect(text(one)).toBe('3:1');
  expect(withTaken(one, pile(2, 7), '7')).toBeUndefined();
});

test('the last part takes what is left, exactly', () => {
  const draft = startAt(pile(0, 10n ** 18n), ['1', '1', '0']);
  expect(withPart(draft, 1, '2').parts).toEqual(['1', '2', '999999999999999997']);
  expect(withPart(startAt(pile(0, 5), ['1', '4']), 0, '9').parts).toEqual(['9', '0']);
});
