// All that one drawing of the rows is made from.

import type { PileGroup } from '../../engine/types.ts';
import type { Term } from '../../state/term.ts';
import { isEditing, type View } from '../../state/view.ts';
import type { Room } from '../board.ts';
import { type Blow, LaneMemory, type Standing } from './lanes.ts';
import { type Layout, layOut, type Needs } from './layout.ts';

const [MOST_ROWS, MOST_PINS] = [60, 240];
const PIN_ASPECT = 1.7;

export interface Rows extends Standing {
  groups: PileGroup[];
  /** The move on show. */
  blow?: Blow;
}

export interface Scene extends Rows {
  layout: Layout;
}

export const hasPins = ({ facts }: View): boolean => facts.board === 'pins';

const memories = new WeakMap<Term, LaneMemory>();

export function memoryOf(term: Term): LaneMemory {
  if (!memories.has(term)) memories.set(term, new LaneMemory());
  return memories.get(term)!;
}

const sizesOf = (groups: PileGroup[]) => groups.map((group) => Number(group.piles[0]!.size));

export function rowsOf(view: View): Rows {
  const { term, facts } = view;
  const groups = term.piles(0, facts.rows);
  const marked = groups.find((group) => group.piles[0]!.becomes);
  const blow = marked && { slot: marked.slot, leaves: marked.piles[0]!.becomes!.map(Number) };
  return { ...memoryOf(term).standing(sizesOf(groups), facts.played, isEditing(view)), groups, blow };
}

/** With `hasSpare`, each lane ends in free places. A few short lanes are all made one length. */
export function needsOf(view: View, { lanes }: Standing, hasSpare: boolean): Needs {
  const lengths = lanes.map((lane) => lane.length);
  const longest = Math.max(...lengths);
  const roomy = (length: number) =>
    lanes.length > 4 ? length + 1 : Math.ceil((Math.max(longest < 16 ? longest : length, 7) + 1) / 4) * 4;
  return { places: hasSpare ? lengths.map(roomy) : lengths, aspect: hasPins(view) ? PIN_ASPECT : 1 };
}

export function canDrawRuns(view: View, room?: Room): boolean {
  const { term, facts } = view;
  // Typed rules may give a part a kind, or several numbers.
  if (!facts.controls.take || facts.rows > MOST_ROWS) return false;
  if (sizesOf(term.piles(0, facts.rows)).reduce((sum, size) => sum + size, 0) > MOST_PINS) return false;
  return !room || !!layOut(needsOf(view, rowsOf(view), isEditing(view)), room);
}
