// A small picture of each game, with one move in it.

import type { Listed } from '../../i18n/game-groups.ts';
import {
  arrow,
  box,
  coin,
  coins,
  cross,
  disc,
  type Drawing,
  GROUND,
  label,
  path,
  pebble,
  pile,
  piles,
  pin,
  placed,
  type Point,
  QUEEN,
  SKULL,
  square,
  stack,
  strip,
  times,
} from './shapes.ts';

export type PictureName = Listed | 'lab' | 'rules';

/** Pebbles in rows of `across`, of which the last are `moved`. */
const pebbles = ([x, y]: Point, count: number, across: number, moved = 0) =>
  times(count, (index) =>
    pebble([x + (index % across) * 17, y + Math.floor(index / across) * 17], index >= count - moved),
  );

function chessboard(): Drawing {
  const cell = (index: number) => {
    const [across, down] = [index % 7, Math.floor(index / 7)];
    return box(
      (across + down) % 2 ? 'chequer' : 'chequer shaded',
      [20.5 + across * 17, 7.5 + down * 17],
      17,
      17,
    );
  };
  return [
    times(35, cell),
    arrow([102, 33], [46, 33], 0),
    arrow([114, 45], [114, 84], 0),
    arrow([105, 42], [63, 84], 0),
    placed(QUEEN, [114, 33], 1.05),
    disc('queen', [29, 84], 2.5),
  ];
}

function chocolate(): Drawing {
  const piece = (across: number, down: number): Drawing => {
    const [x, y] = [20 + across * 20, 10 + down * 20];
    if (across > 3 && down > 1) return box('bitten', [x + 2, y + 2], 16, 16, 2);
    const isPoisoned = across + down === 0;
    return [
      box('chocolate', [x, y], 20, 20),
      box(isPoisoned ? 'poison' : 'chocolate raised', [x + 2.5, y + 2.5], 15, 15, 2),
      isPoisoned ? placed(SKULL, [x + 10, y + 10], 0.75) : [],
    ];
  };
  return times(4, (down) => times(6, (across) => piece(across, down)));
}

function graph(): Drawing {
  const vertices: Point[] = [
    [22, 50],
    [58, 22],
    [62, 76],
    [102, 30],
    [104, 78],
    [140, 52],
  ];
  const edge = ([from, to]: Point) => {
    const [[x1, y1], [x2, y2]] = [vertices[from]!, vertices[to]!];
    const gap = 13 / Math.hypot(x2 - x1, y2 - y1);
    const along = (share: number): Point => [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
    return arrow(along(gap), along(1 - gap), 0, from === 2 && to === 3 ? 'stroke moved' : 'stroke');
  };
  const edges: Point[] = [
    [0, 1],
    [0, 2],
    [1, 2],
    [1, 3],
    [2, 3],
    [2, 4],
    [3, 5],
    [4, 5],
  ];
  return [
    edges.map(edge),
    vertices.map((at) => disc('vertex', at, 9.5)),
    [0, 2].map((index) => pebble(vertices[index]!)),
  ];
}

function hackenbush(): Drawing {
  const joints: Point[] = [
    [48, 86],
    [48, 62],
    [28, 46],
    [64, 42],
    [18, 26],
    [38, 24],
    [58, 18],
    [80, 26],
    [104, 86],
    [138, 86],
    [104, 58],
    [138, 58],
    [121, 36],
  ];
  return [
    path(
      'stroke branch',
      'M48 86V62L28 46 18 26M28 46 38 24M58 18 64 42 80 26M104 86V58L121 36 138 58V86M104 58h34',
    ),
    path('stroke branch moved', 'M48 62 64 42'),
    path('stroke ground', 'M10 86H150'),
    joints.map((at) => disc('vertex', at, 2.8)),
  ];
}

function rulerMarks(): Drawing {
  const heights = [5, 10, 5, 15, 5, 10];
  const marks = heights.map((height, index) => `M${20 + index * 24} 62v${height}`);
  return [box('wood', [8, 62], 144, 22, 3), path('stroke mark', marks.join(''))];
}

const DOWN = arrow([80, 41], [80, 59]);

const sheet = (lines: Drawing): Drawing => [box('square', [22, 14], 116, 72, 6), lines];

export const PICTURES: Record<PictureName, () => Drawing> = {
  nim: () => [pile(24, 3), pile(50, 5), pile(76, 7, 2)],
  'misere-nim': () => [
    pile(24, 5, 2),
    pile(50, 3),
    pile(76, 0),
    disc('poison', [29, 76], 9.5),
    placed(SKULL, [29, 76], 0.9),
  ],
  take: () => [
    pile(66, 7, 3),
    ['−1', '−3', '−4'].map((text, index) => [
      box(index === 1 ? 'chip moved' : 'chip', [29 + index * 36, 22], 30, 20, 10),
      label(text, [44 + index * 36, 32], index === 1 ? 'moved' : ''),
    ]),
  ],
  'fibonacci-nim': () => [
    box('tray', [11, 20], 58, 58, 10),
    box('tray', [76, 37], 41, 41, 10),
    box('chip moved', [124, 54], 24, 24, 10),
    pebbles([23, 32], 8, 3),
    pebbles([88, 49], 3, 2),
    pebble([136, 66], true),
    [label('8', [40, 88]), label('3', [96, 88]), label('1', [136, 88], 'moved')],
  ],
  moore: () => [pile(14, 3), pile(38, 6, 3), pile(62, 4), pile(86, 7, 2)],

  nimble: () => [
    strip(62),
    [2, 3, 5].map((index) => coin(square(index, 62), 8)),
    coin(square(3, 57), 8),
    disc('bitten', square(1, 62), 7),
    arrow([118, 46], [42, 46], 0.5),
  ],
  'sliding-coins': () => [
    strip(52),
    [1, 5, 6].map((index) => coin(square(index, 52), 8)),
    arrow([108, 52], [58, 52]),
  ],
  'staircase-nim': () => [
    path('square shaded', 'M14 92V80H47V68H80V56H113V44H146V92z'),
    [2, 1, 3, 3].map((size, step) =>
      placed(stack(0, size, step === 2 ? 2 : 0), [30.5 + step * 33, 80 - step * 12 - GROUND * 0.9], 0.9),
    ),
    arrow([82, 32], [63, 52], 0.35),
  ],

  kayles: () => [
    [18, 38, 58, 122, 142].map((x) => placed(pin(), [x, 68], 1.1)),
    placed(pin('moved'), [84, 58], 1.1, 24),
    disc('ball', [82, 78], 12),
    [disc('hole', [79, 73], 1.6), disc('hole', [85, 72], 1.6), disc('hole', [83, 79], 1.6)],
  ],
  'dawsons-chess': () => [
    times(7, (index) =>
      box(index > 1 && index < 6 ? 'square' : 'square shaded', [10 + index * 20, 38], 20, 24),
    ),
    box('chip moved', [70, 38], 60, 24),
    cross('', square(0, 50)),
    cross('moved', square(4, 50)),
    [disc('dot', square(1, 50), 2), disc('dot moved', square(3, 50), 2), disc('dot moved', square(5, 50), 2)],
  ],
  lasker: () => [piles(24, [6]), DOWN, piles(76, [4, 2], true)],
  'grundys-game': () => [piles(24, [7]), DOWN, piles(76, [5, 2], true, 20), label('≠', [105.5, 76], 'large')],
  octal: () => [
    label('0.77', [80, 22], 'large typed'),
    times(8, (index) =>
      placed(pin(index === 3 || index === 4 ? 'moved' : ''), [20.5 + index * 17, 75], 0.85),
    ),
    path('stroke', 'M14 80v4H61v-4M99 80v4h47v-4'),
  ],

  wythoff: chessboard,
  chomp: chocolate,

  'turning-turtles': () => [coins('HhTHtH', 24, 58), arrow([114, 42], [46, 42], 0.4)],
  'mock-turtles': () => [
    coins('hTHhHt', 24, 60),
    arrow([136, 45], [94, 45], 0.35),
    arrow([141, 44], [22, 44], 0.42),
  ],
  ruler: () => [box('glow', [55, 27], 74, 26, 13), coins('THhttH', 24, 40), rulerMarks()],
  'turning-corners': () => [box('bitten', [48.5, 18.5], 63, 63), coins('HhHThH/THHHHH/HHTHHT/HhHHtH', 21)],
  rugs: () => [box('glow', [37, 28], 86, 65, 10), coins('HHTHHH/ThhhtH/HhthhH/HhhhtT', 21)],
  tartan: () => [
    [18.5, 60.5].map((y) => box('glow', [12, y - 9], 136, 18)),
    [48.5, 69.5, 111.5].map((x) => box('glow', [x - 9, 4], 18, 92)),
    coins('HhtHhH/THHHHH/HhhTtH/HHHHHH', 21),
  ],

  graph,
  hackenbush,

  'simple-nim': () => [piles(24, [7]), DOWN, piles(76, [2, 4, 1], true)],
  'e-and-d': () => [
    piles(24, [2, 5]),
    box('gone', [11, 12], 42, 24, 6),
    cross('', [32, 24]),
    DOWN,
    piles(76, [2, 3], true),
  ],
  'coin-grid': () => [path('glow', 'M69 7.5h22v42h21v22H48v-22h21z'), coins('HThHH/HHhHH/HthtH/THHHH', 21)],
  'moving-pebbles': () => [
    pile(24, 2),
    pile(50, 7, 3),
    pile(76, 4),
    arrow([114, 39], [60, 24], 0.2),
    arrow([131, 61], [94, 76], -0.25),
  ],

  sum: () => [
    pebbles([15, 42], 4, 2),
    label('+', [50, 50], 'large'),
    [70, 88].map((x) => placed(pin(), [x, 70])),
    label('+', [108, 50], 'large'),
    placed(coins('HT/TH', 18, 0), [56, 50]),
  ],
  lab: () =>
    sheet([
      label('pile(n) →', [72, 36], 'typed'),
      path('stroke moved', 'M42 52v16'),
      placed(path('stroke', 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3'), [102, 50], 1.2),
    ]),
  rules: () => sheet([label('pile(n) →', [72, 36], 'typed'), pebbles([46, 64], 5, 5, 2)]),
};
