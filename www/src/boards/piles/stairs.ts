// Piles on a flight of stairs, seen from the side. The first is the lowest.

import type { PileGroup } from '../../engine/types.ts';
import { clamp } from '../../numbers.ts';
import type { Room } from '../board.ts';
import { type Arrangement, type Layout, lengthOf, linesFor, type Needs, PITCH, type Tile } from './layout.ts';

/** In em: the face of the lowest stair, which holds its name and size, and the room over a pile for its mark. */
const HEAD = 3.5;
const MARK = 1.5;
const WIDEST = 15;

function place(groups: PileGroup[], needs: Needs, room: Room, most: number): Layout {
  const { em } = room;
  const tread = Math.min(room.width / groups.length, Math.max(WIDEST, needs.head) * em);
  const start = (room.width - tread * groups.length) / 2;
  const rise = Math.min(3 * em, (room.height * 0.22) / Math.max(1, groups.length - 1));
  const topOf = (stair: number) => room.height - HEAD * em - stair * rise;
  const fits = [1, 2, 3, 4, 5, 10].map((perLine) => {
    const lines = groups.map((group) => linesFor(group.piles[0]!, needs, perLine, most));
    const tallest = lines.map((count, stair) => (topOf(stair) - MARK * em) / Math.max(1, count));
    const pitch = Math.min(PITCH.most * em * 0.7, (tread - em * 0.5) / lengthOf(perLine), ...tallest);
    // Fives are the easiest to count.
    return { perLine, lines, pitch, merit: pitch * (perLine % 5 === 0 ? 1.15 : 1) };
  });
  const { perLine, lines, pitch } = fits.reduce((best, fit) => (fit.merit >= best.merit ? fit : best));

  const tiles = groups.map((group, stair): Tile => {
    const [x, top] = [start + stair * tread, topOf(stair)];
    // Stones that are to come down from the next stair are drawn as far up as there is room.
    const coming = Number(group.piles[0]!.size) + Number(groups[stair + 1]?.piles[0]!.size ?? 0);
    const spare = Math.min(Math.ceil(coming / perLine), Math.floor((top - MARK * em) / pitch));
    const lane = {
      ...group.piles[0]!,
      box: { x, y: 0, width: tread, height: room.height },
      head: { x, y: top, width: tread, height: HEAD * em },
      x: x + (tread - (lengthOf(perLine) - 1) * pitch) / 2,
      y: top - pitch * 0.46,
      right: x + tread,
      lines: lines[stair]! && Math.max(lines[stair]!, spare),
    };
    const box = { x, y: top, width: tread, height: room.height - top };
    return { group, box, worth: { ...box, width: 0 }, lanes: [lane] };
  });
  return { ...room, heads: 'below', pitch, lineStep: -pitch * 0.92, perLine, tiles };
}

export const stairs: Arrangement = {
  place,
  countFor: (groups, { head }, room) => clamp(Math.floor(room.width / room.em / head), 1, groups),
  roomFor: (groups, { head }) => ({
    width: Math.max(groups * head, Math.min(groups * 9, 60)) + 1,
    height: 22,
  }),
};
