// One view of a game, alone: the view itself, and under it only what a paragraph needs.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Room } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import { board } from '../panels/board-card.ts';
import { boardFoot } from '../panels/board-foot.ts';
import { outOfReach } from '../panels/still.ts';
import { panelContent } from '../panels/tabs.ts';
import { searching } from '../panels/verdict-card.ts';
import { announcement } from '../panels/verdict.ts';
import { TABS } from '../state/attention.ts';
import { boardView, type View } from '../state/view.ts';
import { heightOf } from './board-sizes.ts';
import { Boards } from './boards.ts';
import { Fit, type Wanted } from './fit.ts';
import { Steps } from './steps.ts';

/** In em. */
const PANEL_WIDTH = 36;
const PICTURE_HEIGHT = 18;

interface Content {
  wanted?: Wanted;
  draw(room: Room): unknown;
  /** It comes after the drawing, since a board's help and tools depend on what was drawn. */
  foot?(): unknown;
}

/** The Why of a graph or a Hackenbush picture steps through a copy of its board, which must have been laid out. */
function layOutSketch(view: View, { width, em }: Room): void {
  const { term, facts } = view;
  if (facts.board !== 'graph' && facts.board !== 'hackenbush') return;
  const across = Math.min(width, PANEL_WIDTH * em);
  boardOf(term).render(boardView(view, term), {
    width: across,
    height: heightOf(view, term, across, em),
    em,
  });
}

/** These Whys speak of squares and gaps, so their board goes with them. */
function boardOfWhy(view: View, { width, em }: Room): unknown {
  const { term, facts } = view;
  if (facts.isSum || (facts.board !== 'chessboard' && facts.board !== 'strip')) return nothing;
  const across = Math.min(width, PANEL_WIDTH * em);
  const room = { width: across, height: Math.min(heightOf(view, term, across, em), PICTURE_HEIGHT * em), em };
  return html`<div class="solo-boards why-board" inert aria-hidden="true">
    <div .style=${`--width:${room.width}px;--height:${room.height}px;--em:${room.em}px`}>
      ${board(view, term, room)}
    </div>
  </div>`;
}

export class Frame {
  readonly boards = new Boards();
  readonly #fit = new Fit();
  #wanted?: Wanted;
  #steps?: Steps;

  #content(view: View): Content {
    const { state, facts } = view;
    const { figure } = state.presentation;
    const steps = (this.#steps = Steps.of(view));
    if (steps) {
      return {
        wanted: (width, em) => steps.figure.height(view, width, em),
        draw: (room) => steps.figure.render(view, room, steps.step),
        foot: () => steps.foot(),
      };
    }
    const search = facts.isSolved ? undefined : searching(view);
    if (figure === 'board') {
      return {
        wanted: (width, em) => this.boards.height(view, width, em),
        draw: (room) => this.boards.render(view, room),
        foot: () => (search ? html`${boardFoot(view)}${search}` : boardFoot(view)),
      };
    }
    const tab = TABS.find((name) => name === figure) ?? 'why';
    const draw = (room: Room) => {
      if (tab === 'why') layOutSketch(view, room);
      const picture = tab === 'why' && !search ? boardOfWhy(view, room) : nothing;
      return html`<div class="panel" part="panels">${picture}${search ?? panelContent(view, tab)}</div>`;
    };
    return { draw };
  }

  render(view: View): TemplateResult {
    const { t, state } = view;
    const { figure, controls } = state.presentation;
    const { given, filled } = this.#fit;
    const { wanted, draw, foot } = this.#content(view);
    this.#wanted = wanted;
    const steps = this.#steps;
    const height = given && wanted?.(given.width, given.em);
    const drawing = given && draw((wanted && filled) ?? { ...given, height: height ?? 0 });
    const under = given && foot?.();
    const isPlayed = figure === 'board' && controls !== 'none';
    // The class of the holder and the type of the figure are the fit's to set.
    return html`<div class="holder">
      <div class="plumb"></div>
      <div
        class="solo"
        tabindex=${steps?.canStep ? 0 : nothing}
        role=${steps?.canStep ? 'group' : nothing}
        aria-label=${steps?.canStep ? t.frame.stepKeys : nothing}
        @keydown=${(event: KeyboardEvent) => steps?.onKey(event)}
      >
        <div
          class=${classMap({ showing: true, written: !wanted, stepped: !!steps?.canStep })}
          .style=${height === undefined ? '' : `height:${height}px`}
          @click=${(event: MouseEvent) => steps?.onClick(event)}
        >
          ${outOfReach(view, drawing, !wanted)}
        </div>
        ${under ? html`<div class="foot">${under}</div>` : nothing}
        ${isPlayed ? html`<div class="spoken" role="status">${announcement(view)}</div>` : nothing}
      </div>
    </div>`;
  }

  /** Says whether the figure must be drawn again. */
  measure(holder: HTMLElement): boolean {
    return this.#fit.measure(holder, this.#wanted);
  }
}
