// The lab: the rules being written, their pattern, and the check of the user's formula.

import type { GrundyTable } from '../../elements/index.ts';
import type { Keys } from '../../elements/link.ts';
import { GrundyError } from '../../engine/error.ts';
import { finish, type GameSpec, withGame } from '../../engine/game.ts';
import { loadEngine } from '../../engine/load.ts';
import type { Check, Pattern } from '../../engine/types.ts';
import { Search } from '../../state/search.ts';
import { PRESETS } from './presets.ts';

const TABLE_KEYS = ['from', 'to', 'width', 'budget'] as const;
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
  check?: Check;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(changed: () => void) {
    this.#changed = changed;
    [this.finding, this.checking] = [new Search(changed), new Search(changed)];
    this.table.addEventListener('change', changed);
  }

  get spec(): GameSpec {
    // Blank rules are still rules, and the engine says what is missing.
    return { game: this.builtIn, rules: this.builtIn ? '' : this.rules || '\n' };
  }

  get keys(): Keys {
    const table = TABLE_KEYS.map((key) => [key, this.table[key] || undefined]);
    const own = this.builtIn ? { game: this.builtIn } : { rules: this.rules };
    return {
      ...own,
      ...Object.fromEntries(table),
      show: this.table.view || undefined,
      formula: this.formula || undefined,
    };
  }

  open(keys: Keys): void {
    for (const key of TABLE_KEYS) this.table[key] = keys[key] ?? null;
    this.table.view = keys.show ?? null;
    this.formula = keys.formula ?? '';
    void (keys.game ? this.openGame(keys.game) : this.edit(keys.rules ?? this.rules));
  }

  async openGame(game: string): Promise<void> {
    await loadEngine().catch(() => {});
    let rules: string | undefined;
    try {
      rules = withGame({ game, rules: '' }, (held) => held.rules());
    } catch {
      // Reading it again, below, shows the error.
    }
    await this.edit(rules ?? '', rules ? '' : game);
  }

  async edit(rules: string, builtIn = ''): Promise<void> {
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
      this.#timer = setTimeout(() => this.findPattern(FIRST_LOOK), PAUSE);
      if (this.formula) this.checkFormula(this.formula);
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

  /** The formula is checked over the table's range, or else further than the table shows. */
  checkFormula(formula: string): void {
    [this.formula, this.check] = [formula, undefined];
    this.checking.reset();
    if (formula.trim() && !this.error) {
      void this.checking.start(async (watch) => {
        const work = withGame({ ...this.spec, seconds: this.budget }, (game) => {
          const to = this.table.to || String([0, 500, 64][game.variables().length] ?? 6);
          return game.check(formula, this.table.from || undefined, to);
        });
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
