// Each built file carries the licences of what is in it.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const read = (path) => readFileSync(path, 'utf8');

const NOTICES = [
  { of: 'lit-html', in: ['grundy-lab.js', 'grundy-lab.core.js', 'playground.js', 'offline.html'] },
  { of: 'uqr', in: ['playground.js', 'offline.html'] },
];

test('the scripts hold the whole notice of each library', () => {
  for (const { of: name, in: files } of NOTICES) {
    const notice = read(`node_modules/${name}/LICENSE`).trim().replaceAll('\r', '');
    for (const file of files) expect(read(`dist/${file}`).includes(notice), `${name} in ${file}`).toBe(true);
  }
});

test('whatever holds the engine names its crates', () => {
  for (const file of ['grundy-lab.js', 'grundy-lab.core.js', 'playground.js', 'package/LICENCES.txt'])
    expect(/^== .*num-bigint-.* ==$/m.test(read(`dist/${file}`)), file).toBe(true);
});
