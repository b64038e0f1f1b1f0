// Each shape of board as plain SVG shapes, for a picture.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import { regionPaths } from '../../boards/coins/drawing.ts';
import { FLIPPED, TAILS } from '../../boards/coins/window.ts';
import { columnsFor, layOut, levelsFor } from '../../boards/piles/layout.ts';
import { drawArrows, drawPile } from '../../boards/piles/stones.ts';
import { atLeast, range } from '../../numbers.ts';
import { powerText, valueText } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { stretchAround } from './snapshot.ts';

export const EM = 16;
const WIDEST = 1400;
const STACKS = 230;
const LONGEST_SIDE = 100;
const LONGEST_ROW = 24n;

const shortened = (digits: string) => (digits.length > 5 ? `…${digits.slice(-4)}` : digits);

export interface Drawing {
  shapes: unknown;
  width: number;
  height: number;
  /** Says so if only part of the position is drawn. */
  note?: string;
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const raised = (words: string) =>
  words.replace(/\^(\d+)/g, (_, digits: string) =>
    digits.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!),
  );

export const text = (x: number, y: number, size: number, kind: string, words: string | number) =>
  svg`<text class=${kind} x=${x} y=${y} font-size=${size}>${raised(String(words))}</text>`;

function piles({ t, term, facts, answer }: View): Drawing {
  const columns = columnsFor(facts, {
    width: Math.min(WIDEST, Math.max(640, facts.rows * facts.width * 70, facts.digits * 60)),
    height: 0,
    em: EM,
  });
  const [first, end] = stretchAround(answer.best?.slot ?? 0, columns.count, facts.rows);
  const groups = term.piles(first, end);
  const layout = layOut(groups, columns, STACKS, levelsFor(groups), EM);
  const groupWidth = layout.width / groups.length;
  const height = STACKS + (answer.showsValues && facts.hasValues ? 76 : 52);
  const isArgument = facts.noun === 'part';
  const under = groups.map(
    ({ part, kind, leaves }, index) => svg`
    ${facts.width > 1 ? svg`<rect class="tray" x=${index * groupWidth + 4} width=${groupWidth - 8} height=${height} rx="12" />` : nothing}
 ${kind && text((index + 0.5) * groupWidth, 20, 14, 'middle muted', kind)}
 ${leaves && text((index + 0.5) * groupWidth, 40, 14, 'middle bold winning', `→ ${t.notation(leaves)}`)}
    ${part && answer.showsValues ? text((index + 0.5) * groupWidth, STACKS + 64, 15, 'middle', `${t.sg} ${part.basis === 'proved' ? '' : '≈'}${valueText(part.value)}`) : nothing}`,
  );
  const stacks = layout.piles.map(
    (pile) => svg`<g>${drawPile(layout, pile, t.discard)}</g>
    ${text(pile.x, STACKS + 16, 12, 'middle muted', isArgument ? (pile.name ?? '') : pile.cell < 99 ? t.pile(pile.cell + 1) : `#${pile.cell + 1}`)}
    ${text(pile.x, STACKS + 38, EM, 'middle bold', pile.size)}`,
  );
  const shapes = [under, stacks, answer.best && drawArrows(layout, answer.best.cell)];
  const note =
    groups.length < facts.rows
      ? t.inView(first * facts.width + 1, end * facts.width, facts.rows * facts.width)
      : undefined;
  return { shapes, width: layout.width, height, note };
}

function face(
  t: View['t'],
  x: number,
  y: number,
  size: number,
  isTails: boolean,
  value?: string,
): SVGTemplateResult {
  const [kind, letter] = isTails ? ['tails', t.tailsLetter] : ['heads', t.headsLetter];
  const write = (down: number, scale: number, words: string) =>
    text(x, y + size * down, size * scale, `middle on-${kind}`, words);
  const words = value
    ? [write(-0.12, 0.18, letter), write(0.17, 0.27, value)]
    : size >= 20
      ? write(0.12, 0.34, letter)
      : nothing;
  return svg`<circle class=${kind} cx=${x} cy=${y} r=${size * 0.41} />${words}`;
}

function row({ t, term, facts, answer }: View): Drawing {
  const placeIn = (slot: number) => BigInt(term.label(slot)!.args.place!);
  const [last, wanted] = [placeIn(facts.rows - 1), placeIn(answer.best?.slot ?? facts.rows - 1)];
  const first = atLeast(1n, wanted - LONGEST_ROW + 1n);
  const end = last < first + LONGEST_ROW ? last + 1n : first + LONGEST_ROW;
  const places = term.places(first, end);
  const size = 56;
  const shapes = places.map(({ slot, value, turned }, index) => {
    const shown = answer.showsValues && value ? shortened(valueText(value)) : undefined;
    return svg`${turned ? svg`<rect class="outline" x=${index * size + 1} width=${size - 2} height=${size} rx="8" stroke-width="2" />` : nothing}
      ${face(t, (index + 0.5) * size, size / 2, size, slot !== undefined, shown)}
      ${text((index + 0.5) * size, size + 16, 12, 'middle muted', shortened(String(first + BigInt(index))))}`;
  });
  const note = first > 1n || end <= last ? `${first}–${end - 1n} / ${last}` : undefined;
  return { shapes, width: places.length * size, height: size + 20, note };
}

function grid({ t, term, facts, answer }: View): Drawing {
  const pivot = answer.best?.cell;
  const [pivotRow, pivotColumn] = [Math.floor((pivot ?? 0) / facts.width), (pivot ?? 0) % facts.width];
  const [top, bottom] = stretchAround(pivotRow, LONGEST_SIDE, facts.rows);
  const [left, right] = stretchAround(pivotColumn, LONGEST_SIDE, facts.width);
  const [rows, columns] = [bottom - top, right - left];
  const size = Math.min(60, Math.floor(1000 / Math.max(rows, columns)));
  const window = { top, left, rows, columns };
  const coins = term.coins(window);
  const bits = answer.showsValues && size >= 30 ? term.coinBits(window) : undefined;
  const middle = (index: number) => (index + 0.5) * size;
  const faces = Array.from(coins, (coin, index) =>
    face(
      t,
      middle(index % columns),
      middle(Math.floor(index / columns)),
      size,
      !!(coin & TAILS),
      bits && powerText(bits[index]!),
    ),
  );
  const [fill, edges] = regionPaths({ size, rows, columns }, coins);
  const isNumbered = (number: number) => size >= 24 || number % 10 === 0;
  const shapes = svg`<g transform="translate(30 22)">
    <path class="region" d=${fill} />${faces}<path class="outline" d=${edges} stroke-width=${Math.min(3, size / 6)} />
    ${coins.some((coin) => coin & FLIPPED) ? svg`<circle class="pivot" cx=${middle(pivotColumn - left)} cy=${middle(pivotRow - top)} r=${size * 0.44} />` : nothing}
    ${range(columns).map((x) => (isNumbered(left + x + 1) ? text(middle(x), -8, 12, 'middle muted', left + x + 1) : nothing))}
    ${range(rows).map((y) => (isNumbered(top + y + 1) ? text(-17, middle(y) + 4, 12, 'middle muted', top + y + 1) : nothing))}
  </g>`;
  const note =
    coins.length < facts.rows * facts.width ? t.partOfGrid(t.gridSize(facts.rows, facts.width)) : undefined;
  return { shapes, width: columns * size + 60, height: rows * size + 26, note };
}

export function drawBoard(view: View): Drawing {
  const { rows, board } = view.facts;
  if (rows === 0) return { shapes: nothing, width: 0, height: 0 };
  return board === 'grid' ? grid(view) : board === 'row' ? row(view) : piles(view);
}
