// A test holds the limit rather than the build, so that another compiler's few bytes cannot break an install.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

test('the embed is at most 400 kB gzipped', () => {
  expect(gzipSync(readFileSync('dist/grundy-lab.js')).length).toBeLessThanOrEqual(400_000);
});
