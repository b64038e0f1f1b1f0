// Writes the page's address. Browsers limit how often that may happen, and a drag would pass
// the limit, so a burst is written at once and the rest at a steady pace.

import { isRecord } from './drafts/checks.ts';
import { keptInTab } from './storage.ts';

const BURST = 15;
const INTERVAL = 400;
/** A longer address keeps the browser busy for much of a frame, so it waits for a pause. */
const LONG = 2000;

/** What an entry of the history knows besides its address. A link that was just opened has none. */
export interface Memo {
  /** The saved lesson that was open. */
  lesson?: string;
  /** The position's text, if it had a mistake in it. */
  mistyped?: string;
}

export interface Place {
  fragment: string;
  memo?: Memo;
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

export function currentPlace(): Place {
  const state: unknown = history.state;
  const memo = isRecord(state)
    ? { lesson: textOf(state.lesson), mistyped: textOf(state.mistyped) }
    : undefined;
  return { fragment: location.hash, memo };
}

const isSame = (one: Place, other: Place | undefined) =>
  one.fragment === other?.fragment &&
  !!one.memo === !!other.memo &&
  one.memo?.lesson === other.memo?.lesson &&
  one.memo?.mistyped === other.memo?.mistyped;

export class Address {
  #allowance = BURST;
  #waiting?: Place;
  #pause?: ReturnType<typeof setTimeout>;
  #isNewEntry = false;

  constructor() {
    // A reload takes the address as it stood when it began, so the last one is handed over separately.
    addEventListener('pagehide', () => keptInTab('place', JSON.stringify(this.#waiting ?? currentPlace())));
  }

  /** Where the page starts. */
  start(): Place {
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const left = navigation?.type === 'reload' && keptInTab('place');
    keptInTab('place', null);
    return left ? (JSON.parse(left) as Place) : currentPlace();
  }

  /** The next address gets an entry of its own, so that Back returns to this one. */
  advance(): void {
    this.#flush();
    this.#isNewEntry = true;
  }

  set(place: Place): void {
    if (isSame(place, this.#waiting)) return;
    this.#waiting = isSame(place, currentPlace()) ? undefined : place;
    clearTimeout(this.#pause);
    if (this.#isNewEntry) this.#flush();
    else if (place.fragment.length > LONG) this.#pause = setTimeout(() => this.#flush(), INTERVAL);
    else if (this.#allowance > 0) this.#flush();
    this.#isNewEntry = false;
  }

  /** The user went elsewhere, so what was waiting no longer applies. */
  forget(): void {
    this.#waiting = undefined;
    this.#isNewEntry = false;
  }

  #flush(): void {
    if (!this.#waiting) return;
    const { fragment, memo } = this.#waiting;
    try {
      history[this.#isNewEntry ? 'pushState' : 'replaceState'](memo, '', fragment);
    } catch {
      // A sandboxed frame has no address to keep, and the page works without one.
    }
    this.#waiting = undefined;
    if (this.#allowance-- === BURST) this.#refill();
  }

  #refill(): void {
    setTimeout(() => {
      if (++this.#allowance < BURST) this.#refill();
      this.#flush();
    }, INTERVAL);
  }
}
