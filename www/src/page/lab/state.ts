// The lab: the rules being written, their table and their draft.

import type { GrundyTable } from '../../elements/index.ts';
import { type Keys, readFragment, showTableKeys, TABLE_KEYS } from '../../elements/link.ts';
import { GrundyError, isOutOfBudget } from '../../engine/error.ts';
import { type GameSpec, withGame } from '../../engine/game.ts';
import { loadEngine } from '../../engine/load.ts';
import { checkedKeys } from '../drafts/checks.ts';
import type { Shelf } from '../drafts/shelf.ts';
import { tableKeysOf } from '../elements.ts';
import type { Page } from '../state.ts';
import { keptInTab } from '../storage.ts';
import { FormulaCheck } from './formula.ts';
import { PatternFinder } from './pattern.ts';
import { gameWithRules, rulesToOpen, WRITTEN_OUT } from './presets.ts';

/** A pattern is looked for once typing pauses. */
const PAUSE = 400;
const ID = 'lab';
const LAB_KEYS = ['game', 'rules', 'formula', ...Object.keys(TABLE_KEYS)];

function variablesOf(spec: GameSpec): string[] {
  try {
    return withGame(spec, (game) => game.variables());
  } catch {
    // The game has no table, and the table says why.
    return [];
  }
}

export class Lab {
  readonly table: GrundyTable = document.createElement('grundy-table');
  readonly pattern: PatternFinder;
  readonly formula: FormulaCheck;
  readonly #changed: () => void;
  readonly #shelf: Shelf<Keys>;
  rules = WRITTEN_OUT['simple-nim'];
  /** A built-in game whose rules are not text. It stands in for `rules` until those are edited. */
  builtIn = '';
  error?: GrundyError;
  warnings: GrundyError[] = [];
  /** A game on lists has none here. */
  variables: string[] = [];
  hasLists = false;
  /** What fills the screen while the lab is presented. */
  slide: 'table' | 'pattern' = 'table';
  /** What is being opened. Until it is, the lab holds a mixture that is not worth keeping. */
  #opening?: Keys;
  #wasOpened = false;
  /** The last game whose rules were written out here. */
  #named = '';

  constructor(page: Page) {
    this.#changed = () => {
      if (this.#wasOpened && !this.#opening) this.#shelf.edit(ID, this.keys);
      page.changed();
    };
    this.#shelf = page.drafts.shelf({
      name: 'lab',
      check: checkedKeys,
      work: ({ game, rules, formula, from, to, length }) => [game, rules, formula, from, to, length],
      summary: ({ game, rules, formula }) => [game ?? rules, formula].filter(Boolean).join(' · '),
      show: (_, keys) => page.showLab(keys),
    });
    this.pattern = new PatternFinder(this, page.redraw, this.#changed);
    this.formula = new FormulaCheck(this, page.redraw, this.#changed);
    this.table.addEventListener('input', () => this.#rangeChanged());
    this.table.addEventListener('change', () => {
      if (this.formula.isOutdated) this.formula.recheck();
      this.#rangeChanged();
    });
  }

  #rangeChanged(): void {
    if (this.pattern.isOutdated && !this.error) this.pattern.findSoon(PAUSE);
    this.#changed();
  }

  get spec(): GameSpec {
    // Blank rules are still rules, and the engine says what is missing.
    return { game: this.builtIn, rules: this.builtIn ? '' : this.rules || '\n' };
  }

  get game(): Keys {
    return this.builtIn ? { game: this.builtIn } : { rules: this.rules };
  }

  /** Rules that are a named game's own open that game, with its board, its theorem and its draft. */
  gameToPlay(onBoard: string): Keys {
    const game = this.builtIn || gameWithRules(this.rules, [this.#named, onBoard].filter(Boolean));
    return game ? { game } : this.game;
  }

  get keys(): Keys {
    return {
      ...this.game,
      ...tableKeysOf(this.table),
      controls: undefined,
      formula: this.formula.text || undefined,
    };
  }

  /** A mistake in the rules that showed only once they were run. */
  get failure(): GrundyError | undefined {
    const error = this.table.valuesError;
    return error && !this.error && !isOutOfBudget(error) ? error : undefined;
  }

  /** The name of a game, such as `take:1,3`, that was typed in place of its rules. */
  get typedName(): string | undefined {
    const name = this.rules.trim();
    return this.error && name && rulesToOpen(name) ? name : undefined;
  }

  /** Shows what the keys say. If they say nothing, the lab is as it was left. */
  open(keys: Keys): void {
    if (!LAB_KEYS.some((key) => keys[key] !== undefined)) return void this.#show(this.#asLeft(), 'resumes');
    const { game, rules } = keys.game || keys.rules !== undefined ? keys : this.#asLeft();
    void this.#show({ ...keys, game, rules }, 'replaces');
  }

  /** The keys that open a game's rules. If the lab has those already, its formula and range stay. */
  keysFor(game: Keys): Keys {
    const left = this.#asLeft();
    const rules = game.rules ?? rulesToOpen(game.game!);
    return rules !== undefined && rules === left.rules ? left : game;
  }

  #asLeft(): Keys {
    if (this.#wasOpened) return this.keys;
    // Before there were drafts, the lab was kept for the length of a tab.
    const inTab = keptInTab('lab');
    keptInTab('lab', null);
    if (inTab) this.#shelf.replace(ID, readFragment(inTab), { edited: true });
    if (!this.#shelf.peek(ID)) this.#shelf.replace(ID, this.game);
    return this.#shelf.open(ID)!.value;
  }

  async #show(keys: Keys, how: 'replaces' | 'resumes'): Promise<void> {
    this.#opening = keys;
    this.#wasOpened = true;
    // The lab keeps its controls, whatever an embed's link says.
    showTableKeys(this.table, { ...keys, controls: undefined });
    this.formula.text = keys.formula ?? '';
    this.rules = keys.rules ?? '';
    this.builtIn = keys.game ?? '';
    if (keys.game) await loadEngine().catch(() => {});
    if (this.#opening !== keys) return;
    const rules = keys.game && rulesToOpen(keys.game);
    if (rules) {
      this.#write(rules);
      this.#named = keys.game!;
    }
    this.#opening = undefined;
    if (how === 'replaces') this.#shelf.replace(ID, this.keys);
    await this.#run(0);
  }

  #write(rules: string): void {
    this.rules = rules;
    this.builtIn = '';
  }

  /** With `replacesAll`, the text before it was wiped out, which can be undone. Typing over it gets no notice. */
  edit(rules: string, { replacesAll, isTyped }: { replacesAll: boolean; isTyped: boolean }): void {
    this.#write(rules);
    this.#opening = undefined;
    if (replacesAll) this.#shelf.replace(ID, this.keys, { edited: rules !== '', isQuiet: isTyped });
    void this.#run(PAUSE);
  }

  async #run(pause: number): Promise<void> {
    this.stop();
    this.pattern.found = this.formula.check = this.formula.proof = this.error = undefined;
    this.warnings = [];
    this.#changed();
    try {
      await loadEngine();
      this.warnings = withGame(this.spec, (game) => game.warnings()).map(
        (warning) => new GrundyError(warning),
      );
      this.variables = variablesOf(this.spec);
      this.hasLists = withGame(this.spec, (game) => game.hasLists());
      Object.assign(this.table, this.spec);
      this.pattern.findSoon(pause);
      void this.table.updateComplete.then(() => this.formula.recheck());
    } catch (error) {
      this.error = error as GrundyError;
    }
    this.#changed();
  }

  get budget(): number {
    return Number(this.table.budget) > 0 ? Number(this.table.budget) : 10;
  }

  stop(): void {
    this.pattern.stop();
    this.formula.stop();
  }
}
