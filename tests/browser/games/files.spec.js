// A saved position opens again as it was.

import { readFileSync } from 'node:fs';
import { analyze } from 'grundy-lab';
import { writeFragment } from '../../../www/src/elements/link.ts';
import { expect, test } from '../fixtures.js';

test('a saved drawing keeps its layout, and the solver reads the file as it is', async ({ lab, page }) => {
  const names = [...'甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉'];
  const position = `${names
    .slice(1)
    .map((name) => `甲>${name}`)
    .join(' ')} @甲`;
  const layout = names.map((name, index) => `${name}:${10 + 4 * index},${index % 2 ? 20 : 70}`).join(' ');
  await lab.open(writeFragment({ game: 'graph', position, layout }).slice(1));
  const [download] = await Promise.all([page.waitForEvent('download'), lab.menu('Save the position')]);
  const saved = readFileSync(await download.path(), 'utf8');
  expect((await analyze('graph', saved)).position).toBe(position);
  // In one of these, byte 200 is in the middle of a name.
  for (const text of [saved, `\uFEFF${saved.replaceAll('\n', '\r\n')}`, saved.replace('\n', ' \n')]) {
    await lab.open('game=nim');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), lab.menu('Open a file')]);
    await chooser.setFiles({ name: 'position.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await expect.poll(() => lab.property('layout')).toBe(layout);
    expect(await lab.property('position')).toBe(position);
  }
});
