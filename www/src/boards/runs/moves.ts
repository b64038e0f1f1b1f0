// Which of a row's legal moves a gesture means. Places along a run count from 0, and a pin's middle is at a half.

import type { ListedMoves } from '../../engine/types.ts';
import { bestOf } from '../wrapping.ts';

/** Neighbours that fall together. With none, the row is only parted at `first`. */
export interface Hit {
  first: number;
  count: number;
  /** What follows the colon in the move's text. */
  text: string;
}

export interface Repertoire {
  hits: Hit[];
  /** Whether a row can be parted with nothing taken. */
  hasCuts: boolean;
  /** Whether there are moves that no gesture makes. */
  hasOthers: boolean;
}

/** The engine lists a move from one end only. */
export function repertoire(size: number, { moves, complete }: ListedMoves): Repertoire {
  const hits: Hit[] = [];
  let hasOthers = !complete;
  for (const move of moves) {
    const [left = 0, right = 0] = move.leaves.map(Number);
    const [count, text] = [size - left - right, move.text.slice(move.text.indexOf(':') + 1)];
    if (text.split('+').length > 2 || count < (left && right ? 0 : 1)) hasOthers = true;
    else hits.push({ first: left, count, text }, { first: right, count, text: `${right}+${left}` });
  }
  return { hits, hasCuts: hits.some((hit) => hit.count === 0), hasOthers };
}

/** Exactly the pins from one to another, legal or not. */
export function sweep({ hits }: Repertoire, size: number, from: number, to: number): Hit {
  const [first, count] = [Math.min(from, to), Math.abs(to - from) + 1];
  const right = size - first - count;
  const listed = hits.find((hit) => hit.first === first && hit.count === count);
  return listed ?? { first, count, text: right > 0 ? `${first}+${right}` : String(first) };
}

/**
 * The smallest move that is centred nearest to a tap, or else the one pin, for the engine to refuse.
 * A tap within `seam` of the line between two pins is on that line.
 */
export function tap(own: Repertoire, size: number, at: number, seam: number): Hit {
  const [pin, line] = [Math.min(Math.floor(at), size - 1), Math.round(at)];
  const aim = Math.abs(at - line) < seam && line > 0 && line < size ? line : pin + 0.5;
  const away = ({ first, count }: Hit, from: number) => Math.abs(first + count / 2 - from);
  const near = own.hits.filter((hit) => away(hit, aim) <= Math.max(hit.count, 1) / 2);
  const merit = (hit: Hit) => -(away(hit, aim) * 1e6 + hit.count * 10 + away(hit, at));
  return bestOf(near, merit) ?? sweep(own, size, pin, pin);
}
