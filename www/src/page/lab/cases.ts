// A formula's chain of `? :`, written as a textbook writes cases.

import type { PageMessages } from '../../i18n/page/index.ts';
import { range } from '../../numbers.ts';

/** Lining the others up with a wider value would wrap every line. */
const WIDEST = 32;

/** How many brackets are open after each letter. */
function depthsOf(text: string): number[] {
  let depth = 0;
  return text
    .split('')
    .map((letter) => (depth += Number('(['.includes(letter)) - Number(')]'.includes(letter))));
}

/** The conditions and their values in turn, and last the value that is left. What is in brackets stays whole. */
function piecesOf(formula: string): string[] {
  const pieces = [''];
  let open = 0;
  for (const [at, depth] of depthsOf(formula).entries()) {
    const letter = formula[at]!;
    const divides = depth === 0 && (letter === '?' ? open++ === 0 : letter === ':' && --open === 0);
    if (divides) pieces.push('');
    else pieces[pieces.length - 1] += letter;
  }
  return pieces.map((piece) => piece.trim());
}

interface Case {
  value: string;
  /** The last case has none. */
  condition?: string;
}

function casesOf(formula: string): Case[] {
  const pieces = piecesOf(formula);
  const last = { value: pieces.pop()! };
  const cases = range(pieces.length / 2).map((at) => ({
    condition: pieces[2 * at],
    value: pieces[2 * at + 1]!,
  }));
  return [...cases, last];
}

/** The cases inside a value that is one pair of brackets. */
function innerCases(value: string): Case[] | undefined {
  const isBracketed =
    /^\(.*\)$/s.test(value) &&
    depthsOf(value)
      .slice(0, -1)
      .every((depth) => depth > 0);
  const cases = isBracketed ? casesOf(value.slice(1, -1)) : [];
  return cases.length > 1 ? cases : undefined;
}

/** A value, and the remainders from `from` up to but not including `end` that have it. */
interface Run {
  value: string;
  from: number;
  end: number;
}

/** Undefined unless every condition, however deep, is `remainder < bound`, and the bounds rise. */
function runsOf(cases: Case[], remainder: string, from: number, end: number): Run[] | undefined {
  const runs: Run[] = [];
  for (const { value, condition = `${remainder} < ${end}` } of cases) {
    const [start, bound] = [runs.at(-1)?.end ?? from, Number(condition.replace(`${remainder} < `, ''))];
    if (!(start < bound && bound <= end)) return undefined;
    const inner = innerCases(value);
    const within = inner ? runsOf(inner, remainder, start, bound) : [{ value, from: start, end: bound }];
    if (!within) return undefined;
    runs.push(...within);
  }
  return runs;
}

const runText = ({ from, end }: Run) =>
  end - from > 2
    ? `${from}..${end - 1}`
    : range(end - from)
        .map((offset) => from + offset)
        .join(', ');

/** A period is written as a nest that halves its remainders. It reads better as a case for each value. */
function byRemainder(cases: Case[]): Case[] | undefined {
  const [, remainder, period] = /^(\w+ % (\d{1,9})) < \d+$/.exec(cases[0]!.condition ?? '') ?? [];
  const isNested = cases.some(({ value }) => innerCases(value));
  const runs = remainder && isNested && runsOf(cases, remainder, 0, Number(period));
  if (!runs) return undefined;
  const values = [...new Set(runs.map((run) => run.value))].toSorted((a, b) => Number(a) - Number(b) || 0);
  return values.map((value) => {
    const remainders = runs.filter((run) => run.value === value).map(runText);
    return { value, condition: `${remainder} ∈ {${remainders.join(', ')}}` };
  });
}

/** A long test is broken before each of its loosest connectives. */
function clausesOf(value: string): string[] {
  const depths = depthsOf(value);
  const placesOf = (word: RegExp) =>
    [...value.matchAll(word)].flatMap(({ index }) => (depths[index] ? [] : index));
  const places = [/ or /g, / and /g].map(placesOf).find((found) => found.length > 0);
  if (!places || value.length <= WIDEST) return [value];
  return [0, ...places].map((start, at) => value.slice(start, places[at]).trim());
}

/** A line for each case, aligned for type of a fixed width. Long values go under their conditions instead. */
function linesOf(t: PageMessages, formula: string): string[] {
  const written = casesOf(formula);
  const cases = byRemainder(written) ?? written;
  if (written.length === 1) return clausesOf(written[0]!.value);
  const when = ({ condition }: Case) => (condition ? t.caseIf(condition) : t.otherwise);
  const width = Math.max(...cases.map(({ value }) => value.length));
  if (width <= WIDEST) return cases.map((each) => `${each.value.padEnd(width)}  ${when(each)}`);
  const under = (value: string) => {
    const lines = innerCases(value) ? linesOf(t, value.slice(1, -1)) : clausesOf(value);
    return lines.map((line) => `  ${line}`);
  };
  return cases.flatMap((each) => [`${when(each)}:`, ...under(each.value)]);
}

/** What the formula defines for itself comes after it. */
export function caseLines(t: PageMessages, formula: string): string[] {
  const definitions = formula.split('; ');
  const defined = (definition: string) => {
    const [name, ...body] = definition.replace(/^let /, '').split(' = ');
    return [t.whereDefined(name!), ...linesOf(t, body.join(' = ')).map((line) => `  ${line}`)];
  };
  return [...linesOf(t, definitions.pop()!), ...definitions.flatMap(defined)];
}
