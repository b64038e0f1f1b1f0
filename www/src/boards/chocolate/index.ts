// A bar of chocolate, whose top left square is poisoned.

import { html, nothing, svg, type TemplateResult } from 'lit';
import type { ListedMove } from '../../engine/types.ts';
import { playControls } from '../../panels/play-controls.ts';
import type { Draft } from '../../state/draft.ts';
import { isPlaying, type View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { moveChooser } from '../numbers/chooser.ts';
import { slotSheet } from '../sheet.ts';
import { type Extent, type Grid, gridIn, isSame, type Square, stillRoom } from '../squares/grid.ts';
import { type Gestures, playOn, SquareInput } from '../squares/input.ts';
import { legendLine } from '../squares/legend.ts';
import { Kept, SteadyExtent } from '../squares/memory.ts';
import { sideSteppers } from '../squares/stepper.ts';
import {
  type Bar,
  type Bite,
  drawBar,
  has,
  hasSquares,
  MARKS,
  MOST_SQUARES,
  type Outcome,
  type Scene,
} from './drawing.ts';

const OUTCOMES: Outcome[] = ['wins', 'loses', 'unknown'];

function barOf({ term, facts }: View): Pick<Scene, 'bar' | 'after'> {
  const rows = term.piles(0, facts.rows).map(({ piles }) => piles[0]!);
  return {
    bar: rows.map(({ size }) => Number(size)),
    after: rows.map(({ size, becomes }) => Number(becomes?.[0] ?? size)),
  };
}

const extentOf = (bar: Bar): Extent => ({ columns: bar[0]!, rows: bar.length });

/** A game that was opened halfway still shows the outline of the bar that it began with. */
function startingExtent({ state, facts }: View, bar: Bar): Extent {
  if (facts.isSum || facts.played === 0) return extentOf(bar);
  return { columns: parseInt(state.ask((board) => board.text('start'))), rows: bar.length };
}

function biteOf({ text, wins }: ListedMove): Bite {
  const [, row, column] = /r(\d+)c(\d+)$/.exec(text)!;
  const outcome = wins === undefined ? 'unknown' : wins ? 'wins' : 'loses';
  return { row: Number(row) - 1, column: Number(column) - 1, outcome };
}

export class ChocolateBoard implements Board {
  readonly #input = new SquareInput();
  readonly #extent = new SteadyExtent();
  readonly #bites = new Kept<Bite[]>();
  readonly explainsMisere = true;
  #hasSquares = true;
  #shown?: { version: number; played: number; bar: Bar; before?: Bar };

  render(view: View, room: Room): TemplateResult {
    const { state, facts } = view;
    const { bar, after } = barOf(view);
    if (this.#shown?.version !== state.version) {
      const before = this.#shown?.played === facts.played - 1 ? this.#shown.bar : undefined;
      this.#shown = { version: state.version, played: facts.played, bar, before };
    }
    const steady = gridIn(room, this.#extent.of(view, startingExtent(view, bar)));
    const grid = hasSquares(steady) ? steady : gridIn(room, extentOf(bar.filter(Boolean)));
    this.#hasSquares = hasSquares(grid);
    const scene = { grid, bar, after, bites: this.#marked(view), before: this.#shown.before };
    return this.#input.render(view, grid, this.#gestures(view, grid, scene), drawBar(view, scene));
  }

  #judged(view: View): Bite[] {
    const ask = () => view.term.options(0, { most: MOST_SQUARES, judges: true }).moves.map(biteOf);
    return view.answer.showsReason ? this.#bites.get(view, [], ask) : [];
  }

  /** The marks would show the winning move, so where there is one they wait for it. */
  #marked(view: View): Bite[] {
    return view.answer.showsMove || view.answer.winner === 'second' ? this.#judged(view) : [];
  }

  #gestures(view: View, grid: Grid, { bar, bites }: Scene): Gestures {
    const { t, state, term, facts } = view;
    const moveAt = ({ row, column }: Square): Draft => ({
      kind: 'text',
      text: `${facts.prefix}r${row + 1}c${column + 1}`,
    });
    return {
      label: t.squares.bar(bar.filter(Boolean)),
      home: { column: 0, row: 0 },
      moveAt,
      choose: (square) => {
        if (view.canMove) playOn(view, grid, moveAt(square));
        if (state.settings.mode !== 'edit') return;
        term.edit({ toggle: square });
        this.#extent.keep(view);
      },
      describe: (square) => {
        const outcome = bites.find((bite) => isSame(bite, square))?.outcome;
        const words = [
          t.squares.squareAt(square.row + 1, square.column + 1),
          square.row + square.column === 0 && t.squares.poisoned,
          !has(bar, square) && t.squares.eaten,
          outcome && t.squares.outcomes[outcome],
        ];
        return words.filter(Boolean).join(', ');
      },
    };
  }

  toolbar(view: View): TemplateResult {
    if (isPlaying(view)) return html`${this.#hasSquares ? nothing : moveChooser(view)}${playControls(view)}`;
    return html`${sideSteppers(view, extentOf(barOf(view).bar.filter(Boolean)))}`;
  }

  help({ t, state, click }: View): string {
    return state.settings.mode === 'edit' ? t.squares.editBar(click) : t.squares.bite(click);
  }

  drawn(): void {}

  why(view: View): unknown {
    const bites = this.#hasSquares ? this.#judged(view) : [];
    return OUTCOMES.map((outcome) => {
      const count = bites.filter((bite) => bite.outcome === outcome).length;
      const shape = svg`<rect class="cocoa-top" x="-50" y="-50" width="100" height="100" rx="12" />
        <g transform="scale(1.6)">${MARKS[outcome]}</g>`;
      return count > 0 ? legendLine(shape, view.t.squares.bites[outcome](count)) : nothing;
    });
  }

  still(view: View, em: number): Still {
    const rows = barOf(view);
    const room = stillRoom(extentOf(rows.bar), em);
    const grid = gridIn(room, extentOf(rows.bar));
    return { room, content: drawBar(view, { grid, ...rows, bites: this.#marked(view) }) };
  }

  sheet(view: View): Sheet {
    return slotSheet(view, 0, ({ first, end }) => [
      { head: view.t.squares.squares, cells: barOf(view).bar.slice(first, end).map(String) },
    ]);
  }
}
