// The article's games by their rules alone, to check what it claims. A position is a list of parts, such as `nim 3`.

export const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

const cuts = (pile) => range(1, pile - 1).map((left) => [left, pile - left]);
const piles = (game, sizes) => sizes.filter(Boolean).map((size) => `${game} ${size}`);
const pebbles = (sizes) => [['moving-pebbles', ...sizes.filter(Boolean).toSorted((a, b) => a - b)].join(' ')];

/** Every way to add at most `stones` to these piles. */
function gifts([first, ...others], stones) {
  if (first === undefined) return [[]];
  return range(0, stones).flatMap((given) =>
    gifts(others, stones - given).map((rest) => [first + given].concat(rest)),
  );
}

/** Every connected patch of the rectangle that holds its last coin, as the other coins in it. */
function patches(rows, columns) {
  const count = rows * columns;
  const place = (coin) => [Math.floor(coin / columns) + 1, (coin % columns) + 1];
  const touches = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
  const isConnected = (coins) => {
    const reached = new Set([[rows, columns]]);
    for (const from of reached) for (const coin of coins) if (touches(from, coin)) reached.add(coin);
    return reached.size === coins.length + 1;
  };
  return range(0, 2 ** (count - 1) - 1)
    .map((mask) =>
      range(0, count - 2)
        .filter((coin) => (mask >> coin) & 1)
        .map(place),
    )
    .filter(isConnected);
}

const tailsOf = (grid) =>
  grid
    .split('/')
    .flatMap((row, i) => row.split('').flatMap((face, j) => (face === 'T' ? [[i + 1, j + 1]] : [])));

function flipped(grid, coins) {
  const rows = grid.split('/').map((row) => row.split(''));
  for (const [i, j] of coins) rows[i - 1][j - 1] = rows[i - 1][j - 1] === 'T' ? 'H' : 'T';
  return rows.map((row) => row.join('')).join('/');
}

const RULES = {
  nim: (n) => range(0, n - 1).map((left) => piles('nim', [left])),
  take: (n) => [1, 3, 4].filter((taken) => taken <= n).map((taken) => piles('take', [n - taken])),
  'simple-nim': (n) => {
    const splits = cuts(n).flatMap(([a, rest]) => cuts(rest).map(([b, c]) => [a, b, c]));
    return [...range(0, n - 1).map((left) => [left]), ...splits].map((sizes) => piles('simple-nim', sizes));
  },
  'e-and-d': (a, b) => [...cuts(a), ...cuts(b)].map(([x, y]) => [`e-and-d ${x} ${y}`]),
  // A whole grid is one part, which does not assume that its coins are independent.
  'coin-grid': (grid) =>
    tailsOf(grid).flatMap((pivot) =>
      patches(...pivot).map((patch) => [`coin-grid ${flipped(grid, [pivot, ...patch])}`]),
    ),
  coin: (i, j) => patches(i, j).map((patch) => patch.map((coin) => `coin ${coin.join(' ')}`)),
  'moving-pebbles': (...sizes) =>
    sizes.flatMap((size, index) =>
      range(0, size - 1).flatMap((kept) =>
        gifts(sizes.toSpliced(index, 1), size - kept - 1).map((others) => pebbles([kept].concat(others))),
      ),
    ),
};

/** Reads `nim 1 4 + take 6`. */
export function read(text) {
  return text.split(' + ').flatMap((term) => {
    const [game, ...words] = term.split(' ');
    if (game === 'moving-pebbles') return pebbles(words.map(Number));
    return ['nim', 'take', 'simple-nim'].includes(game) ? piles(game, words.map(Number)) : [term];
  });
}

export const nameOf = (position) => position.toSorted((a, b) => a.localeCompare(b)).join(' + ');

export function optionsOf(position) {
  return position.flatMap((part, index) => {
    const [game, ...words] = part.split(' ');
    const left = RULES[game](...(game === 'coin-grid' ? words : words.map(Number)));
    return left.map((parts) => position.toSpliced(index, 1, ...parts));
  });
}

function mex(values) {
  const taken = new Set(values);
  let least = 0;
  while (taken.has(least)) least++;
  return least;
}

const known = new Map();

/** A search of whole positions, with no XOR in it. */
export function valueOf(position) {
  const name = nameOf(position);
  if (!known.has(name)) known.set(name, mex(optionsOf(position).map(valueOf)));
  return known.get(name);
}

const knownParts = new Map();

/** For parts too large for that. It takes the Sprague-Grundy theorem on trust. */
export function partValue(part) {
  const sumOf = (parts) => parts.reduce((sum, each) => sum ^ partValue(each), 0);
  if (!knownParts.has(part)) knownParts.set(part, mex(optionsOf([part]).map(sumOf)));
  return knownParts.get(part);
}
