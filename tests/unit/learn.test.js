import { expect, test } from '@playwright/test';
import { CHAPTERS, COURSE } from '../../www/src/course/index.ts';
import { chapterQuestions, nextChapter, standingIn, standings } from '../../www/src/page/learn/chapters.ts';
import { dayAfter, isDay, streak, today } from '../../www/src/page/learn/days.ts';
import { readProgress, writeProgress } from '../../www/src/page/learn/progress-file.ts';
import { merged, NO_PROGRESS, solvedCount } from '../../www/src/page/learn/progress.ts';
import { puzzleOf, puzzleOfDay } from '../../www/src/page/learn/puzzle.ts';

const PHONE = {
  chapters: { nim: { slide: 9, at: 100, finished: true, right: ['a', 'b'] } },
  puzzles: { 'nim/move/1': ['x', 'y'] },
  days: ['2026-01-01', '2026-01-03'],
};
const LAPTOP = {
  chapters: {
    nim: { slide: 2, at: 200, finished: false, right: ['b', 'c'] },
    'of-a-later-release': { slide: 1, at: 5, finished: false, right: [] },
  },
  puzzles: { 'nim/move/1': ['y', 'z'], 'chomp/beat/2': ['x'] },
  days: ['2026-01-02', '2026-01-03'],
};

test.describe('progress', () => {
  test('merges without loss, in either order and any number of times', () => {
    const both = merged(PHONE, LAPTOP);
    expect(both).toEqual({
      chapters: { ...LAPTOP.chapters, nim: { slide: 2, at: 200, finished: true, right: ['a', 'b', 'c'] } },
      puzzles: { 'nim/move/1': ['x', 'y', 'z'], 'chomp/beat/2': ['x'] },
      days: ['2026-01-01', '2026-01-02', '2026-01-03'],
    });
    expect(solvedCount(both)).toBe(4);
    expect(merged(LAPTOP, PHONE)).toEqual(both);
    expect(merged(both, PHONE)).toEqual(both);
  });

  test('comes back from its file', () => {
    expect(readProgress(writeProgress(LAPTOP))).toEqual(LAPTOP);
  });

  const file = (changes) => JSON.stringify({ ...JSON.parse(writeProgress(PHONE)), ...changes });
  const withNim = (changes) => file({ chapters: { nim: { ...PHONE.chapters.nim, ...changes } } });

  test('a file that cannot be read is refused with its cause and place', () => {
    const refusals = [
      ['', 'notProgress'],
      ['3 5 7', 'notProgress'],
      ['null', 'notProgress'],
      [file({ format: 'other' }), 'notProgress'],
      [file().slice(0, -9), 'cutShort'],
      [file({ version: 2 }), 'laterVersion'],
      [file({ version: undefined }), 'damaged version'],
      [file({ chapters: [] }), 'damaged chapters'],
      [withNim({ slide: -1 }), 'damaged chapters.nim.slide'],
      [withNim({ finished: 'no' }), 'damaged chapters.nim.finished'],
      [file({ puzzles: { 'nim/move/1': 3 } }), 'damaged puzzles.nim/move/1'],
      [file({ days: ['2026-02-30'] }), 'damaged days'],
    ];
    for (const [text, refusal] of refusals) expect(() => readProgress(text), text).toThrow(refusal);
  });

  test('names that JavaScript gives a meaning are plain names', () => {
    const text = file().replace('"nim/move/1"', '"__proto__"').replace('"nim"', '"constructor"');
    const all = merged(LAPTOP, readProgress(text));
    expect(solvedCount(all)).toBe(5);
    expect(all.chapters.constructor).toEqual(PHONE.chapters.nim);
  });
});

test.describe('the next step', () => {
  const [first, second, third] = CHAPTERS;
  const idsOf = (name) => chapterQuestions(name).map(({ id }) => id);
  const begun = (at, slide = 2) => ({ slide, at, finished: false, right: [] });
  const complete = (name, at) => ({ slide: 1, at, finished: true, right: idsOf(name) });
  const next = (chapters) => nextChapter(standings({ ...NO_PROGRESS, chapters }));
  const everything = Object.fromEntries(CHAPTERS.map((name, index) => [name, complete(name, index + 1)]));

  test('is the start, the place last left, or the chapter after it', () => {
    expect(next({})).toMatchObject({ name: first, stage: 'new', resumeAt: 0 });
    expect(next({ [first]: begun(1), [third]: begun(2) })).toMatchObject({ name: third, resumeAt: 1 });
    expect(next({ [second]: complete(second, 1) })).toMatchObject({ name: third, stage: 'new' });
    expect(next({ contest: complete('contest', 1) })).toMatchObject({ name: first });
  });

  test('stays with a chapter that was only paged through', () => {
    const skimmed = { ...complete(second, 1), right: idsOf(second).slice(-1) };
    expect(next({ [second]: skimmed })).toMatchObject({ name: second, stage: 'ended' });
  });

  test('is a missed question once every chapter has ended, and then nothing', () => {
    const missing = { ...everything[second], right: idsOf(second).slice(0, -1) };
    const resumeAt = COURSE[second].slides.findLastIndex((slide) => slide.question);
    expect(next({ ...everything, [second]: missing })).toMatchObject({
      name: second,
      stage: 'ended',
      resumeAt,
    });
    expect(next(everything)).toBeUndefined();
  });

  test('stays inside a chapter that has become shorter', () => {
    const { resumeAt } = standingIn(first, { ...NO_PROGRESS, chapters: { [first]: begun(1, 999) } });
    expect(resumeAt).toBe(COURSE[first].slides.length - 1);
  });
});

test.describe('days', () => {
  test('are those of the local calendar', () => {
    expect([today(new Date(2026, 2, 8, 0, 1)), today(new Date(2026, 2, 8, 23, 59))]).toEqual([
      '2026-03-08',
      '2026-03-08',
    ]);
    expect(dayAfter('2028-02-28', 1)).toBe('2028-02-29');
    expect(['2028-02-29', '2027-02-29', '2026-13-01', '2026-1-5', ''].filter(isDay)).toEqual(['2028-02-29']);
  });

  test('a streak lasts until a whole day is missed', () => {
    const solved = ['2025-12-28', '2025-12-30', '2025-12-31', '2026-01-01'];
    const on = ['2025-12-31', '2026-01-01', '2026-01-02', '2026-01-03'];
    expect(on.map((day) => streak(solved, day))).toEqual([2, 3, 3, 0]);
  });
});

test.describe('puzzles', () => {
  test('a link is completed, and what it has wrong is left for the quiz to name', () => {
    expect(puzzleOf({ level: '9', seed: 'a' })).toEqual({ game: 'nim', ask: 'move', level: '9', seed: 'a' });
    expect(puzzleOf({ game: 'kayles' }).seed).not.toBe(puzzleOf({ game: 'kayles' }).seed);
    expect(puzzleOf({ game: 'nim', rules: 'p(n) -> 0' })).not.toHaveProperty('game');
  });

  test('a date’s puzzle never changes', () => {
    // 1970-01-01 is the rota's first day, and was a Thursday. 2026-12-30 is 905 rounds and two days later.
    expect(puzzleOfDay('1970-01-01')).toEqual({ game: 'nim', ask: 'move', level: '2', seed: '1970-01-01' });
    expect(puzzleOfDay('2026-12-30')).toEqual({ game: 'chomp', ask: 'beat', level: '2', seed: '2026-12-30' });
  });
});
