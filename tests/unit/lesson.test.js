// The format is that of docs/playground.md, written and read here by Node's zlib.

import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { packLesson, unpackLesson } from '../../www/src/page/lessons/lesson.ts';

const LESSON = {
  title: '第一课 🪨',
  slides: [{ caption: '<b>?</b>', board: { game: 'nim', position: '3 5' } }],
};
const packed = (lesson) => `1.${deflateSync(JSON.stringify(lesson)).toString('base64url')}`;

test('a lesson is written as deflated JSON in base64url', async () => {
  const text = await packLesson(LESSON);
  expect(text).toMatch(/^1\.[\w-]+$/);
  expect(JSON.parse(inflateSync(Buffer.from(text.slice(2), 'base64url')))).toEqual(LESSON);
});

test('a lesson is read, without what is not a board’s key', async () => {
  const [slide] = LESSON.slides;
  const board = { ...slide.board, innerHTML: 'x', moves: 7 };
  expect(await unpackLesson(packed({ ...LESSON, slides: [{ ...slide, board }] }))).toEqual(LESSON);
});

test('what is damaged, of a later version or too large is refused', async () => {
  const texts = [
    packed(LESSON).slice(0, -12),
    packed(LESSON).replace('1.', '2.'),
    packed({ title: 'A', slides: [{ caption: 'B' }] }),
    packed({ title: 'a'.repeat(5_000_000), slides: [] }),
  ];
  for (const text of texts) await expect(unpackLesson(text)).rejects.toThrow();
});
