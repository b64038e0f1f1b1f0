// Where the rows stand. The engine knows only their lengths, so the gaps that moves leave are remembered here.

/** A row as it began, with a letter for each place. A blank parts two runs where nothing fell. */
export type Lane = string;
export const [UP, DOWN, BLANK] = ['o', 'x', ' '];

/** Neighbours that still stand: one slot of the position. */
export interface Run {
  slot: number;
  lane: number;
  start: number;
  size: number;
}

export interface Standing {
  lanes: Lane[];
  runs: Run[];
}

/** A move, as the lengths that it leaves of one slot, from left to right. */
export interface Blow {
  slot: number;
  leaves: number[];
}

/** What a move makes of a run's places. There is no such picture if it adds some. */
export function aftermath(size: number, leaves: number[]): Lane | undefined {
  const taken = leaves.reduce((rest, part) => rest - part, size);
  if (taken < 0) return undefined;
  const parts = [leaves[0] ?? 0, ...(leaves.length > 1 ? leaves.slice(1) : [0])];
  const fallenBy = (gaps: number) => Math.ceil((taken * gaps) / (parts.length - 1));
  const gapBefore = (index: number) => DOWN.repeat(fallenBy(index) - fallenBy(index - 1)) || BLANK;
  return parts
    .map((part, index) => (index > 0 ? gapBefore(index) : '') + UP.repeat(part))
    .join('')
    .trim();
}

function apart(sizes: number[], keepsEmpty: boolean): Standing {
  const kept = [...sizes.entries()].filter(([, size]) => size > 0 || keepsEmpty);
  return {
    lanes: kept.map(([, size]) => UP.repeat(size)),
    runs: kept.map(([slot, size], lane) => ({ slot, lane, start: 0, size })),
  };
}

/** Finds the position's rows in these lanes, if they are there. */
function matching(lanes: Lane[], sizes: number[]): Standing | undefined {
  const slots = [...sizes.keys()].filter((slot) => sizes[slot]! > 0);
  const runs = lanes
    .flatMap((places, lane) =>
      [...places.matchAll(/o+/g)].map((run) => ({ lane, start: run.index, size: run[0].length })),
    )
    .map(({ lane, start, size }, index) => ({ slot: slots[index]!, lane, start, size }));
  const isSame = runs.length === slots.length && runs.every(({ slot, size }) => sizes[slot] === size);
  return isSame ? { lanes, runs } : undefined;
}

function struck({ lanes, runs }: Standing, { slot, leaves }: Blow): Lane[] | undefined {
  const run = runs.find((other) => other.slot === slot);
  const after = run && aftermath(run.size, leaves);
  if (!run || after === undefined) return undefined;
  const places = lanes[run.lane]!;
  return lanes.with(run.lane, places.slice(0, run.start) + after + places.slice(run.start + run.size));
}

export class LaneMemory {
  /** By the number of moves played. */
  readonly #history: Standing[] = [];
  #played = 0;
  #expected?: { blow: Blow; isChosen: boolean };

  /** Notes the move that may come next. One that a player has chosen outranks what redo would bring back. */
  expect(blow: Blow | undefined, isChosen: boolean): void {
    this.#expected = blow && { blow, isChosen };
  }

  standing(sizes: number[], played: number, keepsEmpty: boolean): Standing {
    const [before, known] = [this.#history[played - 1], this.#history[played]];
    const expected = played === this.#played + 1 ? this.#expected : undefined;
    const next = before && expected && struck(before, expected.blow);
    // In a sum, the move may have been made on another board.
    const guesses = played > 0 ? [expected?.isChosen && next, known?.lanes, next, before?.lanes] : [];
    const found = guesses.map((lanes) => lanes && matching(lanes, sizes)).find(Boolean);
    const standing = found || apart(sizes, keepsEmpty);
    if (standing.lanes.join() !== known?.lanes.join()) this.#history.length = played;
    this.#history[played] = standing;
    this.#played = played;
    return standing;
  }
}
