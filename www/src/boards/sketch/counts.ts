// A drawing that is too large for its room: its counts, its tokens, and the move on show.

import { html, nothing, type TemplateResult } from 'lit';
import { range, stretchAround } from '../../numbers.ts';
import { button } from '../../panels/controls.ts';
import { slotName, valueText } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { showsValues } from './marks.ts';

const MOST_LISTED = 7;

export function counts(view: View, size: string): TemplateResult {
  const { t, term, facts, answer } = view;
  const { first, end } = stretchAround(term.slot, MOST_LISTED, facts.hasParts ? facts.rows : 0);
  const token = (slot: number) => {
    const value = showsValues(view) && ` · ${t.sg} ${valueText(term.partIn(slot)?.value ?? '∞')}`;
    const choose = () => term.select(slot);
    return button(slotName(view, slot) + (value || ''), choose, { pressed: slot === term.slot });
  };
  const move = answer.best && !term.preview && t.sentence(t.action(answer.best.action));
  return html`<div class="sketch-counts">
    <strong>${size}</strong>
    <small>${t.drawings.tooLarge}</small>
    ${move ? html`<b part="best-move-mark">${move}</b>` : nothing}
    <div>${range(end - first).map((index) => token(first + index))}</div>
    ${end > 0 && end - first < facts.rows ? html`<small>${t.inView(first + 1, end, facts.rows)}</small>` : nothing}
  </div>`;
}
