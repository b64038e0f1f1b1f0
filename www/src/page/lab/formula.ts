// The user's formula. It is checked over the table's range, and then put to the prover.

import { finish, withGame } from '../../engine/game.ts';
import type { Check, Proof } from '../../engine/types.ts';
import { Search } from '../../state/search.ts';
import { type Fit, fitOf, isCondition } from './condition.ts';
import type { Lab } from './state.ts';

export class FormulaCheck {
  readonly checking: Search;
  readonly proving: Search;
  text = '';
  check?: Check;
  /** Of a condition that failed its check as an SG value. */
  fit?: Fit;
  /** Present once the check has passed, and the prover has stopped. */
  proof?: Proof;
  readonly #lab: Lab;
  readonly #changed: () => void;
  #checkedRange = '';

  constructor(lab: Lab, redraw: () => void, changed: () => void) {
    this.#lab = lab;
    this.#changed = changed;
    this.checking = new Search(redraw);
    this.proving = new Search(redraw);
  }

  get isOutdated(): boolean {
    return JSON.stringify(this.#lab.table.range) !== this.#checkedRange;
  }

  edit(text: string): void {
    this.text = text;
    this.recheck();
  }

  /** It does nothing until the table's range is known. */
  recheck(): void {
    const { text } = this;
    const lab = this.#lab;
    const { range } = lab.table;
    this.#checkedRange = JSON.stringify(range);
    this.check = this.proof = this.fit = undefined;
    this.stop();
    if (text.trim() && range && !lab.error) {
      void this.checking.start(async (watch) => {
        const spec = { ...lab.spec, seconds: lab.budget };
        const work = withGame(spec, (game) => {
          if (range.length) game.setLength(range.length);
          return game.check(text, range.from, range.to);
        });
        const check = await finish<Check>(work, watch);
        // A variable that is called `sg` hides the value.
        const canFit = !lab.hasLists && !lab.variables.includes('sg') && isCondition(text);
        if (check.counterexample && canFit) this.fit = await fitOf(spec, text, check, watch);
        this.check = check;
        if (!check.counterexample && !lab.hasLists) this.prove();
      });
    }
    this.#changed();
  }

  prove(): void {
    const { text, check } = this;
    const lab = this.#lab;
    this.proof = undefined;
    void this.proving.start(async (watch) => {
      const work = withGame({ ...lab.spec, seconds: lab.budget }, (game) => game.prove(text, check!.from));
      this.proof = await finish<Proof>(work, watch);
    });
    this.#changed();
  }

  stop(): void {
    this.checking.reset();
    this.proving.reset();
  }
}
