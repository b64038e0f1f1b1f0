// `grundy judge` beside contest-style C++, and its growth with the size of a case.

import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grundy, ms, mustAgree, peer, printTable, race, scratch, seeded, times } from './harness.mjs';

function inputOf(cases, caseText, counted = true) {
  const file = join(scratch, 'input.txt');
  writeFileSync(
    file,
    (counted ? `${cases}\n` : '') + Array.from({ length: cases }, (_, index) => caseText(index + 1)).join(''),
  );
  return file;
}

/** Every second case has each pile twice, so that both verdicts occur. */
const piles = (count, most) => (seed) => {
  const half = seeded(count / 2, most, seed);
  return `${count}\n${half.concat(seed % 2 ? half : seeded(count / 2, most, seed + 999)).join(' ')}\n`;
};

const coins = (side) => (seed) => {
  const faces = seeded(side * side, 2, seed)
    .map((face) => 'HT'[face - 1])
    .join('');
  return `${side} ${side}\n${faces.replace(new RegExp(`.{${side}}`, 'g'), '$&\n')}`;
};

const readOnly = peer('read_only');
const contests = [
  ['luogu-p2148', 'getchar', 'e_and_d', 200, piles(20_000, 2e9)],
  ['hdu-5795', 'scanf', 'simple_nim', 6, piles(1_000_000, 1e9)],
].map(([format, reader, source, cases, caseText]) => {
  const input = inputOf(cases, caseText);
  const [ours, theirs, floor] = race([[grundy, 'judge', format], [peer(source)], [readOnly]], {
    input,
    runs: 11,
  });
  mustAgree(format, ours.output, theirs.output);
  const size = `${(statSync(input).size / 1e6).toFixed(0)} MB`;
  return [
    format,
    size,
    ms(ours.time),
    `${ms(theirs.time)} (${reader})`,
    times(theirs.time / ours.time),
    ms(floor.time),
  ];
});
printTable(
  'grundy judge, CPU time',
  ['Format', 'Input', 'grundy', 'C++', 'Speed-up', 'Only reading'],
  contests,
);

const growth = [
  ['luogu-p2148', 20, piles(20_000, 2e9), piles(200_000, 2e9)],
  ['luogu-p2594', 50, coins(100), coins(316)],
  ['spoj-pebbmov', 6, piles(100_000, 1e9), piles(1_000_000, 1e9)],
  ['hdu-5795', 2, piles(1_000_000, 1e9), piles(10_000_000, 1e9)],
].map(([format, cases, ...sizes]) => {
  const measure = (caseText) =>
    race([[grundy, 'judge', format]], {
      input: inputOf(cases, caseText, format !== 'spoj-pebbmov'),
      runs: 7,
    })[0];
  const [small, large] = sizes.map(measure);
  return [
    format,
    ms(small.time),
    times(large.time / small.time),
    `${(small.memory / 1024).toFixed(1)} MB`,
    times(large.memory / small.memory),
  ];
});
printTable(
  'Cases ten times the contest size',
  ['Format', 'Time at contest size', 'Growth', 'Memory at contest size', 'Growth'],
  growth,
);
