// The marks that the figures share: a position on a plate, its label on a tag, stones and arrows.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { Point } from '../../boards/drag.ts';
import { drawStone, type Fate } from '../../boards/piles/stones.ts';
import type { Judged } from '../../engine/types.ts';
import type { Messages } from '../../i18n/index.ts';
import { withShortRules } from '../../state/rule-names.ts';
import { cutTo, shortValue, widthOf, words } from './type.ts';

/** What is written on a position, and which colour it has. */
export interface Label {
  text: string;
  kind: 'lost' | 'won' | 'open';
}

export const UNKNOWN: Label = { text: '?', kind: 'open' };
export const LOST: Label = { text: 'P', kind: 'lost' };
export const WON: Label = { text: 'N', kind: 'won' };
export const DRAWN: Label = { text: 'D', kind: 'open' };

export const valueLabel = (value: string | undefined): Label =>
  value === undefined ? UNKNOWN : { text: shortValue(value), kind: value === '0' ? 'lost' : 'won' };

export const outcomeLabel = ({ outcome }: Pick<Judged, 'outcome'>): Label =>
  outcome ? { first: WON, second: LOST, draw: DRAWN }[outcome] : UNKNOWN;

/** It glides when its place changes. Safari animates only the style, and some viewers of an export read only the attribute. */
export function at({ x, y }: Point, content: unknown, kind = ''): SVGTemplateResult {
  const [across, down] = [x.toFixed(1), y.toFixed(1)];
  return svg`<g class="placed ${kind}" transform="translate(${across} ${down})"
    .style=${`transform:translate(${across}px,${down}px)`}>${content}</g>`;
}

/** It fades in when it comes. */
export const when = (isShown: unknown, content: () => unknown): unknown =>
  isShown ? svg`<g class="arrives">${content()}</g>` : nothing;

export const faded = (opacity: number, content: unknown): SVGTemplateResult =>
  svg`<g class="fades" opacity=${opacity}>${content}</g>`;

/** A rounded box around the origin. */
export const box = (width: number, height: number, kind: string, radius = 8): SVGTemplateResult =>
  svg`<rect class=${kind} x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${radius} />`;

export const stone = (size: number, fate: Fate = ''): SVGTemplateResult =>
  drawStone({ x: 0, y: 0, cell: 0, level: 0, size, fate });

export const tagWidth = ({ text }: Label, size = 24): number =>
  Math.max(size, widthOf(text, size * 0.62) + size * 0.3);

export const tag = (label: Label, size = 24): SVGTemplateResult =>
  svg`<g class="seal ${label.kind}">${box(tagWidth(label, size), size, '', size / 2)}${words(label.text, 0, 0, size * 0.62)}</g>`;

/** A position as it is drawn on a plate, and the size of that plate. */
export interface Face {
  width: number;
  height: number;
  content: unknown;
}

export const MOST_LETTERS = 22;
const COIN = 10;

function coins(rows: string[]): Face {
  const columns = rows[0]!.length;
  const coin = (side: string, row: number, column: number) =>
    svg`<circle class=${side === 'T' ? 'tails-dot' : 'heads-dot'} r=${side === 'T' ? 4.2 : 1.6}
      cx=${(column - (columns - 1) / 2) * COIN} cy=${(row - (rows.length - 1) / 2) * COIN} />`;
  return {
    width: Math.max(36, columns * COIN + 16),
    height: Math.max(34, rows.length * COIN + 14),
    content: rows.map((line, row) => [...line].map((side, column) => coin(side, row, column))),
  };
}

export const isSmallGrid = (text: string): boolean => /^[HT]{1,9}(\/[HT]{1,9}){0,8}$/.test(text);

/** A position that is only tokens is called by their vertices. */
const nameOf = (t: Messages, text: string) =>
  /^@\S+( @\S+)*$/.test(text) ? text.replace(/(^| )@/g, '$1') : t.notation(withShortRules(text));

/** A long sum of parts takes a second line, since its start alone would not tell it from the others. */
function linesOf(name: string): string[] {
  const plus = name.length > MOST_LETTERS ? name.lastIndexOf(' + ', MOST_LETTERS) : -1;
  const lines = plus > 0 ? [name.slice(0, plus), name.slice(plus + 1)] : [name];
  return lines.map((line) => cutTo(line, MOST_LETTERS));
}

export function faceOf(t: Messages, text: string, size = 17): Face {
  if (isSmallGrid(text)) return coins(text.split('/'));
  const lines = linesOf(nameOf(t, text));
  // Two piles of 3 must not look like one of 33.
  const spacing = size * 0.3;
  const leading = size * 1.2;
  const widths = lines.map((line) => widthOf(line, size) + size + spacing * (line.split(' ').length - 1));
  const write = (line: string, index: number) =>
    words(line, 0, (index - (lines.length - 1) / 2) * leading, size, 'position');
  return {
    width: Math.max(size * 2.1, ...widths),
    height: size * 2 + (lines.length - 1) * leading,
    content: svg`<g word-spacing=${spacing}>${lines.map(write)}</g>`,
  };
}

/** A position in a sentence, where several numbers need brackets. */
export function inProse(t: Messages, text: string): string {
  const cut = cutTo(nameOf(t, text), 30);
  return /^\d+( \d+)+$/.test(text) ? `(${cut.replaceAll(' ', ',\u00a0')})` : cut;
}

/** The size that holds any of them. */
export const largest = (faces: Face[]): Omit<Face, 'content'> => ({
  width: Math.max(0, ...faces.map(({ width }) => width)),
  height: Math.max(0, ...faces.map(({ height }) => height)),
});

export const plate = (face: Face, kind = '', label?: Label): SVGTemplateResult =>
  svg`${box(face.width, face.height, `plate ${kind} ${label?.kind ?? ''}`)}${face.content}
    ${when(label, () => at({ x: face.width / 2 + 1, y: -2 - face.height / 2 }, tag(label!, 22)))}`;

export type Curve = [Point, Point, Point, Point];

const spelt = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A curve with a head. `lead` is a path that ends where the curve starts. */
export function arrow([from, first, second, to]: Curve, kind = '', lead = ''): SVGTemplateResult {
  const angle = Math.atan2(to.y - second.y, to.x - second.x);
  const barb = (turn: number) =>
    spelt({ x: to.x - 7 * Math.cos(angle + turn), y: to.y - 7 * Math.sin(angle + turn) });
  const curve = `${lead ? `${lead}L` : 'M'}${spelt(from)}C${[first, second, to].map(spelt).join(' ')}`;
  return svg`<path class="wire ${kind}" d="${curve}M${barb(0.5)}L${spelt(to)}L${barb(-0.5)}" />`;
}

/** From one point to another, swinging out to the right of its way by about `bend`. */
export function bowed(from: Point, to: Point, bend: number, shoulder = 0.2): Curve {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const out = bend / 0.75 / Math.hypot(across, down);
  const along = (share: number) => ({
    x: from.x + across * share - down * out,
    y: from.y + down * share + across * out,
  });
  return [from, along(shoulder), along(1 - shoulder), to];
}

export function pointOn([a, b, c, d]: Curve, share: number): Point {
  const rest = 1 - share;
  const mix = (axis: 'x' | 'y') =>
    rest ** 3 * a[axis] + 3 * rest * share * (rest * b[axis] + share * c[axis]) + share ** 3 * d[axis];
  return { x: mix('x'), y: mix('y') };
}

/** A box by its middle. */
export interface Spot extends Point {
  width: number;
  height: number;
}

export const covers = (spot: Spot, { x, y }: Point, margin: number): boolean =>
  Math.abs(x - spot.x) < spot.width / 2 + margin && Math.abs(y - spot.y) < spot.height / 2 + margin;

/** The stretch of a curve between the boxes that it starts and ends in. */
export function between(curve: Curve, from: Spot, to: Spot): Curve {
  let [start, end] = [0, 1];
  while (start < 0.45 && covers(from, pointOn(curve, start), 0)) start += 0.005;
  while (end > 0.55 && covers(to, pointOn(curve, end), 2)) end -= 0.005;
  const third = (share: number) => pointOn(curve, start + ((end - start) * share) / 3);
  const [a, b, c, d] = [third(0), third(1), third(2), third(3)];
  // The one cubic through four evenly spaced points of another is that other.
  const control = (p: Point, q: Point, r: Point, s: Point) => ({
    x: (-5 * p.x + 18 * q.x - 9 * r.x + 2 * s.x) / 6,
    y: (-5 * p.y + 18 * q.y - 9 * r.y + 2 * s.y) / 6,
  });
  return [a, control(a, b, c, d), control(d, c, b, a), d];
}
