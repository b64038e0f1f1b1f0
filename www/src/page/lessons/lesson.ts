// A lesson is a list of boards with captions. In a link it is `1.` and then deflated JSON in base64url.

import type { Language } from '../../i18n/index.ts';
import { BOARD_KEYS, type Keys } from '../../elements/link.ts';
import { INTRO } from '../../i18n/page/intro-lesson.ts';
import { isRecord } from '../drafts/checks.ts';

export interface Slide {
  caption: string;
  board: Keys;
}

export interface Lesson {
  title: string;
  slides: Slide[];
}

/** The shipped lesson's name in a link. */
export const INTRO_NAME = 'intro';
const VERSION = '1.';
/** A short link can inflate to gigabytes. */
const MOST_BYTES = 4_000_000;

export const introLesson = (language: Language): Lesson => ({
  title: INTRO.title[language],
  slides: INTRO.slides.map((slide) => ({ caption: slide[language], board: slide.board })),
});

export async function packLesson(lesson: Lesson): Promise<string> {
  const deflated = new Blob([JSON.stringify(lesson)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function checkedSlide(slide: unknown): Slide {
  if (!isRecord(slide) || typeof slide.caption !== 'string' || !isRecord(slide.board))
    throw new TypeError('not a slide');
  const known = Object.entries(slide.board).filter(
    ([key, value]) => Object.hasOwn(BOARD_KEYS, key) && typeof value === 'string',
  );
  return { caption: slide.caption, board: Object.fromEntries(known) as Keys };
}

export function checkedLesson(lesson: unknown): Lesson {
  if (!isRecord(lesson) || typeof lesson.title !== 'string' || !Array.isArray(lesson.slides))
    throw new TypeError('not a lesson');
  return { title: lesson.title, slides: lesson.slides.map(checkedSlide) };
}

/** Throws if the text is damaged, cut short, or of a later version. */
export async function unpackLesson(packed: string): Promise<Lesson> {
  if (!packed.startsWith(VERSION)) throw new TypeError('not a lesson');
  const base64 = packed.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/');
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError('too large');
      stream.enqueue(chunk);
    },
  });
  const inflated = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(limit);
  return checkedLesson(await new Response(inflated).json());
}
