// Which homework a lesson is, and which variant of it a name gets. Result links rely on both, so neither may change.

import type { Keys } from '../../elements/link.ts';
import { wellFormed } from '../../text.ts';
import { digest } from '../digest.ts';
import type { Lesson } from '../lessons/lesson.ts';

export const LONGEST_NAME = 60;

/** The keys that decide what is asked, and so how an answer is marked. */
const ASKING = ['game', 'rules', 'ending', 'ask', 'position', 'level', 'seed', 'from', 'to'];
/** Spelled out, since Unicode's own classes grow. */
const UNSEEN = /[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]/g;

/** A name as it is shown: on one line, and with nothing that turns the text around it. */
export const tidyName = (name: string): string =>
  wellFormed(name)
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/(?:\s|\p{Cc})+/gu, ' ')
    .trim();

/** The same for every way of typing one name. Going through capitals also joins ß with ss. */
export const normalName = (name: string): string =>
  name.normalize('NFKC').replace(UNSEEN, '').toUpperCase().toLowerCase();

export const isSameName = (one: string, other: string): boolean => normalName(one) === normalName(other);

export const questionsOf = ({ slides }: Lesson): Keys[] =>
  slides.flatMap(({ question }) => (question ? [question] : []));

export const hasQuestions = ({ slides }: Lesson): boolean => slides.some((slide) => slide.question);

/** Captions go too, since one may tell an earlier question's answer. */
export const onlyQuestions = (lesson: Lesson): Lesson => ({
  ...lesson,
  slides: questionsOf(lesson).map((question) => ({ caption: '', question })),
});

/** The index of each question's slide. */
export const questionSlides = ({ slides }: Lesson): number[] =>
  slides.flatMap((slide, index) => (slide.question ? index : []));

/** Titles and captions are left out, so that mending one does not orphan the results. */
export const homeworkId = (lesson: Lesson): string =>
  digest(JSON.stringify(questionsOf(lesson).map((keys) => ASKING.map((key) => keys[key] ?? ''))));

/** Whether it is made from a level, rather than set by its author. */
export const varies = (keys: Keys): boolean => !keys.position?.trim() && !keys.to?.trim();

/** `index` counts the lesson's questions from 0. It keeps two alike, with no seed, from being the same. */
export const variantOf = (keys: Keys, index: number, name: string): Keys =>
  varies(keys) ? { ...keys, seed: `${keys.seed ?? ''}/${index + 1}/${normalName(name)}` } : keys;
