// A lesson is a list of slides. docs/formats.md describes its formats, and every released one still opens.

import { BOARD_KEYS, type Keys, TABLE_KEYS } from '../../elements/link.ts';
import { QUIZ_KEYS } from '../../quiz/keys.ts';
import { isRecord } from '../drafts/checks.ts';
import { pack, unpack } from '../packing.ts';

/** A caption, and at most one of a board, a table and a question. */
export interface Slide {
  caption: string;
  /** The caption is not Markdown, as in version 1. */
  plain?: true;
  board?: Keys;
  table?: Keys;
  question?: Keys;
}

export interface Lesson {
  title: string;
  slides: Slide[];
  homework?: { hints: 'off' | 'counted' };
}

const VERSION = 2;

/** What a slide can show, each with the keys that it knows. */
const SUBJECT_KEYS = {
  board: BOARD_KEYS,
  table: { game: '', rules: '', ...TABLE_KEYS },
  question: QUIZ_KEYS,
};

export type Subject = keyof typeof SUBJECT_KEYS;

const SUBJECTS = Object.keys(SUBJECT_KEYS) as Subject[];

export const subjectOf = (slide: Slide): Subject | undefined => SUBJECTS.find((name) => slide[name]);

export function knownKeys(subject: Subject, keys: unknown): Keys {
  if (!isRecord(keys)) throw new TypeError(`not a ${subject}`);
  const known = Object.entries(keys).filter(
    ([key, value]) => Object.hasOwn(SUBJECT_KEYS[subject], key) && typeof value === 'string',
  );
  return Object.fromEntries(known) as Keys;
}

function checkedSlide(slide: unknown, version: number): Slide {
  if (!isRecord(slide) || typeof slide.caption !== 'string') throw new TypeError('not a slide');
  const { caption } = slide;
  if (version === 1) return { caption, plain: true, board: knownKeys('board', slide.board) };
  const [subject, another] = SUBJECTS.filter((name) => slide[name] !== undefined);
  if (another) throw new TypeError('a slide shows one thing');
  return {
    caption,
    ...(slide.plain === true && { plain: true }),
    ...(subject && { [subject]: knownKeys(subject, slide[subject]) }),
  };
}

/** A lesson of any released version, as one of today's. */
function checkedLesson(lesson: unknown, version: unknown = VERSION): Lesson {
  if (version !== 1 && version !== VERSION) throw new RangeError('a later version');
  if (!isRecord(lesson) || typeof lesson.title !== 'string' || !Array.isArray(lesson.slides))
    throw new TypeError('not a lesson');
  const { title, slides, homework } = lesson;
  return {
    title,
    slides: slides.map((slide) => checkedSlide(slide, version)),
    ...(version > 1 &&
      isRecord(homework) && { homework: { hints: homework.hints === 'off' ? 'off' : 'counted' } }),
  };
}

/** A lesson as it is saved in the browser. One of version 1 did not name its version. */
export type SavedLesson = Lesson & { version: typeof VERSION };

export const toSaved = (lesson: Lesson): SavedLesson => ({ ...lesson, version: VERSION });

export const checkedSaved = (saved: unknown): SavedLesson =>
  toSaved(checkedLesson(saved, (isRecord(saved) && saved.version) || 1));

/** Equal lessons give equal texts, in whatever order their fields were set. */
export const packLesson = (lesson: Lesson): Promise<string> => pack(VERSION, checkedLesson(lesson));

/** Throws if the text is damaged, cut short, or of a later version. */
export async function unpackLesson(packed: string): Promise<Lesson> {
  const { version, data } = await unpack(packed);
  return checkedLesson(data, version);
}
