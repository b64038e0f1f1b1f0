// Choosing a move from a list, for moves that no gesture makes.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { select, valueOf } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { isShapeable } from '../piles/lists.ts';

/** The moves of the selected part, for a toolbar. Any that the list cannot hold is typed. */
export function moveChooser(view: View): unknown {
  const { t, term, match, facts } = view;
  if (facts.rows === 0 || facts.over || match.isComputersTurn) return nothing;
  const { slot } = term;
  const { moves, complete } = term.options(slot);
  const draft = (text: string) => term.draft(text ? { kind: 'text', text } : undefined);
  const preview = term.drafted;
  const drafted = preview?.move && { text: preview.text, action: preview.move.action };
  const labels = Object.fromEntries([
    ['', facts.hasParts && !term.isOneList ? t.movesOf(slotName(view, slot)) : t.moveChoice],
    ...[...moves, drafted ?? []].flat().map(({ text, action }) => [text, t.sentence(t.action(action))]),
  ]);
  // Any move that leaves one list can be made on the stones.
  const isByHand =
    facts.hasLists && isShapeable(term.group(slot)) && !moves.some(({ text }) => text.includes('+'));
  const typed = html`<input
    class="text move-text"
    aria-label=${t.moveText}
    placeholder=${moves[0]?.text ?? ''}
    .value=${live(preview?.text ?? '')}
    @input=${(event: Event) => draft(valueOf(event))}
  />`;
  return html`<span class="move-choice">${select(t.moveChoice, labels, drafted?.text ?? '', draft)}</span
    >${complete || isByHand ? nothing : typed}`;
}
