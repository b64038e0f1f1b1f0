// A position's boards as a figure, each as tall as its content wants.

import { html, nothing, type TemplateResult } from 'lit';
import type { Room, Still } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import { clamp } from '../numbers.ts';
import { board } from '../panels/board-card.ts';
import { termName } from '../panels/format.ts';
import type { Term } from '../state/term.ts';
import { boardView, type View } from '../state/view.ts';

/** In em: a board's height, the least of one that is touched, and in a sum its width, its name and the gap. */
const TALLEST = 24;
const LOWEST_LIVE = 9;
const TERM = { narrowest: 15, name: 1.7, gap: 0.8 };

function gridOf({ state, facts }: View, width: number, em: number) {
  const count = state.terms.length;
  const down = Math.ceil(count / clamp(Math.floor(width / em / TERM.narrowest), 1, count));
  const across = Math.ceil(count / down);
  const between = facts.isSum ? (down * TERM.name + (down - 1) * TERM.gap) * em : 0;
  return { across, down, between, each: Math.floor((width - (across - 1) * TERM.gap * em) / across) };
}

const isStill = ({ state }: View) => state.presentation.controls === 'none';
const stillOf = (view: View, term: Term, em: number) => boardOf(term).still(boardView(view, term), em);

export class Boards {
  /** A board keeps its room while it is played on or edited, so that nothing moves under a finger. */
  readonly #rooms = new Map<string, Room[]>();
  #subject = '';
  /** The boards that are drawn as pictures. Any other is live, and out of reach if the figure is still. */
  #stills: (Still | undefined)[] = [];

  #pictureRooms(view: View, em: number): Room[] {
    const { state } = view;
    const subject = [
      state.setups,
      state.terms.length,
      state.answer.showsValues,
      isStill(view) && state.version,
    ].join();
    if (subject !== this.#subject) this.#rooms.clear();
    this.#subject = subject;
    const rooms = this.#rooms.get(String(em)) ?? state.terms.map((term) => stillOf(view, term, em).room);
    this.#rooms.set(String(em), rooms);
    return rooms;
  }

  height(view: View, width: number, em: number): number {
    const { down, between, each } = gridOf(view, width, em);
    // Squares shrink to fit a narrow column. Stones and pins wrap, and so need more lines.
    const heightOf = (room: Room, index: number) => {
      const { board: kind } = view.state.terms[index]!.facts;
      const share = Math.min(1, each / room.width);
      const shrinks = ['chessboard', 'chocolate', 'grid'].includes(kind);
      const isSketch = kind === 'graph' || kind === 'hackenbush';
      if (isSketch) return Math.min(room.height, (view.facts.isSum ? 14 : 18) * em);
      return room.height * (shrinks ? share : share > 0.75 ? 1 : 1 / Math.sqrt(share));
    };
    const tallest = Math.max(...this.#pictureRooms(view, em).map(heightOf));
    return Math.ceil(down * clamp(tallest, isStill(view) ? 0 : LOWEST_LIVE * em, TALLEST * em) + between);
  }

  render(view: View, { width, height, em }: Room): TemplateResult {
    const { state, facts, answer } = view;
    const { across, down, between, each } = gridOf(view, width, em);
    const room = { width: each, height: Math.floor((height - between) / down), em };
    const suits = ({ room: own }: Still) =>
      own.width <= room.width && own.height <= room.height + 1 && own.height > room.height * 0.7;
    this.#stills = (isStill(view) ? state.terms : [])
      .map((term) => stillOf(view, term, em))
      .map((still) => (suits(still) ? still : undefined));
    const drawn = (term: Term) => {
      const still = this.#stills[term.index];
      const size = still?.room ?? room;
      const name = html`<p class=${answer.hintedTerm === term.index ? 'move' : 'note'}>
        ${termName(view, term.index)}
      </p>`;
      return html`<div
        .style=${`--width:${size.width}px;--height:${size.height}px`}
        @focusin=${() => state.attend(term)}
      >
        ${facts.isSum ? name : nothing}${board(view, term, room, still?.content)}
      </div>`;
    };
    return html`<div class="solo-boards" .style=${`--across:${across}`}>${state.terms.map(drawn)}</div>`;
  }

  /** Says whether that board is a picture. */
  drawn(term: Term, root: ParentNode): boolean {
    const still = this.#stills[term.index];
    still?.drawn?.(root);
    return !!still;
  }
}
