// The controls under a board of lists.

import { html, nothing, type TemplateResult } from 'lit';
import type { PileGroup, PileView } from '../../engine/types.ts';
import { button, iconButton } from '../../panels/controls.ts';
import { playControls } from '../../panels/play-controls.ts';
import { isEditing, type View } from '../../state/view.ts';
import { moveChooser } from '../numbers/chooser.ts';
import { addSlot, removeSlotButton, slotControls } from '../numbers/toolbar.ts';
import type { PileInput } from './input.ts';
import { entryName, fullEntryName, groupAt, listDraft } from './lists.ts';
import { stepper } from './stepper.ts';

function addButton(view: View, { slot }: PileGroup): TemplateResult {
  const { t, term } = view;
  const add = () => {
    term.edit({ addEntry: { slot } });
    const { piles } = term.group(slot)!;
    term.select(piles.at(-1)?.cell ?? term.cell);
    term.seek(term.cell);
  };
  return html`<span class="spring"></span>${button(t.nouns.pile.add, add, { icon: 'plus' })}`;
}

function removeButton(view: View, group: PileGroup, pile: PileView): TemplateResult {
  const remove = () => view.term.edit({ removeEntry: { cell: pile.cell } });
  const isFixed = pile.name !== undefined;
  return iconButton('bin', view.t.remove(fullEntryName(view, group, pile)), remove, { disabled: isFixed });
}

export function listToolbar(view: View, input: PileInput): TemplateResult {
  const { t, term } = view;
  const group = groupAt(view, term.cell);
  const pile = group?.piles.find(({ cell }) => cell === term.cell);
  const steps = group && pile ? stepper(view, input, entryName(view, group, pile)) : nothing;
  if (!isEditing(view)) return html`${listDraft(view) ? steps : moveChooser(view)}${playControls(view)}`;
  if (!group?.list) return html`${steps}${slotControls(view)}`;
  // A list is removed by emptying it first.
  const canDrop = group.piles.length === group.list.start && !term.isOneList;
  const bin = canDrop ? removeSlotButton(view) : pile && removeButton(view, group, pile);
  const addPart = term.isOneList ? nothing : button(t.nouns.part.add, () => addSlot(term));
  return html`${steps}${bin}${addButton(view, group)}${addPart}`;
}
