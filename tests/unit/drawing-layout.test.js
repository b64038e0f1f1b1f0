import { expect, test } from '@playwright/test';
import { graphFigure } from '../../www/src/boards/graph/figure.ts';
import { layOutGraph } from '../../www/src/boards/graph/layout.ts';
import { bushFigure } from '../../www/src/boards/hackenbush/figure.ts';
import { layOutBush } from '../../www/src/boards/hackenbush/layout.ts';
import { crosses, distance, distanceFrom, pointOn } from '../../www/src/boards/sketch/curves.ts';
import { Places } from '../../www/src/boards/sketch/places.ts';
import { textsOf } from '../../www/src/i18n/games.ts';

const em = 15;
const [WIDE, PHONE, TALL] = [
  { width: 776, height: 374, em },
  { width: 343, height: 235, em },
  { width: 240, height: 480, em },
];

function shapeOf(text, first = []) {
  const pairs = text.split(' ').flatMap((word) => (word.startsWith('@') ? [] : [word.split(/[>-]/)]));
  const names = [...new Set([...first, ...pairs.flat()])];
  const edges = pairs.map(([from, to]) => ({ from: names.indexOf(from), to: names.indexOf(to) }));
  return { vertices: names.map((name) => ({ name })), edges };
}

const graph = (text, room) => graphFigure(shapeOf(text), layOutGraph(shapeOf(text), room), room);
const bush = (text, room) => bushFigure(shapeOf(text, ['0']), layOutBush(shapeOf(text, ['0']), room), room);
const examples = (game) => textsOf(game).examples.map(([position]) => position);
const pairsIn = (items) => items.flatMap((one, index) => items.slice(0, index).map((other) => [one, other]));
const path = (length, joint) => Array.from({ length }, (_, from) => `${from}${joint}${from + 1}`).join(' ');

/** Each vertex is joined to some of the five before it. */
function randomText(seed, count, joint, mostParents) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const edges = Array.from({ length: count }, (_, last) => {
    const parents = Array.from({ length: 1 + below(mostParents) }, () => Math.max(0, last - below(5)));
    return [...new Set(parents)].map((parent) => `${parent}${joint}${last + 1}`);
  });
  return edges.flat().join(' ');
}

const randomTexts = (...rest) => Array.from({ length: 25 }, (_, seed) => randomText(seed + 1, ...rest));

function crossingsIn({ lines }) {
  const areApart = ([a, b]) => new Set([a.from, a.to, b.from, b.to]).size === 4;
  const cross = ([a, b]) => a.curve.slice(1).some((end, index) => crosses(b.curve, a.curve[index], end));
  return pairsIn(lines).filter(areApart).filter(cross).length;
}

/** In radii: how near two vertices come, an edge comes to a vertex, and a vertex comes to a wall. */
function gapsIn({ lines, radius, room }) {
  const dots = [...new Set(lines.flatMap(({ from, to }) => [from, to]))];
  const passing = ({ from, to, curve }) =>
    dots.filter((dot) => dot !== from && dot !== to).map(({ at }) => distanceFrom(curve, at));
  const walls = dots.flatMap(({ at: { x, y } }) => [x, y, room.width - x, room.height - y]);
  const least = (gaps) => Math.min(...gaps) / radius;
  return {
    vertices: least(pairsIn(dots).map(([a, b]) => distance(a.at, b.at))),
    edges: least(lines.flatMap(passing)),
    walls: least(walls),
  };
}

function expectClear(figure, text) {
  const { vertices, edges, walls } = gapsIn(figure);
  expect([vertices > 2.5, edges > 1, walls > 1], `${text} in ${figure.room.width}`).toEqual([
    true,
    true,
    true,
  ]);
}

test('no vertex of a graph is under another vertex or an arrow, or out of the room', () => {
  const texts = [...examples('graph'), ...randomTexts(12, '>', 3), `${path(5, '>')} 5>0 0>0 3>1 1>3`];
  for (const room of [WIDE, PHONE, TALL]) for (const text of texts) expectClear(graph(text, room), text);
});

test('the examples, and trees, have no crossing', () => {
  for (const text of [...examples('graph'), ...randomTexts(14, '>', 1)])
    expect(crossingsIn(graph(text, WIDE)), text).toBe(0);
  for (const text of [...examples('hackenbush'), ...randomTexts(20, '-', 1)])
    expect(crossingsIn(bush(text, WIDE)), text).toBe(0);
});

test('arrows run along the longer side of the room, and a long path folds', () => {
  const [text] = examples('graph');
  expect(graph(text, WIDE).lines.every(({ from, to }) => from.at.x < to.at.x)).toBe(true);
  expect(graph(text, TALL).lines.every(({ from, to }) => from.at.y < to.at.y)).toBe(true);
  expect(graph(path(30, '>'), PHONE).radius).toBeGreaterThan(em * 0.8);
});

test('an arrow bends round a vertex that has been put in its way', () => {
  const places = new Map([...'abc'].map((name, index) => [name, { x: 100 + index * 100, y: 100 }]));
  expectClear(graphFigure(shapeOf('a>b b>c a>c'), { places, bends: new Map(), step: 70 }, WIDE), 'a line');
});

test('edges between the same vertices keep apart', () => {
  for (const { lines } of [graph('a>b b>a', PHONE), bush('0-1 0-1 1-2 2-1 1-2 2-2 2-2 2-2', WIDE)])
    for (const [one, other] of pairsIn(lines))
      expect(distance(pointOn(one.curve), pointOn(other.curve))).toBeGreaterThan(em);
});

test('a tree grows upwards, from a foot for each edge at the ground', () => {
  for (const room of [WIDE, PHONE]) {
    for (const text of randomTexts(14, '-', 1)) {
      const figure = bush(text, room);
      const feet = figure.lines.filter(({ from }) => from.name === '0').map(({ from }) => from.at);
      expect(figure.lines.every(({ from, to }) => to.at.y < from.at.y)).toBe(true);
      expect(feet.every(({ y }) => y === figure.ground)).toBe(true);
      expect(new Set(feet.map(({ x }) => x)).size).toBe(feet.length);
      expectClear(figure, text);
    }
  }
});

test('what would be too small to read is not laid out', () => {
  expect(layOutGraph(shapeOf(path(300, '>')), WIDE)).toBeUndefined();
  expect(layOutBush(shapeOf(path(300, '-'), ['0']), WIDE)).toBeUndefined();
});

test('places outlast edits and undo, and only a new drawing is laid out', () => {
  const [places, laidOut] = [new Places(), []];
  const show = (text, room = WIDE) => {
    const [shape, edges] = [shapeOf(text), text.split(' ')];
    const outline = { keys: shape.vertices.map(({ name }) => name), edges, standing: edges };
    const plan = places.planFor(outline, room, () => laidOut.push(text) && layOutGraph(shape, room));
    return Object.fromEntries(plan.places);
  };
  const first = show('a>b');
  places.expectEdit(new Map([['c', { x: 50, y: 60 }]]));
  const edited = show('a>b b>c');
  expect(edited).toEqual({ ...first, c: { x: 50, y: 60 } });
  expect([show('a>b'), show('a>b b>c')]).toEqual([first, edited]);
  expect(show('a>b b>c', { ...WIDE, width: WIDE.width * 2 }).c).toEqual({ x: 100, y: 60 });
  expect(show('a>b b>c c>a')).toEqual(edited);
  show('a>c c>b');
  expect(laidOut).toEqual(['a>b', 'a>c c>b']);
});
