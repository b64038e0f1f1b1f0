// What is put on the board, and each game's draft: its position and its moves.

import { type Keys, keysOf, linkableKeys, showKeys } from '../elements/link.ts';
import { canRead, declaredTitle } from '../engine/game.ts';
import { isEngineLoaded } from '../engine/load.ts';
import { withShortRules } from '../state/rule-names.ts';
import { checkedKeys } from './drafts/checks.ts';
import type { Shelf } from './drafts/shelf.ts';
import { figureKeys, withoutFigure } from './figures/keys.ts';
import { gameId, gameTitle } from './games.ts';
import { mistypedText, retype } from './mistyped.ts';
import type { Page } from './state.ts';
import { remembered } from './storage.ts';

/** `brought` is the user's own file. Links, examples and the judge's cases are `given`. */
type Origin = 'given' | 'brought' | 'slide';

/** Set while it is Play that hides the answer, which an address cannot tell from the user's hiding it. */
const HIDDEN_BY_PLAY = 'hidden-by-play';

/** The keys that say how a board is shown and played, rather than what is on it. */
export const SETTINGS = ['mode', 'opponent', 'starts', 'reveal', 'panel'] as const;

/** A draft's `mistyped` is the field's text while that has a mistake in it. No link or slide has it. */
const WORK = ['ending', 'position', 'layout', 'moves', 'undone', 'mistyped'];

const workOf = (keys: Keys) => [gameId(keys), ...WORK.map((key) => keys[key] ?? '')];

export function isSameWork(one: Keys, other: Keys): boolean {
  const work = workOf(other);
  return workOf(one).every((text, index) => text === work[index]);
}

export class Boards {
  readonly #page: Page;
  readonly #shelf: Shelf<Keys>;
  /** Present until the board has become its game's draft. */
  #origin?: Origin;
  /** The game whose draft the board now on screen last became. */
  #savedId?: string;
  /** The bytes of the position that is too long for a link, so that they are stored only once. */
  #long?: { keys: Keys; bytes: Uint8Array };
  /** The draft whose bytes are on their way. */
  #awaited?: object;
  #mistyped?: string;
  /** The mistyped text goes back in the field once the position under it is drawn. */
  #isRetypeDue = false;

  constructor(page: Page) {
    this.#page = page;
    this.#shelf = page.drafts.shelf({
      name: 'board',
      check: checkedKeys,
      work: workOf,
      summary: (keys) =>
        `${gameTitle(page, keys)}: ${withShortRules(keys.mistyped ?? keys.position ?? page.t.longPosition)}`,
      show: (id, keys) => page.visitBoard(() => this.resume(id, keys)),
    });
  }

  get isLoading(): boolean {
    return !!this.#awaited;
  }

  get mistyped(): string | undefined {
    return this.#mistyped;
  }

  get isFromSlide(): boolean {
    return this.#origin === 'slide';
  }

  /** Whether the position that a link was too short for is here. Its size tells it from the reader's own. */
  hasLong(id: string, size: string | undefined): boolean {
    const draft = this.#shelf.peek(id);
    return !!draft?.file && draft.value.size === size;
  }

  /** The game that was last worked on. */
  get latest(): string {
    return this.#shelf.list().find((draft) => draft.edited)?.id ?? 'nim';
  }

  get hasWork(): boolean {
    return this.#shelf.list().some((draft) => draft.edited);
  }

  /** The latest of the games that are given by rules. */
  get latestRules(): Keys | undefined {
    const rules = this.#shelf.list().find((draft) => draft.value.rules)?.value.rules;
    return rules ? { rules } : undefined;
  }

  /** Edited rules are a new game, which starts from the board's position if it has that title and can read it. */
  withPositionKept(game: Keys): Keys {
    const { rules, position } = linkableKeys(this.#page.game) ?? {};
    if (!game.rules || !rules || !position || this.isFromSlide) return game;
    const isEdited = declaredTitle(rules) === declaredTitle(game.rules) && canRead(game.rules, position);
    return isEdited ? { ...game, position } : game;
  }

  /** A link that hides the answer means it. */
  forgetHidingByPlay(): void {
    remembered(HIDDEN_BY_PLAY, null);
  }

  show(keys: Keys, origin: Origin | undefined): void {
    this.#page.drafts.flush();
    this.#origin = origin;
    this.#awaited = this.#long = this.#savedId = undefined;
    this.#mistyped = keys.mistyped;
    this.#isRetypeDue = !!keys.mistyped;
    showKeys(this.#page.game, keys);
    if (origin !== 'slide' && remembered(HIDDEN_BY_PLAY)) this.#page.game.revealing.resumeHidingByPlay();
  }

  /** Once its slide is gone, a board gives way to its game's draft. */
  leaveSlide(): void {
    if (!this.isFromSlide) return;
    const board = withoutFigure(keysOf(this.#page.game));
    this.resume(gameId(board), board);
  }

  /** Shows a game's draft, or else `fresh`. The settings given hold unless a game is under way. A figure is `fresh`'s. */
  resume(id: string, fresh: Keys, settings?: Keys): void {
    this.#page.drafts.flush();
    const draft = this.#shelf.open(id);
    const show = (keys: Keys) => {
      const isUnderWay = keys.moves || keys.undone;
      const work = Object.entries(keys).filter(([key]) => !SETTINGS.some((setting) => setting === key));
      const board = settings && !isUnderWay ? { ...Object.fromEntries(work), ...settings } : keys;
      this.show({ ...board, ...figureKeys(fresh) }, undefined);
    };
    if (!draft) return this.show({ ...settings, ...fresh }, 'given');
    if (!draft.file) return show(draft.value);
    const awaited = (this.#awaited = {});
    void this.#shelf.bytes(draft.file).then((bytes) => {
      if (awaited !== this.#awaited) return;
      if (bytes) {
        const [position, moves, undone] = new TextDecoder().decode(bytes).split('\n');
        const keys = { ...draft.value, position, moves, undone };
        show(keys);
        this.#long = { keys: { ...keys, mistyped: undefined }, bytes };
      } else {
        this.show(draft.value, 'given');
      }
      this.#page.changed();
    });
  }

  /** Called when the element has shown a change. */
  keep(): void {
    const { game, lessons, drafts } = this.#page;
    if (this.#awaited || !isEngineLoaded()) return;
    if (game.mode === 'play' && !this.isFromSlide)
      remembered(HIDDEN_BY_PLAY, game.revealing.isHiddenByPlay ? 'yes' : null);
    const due = this.#isRetypeDue && this.#mistyped;
    this.#isRetypeDue = false;
    if (due && retype(game, due)) return;
    const mistyped = (this.#mistyped = mistypedText(game));
    // A link with a mistake in it is no reason to replace a draft.
    if (this.#origin && game.error && !mistyped) return;
    const linkable = linkableKeys(game);
    const keys = linkable && (mistyped ? { ...linkable, mistyped } : linkable);
    if (keys && this.isFromSlide && lessons.played.keep(keys)) return;
    if (keys) return this.#save(keys);
    drafts.defer(() => this.#saveLong(keysOf(game), mistyped));
    // What takes the place of other work offers its Undo at once.
    if (this.#origin) drafts.flush();
  }

  #saveLong(keys: Keys, mistyped: string | undefined): void {
    const { position, moves, undone, ...rest } = keys;
    if (!this.#long || !isSameWork(this.#long.keys, keys))
      this.#long = { keys, bytes: new TextEncoder().encode([position, moves, undone].join('\n')) };
    const size = String(this.#page.game.size);
    this.#save({ ...rest, size, ...(mistyped && { mistyped }) }, this.#long.bytes);
  }

  #save(shown: Keys, bytes?: Uint8Array): void {
    const keys = withoutFigure(shown);
    const id = gameId(keys);
    // Adding a game to the board makes it another game's, whose own draft must not go without an undo.
    const hasChangedGame = this.#savedId !== undefined && this.#savedId !== id;
    const origin = this.#origin ?? (hasChangedGame ? 'brought' : undefined);
    this.#origin = undefined;
    this.#savedId = id;
    if (origin) this.#shelf.replace(id, keys, { bytes, edited: origin !== 'given' });
    else this.#shelf.edit(id, keys, bytes);
  }
}
