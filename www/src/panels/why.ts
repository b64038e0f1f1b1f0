// Why the position is won or lost: its theorem or its XOR, and whatever its game adds to that.

import { html, nothing, type TemplateResult } from 'lit';
import { boardOf } from '../boards/index.ts';
import { boardView, type View } from '../state/view.ts';
import { pairingPanel } from './pairing.ts';
import { workingPanel } from './working.ts';
import { xorPanel } from './xor.ts';

export function whyPanel(view: View): TemplateResult {
  const { t, facts, answer, term } = view;
  const theorem = answer.theorem && html`<p>${t.sentence(t.action(answer.theorem))}</p>`;
  const board = boardOf(term);
  const own =
    facts.ending === 'normal' || board.explainsMisere ? board.why?.(boardView(view, term)) : nothing;
  const isStepping = board.isStepping?.(view);
  const hasXor = facts.why === 'xor' || facts.why === 'heaps';
  const sum = facts.why === 'pairing' ? pairingPanel(view) : hasXor ? xorPanel(view) : nothing;
  // Steps come first, so that their button stays put when the result is held back.
  if (isStepping === undefined) return html`${theorem}${own}${sum}${workingPanel(view)}`;
  return html`${own}${isStepping ? nothing : html`${theorem}${sum}${workingPanel(view)}`}`;
}
