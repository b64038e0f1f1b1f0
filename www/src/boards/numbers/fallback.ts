// Hands a board over to numbers while its position cannot be drawn.

import type { TemplateResult } from 'lit';
import type { View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { NumberBoard } from './index.ts';

/**
 * For the list of boards: `strip: orNumbers(StripBoard, fitsOnStrip)`.
 * The room is absent for a picture, and before the first drawing. `Drawn` keeps its Why either way.
 */
export function orNumbers(
  Drawn: new () => Board,
  canDraw: (view: View, room?: Room) => boolean,
): new () => Board {
  return class implements Board {
    readonly #drawn = new Drawn();
    readonly #numbers = new NumberBoard();
    readonly explainsMisere = this.#drawn.explainsMisere;
    #shown?: Board;

    #boardFor(view: View, room?: Room): Board {
      return canDraw(view, room) ? this.#drawn : this.#numbers;
    }

    render(view: View, room: Room): TemplateResult {
      // A number that is being typed keeps a field, whatever sizes it passes through.
      const isTyping = view.term.typedIn(view.term.cell) !== undefined;
      const board = isTyping && this.#shown === this.#numbers ? this.#numbers : this.#boardFor(view, room);
      if (isTyping && board === this.#numbers && this.#shown === this.#drawn) this.#numbers.focus = 'resume';
      this.#shown = board;
      return board.render(view, room);
    }

    toolbar(view: View): TemplateResult {
      return (this.#shown ?? this.#boardFor(view)).toolbar(view);
    }

    help(view: View): string {
      return (this.#shown ?? this.#boardFor(view)).help(view);
    }

    drawn(view: View, root: ParentNode): void {
      this.#shown?.drawn(view, root);
    }

    still(view: View, em: number): Still {
      return this.#boardFor(view).still(view, em);
    }

    sheet(view: View): Sheet {
      return this.#boardFor(view).sheet(view);
    }

    why(view: View): unknown {
      return this.#drawn.why?.(view);
    }
  };
}
