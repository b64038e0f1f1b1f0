// The selected part's options with their values, for the figures that show where its own value comes from.

import type { MexOption } from '../engine/types.ts';
import { shortName } from '../panels/format.ts';
import type { View } from '../state/view.ts';
import { inProse } from './drawing/marks.ts';
import { hidden, type Misfit, notice, type Plan } from './drawing/plan.ts';

const MOST_ASKED = 200;
/** How many of the least values are looked for among the moves. */
const MOST_REACHED = 20;

export interface Option {
  text: string;
  value: bigint;
}

export interface Options {
  value: bigint;
  /** Those that have a value. */
  options: Option[];
  /** How many moves there are, and whether there may be more. */
  count: number;
  isComplete: boolean;
}

export interface PartOptions extends Options {
  name: string;
  text: string;
  note?: string;
}

/** An option for each of 0, 1, 2 and so on, for as long as there is one. */
export function leastReached({ options }: Options, most: number): Option[] {
  const found: Option[] = [];
  while (found.length < most) {
    const next = options.find(({ value }) => value === BigInt(found.length));
    if (!next) break;
    found.push(next);
  }
  return found;
}

/** The first moves of a large part may miss the least values, so its theorem is asked for those. */
function constructed({ t, state, term, facts }: View, key: string): Option[] {
  const textOf = ({ parts, more }: MexOption) => {
    const names = parts.map((part) => (facts.noun === 'part' ? t.action(part.name) : shortName(part.key)));
    return `${names.join(' ')}${more > 0 ? ' …' : ''}` || 'none';
  };
  const mex = state.ask((board) => board.mex(term.index, key, '0', MOST_REACHED));
  return (mex?.options ?? []).map((option) => ({ text: textOf(option), value: BigInt(option.value) }));
}

export function partOptions(view: View): PartOptions | Plan | Misfit {
  const { t, state, term, facts, answer } = view;
  if (facts.ending === 'misere') return { misfit: t.explainers.misereHasNoValues };
  if (!answer.showsValues) return hidden(view);
  const all = state.ask((board) => board.everyMove(MOST_ASKED, term.index, term.slot));
  if (!all) return notice(facts.extent === 0 || facts.over ? t.explainers.noPart : t.explainers.tooLarge);
  const text = all.start.texts[0]!;
  const name = facts.hasParts ? t.action(all.name!) : t.explainers.position(inProse(t, text));
  if (all.start.value === undefined)
    return notice(
      facts.canRepeat && facts.noun === 'token' ? t.isInfinite(name) : t.explainers.noValue(name),
    );
  const listed = all.moves.flatMap(({ after: { texts, value } }) =>
    value === undefined ? [] : [{ text: texts[0]!, value: BigInt(value) }],
  );
  const key = term.partIn(term.slot)?.key;
  const isHeads = facts.noun === 'coin' && key !== undefined && term.slotOf(key) === undefined;
  const needsMore = key !== undefined && !all.complete;
  const more = needsMore ? constructed(view, key) : [];
  return {
    name,
    text,
    value: BigInt(all.start.value),
    options: [...listed, ...more.filter(({ value }) => !listed.some((option) => option.value === value))],
    count: all.moves.length,
    isComplete: all.complete,
    note: isHeads ? t.mexIfTails : undefined,
  };
}
