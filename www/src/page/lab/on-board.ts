// From a cell of the lab's table to the board with that one part on it.

import type { Keys } from '../../elements/link.ts';
import { type GameSpec, withGame } from '../../engine/game.ts';
import { callEngine, release } from '../../engine/load.ts';
import type { Page } from '../state.ts';
import { WRITTEN_OUT } from './presets.ts';
import type { Lab } from './state.ts';

/** A built-in game may write a part in its own way, which a table around that part knows. */
function written(spec: GameSpec, sizes: string[]): string {
  const point = sizes.map(BigInt);
  const least = point.reduce((a, b) => (a < b ? a : b));
  const most = point.reduce((a, b) => (a > b ? a : b));
  const cell = point.reduce((index, size) => index * (most - least + 1n) + size - least, 0n);
  const table = withGame(spec, (game) => game.table(String(least), String(most)));
  try {
    return callEngine(() => table.position(Number(cell)));
  } finally {
    release(table);
  }
}

function boardAt({ rules, builtIn, spec, game }: Lab, sizes: string[]): Keys {
  // The built-in game has the better board, but no stone may go to an empty pile there.
  if (rules === WRITTEN_OUT['moving-pebbles'] && !sizes.includes('0'))
    return { game: 'moving-pebbles', position: sizes.join(' ') };
  return { ...game, position: builtIn && !(builtIn in WRITTEN_OUT) ? written(spec, sizes) : sizes.join(' ') };
}

export const showOnBoard = (page: Page, sizes: string[]): void =>
  page.showBoard(boardAt(page.lab, sizes), 'given');
