// The keys that say which view of a board is on show. Links and slides hold them, and drafts never do.

import type { GrundyGame } from '../../elements/index.ts';
import { BOARD_KEYS, keyOf, type Keys } from '../../elements/link.ts';

const FIGURE_KEYS = ['figure', 'controls', 'step', 'selected', 'labels', 'numbers', 'to'] as const;

export const NO_FIGURE: Keys = Object.fromEntries(FIGURE_KEYS.map((key) => [key, undefined]));

const isFigureKey = (key: string) => FIGURE_KEYS.some((each) => each === key);

export const figureKeys = (keys: Keys): Keys =>
  Object.fromEntries(Object.entries(keys).filter(([key]) => isFigureKey(key)));

/** It does not read the position, which may be huge. */
export const figureKeysOf = (game: GrundyGame): Keys =>
  Object.fromEntries(
    FIGURE_KEYS.map((key) => [key, keyOf(game, key)] as const).filter(
      ([key, value]) => value !== BOARD_KEYS[key],
    ),
  );

export const withoutFigure = (keys: Keys): Keys =>
  Object.fromEntries(Object.entries(keys).filter(([key]) => !isFigureKey(key)));
