// Options drop into numbered slots, and the first empty slot is the mex.

import { svg } from 'lit';
import type { Point } from '../boards/drag.ts';
import { GrundyError } from '../engine/error.ts';
import { callEngine } from '../engine/load.ts';
import { range } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { at, box, faceOf, inProse, largest, plate, stone, when } from './drawing/marks.ts';
import { type Drawing, figureOf, hidden, type Misfit, type Plan } from './drawing/plan.ts';
import { shortValue, widthOf, words } from './drawing/type.ts';
import { leastReached, type Option, type Options, partOptions } from './part-options.ts';

/** More options than this are sampled. */
const MOST_DROPPED = 20;
const SAMPLED = 12;
/** How many slots come before the dots, where the mex is far away. */
const BEFORE_DOTS = 7;
/** Values from here up share a slot, unless the mex is among them. */
const OWN_SLOTS = 10n;
const BALL = 34;
const HEADING = 32;

interface Slot {
  name: string;
  /** `skipped` stands for a run of slots that are all filled. */
  kind: 'plain' | 'mex' | 'skipped';
  /** The options that drop into it, by their turn. */
  holds: number[];
}

function sample(all: Options): Option[] {
  if (all.isComplete && all.options.length <= MOST_DROPPED) return all.options;
  const least = leastReached(all, all.value <= MOST_DROPPED ? MOST_DROPPED : BEFORE_DOTS);
  const others = BigInt(least.length) < all.value ? [] : all.options.filter((each) => !least.includes(each));
  return [...least, ...others].slice(0, Math.max(SAMPLED, least.length));
}

function slotsFor(dropped: Option[], mex: bigint): Slot[] {
  const slot = (name: string, takes: (value: bigint) => boolean, kind: Slot['kind'] = 'plain'): Slot => ({
    name,
    kind,
    holds: dropped.flatMap(({ value }, turn) => (takes(value) ? [turn] : [])),
  });
  const own = (number: bigint) =>
    slot(shortValue(number), (value) => value === number, number === mex ? 'mex' : 'plain');
  const upTo = (end: number | bigint) => range(Number(end)).map((number) => own(BigInt(number)));
  const filled = new Set(dropped.map(({ value }) => value).filter((value) => value < mex)).size;
  if (BigInt(filled) < mex) return [...upTo(filled), slot('…', () => false, 'skipped'), own(mex)];
  // One slot past the mex keeps the row's length from giving it away.
  const end = dropped.reduce(
    (most, { value }) => (value < OWN_SLOTS && value >= most ? value + 1n : most),
    mex + 2n,
  );
  const larger = slot(`${end}+`, (value) => value >= end);
  return larger.holds.length > 0 ? [...upTo(end), larger] : upTo(end);
}

/** Equal cells in even rows, with each row in the middle. */
function rowsOf(count: number, pitch: number, width: number) {
  const rows = Math.ceil(count / Math.max(1, Math.floor(width / pitch)));
  const perRow = Math.ceil(count / Math.max(1, rows));
  const place = (index: number) => {
    const row = Math.floor(index / perRow);
    return { row, x: ((index % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2) * pitch };
  };
  return { rows, width: perRow * pitch, place };
}

function ball(text: string): unknown {
  if (text.length <= 3) return [stone(BALL + 4), words(text, -0.5, -1, 18, 'on-stone', BALL - 9)];
  return [box(widthOf(text, 14) + 12, BALL - 6, 'pebble', 14), words(text, 0, 0, 14, 'on-stone')];
}

function arrange({ t }: View, dropped: Option[], slots: Slot[], most: number, heading?: string): Drawing {
  const faces = heading ? dropped.map(({ text }) => faceOf(t, text, 15)) : [];
  const values = dropped.map(({ value }) => shortValue(value));
  const widest = Math.max(BALL, ...values.map((text) => (text.length > 3 ? widthOf(text, 14) + 12 : 0)));
  const card = largest(faces);
  const source = rowsOf(dropped.length, Math.max(card.width, widest) + 6, most);
  const sourceHeight = card.height + BALL + 10;
  const pitch = Math.max(widest + 12, ...slots.map(({ name }) => widthOf(name, 15) + 8));
  const shelf = rowsOf(slots.length, pitch, most * 1.2);
  const tallest = Math.max(1, ...slots.map(({ holds }) => holds.length));
  const rise = Math.min(BALL, (BALL * 2.5) / Math.max(1, tallest - 1));
  const depth = BALL + 12 + rise * (tallest - 1);
  const top = heading ? HEADING : 2;
  const shelfTop = top + source.rows * sourceHeight + 12;
  const width = Math.max(source.width, shelf.width, Math.min(most, widthOf(heading ?? '', 17)));

  const cardAt = (turn: number): Point => {
    const { x, row } = source.place(turn);
    return { x: width / 2 + x, y: top + row * sourceHeight + card.height / 2 };
  };
  const startOf = (turn: number) => ({ ...cardAt(turn), y: cardAt(turn).y + card.height / 2 + BALL / 2 + 1 });
  const slotAt = (index: number): Point => {
    const { x, row } = shelf.place(index);
    return { x: width / 2 + x, y: shelfTop + row * (depth + 36) + depth / 2 };
  };
  const endOf = (turn: number): Point => {
    const index = slots.findIndex(({ holds }) => holds.includes(turn));
    const { x, y } = slotAt(index);
    return { x, y: y + depth / 2 - BALL / 2 - 5 - rise * slots[index]!.holds.indexOf(turn) };
  };

  const draw = (step: number) => {
    const isFound = step > dropped.length;
    const drawSlot = ({ name, kind }: Slot, index: number) => {
      const isMex = isFound && kind === 'mex';
      const well = box(pitch - 5, depth, isMex ? 'well found' : 'well', 10);
      return at(slotAt(index), [
        kind === 'skipped' ? words('…', 0, 0, 20, 'aside') : well,
        when(isMex, () => words('mex', 0, 0, 15, 'strong current', pitch - 11)),
        words(name, 0, depth / 2 + 14, isMex ? 22 : 18, isMex ? 'strong current' : 'aside', pitch - 4),
      ]);
    };
    const origin = (value: string, turn: number) => [
      faces[turn] && at(cardAt(turn), plate({ ...faces[turn], ...card }, turn === step - 1 ? 'current' : '')),
      at(startOf(turn), [
        box(widest - 5, BALL - 5, 'vacated', BALL / 2),
        words(value, 0, 0, 15, 'aside', widest - 10),
      ]),
    ];
    const balls = values.map((value, turn) => at((turn < step ? endOf : startOf)(turn), ball(value), 'ball'));
    return svg`${heading && words(heading, width / 2, 13, 17, 'strong', width)}
      ${slots.map(drawSlot)}${values.map(origin)}${balls}`;
  };
  return { width, height: shelfTop + shelf.rows * (depth + 36) - 6, draw };
}

function planOf(view: View, all: Options, name?: string, note?: string): Plan {
  const { t } = view;
  const say = t.explainers.slots;
  const dropped = sample(all);
  const slots = slotsFor(dropped, all.value);
  const mex = shortValue(all.value);
  const drop = ({ text, value }: Option, turn: number) => {
    const isTaken = dropped.slice(0, turn).some((other) => other.value === value);
    return say.drop(shortValue(value), isTaken, name && inProse(t, text));
  };
  const isSampled = !all.isComplete || dropped.length < all.count;
  const leftOut = name ? t.explainers.someMoves : say.someNumbers;
  return {
    captions: [
      all.count === 0 ? say.none(name) : say.start(name),
      ...dropped.map(drop),
      say.found(mex, name),
    ],
    note: t.joined(
      note,
      isSampled && leftOut(dropped.length, all.count, all.isComplete),
      slots.some(({ kind }) => kind === 'skipped') && say.skipped,
    ),
    arrange: (width) => [arrange(view, dropped, slots, width, name && say.heading(name))],
  };
}

function ofNumbers(view: View, typed: string): Plan | Misfit {
  try {
    const values = callEngine((engine) => engine.withMex(typed)).map(BigInt);
    if (['none', 'winner'].includes(view.state.reveal.stage)) return hidden(view);
    const options = values.slice(0, -1).map((value) => ({ text: '', value }));
    return planOf(view, { value: values.at(-1)!, options, count: options.length, isComplete: true });
  } catch (error) {
    if (error instanceof GrundyError) return { misfit: view.t.error(error) };
    throw error;
  }
}

export const slotsFigure = figureOf((view) => {
  const { numbers } = view.state.presentation;
  if (numbers !== undefined) return ofNumbers(view, numbers);
  const part = partOptions(view);
  return 'options' in part ? planOf(view, part, part.name, part.note) : part;
});
