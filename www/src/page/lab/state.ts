// The lab: the rules being written, their pattern, and the check of the user's formula.

import type { GrundyTable } from '../../elements/index.ts';
import { type Keys, showTableKeys, TABLE_KEYS } from '../../elements/link.ts';
import { GrundyError, isOutOfBudget } from '../../engine/error.ts';
import { finish, type GameSpec, rulesOf, withGame } from '../../engine/game.ts';
import { loadEngine } from '../../engine/load.ts';
import type { Check, Pattern } from '../../engine/types.ts';
import { Search } from '../../state/search.ts';
import { PRESETS } from './presets.ts';

/** A pattern is looked for once typing pauses, and only briefly unless the user asks for more. */
const PAUSE = 400;
const FIRST_LOOK = 4;

export class Lab {
  readonly table: GrundyTable = document.createElement('grundy-table');
  readonly finding: Search;
  readonly checking: Search;
  readonly #changed: () => void;
  rules = PRESETS[0]!.rules;
  /** A built-in game whose rules are not text. It stands in for `rules` until those are edited. */
  builtIn = '';
  error?: GrundyError;
  warnings: GrundyError[] = [];
  pattern?: Pattern;
  formula = '';
  wasOpened = false;
  check?: Check;
  #checkedRange = '';
  #timer?: ReturnType<typeof setTimeout>;

  constructor(changed: () => void) {
    this.#changed = changed;
    [this.finding, this.checking] = [new Search(changed), new Search(changed)];
    this.table.addEventListener('change', () => {
      if (JSON.stringify(this.table.range) !== this.#checkedRange) this.checkFormula(this.formula);
      changed();
    });
  }

  get spec(): GameSpec {
    // Blank rules are still rules, and the engine says what is missing.
    return { game: this.builtIn, rules: this.builtIn ? '' : this.rules || '\n' };
  }

  get game(): Keys {
    return this.builtIn ? { game: this.builtIn } : { rules: this.rules };
  }

  get keys(): Keys {
    const table = Object.entries(TABLE_KEYS).map(([key, attribute]) => [
      key,
      this.table[attribute] || undefined,
    ]);
    return { ...this.game, ...Object.fromEntries(table), formula: this.formula || undefined };
  }

  /** A mistake in the rules that showed only once they were run. */
  get failure(): GrundyError | undefined {
    const { error } = this.table;
    return error && !this.error && !isOutOfBudget(error) ? error : undefined;
  }

  open(keys: Keys): void {
    this.wasOpened = true;
    showTableKeys(this.table, keys);
    this.formula = keys.formula ?? '';
    void (keys.game ? this.openGame(keys.game) : this.edit(keys.rules ?? this.rules, '', 0));
  }

  async openGame(game: string): Promise<void> {
    await loadEngine().catch(() => {});
    const rules = rulesOf(game);
    await this.edit(rules ?? '', rules ? '' : game, 0);
  }

  async edit(rules: string, builtIn = '', pause = PAUSE): Promise<void> {
    [this.rules, this.builtIn] = [rules, builtIn];
    this.stop();
    this.pattern = this.check = this.error = undefined;
    this.warnings = [];
    try {
      await loadEngine();
      this.warnings = withGame(this.spec, (game) => game.warnings()).map(
        (warning) => new GrundyError(warning),
      );
      Object.assign(this.table, this.spec);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.findPattern(FIRST_LOOK), pause);
      void this.table.updateComplete.then(() => this.checkFormula(this.formula));
    } catch (error) {
      this.error = error as GrundyError;
    }
    this.#changed();
  }

  get budget(): number {
    return Number(this.table.budget) > 0 ? Number(this.table.budget) : 10;
  }

  findPattern(seconds = this.budget): void {
    this.pattern = undefined;
    void this.finding.start(async (watch) => {
      const work = withGame({ ...this.spec, seconds }, (game) =>
        game.pattern(this.table.from || undefined, undefined),
      );
      this.pattern = await finish<Pattern>(work, watch);
    });
    this.#changed();
  }

  /** The formula is checked over the table's range, once that is known. */
  checkFormula(formula: string): void {
    const { range } = this.table;
    [this.formula, this.check, this.#checkedRange] = [formula, undefined, JSON.stringify(range)];
    this.checking.reset();
    if (formula.trim() && range && !this.error) {
      void this.checking.start(async (watch) => {
        const work = withGame({ ...this.spec, seconds: this.budget }, (game) =>
          game.check(formula, range.from, range.to),
        );
        this.check = await finish<Check>(work, watch);
      });
    }
    this.#changed();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.finding.reset();
    this.checking.reset();
  }
}
