// Progress as a file, in the format of docs/formats.md.

import { isCount, isRecord } from '../drafts/checks.ts';
import { isDay } from './days.ts';
import { type ChapterProgress, type Progress, union } from './progress.ts';

const FORMAT = 'grundy-lab-progress';
const VERSION = 1;

export class ProgressError extends Error {
  readonly why: 'notProgress' | 'cutShort' | 'damaged' | 'laterVersion' | 'tooLarge';
  /** The field that is wrong, such as `chapters.nim.slide`. */
  readonly place: string;

  constructor(why: ProgressError['why'], place = '') {
    super(`${why} ${place}`.trim());
    [this.why, this.place] = [why, place];
  }
}

function checked<T>(value: unknown, place: string, fits: (value: unknown) => value is T): T {
  if (!fits(value)) throw new ProgressError('damaged', place);
  return value;
}

const isFlag = (value: unknown) => typeof value === 'boolean';
const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');
const isDays = (value: unknown): value is string[] => isTexts(value) && value.every(isDay);

function checkedEach<T>(value: unknown, place: string, check: (each: unknown, place: string) => T) {
  const entries = Object.entries(checked(value, place, isRecord));
  return Object.fromEntries(entries.map(([key, each]) => [key, check(each, `${place}.${key}`)]));
}

function checkedChapter(value: unknown, place: string): ChapterProgress {
  const { slide, at, finished, right } = checked(value, place, isRecord);
  return {
    slide: checked(slide, `${place}.slide`, isCount),
    at: checked(at, `${place}.at`, isCount),
    finished: checked(finished, `${place}.finished`, isFlag),
    right: union(checked(right, `${place}.right`, isTexts)),
  };
}

/** Chapters and games that this release does not have are kept, for one that does. */
export function checkedProgress(value: unknown): Progress {
  const { chapters, puzzles, days } = checked(value, 'progress', isRecord);
  return {
    chapters: checkedEach(chapters, 'chapters', checkedChapter),
    puzzles: checkedEach(puzzles, 'puzzles', (seeds, place) => union(checked(seeds, place, isTexts))),
    days: union(checked(days, 'days', isDays)),
  };
}

export const writeProgress = (progress: Progress): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...progress })}\n`;

export const mentionsProgress = (text: string): boolean => text.includes(`"${FORMAT}"`);

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ProgressError(mentionsProgress(text) ? 'cutShort' : 'notProgress');
  }
}

export function readProgress(text: string): Progress {
  const file = parsed(text);
  if (!isRecord(file) || file.format !== FORMAT) throw new ProgressError('notProgress');
  if (Number(file.version) > VERSION) throw new ProgressError('laterVersion');
  if (file.version !== VERSION) throw new ProgressError('damaged', 'version');
  return checkedProgress(file);
}
