// What colour shows in a table. A cell gets a tone, and styles/tones.css says how each looks in each theme.

import type { Messages } from '../i18n/index.ts';
import { clamp, range } from '../numbers.ts';
import { valueText } from '../panels/format.ts';
import type { Exact, TableModel } from './model.ts';
import type { Survey } from './survey.ts';

export const COLOURINGS = ['value', 'outcome', 'distinct', 'difference'] as const;
export type ColouringName = (typeof COLOURINGS)[number];

export interface Tone {
  /** The CSS variable of its colour. */
  fill: string;
  /** That of the text on it. */
  text: string;
}

export interface Swatch {
  tone: Tone;
  label: string;
}

export interface Colouring {
  name: ColouringName;
  toneAt(index: number): Tone;
  /** The tones in use. */
  legend(t: Messages): Swatch[];
}

/** Text on a deep tone is light in the light theme, and dark in the dark one. */
const tone = (name: string, isDeep = false): Tone => ({
  fill: `--tone-${name}`,
  text: isDeep ? '--on-colour' : '--ink',
});

export const PLAIN = tone('plain');
const ZERO = tone('zero', true);
/** Gold is a P-position, as in the figures. */
const LOST: Tone = { fill: '--tails', text: '--on-gold' };
/** In a square a quarter of the cells may be zeros, and strong ones would drown the rest. */
const CALM_ZERO = tone('calm');
const RAMP = range(8).map((step) => tone(`ramp-${step}`, step >= 5));
/** Eleven keeps the first ten powers of two apart. */
const HUES = range(11).map((step) => tone(`hue-${step}`));
const FARTHEST = 3;
const DIFFERENCES = [
  tone('below-3', true),
  tone('below-2', true),
  tone('below-1'),
  PLAIN,
  tone('above-1'),
  tone('above-2', true),
  tone('above-3', true),
];

const textOf = (value: Exact) => valueText(String(value));

/** From 0 for n − 3 or less, to 6 for n + 3 or more. */
function differenceStep(model: TableModel, index: number, value: Exact): number {
  return FARTHEST + clamp(Number(BigInt(value) - model.first - BigInt(index)), -FARTHEST, FARTHEST);
}

interface Scheme {
  toneOf(value: Exact, index: number): Tone;
  legend: Colouring['legend'];
}

/** By rank, so that powers of two spread as well as 1, 2, 3 do. */
function byValue(model: Pick<TableModel, 'isSquare'>, { values }: Pick<Survey, 'values'>): Scheme {
  const zero = model.isSquare ? CALM_ZERO : ZERO;
  const positive = values.filter((value) => value > 0);
  const count = Math.min(positive.length, RAMP.length);
  const bands = range(count).map((band) => ({
    least: positive[Math.floor((band * positive.length) / count)]!,
    tone: RAMP[Math.round((band * (RAMP.length - 1)) / Math.max(count - 1, 4))]!,
  }));
  const isExact = positive.length === count;
  const label = (least: Exact, band: number) =>
    isExact || band === 0 ? textOf(least) : band === count - 1 ? `≥ ${textOf(least)}` : '';
  return {
    toneOf: (value) =>
      value === 0 ? zero : (bands.findLast(({ least }) => least <= value)?.tone ?? RAMP[0]!),
    legend: () => [
      ...(values[0] === 0 ? [{ tone: zero, label: '0' }] : []),
      ...bands.map((band, place) => ({ tone: band.tone, label: label(band.least, place) })),
    ],
  };
}

function byOutcome(): Scheme {
  return {
    toneOf: (value) => (value === 0 ? LOST : PLAIN),
    legend: (t) => [
      { tone: LOST, label: t.explainers.lostMeans },
      { tone: PLAIN, label: t.explainers.wonMeans },
    ],
  };
}

function byDistinct(_: unknown, { values }: Pick<Survey, 'values'>): Scheme {
  const hueOf = (value: Exact) =>
    typeof value === 'number' ? (value - 1) % HUES.length : Number((value - 1n) % BigInt(HUES.length));
  const toneOf = (value: Exact) => (value === 0 ? ZERO : HUES[hueOf(value)]!);
  const listed = values.slice(0, HUES.length + 1);
  const label = (value: Exact) =>
    textOf(value) + (value === listed.at(-1) && listed.length < values.length ? ' …' : '');
  return { toneOf, legend: () => listed.map((value) => ({ tone: toneOf(value), label: label(value) })) };
}

function byDifference(model: TableModel, { cells }: Survey): Scheme {
  const steps = new Set(cells.map((index) => differenceStep(model, index, model.exact(index)!)));
  const [name] = model.variables;
  const labels = [
    `≤ ${name} − 3`,
    `${name} − 2`,
    `${name} − 1`,
    name!,
    `${name} + 1`,
    `${name} + 2`,
    `≥ ${name} + 3`,
  ];
  return {
    toneOf: (value, index) => DIFFERENCES[differenceStep(model, index, value)]!,
    legend: () => [...steps].toSorted().map((step) => ({ tone: DIFFERENCES[step]!, label: labels[step]! })),
  };
}

const SCHEMES = { value: byValue, outcome: byOutcome, distinct: byDistinct, difference: byDifference };

/** The colouring most likely to show a pattern in these values. */
function suggested(model: TableModel, { cells, values, period }: Survey): ColouringName {
  const areFew = values.length <= HUES.length + 1;
  if (model.variables.length > 1) {
    const zeros = cells.filter((index) => model.exact(index) === 0).length;
    return !areFew && zeros > 2 && values.length > model.side ? 'outcome' : 'value';
  }
  const steps = cells.map((index) => Math.abs(differenceStep(model, index, model.exact(index)!) - FARTHEST));
  const areRepeated = values.length <= cells.length / 2;
  if (!areRepeated && steps.some(Boolean) && !steps.includes(FARTHEST)) return 'difference';
  const isBounded = period && values.length <= 2 * period + HUES.length;
  return (areFew && values.length < cells.length) || (areRepeated && isBounded) ? 'distinct' : 'value';
}

export function colouringOf(model: TableModel, survey: Survey, wanted?: ColouringName): Colouring {
  const name = wanted ?? suggested(model, survey);
  const { toneOf, legend } = SCHEMES[name](model, survey);
  const toneAt = (index: number) => {
    const value = model.exact(index);
    return value === undefined ? PLAIN : toneOf(value, index);
  };
  return { name, toneAt, legend };
}

/** For the positions of a game on lists, which have values and no coordinates. */
export function colouringOfList(written: string[], name: Exclude<ColouringName, 'difference'>): Colouring {
  const exact = written.map(Number);
  const values = [...new Set(exact)].toSorted((a, b) => a - b);
  const { toneOf, legend } = SCHEMES[name]({ isSquare: false }, { values });
  return { name, toneAt: (index) => toneOf(exact[index]!, index), legend };
}

export const toneStyle = ({ fill, text }: Tone): string => `--fill:var(${fill});--on-fill:var(${text})`;
