// Writes the page's address. Browsers limit how often that may happen, and a drag would pass
// the limit, so a burst is written at once and the rest at a steady pace.

const BURST = 15;
const INTERVAL = 400;
/** A longer address keeps the browser busy for much of a frame, so it waits for a pause. */
const LONG = 2000;

export class Address {
  #allowance = BURST;
  #waiting?: string;
  #pause?: ReturnType<typeof setTimeout>;

  replace(fragment: string): void {
    this.#waiting = fragment === location.hash ? undefined : fragment;
    clearTimeout(this.#pause);
    if (fragment.length > LONG) this.#pause = setTimeout(() => this.#flush(), INTERVAL);
    else if (this.#allowance > 0) this.#flush();
  }

  push(fragment: string): void {
    this.#flush();
    this.#write('pushState', fragment);
  }

  /** The user went elsewhere, so what was waiting no longer applies. */
  forget(): void {
    this.#waiting = undefined;
  }

  #flush(): void {
    if (this.#waiting === undefined) return;
    this.#write('replaceState', this.#waiting);
    this.#waiting = undefined;
    if (this.#allowance-- === BURST) this.#refill();
  }

  #refill(): void {
    setTimeout(() => {
      if (++this.#allowance < BURST) this.#refill();
      this.#flush();
    }, INTERVAL);
  }

  #write(how: 'pushState' | 'replaceState', fragment: string): void {
    try {
      history[how](null, '', fragment);
    } catch {
      // A sandboxed frame has no address to keep, and the page works without one.
    }
  }
}
