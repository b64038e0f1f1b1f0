// A link is the element's attributes, in the fragment. A `+` is a plus, so URLSearchParams will not do.

import { parseUrl, wellFormed } from '../text.ts';
import type { GrundyGame } from './grundy-game.ts';
import type { GrundyTable } from './grundy-table.ts';

export type Keys = Record<string, string | undefined>;

/** The keys that describe a board, each with the default that a link leaves out. */
export const BOARD_KEYS = {
  game: '',
  rules: '',
  ending: 'normal',
  position: '',
  layout: '',
  moves: '',
  undone: '',
  best: '',
  hint: '',
  mode: 'edit',
  opponent: 'perfect',
  starts: 'you',
  reveal: 'move',
  panel: 'why',
  figure: '',
  controls: 'all',
  step: '',
  selected: '',
  labels: 'values',
  numbers: '',
  to: '',
} as const;

const boardKeys = Object.keys(BOARD_KEYS) as (keyof typeof BOARD_KEYS)[];

/** Longer links are refused by chat programs and some servers. */
const LONGEST_LINK = 32_000;

function decode(text: string): string {
  // A stray % is kept as typed, and the reader then points at it.
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** Markdown cuts a link at `*` or a bracket. The notation's own marks stay readable. */
function encode(text: string): string {
  return encodeURIComponent(wellFormed(text))
    .replace(/[*()'!~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%(2C|2F|3A|2B)/g, decodeURIComponent);
}

export function readFragment(fragment: string): Keys {
  const pairs = fragment
    .replace(/^#/, '')
    .split(/&(?:amp;)?/)
    .filter(Boolean);
  const keys: Keys = Object.fromEntries(
    pairs.map((pair) => {
      const [key = '', ...value] = pair.split('=');
      return [decode(key), decode(value.join('='))];
    }),
  );
  // In a link a comma always separates.
  if (keys.position) keys.position = keys.position.replaceAll(',', ' ');
  return keys;
}

export function writeFragment(keys: Keys): string {
  const written = (key: string, value: string) =>
    key === 'position' && /^[\d ]+$/.test(value) ? value.replaceAll(' ', ',') : value;
  const pairs = Object.entries(keys).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encode(written(key, value))}`,
  );
  return `#${pairs.join('&')}`;
}

/** A key's value, as a link would write it. */
export const keyOf = (game: GrundyGame, key: keyof typeof BOARD_KEYS): string =>
  key === 'step' || key === 'selected' ? game.linked(key) : game[key];

/** A huge position takes long to write out, so `settingsOnly` leaves the game alone. */
export function keysOf(game: GrundyGame, settingsOnly = false): Keys {
  const wanted = boardKeys.filter((key) => !settingsOnly || (BOARD_KEYS[key] !== '' && key !== 'ending'));
  const pairs = wanted.map((key) => [key, keyOf(game, key)] as const);
  return Object.fromEntries(
    pairs.filter(([key, value]) => value !== BOARD_KEYS[key] && !(key === 'game' && value === 'rules')),
  );
}

/** What the keys leave out goes back to its default. */
export function showKeys(game: GrundyGame, keys: Keys): void {
  for (const key of boardKeys) game[key] = keys[key] ?? null;
}

/** A table's keys, each with its attribute. In a link `view` is taken, for the page's own views. */
export const TABLE_KEYS = {
  from: 'from',
  to: 'to',
  length: 'length',
  lost: 'lost',
  width: 'width',
  budget: 'budget',
  show: 'view',
  highlight: 'highlight',
  color: 'color',
  controls: 'controls',
} as const;

export function showTableKeys(table: GrundyTable, keys: Keys): void {
  for (const [key, attribute] of Object.entries(TABLE_KEYS)) table[attribute] = keys[key] ?? null;
}

/** The board's keys, or undefined if they would not fit in a link. */
export function linkableKeys(game: GrundyGame): Keys | undefined {
  const keys = game.size <= LONGEST_LINK ? keysOf(game) : undefined;
  const fits = (text = '') => text.length <= LONGEST_LINK;
  // Encoding is the slow step, and only ever lengthens.
  return keys && fits(keys.position) && fits(writeFragment(keys)) ? keys : undefined;
}

/** The playground at `address`, showing these keys. An address that would run a script gives nothing. */
export function playgroundLink(address: string, keys: Keys): string | undefined {
  const url = parseUrl(address, document.baseURI);
  return url && /^(https?|file):$/.test(url.protocol)
    ? url.href.replace(/#.*/s, '') + writeFragment(keys)
    : undefined;
}
