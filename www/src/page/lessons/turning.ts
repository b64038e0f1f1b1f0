// Turning slides with a clicker, which finds a slide as it left it.

import type { Keys } from '../../elements/link.ts';
import { figureKeysOf, NO_FIGURE } from '../figures/keys.ts';
import type { Page } from '../state.ts';

interface Left {
  keys: Keys;
  /** How far the Graph tab was labelled. */
  labelled: number;
}

export class Turning {
  readonly #page: Page;
  readonly #left = new Map<string, Left>();

  constructor(page: Page) {
    this.#page = page;
  }

  #keyOf(index: number): string {
    const { id, current } = this.#page.lessons;
    return JSON.stringify([id, index, current?.slides[index]?.board]);
  }

  forget(index: number): void {
    this.#left.delete(this.#keyOf(index));
  }

  forgetAll(): void {
    this.#left.clear();
  }

  /** Going back to a slide that it did not leave, it arrives at the last step. */
  turn(by: 1 | -1): void {
    const { lessons } = this.#page;
    const index = lessons.place + by;
    if (!lessons.current || index < 0 || index > lessons.current.slides.length) return;
    const { board, question } = lessons.current.slides[index] ?? {};
    lessons.quiz.arrivesRevealed = by < 0 && !!question;
    this.#leave();
    if (!board) return lessons.showSlide(index);
    const left = this.#left.get(this.#keyOf(index));
    const arrivesAtLastStep = by < 0 && board.figure && board.controls !== 'none';
    lessons.showSlide(index, left?.keys ?? (arrivesAtLastStep ? { step: 'last' } : {}));
    const attention = this.#page.liveView?.state.attention;
    if (attention) attention.labelled = left?.labelled ?? 0;
  }

  #leave(): void {
    const { game, boards, lessons, presenting } = this.#page;
    if (!boards.isFromSlide || lessons.coversBoard) return;
    const revealed = presenting ? { reveal: game.reveal, panel: game.panel } : {};
    this.#left.set(this.#keyOf(lessons.slide), {
      keys: { ...NO_FIGURE, ...figureKeysOf(game), ...revealed },
      labelled: this.#page.liveView?.state.attention.labelled ?? 0,
    });
  }
}
