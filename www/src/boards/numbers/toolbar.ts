// Adding and removing slots.

import { html, nothing, type TemplateResult } from 'lit';
import { button, iconButton } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';

/** Adds a slot and selects it. It goes at the toolbar's end. */
export function addSlotButton({ t, term, facts }: View): TemplateResult {
  const add = () => {
    term.edit({ addSlot: {} });
    const cell = term.cellOfSlot(term.facts.rows - 1);
    term.select(cell);
    term.seek(cell);
  };
  return html`<span class="spring"></span>${button(t.nouns[facts.noun].add, add, { icon: 'plus' })}`;
}

/** Removes the selected slot, or adds one. */
export function slotControls(view: View): TemplateResult {
  const { t, term, facts } = view;
  if (!facts.grows) return html``;
  const remove = () => term.edit({ removeSlot: { slot: term.slot } });
  const bin =
    facts.rows > 0
      ? iconButton('bin', t.remove(slotName(view, term.slot)), remove, { disabled: facts.rows === 1 })
      : nothing;
  return html`${bin}${addSlotButton(view)}`;
}
