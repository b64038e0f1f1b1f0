// What a student hands in. It holds no marks, which the teacher's page works out afresh.

import { isCount, isRecord } from '../drafts/checks.ts';
import { pack, unpack } from '../packing.ts';
import { LONGEST_NAME, normalName, tidyName } from './variant.ts';

export interface Result {
  /** Its `homeworkId`. */
  homework: string;
  /** The start of its title, for a reader who does not have the homework. */
  title: string;
  name: string;
  /** The name that the variant came from, if it was mended afterwards. */
  variant?: string;
  /** One for each question. An empty one was not answered. */
  answers: string[];
  hints: number[];
}

/** Why a link cannot be read. */
export type Flaw = 'damaged' | 'laterVersion';

const VERSION = 1;
const LONGEST_TITLE = 30;
/** A short link could hold a million. */
const MOST_QUESTIONS = 2000;

/** As much of a title as a result holds. */
export function shortTitle(title: string): string {
  const letters = Array.from(title);
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE).join('')}…` : title;
}

export const packResult = (result: Result): Promise<string> =>
  pack(VERSION, { ...result, title: shortTitle(result.title) });

const isText = (value: unknown) => typeof value === 'string';
const isName = (value: unknown): value is string =>
  isText(value) && value.length <= LONGEST_NAME && normalName(tidyName(value)) !== '';

function checkedResult(value: unknown): Result {
  if (!isRecord(value)) throw new TypeError('not a result');
  const { homework, title, name, variant, answers, hints } = value;
  const isSound =
    isText(homework) &&
    isText(title) &&
    isName(name) &&
    (variant === undefined || isName(variant)) &&
    Array.isArray(answers) &&
    answers.length <= MOST_QUESTIONS &&
    answers.every(isText) &&
    Array.isArray(hints) &&
    hints.every(isCount) &&
    hints.length === answers.length;
  if (!isSound) throw new TypeError('not a result');
  return {
    homework,
    title: tidyName(title.slice(0, 2 * LONGEST_TITLE + 1)),
    name: tidyName(name),
    variant: variant && tidyName(variant),
    answers,
    hints,
  };
}

export async function unpackResult(packed: string): Promise<Result | Flaw> {
  try {
    const { version, data } = await unpack(packed);
    return version === VERSION ? checkedResult(data) : 'laterVersion';
  } catch {
    return Number(/^(\d+)\./.exec(packed)?.[1]) > VERSION ? 'laterVersion' : 'damaged';
  }
}
