// The pointer and the keyboard on a board of squares.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { clamp } from '../../numbers.ts';
import { arrowStep, hasModifier, sidewaysStep } from '../../panels/controls.ts';
import type { Draft } from '../../state/draft.ts';
import { isPlaying, type View } from '../../state/view.ts';
import { beginDrag, mayCancelScrolling, type Point, type Stroke } from '../drag.ts';
import { boxes, type Grid, isSame, type Square, squareAt } from './grid.ts';

/** What a board makes of its squares. */
export interface Gestures {
  label: string;
  /** Where the keyboard's cursor starts. */
  home: Square;
  describe(square: Square): string;
  /** The move that `choose` would play. */
  moveAt(square: Square, from?: Square): Draft | undefined;
  /** `from` is given if something was dragged from there. */
  choose(square: Square, from?: Square): void;
  /** Whether there is something to drag on a square. */
  canLift?(square: Square): boolean;
}

/** A pointer cannot be sure of a smaller square, so its move waits for Confirm. */
const SURE = { finger: 18, mouse: 6 };

export function playOn({ term, byTouch }: View, { size }: Grid, move: Draft): void {
  if (size < (byTouch ? SURE.finger : SURE.mouse)) term.draft(move);
  else term.play(move);
}

export class SquareInput {
  /** What is being dragged. */
  lifted?: { from: Square; at: Point };
  #cursor?: Square;

  render(view: View, grid: Grid, gestures: Gestures, content: unknown): TemplateResult {
    const { column, row } = this.#cursor ?? gestures.home;
    const cursor = { column: Math.min(column, grid.columns - 1), row: Math.min(row, grid.rows - 1) };
    const canLift = (at: Point) => {
      const square = squareAt(grid, at);
      return !!square && !!gestures.canLift?.(square);
    };
    const press = (at: Point) => this.#press(view, grid, gestures, at);
    const onHover = ({ offsetX: x, offsetY: y, pointerType, buttons }: PointerEvent) => {
      if (pointerType !== 'touch' && !buttons) preview(view, gestures, squareAt(grid, { x, y }));
    };
    const isIdle = isPlaying(view) && !view.canMove;
    return html`<div
      class="squares surface ${isIdle ? 'idle' : ''}"
      tabindex="0"
      role="application"
      aria-label=${gestures.label}
      @pointerdown=${(event: PointerEvent) => beginDrag(event, { press, grabs: canLift })}
      @pointermove=${onHover}
      @pointerleave=${() => view.term.hover(undefined)}
      @blur=${() => view.term.hover(undefined)}
      @touchmove=${mayCancelScrolling}
      @keydown=${(event: KeyboardEvent) => this.#onKey(view, grid, gestures, cursor, event)}
    >
      ${content}
      <svg aria-hidden="true">${svg`<path class="square-cursor" d=${boxes(grid, [cursor], 0.04)} />`}</svg>
      <span class="spoken" aria-live="polite">${this.#cursor ? gestures.describe(cursor) : nothing}</span>
    </div>`;
  }

  #press(view: View, grid: Grid, gestures: Gestures, origin: Point): Stroke | undefined {
    const from = squareAt(grid, origin);
    if (!from) return undefined;
    const lifts = gestures.canLift?.(from);
    let over: Square | undefined = from;
    this.#cursor = undefined;
    return {
      move: (at) => {
        over = squareAt(grid, at);
        if (lifts) this.lifted = { from, at };
        preview(view, gestures, over, lifts ? from : undefined);
        view.state.notify();
      },
      release: () => over && gestures.choose(over, lifts && !isSame(from, over) ? from : undefined),
      end: () => {
        this.lifted = undefined;
        view.term.hover(undefined);
        view.state.notify();
      },
    };
  }

  #onKey(view: View, grid: Grid, gestures: Gestures, cursor: Square, event: KeyboardEvent): void {
    const [across, up] = [sidewaysStep(event), arrowStep(event)];
    const isConfirming = event.key === 'Enter' && view.term.drafted;
    if (hasModifier(event) || event.target !== event.currentTarget) return;
    if (across || up) {
      this.#cursor = {
        column: clamp(cursor.column + across, 0, grid.columns - 1),
        row: clamp(cursor.row + (grid.isUpwards ? up : -up), 0, grid.rows - 1),
      };
      preview(view, gestures, this.#cursor);
    } else if ([' ', 'Enter'].includes(event.key) && !isConfirming) {
      gestures.choose((this.#cursor = cursor));
    } else {
      return;
    }
    event.preventDefault();
    view.state.notify();
  }
}

function preview({ term, canMove }: View, gestures: Gestures, square?: Square, from?: Square): void {
  if (canMove) term.hover(square && gestures.moveAt(square, from));
}
