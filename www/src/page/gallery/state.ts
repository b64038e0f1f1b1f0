// The parameter on each family's card, and what the engine makes of it.

import { asGrundyError, type GrundyError } from '../../engine/error.ts';
import { withGame } from '../../engine/game.ts';
import { loadEngine } from '../../engine/load.ts';
import type { Family } from '../../i18n/game-groups.ts';
import type { Page } from '../state.ts';

const FIRST_PARAMETERS: Record<Family, string> = {
  take: '1,3,4',
  octal: '0.77',
  moore: '2',
  tartan: 'turning-turtles,ruler',
};

export const isFamily = (name: string): name is Family => Object.hasOwn(FIRST_PARAMETERS, name);

export class Gallery {
  readonly #page: Page;
  readonly parameters = { ...FIRST_PARAMETERS };
  /** The picture of the card that was last used. */
  lastChosen?: string;
  errors: Partial<Record<Family, GrundyError>> = {};

  constructor(page: Page) {
    this.#page = page;
  }

  /** The card of the game on the board starts with that game's parameter. */
  enter(): void {
    const [family = '', parameter] = this.#page.game.game.split(':');
    if (isFamily(family) && parameter) this.type(family, parameter);
  }

  nameOf(family: Family): string {
    // The engine's errors give whole names as examples, so one may be typed.
    return `${family}:${this.parameters[family].replace(`${family}:`, '').trim()}`;
  }

  type(family: Family, parameter: string): void {
    [this.parameters[family], this.errors[family]] = [parameter, undefined];
    this.#page.redraw();
  }

  async choose(family: Family): Promise<void> {
    try {
      await loadEngine();
      // Drafts are kept under the engine's spelling of the name.
      const game = withGame({ game: this.nameOf(family), rules: '' }, (held) => held.name());
      this.#page.showGame({ game });
    } catch (error) {
      this.errors[family] = asGrundyError(error);
      this.#page.redraw();
    }
  }
}
