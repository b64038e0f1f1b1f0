// Looking for the pattern of a game's values.

import { finish, type GameSpec, type Watch, withGame } from '../../engine/game.ts';
import type { Pattern } from '../../engine/types.ts';
import { Search } from '../../state/search.ts';
import { proofOf, ranOutOfTime } from './claims.ts';
import type { Lab } from './state.ts';

/** In seconds. The lab looks only briefly, unless the user asks for more. */
const FIRST_LOOK = 4;

/** `from` is as it was typed. */
export function findPattern(spec: GameSpec, from: string | null | undefined, watch: Watch): Promise<Pattern> {
  const work = withGame(spec, (game) => game.pattern(from?.trim() || undefined, undefined));
  return finish<Pattern>(work, watch);
}

export class PatternFinder {
  readonly search: Search;
  found?: Pattern;
  readonly #lab: Lab;
  readonly #changed: () => void;
  /** The start of the range that it was looked for in. */
  #from = '';
  #timer?: ReturnType<typeof setTimeout>;

  constructor(lab: Lab, redraw: () => void, changed: () => void) {
    this.#lab = lab;
    this.#changed = changed;
    this.search = new Search(redraw);
  }

  get isOutdated(): boolean {
    return (this.#lab.table.from ?? '') !== this.#from;
  }

  findSoon(pause: number): void {
    const lab = this.#lab;
    this.stop();
    this.found = undefined;
    this.#from = lab.table.from ?? '';
    // Even a small table of lists is slow, and its search ends by itself.
    this.#timer = setTimeout(() => this.find(lab.hasLists ? lab.budget : FIRST_LOOK), pause);
  }

  /** What an earlier look at the same rules found stays on show meanwhile. */
  find(seconds = this.#lab.budget): void {
    const lab = this.#lab;
    void this.search.start(async (watch) => {
      const look = (time: number) => findPattern({ ...lab.spec, seconds: time }, lab.table.from, watch);
      this.found = await look(seconds);
      // A first look that found a formula has earned the whole budget for its proof.
      if (seconds < lab.budget && ranOutOfTime(proofOf(this.found))) this.found = await look(lab.budget);
    });
    this.#changed();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.search.reset();
  }
}
