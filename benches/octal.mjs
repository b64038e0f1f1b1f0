// Tables of octal games beside ogsolve, natively and in Chromium, and the time to prove long periods.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { env } from '../scripts/build.mjs';
import { cache, root, run } from '../scripts/run.mjs';
import { openChromium } from './chromium.mjs';
import { grundy, ms, mustAgree, printTable, race, times } from './harness.mjs';

const RUNS = 3;
/** The code, the number of heaps, and ogsolve's best methods. */
const TABLES = [
  ['0.6', 2 ** 20, ['rc2s']],
  ['0.161', 2 ** 20, ['rc', 'rc2s']],
  ['0.106', 2 ** 21, ['rc2']],
  ['0.007', 2 ** 17, ['naive']],
];

/** ogsolve is under the GPL, so it is only ever run as a separate program. */
function installOgsolve() {
  const folder = join(cache, 'ogsolve');
  const program = join(folder, 'bin/ogsolve');
  if (!existsSync(program))
    run('cargo', ['install', 'ogsolve', '--version', '0.0.7', '--root', folder], {
      env: { ...env, RUSTFLAGS: '-C target-cpu=native' },
    });
  return program;
}

const ourValues = (output) => output.match(/(?<=^\d+ )\d+$/gm).join(' ');
const theirValues = (output) => output.match(/nimbers: (.*)/)[1].trim();

function mustBePublished(code, { basis, period, preperiod }) {
  const rows = readFileSync(join(root, 'tests/cases/octal-periods.tsv'), 'utf8').split('\n');
  const published = rows.find((row) => row.startsWith(`${code}\t`));
  mustAgree(`the period of ${code}`, `${basis} ${code}\t${period}\t${preperiod}`, `proved ${published}`);
}

/** From choosing the game in the lab to the proof on screen. */
async function timeInLab(code) {
  const page = await chromium.open('index.html#view=lab&game=take:1');
  await page.getByText('Proved for').waitFor();
  const time = await page.evaluate(async (game) => {
    const start = performance.now();
    location.hash = `#view=lab&game=${game}`;
    while (!/Proved for n ≥ [1-9]/.test(document.body.textContent)) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, `octal:${code}`);
  await page.close();
  return time;
}

const ogsolve = installOgsolve();
const chromium = await openChromium();

const rows = [];
const product = { native: 1, wasm: 1 };
for (const [code, heaps, methods] of TABLES) {
  const last = heaps - 1;
  const commands = methods.map((method) => [ogsolve, code, '-n', String(last), '-m', method]);
  // Only grundy is timed with its printing, so the ratios err in ogsolve's favour.
  const [ours, ...theirs] = race([[grundy, 'table', `octal:${code}`, '--to', String(last)], ...commands], {
    runs: RUNS,
  });
  const [printed] = race([[...commands[0], '--print-nimbers']], { runs: 1 });
  mustAgree(code, ourValues(ours.output), theirValues(printed.output));
  const best = Math.min(...theirs.map(({ time }) => time));
  const wasm = await chromium.time('table', `octal:${code}`, { from: last, to: last });
  mustAgree(`${code} in wasm`, wasm.result.values[0], ours.output.trimEnd().split(' ').at(-1));
  product.native *= best / ours.time;
  product.wasm *= best / wasm.time;
  rows.push([
    code,
    `2^${Math.log2(heaps)}`,
    `${ms(best)} (${methods[theirs.findIndex(({ time }) => time === best)]})`,
    ms(ours.time),
    times(best / ours.time),
    ms(wasm.time),
    times(best / wasm.time),
  ]);
}
const mean = (ratios) => times(ratios ** (1 / TABLES.length));
printTable(
  'Octal tables: CPU time natively, elapsed time in Chromium',
  ['Game', 'Heaps', 'ogsolve', 'grundy', 'Speed-up', 'Chromium', 'Speed-up'],
  [...rows, ['Geometric mean', '', '', '', mean(product.native), '', mean(product.wasm)]],
);

const proofs = [];
for (const code of ['0.16', '0.56']) {
  const { result, time } = await chromium.time('pattern', `octal:${code}`);
  mustBePublished(code, result);
  const shown = await timeInLab(code);
  proofs.push([
    code,
    result.period,
    result.preperiod,
    `${ms(time)} in Chromium, ${ms(shown)} until the lab shows it`,
  ]);
}
await chromium.close();

const [longest] = race([[grundy, 'pattern', 'octal:0.354', '--json', '--budget', '600']], { runs: 1 });
const found = JSON.parse(longest.output);
mustBePublished('0.354', found);
proofs.push(['0.354', found.period, found.preperiod, `${ms(longest.time)} natively`]);
printTable('Proving a period', ['Game', 'Period', 'Preperiod', 'Time'], proofs);
