import { expect, test } from '@playwright/test';
import {
  BOARD_KEYS,
  keysOf,
  linkableKeys,
  readFragment,
  showKeys,
  writeFragment,
} from '../../www/src/elements/link.ts';

const game = (own) => ({ ...BOARD_KEYS, size: 1, linked: () => '', ...own });

test('the notation stays readable, and what Markdown acts on does not', () => {
  expect(writeFragment({ position: '3 5 7', moves: '2/1:1+2', best: undefined })).toBe(
    '#position=3,5,7&moves=2/1:1+2',
  );
  expect(writeFragment({ position: '2*nim(3)' })).toBe('#position=2%2Anim%283%29');
});

test('any text comes back from a link', () => {
  for (const rules of ['a&b=c#d', '100% + 1', '%41', '石子 🪨\n', '&amp;'])
    expect(readFragment(writeFragment({ rules }))).toEqual({ rules });
  expect(readFragment(writeFragment({ rules: 'a\ud83e' })).rules).toBe('a\ufffd');
});

test('a link that was typed by hand, or escaped by a blog, is read', () => {
  expect(readFragment('#position=1,2&amp;moves=1:1+1&&rules=n==5%')).toEqual({
    position: '1 2',
    moves: '1:1+1',
    rules: 'n==5%',
  });
  expect(readFragment('#position=%FF').position).toBe('%FF');
});

test('defaults are left out, and settings can be had alone', () => {
  const board = game({ game: 'nim', position: '3', ending: 'misere', hint: 'part', reveal: 'none' });
  expect(keysOf(board)).toEqual({
    game: 'nim',
    position: '3',
    ending: 'misere',
    hint: 'part',
    reveal: 'none',
  });
  expect(keysOf(board, true)).toEqual({ reveal: 'none' });
});

test('showing keys resets the rest, and sets nothing that is not a board’s', () => {
  const board = game({ reveal: 'none' });
  showKeys(board, { position: '4', innerHTML: 'x' });
  expect([board.position, board.reveal, board.innerHTML]).toEqual(['4', null, undefined]);
});

test('a link’s length is judged once it is encoded', () => {
  expect(linkableKeys(game({ rules: 'a'.repeat(20_000) }))).toBeDefined();
  expect(linkableKeys(game({ rules: '('.repeat(20_000) }))).toBeUndefined();
});
