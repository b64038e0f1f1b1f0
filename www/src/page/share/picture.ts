// The board with its values and its move, as a drawing that stands alone.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import { range } from '../../boards/board.ts';
import { regionPaths } from '../../boards/coins/drawing.ts';
import { FLIPPED, TAILS } from '../../boards/coins/window.ts';
import { columnsFor, layOut, levelsFor } from '../../boards/piles/layout.ts';
import { drawArrows, drawPile } from '../../boards/piles/stones.ts';
import type { View } from '../../elements/view.ts';
import { textsOf } from '../../i18n/games.ts';
import { powerText, valueText } from '../../panels/format.ts';
import { wordsFor } from '../../panels/verdict.ts';
import { stretchAround } from './snapshot.ts';
import { type Picture, standalone } from './standalone-svg.ts';

const EM = 16;
const MARGIN = 24;
const WIDEST = 1400;
const STACKS = 230;
const LONGEST_SIDE = 100;

interface Drawing {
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

const text = (x: number, y: number, size: number, kind: string, words: string | number) =>
  svg`<text class=${kind} x=${x} y=${y} font-size=${size}>${raised(String(words))}</text>`;

function piles({ t, state, facts, answer }: View): Drawing {
  const columns = columnsFor(facts, {
    width: Math.min(WIDEST, Math.max(640, facts.rows * facts.width * 70, facts.digits * 60)),
    height: 0,
    em: EM,
  });
  const [first, end] = stretchAround(answer.best?.slot ?? 0, columns.count, facts.rows);
  const { groups } = state.ask((board) => board.piles(first, end, state.marked));
  const layout = layOut(groups, columns, STACKS, levelsFor(groups), EM);
  const groupWidth = layout.width / groups.length;
  const height = STACKS + (answer.showsValues && facts.isSum ? 76 : 52);
  const under = groups.map(
    ({ part }, index) => svg`
    ${facts.width > 1 ? svg`<rect class="tray" x=${index * groupWidth + 4} width=${groupWidth - 8} height=${height} rx="12" />` : nothing}
    ${part && answer.showsValues ? text((index + 0.5) * groupWidth, STACKS + 64, 15, 'middle', `${t.sg} ${valueText(part.value)}`) : nothing}`,
  );
  const stacks = layout.piles.map(
    (pile) => svg`<g>${drawPile(layout, pile, t.discard)}</g>
    ${text(pile.x, STACKS + 16, 12, 'middle muted', pile.cell < 99 ? t.pile(pile.cell + 1) : `#${pile.cell + 1}`)}
    ${text(pile.x, STACKS + 38, EM, 'middle bold', pile.size)}`,
  );
  const shapes = [under, stacks, answer.best && drawArrows(layout, answer.best.cell)];
  const note =
    groups.length < facts.rows
      ? t.inView(first * facts.width + 1, end * facts.width, facts.rows * facts.width)
      : undefined;
  return { shapes, width: layout.width, height, note };
}

function grid({ t, state, facts, answer }: View): Drawing {
  const pivot = answer.best?.cell;
  const [pivotRow, pivotColumn] = [Math.floor((pivot ?? 0) / facts.width), (pivot ?? 0) % facts.width];
  const [top, bottom] = stretchAround(pivotRow, LONGEST_SIDE, facts.rows);
  const [left, right] = stretchAround(pivotColumn, LONGEST_SIDE, facts.width);
  const [rows, columns] = [bottom - top, right - left];
  const size = Math.min(60, Math.floor(1000 / Math.max(rows, columns)));
  const window = Uint32Array.of(top, bottom, left, right, 1);
  const coins = state.ask((board) => board.coins(window, state.marked));
  const bits = answer.showsValues && size >= 30 ? state.ask((board) => board.coinBits(window)) : undefined;
  const middle = (index: number) => (index + 0.5) * size;
  const faces = Array.from(coins, (coin, index) => {
    const [x, y, kind] = [
      middle(index % columns),
      middle(Math.floor(index / columns)),
      coin & TAILS ? 'tails' : 'heads',
    ];
    const letter = coin & TAILS ? t.tailsLetter : t.headsLetter;
    const words = bits
      ? [
          text(x, y - size * 0.12, size * 0.18, `middle on-${kind}`, letter),
          text(x, y + size * 0.17, size * 0.27, `middle on-${kind}`, powerText(bits[index]!)),
        ]
      : size >= 20
        ? text(x, y + size * 0.12, size * 0.34, `middle on-${kind}`, letter)
        : nothing;
    return svg`<circle class=${kind} cx=${x} cy=${y} r=${size * 0.41} />${words}`;
  });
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

/** Generous, since the viewer's fonts are unknown. */
const widthOf = (words: string, size: number) => words.replace(/[\u2e80-\uffff]/g, '..').length * size * 0.6;

export function picture(view: View): Picture {
  const { t, facts, answer } = view;
  const board: Drawing =
    facts.rows === 0
      ? { shapes: nothing, width: 0, height: 0 }
      : facts.shape === 'grid'
        ? grid(view)
        : piles(view);
  const { headline, move } = wordsFor(view);
  const title = [textsOf(facts.game)?.title[t.language] ?? facts.game, board.note]
    .filter(Boolean)
    .join(' · ');
  const verdict = [headline, answer.value && `${facts.isSum ? t.total : t.sg} ${valueText(answer.value)}`]
    .filter(Boolean)
    .join(' · ');
  const width = Math.ceil(
    Math.max(board.width, widthOf(title, 14), widthOf(verdict, 20), widthOf(move ?? '', EM)) + 2 * MARGIN,
  );
  const below = 50 + board.height;
  const height = Math.ceil(below + (move ? 84 : 58));
  const shapes: SVGTemplateResult = svg`<title>${[title, verdict, move].filter(Boolean).join('. ')}</title>
    <rect class="ground" width=${width} height=${height} />${text(width / 2, 32, 14, 'middle muted', title)}
    <g transform="translate(${(width - board.width) / 2} 50)">${board.shapes}</g>
    ${text(width / 2, below + 36, 20, 'middle bold', verdict)}${move && text(width / 2, below + 62, EM, 'middle bold winning', move)}`;
  return standalone(shapes, width, height);
}
