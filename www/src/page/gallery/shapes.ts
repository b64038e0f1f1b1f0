// What the gallery's pictures are made of. A picture is 160 wide and 100 high, and a sample move in it is `moved`.

import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

export type Drawing = SVGTemplateResult | Drawing[];
export type Point = [x: number, y: number];

export const GROUND = 84;
const PITCH = 17;
const STONE_HEIGHT = 9.5;

export const times = (count: number, draw: (index: number) => Drawing): Drawing =>
  Array.from({ length: count }, (_, index) => draw(index));

export const path = (kind: string, outline: string): Drawing => svg`<path class=${kind} d=${outline} />`;

export const disc = (kind: string, [x, y]: Point, radius: number): Drawing =>
  svg`<circle class=${kind} cx=${x} cy=${y} r=${radius} />`;

export const box = (kind: string, [x, y]: Point, width: number, height: number, corner = 0): Drawing =>
  svg`<rect class=${kind} x=${x} y=${y} width=${width} height=${height} rx=${corner} />`;

export const label = (text: string, [x, y]: Point, kind = ''): Drawing =>
  svg`<text class=${kind} x=${x} y=${y}>${text}</text>`;

export const placed = (drawing: Drawing, [x, y]: Point, scale = 1, degrees = 0): Drawing =>
  svg`<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${drawing}</g>`;

/** A positive `bend` bows a leftward arrow upwards. */
export function arrow([x1, y1]: Point, [x2, y2]: Point, bend = 0, kind = 'stroke moved'): Drawing {
  const [x, y] = [(x1 + x2) / 2 - (y2 - y1) * bend, (y1 + y2) / 2 + (x2 - x1) * bend];
  const degrees = (Math.atan2(y2 - y, x2 - x) * 180) / Math.PI;
  return [
    path(kind, `M${x1} ${y1}Q${x} ${y} ${x2} ${y2}`),
    placed(path(kind, 'M-4-3.5 0 0-4 3.5'), [x2, y2], 1, degrees),
  ];
}

export const cross = (kind: string, at: Point): Drawing =>
  placed(path(`stroke ${kind}`, 'M-5-5 5 5M5-5-5 5'), at);

/** The top `moved` stones are those of the move. */
export function stack(x: number, size: number, moved = 0): Drawing {
  const stone = (level: number) => {
    const [across, down] = [x + [0, 0.9, -0.8][level % 3]!, GROUND - 5 - level * STONE_HEIGHT];
    const look = level < size - moved ? 'stone' : 'stone moved';
    return [
      svg`<ellipse class=${look} cx=${across} cy=${down} rx=${12.5 - (level % 2)} ry="5.2" />`,
      svg`<ellipse class="shine" cx=${across - 2.5} cy=${down - 2} rx="5" ry="1.2" />`,
    ];
  };
  return [svg`<ellipse class="shadow" cx=${x} cy=${GROUND} rx="15" ry="2.4" />`, times(size, stone)];
}

export const pebble = ([x, y]: Point, isMoved = false): Drawing => [
  disc(isMoved ? 'stone moved' : 'stone', [x, y], 7),
  disc('shine', [x - 2, y - 2.4], 2.2),
];

/** A pile in its tray, as on the board. The last `moved` stones are those of the move. */
export const pile = (y: number, size: number, moved = 0): Drawing => [
  box('tray', [16, y - 11], 128, 22, 6),
  times(size, (index) => pebble([29 + index * PITCH, y], index >= size - moved)),
];

/** Piles side by side, each in a tray that just holds it. */
export function piles(y: number, sizes: number[], areMoved = false, gap = 6): Drawing {
  const widths = sizes.map((size) => size * PITCH + 6);
  const before = (count: number) => widths.slice(0, count).reduce((sum, width) => sum + width + gap, 0);
  return sizes.map((size, at) => {
    const x = 80 - (before(sizes.length) - gap) / 2 + before(at);
    return [
      box('tray', [x, y - 11], widths[at]!, 22, 6),
      times(size, (index) => pebble([x + 3 + (index + 0.5) * PITCH, y], areMoved)),
    ];
  });
}

export const coin = (at: Point, radius: number, face = 'tails'): Drawing => [
  disc(`coin ${face}`, at, radius),
  face === 'tails' ? disc('rim', at, radius * 0.62) : [],
];

/** Rows of H and T, with `/` between them, centred. A small letter is a coin that the move turns. */
export function coins(text: string, pitch: number, middle = 50): Drawing {
  const rows = text.split('/');
  return rows.map((row, down) =>
    row.split('').map((letter, across) => {
      const x = 80 + (across - (row.length - 1) / 2) * pitch;
      const y = middle + (down - (rows.length - 1) / 2) * pitch;
      return [
        coin([x, y], pitch * 0.39, /t/i.test(letter) ? 'tails' : 'heads'),
        /[ht]/.test(letter) ? disc('stroke moved', [x, y], pitch * 0.42) : [],
      ];
    }),
  );
}

/** The middle of a strip's square. */
export const square = (index: number, y = 58): Point => [20 + index * 20, y];

export const strip = (y = 58): Drawing =>
  times(7, (index) => box(index % 2 ? 'square' : 'square shaded', [10 + index * 20, y - 12], 20, 24));

/** It stands on the origin. */
export const pin = (kind = ''): Drawing => [
  path(
    `pin ${kind}`,
    'M-4 0C-10-14-7-20-3.5-27-2-31-4.5-33-4.5-37a4.5 5 0 019 0c0 4-2.5 6-1 10C7-20 10-14 4 0z',
  ),
  path('band', 'M-3-30h6M-3.8-26h7.6'),
];

export const SKULL: Drawing = path(
  'skull',
  'M0-7a7 6.5 0 00-4 11.8V7.5h8V4.8A7 6.5 0 000-7M-2.8-2.2a1.9 1.9 0 110 3.8 1.9 1.9 0 010-3.8M2.8-2.2a1.9 1.9 0 110 3.8 1.9 1.9 0 010-3.8',
);

export const QUEEN: Drawing = [
  path('queen', 'M-5 4-7.5-4-3-.5 0-6.5 3-.5 7.5-4 5 4zM-5.5 5.5h11v2h-11z'),
  [-7.5, 0, 7.5].map((x) => disc('queen', [x, x ? -4.5 : -7], 1.4)),
];

export const thumbnail = (drawing: Drawing): TemplateResult =>
  html`<svg class="thumbnail" viewBox="0 0 160 100" aria-hidden="true">${drawing}</svg>`;
