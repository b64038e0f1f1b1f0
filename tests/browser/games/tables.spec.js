// Every game's table with each attribute that changes its look, and its PNG.

import { readFileSync } from 'node:fs';
import { expect, faultsOf, test } from './sight.js';
import { ALONE } from './subjects.js';

const PLAIN = { view: 'rows', color: null, width: null, highlight: null };
const LOOKS = [
  ...['value', 'outcome', 'distinct', 'difference'].map((color) => ({ color })),
  { width: '3' },
  { highlight: 'sg == 0' },
];

function excuseFor({ color, width, highlight }, { arity }) {
  if (color === 'difference' && arity !== 1) return /one number/;
  return (width || highlight) && !arity ? /game on lists/ : undefined;
}

const WITH_TABLES = ALONE.filter(({ values }) => values);
const keysOf = ({ keys: { game, rules } }) => ({ game, rules, to: '4' });

test('no table ignores `color`, `width` or `highlight`', async ({ see, report }) => {
  for (const subject of WITH_TABLES) {
    const changes = LOOKS.map((look) => ({ ...PLAIN, ...look }));
    const sights = await see('grundy-table', { ...keysOf(subject), controls: 'direct' }, changes);
    for (const [index, look] of LOOKS.entries()) {
      const sight = sights[index];
      // Two colourings may agree by chance, but never with their neighbour here.
      const isIgnored = !sight.error && sight.markup === sights.at(index - 1).markup;
      report(
        `${subject.name}, ${Object.entries(look)}`,
        faultsOf(sight, 'en', excuseFor(look, subject)),
        isIgnored && 'is ignored',
      );
    }
  }
});

/** Runs in the page. Whether the last lines of the image have the gold of a lost position. */
async function endsInGold(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, image.height - 130, 90, 130);
  return new Uint32Array(data.buffer).includes(0xff56c9f6);
}

test('a PNG ends in its legend, for rows, a plot and lists', async ({ page, see }) => {
  const lists = WITH_TABLES.find(({ arity }) => !arity);
  // Nim's only lost pile is at the top, so any gold at the foot is the legend's.
  const nim = { to: '99', width: '10' };
  for (const keys of [nim, { ...nim, from: '1', view: 'picture' }, keysOf(lists)]) {
    await see('grundy-table', { ...keys, color: 'outcome' });
    const saving = page.waitForEvent('download');
    await page.getByLabel('Export').selectOption('PNG');
    const png = readFileSync(await (await saving).path());
    expect(await page.evaluate(endsInGold, png.toString('base64')), JSON.stringify(keys)).toBe(true);
  }
});
