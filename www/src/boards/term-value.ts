// The value of one game of a sum, where its board has no parts to write values on.

import { html, nothing } from 'lit';
import { valueHtml } from '../panels/format.ts';
import type { Term } from '../state/term.ts';
import type { View } from '../state/view.ts';

/** Undefined if it is hidden or unknown. */
export function termValue({ state, facts, answer }: View, { index }: Term): string | undefined {
  if (!facts.isSum || !answer.showsValues) return undefined;
  return state.ask((board) => board.xor([]))?.rows.find(({ term }) => term === index)?.value;
}

/** It goes beside the game's name. */
export function termBadge(view: View, term: Term): unknown {
  const value = term.facts.hasValues ? undefined : termValue(view, term);
  if (value === undefined) return nothing;
  return html`<span class="tag" part="value"><small>${view.t.sg}</small> ${valueHtml(value)}</span>`;
}
