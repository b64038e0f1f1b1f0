// A position's boards as a figure, each as tall as its content wants.

import { html, nothing, type TemplateResult } from 'lit';
import type { Room, Still } from '../boards/board.ts';
import { termBadge } from '../boards/term-value.ts';
import { clamp, range } from '../numbers.ts';
import { board } from '../panels/board-card.ts';
import { termName } from '../panels/format.ts';
import type { Term } from '../state/term.ts';
import type { View } from '../state/view.ts';
import { heightOf, isStill, pictureOf } from './board-sizes.ts';

/** In em: the least width of one game of a sum, the height of its name, and the gap between games. */
const TERM = { narrowest: 15, name: 1.7, gap: 0.8 };

interface Grid {
  across: number;
  width: number;
  /** Of each line of boards. */
  heights: number[];
  /** What the names and the gaps take. */
  between: number;
}

const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);

const suits = ({ room: own }: Still, room: Room) =>
  own.width <= room.width && own.height <= room.height + 1 && own.height > room.height * 0.7;

export class Boards {
  /** A board keeps its room while it is played on or edited, so that nothing moves under a finger. */
  readonly #grids = new Map<string, Grid>();
  #subject = '';
  /** The boards that are drawn as pictures. Any other is live, and out of reach if the figure is still. */
  #stills: (Still | undefined)[] = [];

  #gridOf(view: View, whole: number, em: number): Grid {
    const { state, facts } = view;
    const { terms, presentation, settings } = state;
    const about = [whole, state.setups, terms.length, presentation.controls, settings.mode];
    const subject = [...about, state.answer.showsValues, isStill(view) && state.version].join();
    if (subject !== this.#subject) this.#grids.clear();
    this.#subject = subject;
    const known = this.#grids.get(String(em));
    if (known) return known;
    const down = Math.ceil(terms.length / clamp(Math.floor(whole / em / TERM.narrowest), 1, terms.length));
    const across = Math.ceil(terms.length / down);
    const width = Math.floor((whole - (across - 1) * TERM.gap * em) / across);
    const own = terms.map((term) => heightOf(view, term, width, em));
    const heights = range(down).map((line) => Math.max(...own.slice(line * across, (line + 1) * across)));
    const between = facts.isSum ? (down * TERM.name + (down - 1) * TERM.gap) * em : 0;
    this.#grids.set(String(em), { across, width, heights, between });
    return { across, width, heights, between };
  }

  height(view: View, width: number, em: number): number {
    const { heights, between } = this.#gridOf(view, width, em);
    return Math.ceil(total(heights) + between);
  }

  render(view: View, whole: Room): TemplateResult {
    const { state, facts, answer } = view;
    const { em } = whole;
    const { across, width, heights, between } = this.#gridOf(view, whole.width, em);
    const stretch = (whole.height - between) / total(heights);
    const drawn = (term: Term) => {
      const room = { width, height: Math.floor(heights[Math.floor(term.index / across)]! * stretch), em };
      const picture = isStill(view) ? pictureOf(view, term, width, em) : undefined;
      const still = (this.#stills[term.index] = picture && suits(picture, room) ? picture : undefined);
      const size = still?.room ?? room;
      const kind = answer.hintedTerm === term.index ? 'move' : 'note';
      return html`<div
        .style=${`--width:${size.width}px;--height:${size.height}px;--em:${size.em}px`}
        @focusin=${() => state.attend(term)}
      >
        ${facts.isSum ? html`<p class=${kind}>${termName(view, term.index)} ${termBadge(view, term)}</p>` : nothing}
        ${board(view, term, room, still?.content)}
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
