// Where a learner stands in each chapter, and the one thing to do next.

import { type ChapterName, chapterLesson, CHAPTERS } from '../../course/index.ts';
import { clamp } from '../../numbers.ts';
import { slideId } from '../lessons/slide-id.ts';
import type { Progress } from './progress.ts';

export interface ChapterQuestion {
  /** From 0, as are all slides here. */
  slide: number;
  id: string;
}

export interface Standing {
  name: ChapterName;
  /** From 1. */
  number: number;
  slides: number;
  questions: ChapterQuestion[];
  missed: ChapterQuestion[];
  /** A chapter is `ended` once its end is reached, and `complete` when every question is right too. */
  stage: 'new' | 'begun' | 'ended' | 'complete';
  /** The slide at which it opens. */
  resumeAt: number;
  visited: number;
}

export function chapterQuestions(name: ChapterName): ChapterQuestion[] {
  const lesson = chapterLesson(name, 'en');
  return lesson.slides.flatMap(({ question }, slide) =>
    question ? { slide, id: slideId(lesson, slide, 'question') } : [],
  );
}

export function standingIn(name: ChapterName, progress: Progress): Standing {
  const kept = progress.chapters[name];
  const slides = chapterLesson(name, 'en').slides.length;
  const questions = chapterQuestions(name);
  const missed = questions.filter(({ id }) => !kept?.right.includes(id));
  const facts = {
    name,
    number: CHAPTERS.indexOf(name) + 1,
    slides,
    questions,
    missed,
    visited: kept?.at ?? 0,
  };
  if (!kept) return { ...facts, stage: 'new', resumeAt: 0 };
  if (!kept.finished) return { ...facts, stage: 'begun', resumeAt: clamp(kept.slide - 1, 0, slides - 1) };
  return { ...facts, stage: missed.length > 0 ? 'ended' : 'complete', resumeAt: missed[0]?.slide ?? 0 };
}

export const standings = (progress: Progress): Standing[] =>
  CHAPTERS.map((name) => standingIn(name, progress));

/** Turning its pages does not finish a chapter. */
export const isMostlyOpen = ({ missed, questions }: Standing): boolean =>
  missed.length > questions.length / 2;

/** The first unfinished chapter from the one last visited, or else the first with a missed question. */
export function nextChapter(all: Standing[]): Standing | undefined {
  const latest = all.reduce((one, other) => (other.visited > one.visited ? other : one));
  const onwards = [...all.slice(latest.number - 1), ...all];
  return (
    onwards.find((each) => each.stage === 'new' || each.stage === 'begun' || isMostlyOpen(each)) ??
    all.find(({ stage }) => stage === 'ended')
  );
}
