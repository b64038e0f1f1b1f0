// Draws a chessboard: its squares and what they are worth, the pieces, and the move on show.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Square as Worth } from '../../engine/types.ts';
import { slotName, valueHtml, valueText } from '../../panels/format.ts';
import { isPlaying, type View } from '../../state/view.ts';
import type { Point } from '../drag.ts';
import { markClass, markPart } from '../mark.ts';
import {
  boxes,
  centreOf,
  coordinates,
  cornerOf,
  type Grid,
  holds,
  isSame,
  placing,
  type Square,
  squaresOf,
} from '../squares/grid.ts';
import type { Piece } from './pieces.ts';

export interface Scene {
  grid: Grid;
  pieces: Piece[];
  /** Row by row. Empty while the values are hidden. */
  worths: Worth[];
  selected?: Piece;
  /** Where the selected piece may go. */
  targets?: Square[];
  lifted?: { piece: Piece; at: Point };
}

const PHI = (1 + Math.sqrt(5)) / 2;
/** Smaller squares have no room for a value. */
const LEGIBLE = 19;
/** A piece outgrows a smaller square, so that it can be found. */
const SMALLEST_PIECE = 22;

const PEARLS = [
  [-35, -22],
  [-18, -33],
  [0, -37],
  [18, -33],
  [35, -22],
];
const FOOT = 'M-24 20h48l-2 8q7 3 7 11h-58q0-8 7-11z';
const QUEEN = svg`<path d="M-24 20L-35-22-18 1-18-33-6-3 0-37 6-3 18-33 18 1 35-22 24 20z" />
  <path d=${FOOT} /><path d="M-22 28h44" />${PEARLS.map(([x, y]) => svg`<circle cx=${x!} cy=${y!} r="5.5" />`)}`;
/** Typed rules may move in any way, so their piece is a plain one. */
const PAWN = svg`<path d="M-22 22Q-8 10-8-8h16Q8 10 22 22z" /><path d=${FOOT} />
  <circle cy="-24" r="15" /><rect x="-18" y="-12" width="36" height="8" rx="4" />`;

export const LOST_MARK = svg`<rect class="lost-square" x="-50" y="-50" width="100" height="100" rx="12" />
  <path class="lost-mark" d="M0-30L30 0 0 30-30 0z" />`;
export const GOLDEN_MARK = svg`<path class="golden-line" d="M-45 45L10-45M-45 45L45-10" stroke-width="8" />`;

export const hasGoldenLines = ({ term }: View): boolean => term.summary.game === 'wythoff';

function goldenLines(grid: Grid): unknown {
  const { x, y } = centreOf(grid, { column: 0, row: 0 });
  const line = (slope: number) => {
    const run = Math.min(grid.columns - 0.5, (grid.rows - 0.5) / slope) * grid.size;
    return `M${x} ${y}l${run} ${-run * slope}`;
  };
  return svg`<path class="golden-line" d=${line(PHI) + line(1 / PHI)} stroke-width="2" />`;
}

/** In a game the values keep to a corner, and leave the middle to the dots. */
function worthsOn(view: View, { grid, worths }: Scene): unknown {
  const { size } = grid;
  const isInCorner = isPlaying(view);
  const hasRoom = size >= LEGIBLE * (isInCorner ? 1.35 : 1);
  const squares = squaresOf(grid);
  const lost = view.answer.showsReason ? squares.filter((_, index) => worths[index]?.isLost) : [];
  const value = ({ value: text, isLost }: Worth, index: number) => {
    if (text === undefined || text.length > 3) return nothing;
    const { x, y } = cornerOf(grid, squares[index]!);
    const [across, down, type] = isInCorner ? [0.77, 0.2, 0.29] : [0.5, 0.5, 0.42];
    return svg`<text class="square-value ${isLost && lost.length > 0 ? 'of-lost' : ''}" x=${x + size * across}
      y=${y + size * down} dy=".35em" font-size=${size * type}>${text}</text>`;
  };
  const diamond = (square: Square) => {
    const [{ x, y }, reach] = [centreOf(grid, square), size * 0.3];
    return `M${x} ${y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`;
  };
  return svg`${lost.length > 0 && hasGoldenLines(view) ? goldenLines(grid) : nothing}
    ${
      lost.length > 0
        ? svg`<path class="lost-square" d=${boxes(grid, lost)} />
          <path class="lost-mark" d=${lost.map(diamond).join('')} />`
        : nothing
    }
    ${hasRoom ? worths.map(value) : nothing}`;
}

function arrow(grid: Grid, from: Square, to: Square): unknown {
  const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
  const [dx, dy, unit] = [end.x - start.x, end.y - start.y, Math.max(grid.size, 16)];
  const [tip, shaft, head] = [Math.hypot(dx, dy) - grid.size * 0.2, unit * 0.08, unit * 0.24];
  const neck = tip - unit * 0.4;
  const outline = `M0 ${-shaft}H${neck}V${-head}L${tip} 0 ${neck} ${head}V${shaft}H0z`;
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  return svg`<path class="move-arrow" d=${outline} transform="translate(${start.x} ${start.y}) rotate(${turn})" />`;
}

/** A move that ends on no square of the board marks only its piece. */
function markedMove({ term }: View, { grid, pieces }: Scene): unknown {
  const piece = pieces.find(({ isMarked }) => isMarked);
  if (!piece) return nothing;
  const to = piece.to && holds(grid, piece.to) ? piece.to : undefined;
  return svg`<g class=${markClass(term)} part=${markPart(term)}>
    <path class="move-end" d=${boxes(grid, [to ?? piece.at], 0.04)} />${to && arrow(grid, piece.at, to)}
  </g>`;
}

function figure(view: View, { grid, pieces, selected, lifted }: Scene, piece: Piece): unknown {
  const { term, facts, answer } = view;
  const isLifted = lifted?.piece === piece;
  const isHinted = !answer.best && facts.hasParts && answer.hintedSlot === piece.slot;
  const classes = {
    'piece-square': true,
    chosen: piece === selected && (pieces.length > 1 || view.canMove),
    pointed: term.isLit(piece.slot, piece.part?.key),
    hinted: isHinted,
  };
  const place = placing(
    { size: Math.max(grid.size * 1.06, SMALLEST_PIECE) },
    isLifted ? lifted.at : centreOf(grid, piece.at),
  );
  const sharing = pieces.filter(({ at }) => isSame(at, piece.at)).length;
  return svg`<path class=${classMap(classes)} d=${boxes(grid, [piece.at], 0.03)} />
    <g class="chess-piece ${isLifted ? 'lifted' : ''}" transform=${place}>
      ${facts.hasParts ? PAWN : QUEEN}
      ${sharing > 1 ? svg`<text y="34" font-size="40">${sharing}</text>` : nothing}
    </g>`;
}

function badge(view: View, { grid, worths }: Scene, { slot, cell, at, part }: Piece): unknown {
  const { t, term, facts, answer } = view;
  const value = part?.value ?? worths[at.row * grid.columns + at.column]?.value;
  if (!answer.showsValues || value === undefined) return nothing;
  const { x, y } = cornerOf(grid, at);
  const place = `left:${x + grid.size * 0.82}px;top:${y + grid.size * 0.18}px`;
  const text = html`${part && part.basis !== 'proved' ? '≈' : ''}${valueHtml(value)}`;
  if (!facts.hasValues) return html`<span class="piece-value" part="value" .style=${place}>${text}</span>`;
  return html`<button
    type="button"
    class="piece-value"
    part="value"
    tabindex="-1"
    .style=${place}
    aria-label=${t.valueOf(slotName(view, slot), valueText(value))}
    @pointerdown=${(event: Event) => event.stopPropagation()}
    @pointermove=${(event: Event) => event.stopPropagation()}
    @click=${() => view.inspect(term, cell)}
    @pointerenter=${() => term.point(part && { key: part.key, slot })}
    @pointerleave=${() => term.point(undefined)}
  >
    ${text}
  </button>`;
}

export function drawChessboard(view: View, scene: Scene): TemplateResult {
  const { grid, pieces, targets = [] } = scene;
  const { size, left, top } = grid;
  const dark = squaresOf(grid).filter(({ column, row }) => (column + row) % 2 === 0);
  const dot = (square: Square) => {
    const { x, y } = centreOf(grid, square);
    return svg`<circle class="legal-dot" cx=${x} cy=${y} r=${size * 0.15} />`;
  };
  return html`<svg class="square-drawing" aria-hidden="true">
      <rect
        class="light-squares"
        x=${left}
        y=${top}
        width=${grid.columns * size}
        height=${grid.rows * size}
      />
      <path class="dark-squares" d=${boxes(grid, dark)} />
      ${coordinates(grid, 0)}${worthsOn(view, scene)}${targets.map(dot)}${markedMove(view, scene)}
      ${pieces.map((piece) => figure(view, scene, piece))}
    </svg>
    ${pieces.map((piece) => badge(view, scene, piece))}`;
}
