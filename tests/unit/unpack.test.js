import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { unpack } from '../../www/src/engine/unpack.ts';

const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, at) => (at * at) % 257));

test('every byte comes back as zlib packed it', async () => {
  expect(bytes.equals(Buffer.from(await unpack(gzipSync(bytes).toString('base64'))))).toBe(true);
});

test('a script that was cut short gives no engine', async () => {
  await expect(unpack(gzipSync(bytes).subarray(0, -20).toString('base64'))).rejects.toThrow();
});
