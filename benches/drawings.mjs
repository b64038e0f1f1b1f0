// `grundy analyze` on large graphs and Hackenbush pictures, beside contest-style C++ that finds only the value.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grundy, ms, mustAgree, peer, printTable, race, scratch, seeded, times } from './harness.mjs';

/** Each edge leads from one of a quarter as many vertices to one of the next `reach`, or round to the first. */
const graph = (reach, wraps) => (count) => {
  const edge = (step, index) =>
    `${index >> 2}>${wraps ? ((index >> 2) + step) % (count / 4 + 999) : (index >> 2) + step}`;
  return `${seeded(count, reach).map(edge).join('\n')}\n@0`;
};
const path = (joint, last) => (count) =>
  `${Array.from({ length: count }, (_, vertex) => `${vertex}${joint}${vertex + 1}`).join('\n')}${last(count)}`;
const tree = (count) =>
  seeded(count, 2 ** 30)
    .map((number, index) => `${number % (index + 1)}-${index + 1}`)
    .join('\n');
const withCycles = (count) => {
  const ends = seeded(count / 2, (count * 3) / 4, 7);
  const closing = Array.from(
    { length: count / 4 },
    (_, index) => `${ends[2 * index]}-${ends[2 * index + 1]}`,
  );
  return `${tree((count * 3) / 4)}\n${closing.join('\n')}`;
};

const [dag, colon] = [peer('graph'), peer('tree')];
const CASES = [
  ['graph', 'Acyclic', graph(5000, false), dag],
  ['graph', 'One path', path('>', () => '\n@0'), dag],
  // The edge to `end` keeps it from being a draw.
  ['graph', 'With cycles', (count) => `${graph(5000, true)(count)} 0>end`],
  ['hackenbush', 'A random tree', tree, colon],
  ['hackenbush', 'One stalk', path('-', () => ''), colon],
  ['hackenbush', 'With cycles', withCycles],
  ['hackenbush', 'One odd cycle', path('-', (count) => `\n${count}-0`)],
];

function measure(game, text, theirs) {
  const input = join(scratch, 'input.txt');
  writeFileSync(input, text);
  const commands = [[grundy, 'analyze', game, '--json'], ...(theirs ? [[theirs]] : [])];
  const [ours, other] = race(commands, { input, runs: 3 });
  const { value, moveStatus } = JSON.parse(ours.output);
  if (other) mustAgree(game, value, other.output.trim());
  return { time: ours.time, moveStatus, ratio: other ? times(ours.time / other.time) : '' };
}

const rows = CASES.map(([game, shape, text, theirs]) => {
  const [small, large] = [100_000, 1_000_000].map((edges) => measure(game, text(edges), theirs));
  return [
    game,
    shape,
    ms(small.time),
    small.ratio,
    ms(large.time),
    times(large.time / small.time),
    large.moveStatus,
  ];
});
printTable(
  'grundy analyze on drawings, CPU time',
  ['Game', 'Shape', '100,000 edges', "Multiple of C++'s time", '1,000,000 edges', 'Growth', 'Move'],
  rows,
);
