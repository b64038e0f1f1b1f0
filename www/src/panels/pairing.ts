// Moving Pebbles: which piles pair up, and how the winning move pairs the rest.

import { html, nothing, type TemplateResult } from 'lit';
import type { EqualPiles } from '../engine/types.ts';
import type { View } from '../state/view.ts';

function list({ t, term }: View, title: string, items: EqualPiles[], count: number): TemplateResult {
  const pile = ({ size, before }: EqualPiles, slot: number, index: number) =>
    html`<span
      class="paired ${before[index] === size ? '' : 'changes'} ${term.isLit(slot, '') ? 'lit' : ''}"
      @pointerenter=${() => term.point({ slot, key: '' })}
      @pointerleave=${() => term.point(undefined)}
      ><small>${t.pile(slot + 1)}</small>${before[index] === size ? size : `${before[index]} → ${size}`}</span
    >`;
  return html`<dt>${title}</dt>
    <dd>
      ${items.map((item) => html`<span class="equal">${item.piles.map((slot, index) => pile(item, slot, index))}</span>`)}
      ${count === 0 ? t.none : count > items.length ? t.andMore(count - items.length) : nothing}
    </dd>`;
}

export function pairingPanel(view: View): TemplateResult {
  const { t, state, answer } = view;
  const pairing = state.ask((board) => board.pairing())!;
  return html`<dl class="pairing">
      ${pairing.pairCount > 0 ? list(view, t.equalPairs, pairing.pairs, pairing.pairCount) : nothing}
      ${list(view, t.leftOver, pairing.unpaired, pairing.unpairedCount)}
      ${answer.best ? list(view, t.afterMove, pairing.restored, pairing.restoredCount) : nothing}
    </dl>
    <p class="note">
      ${t.joined(t.notASum, answer.value === undefined ? t.wholeValueUnknown : t.wholeValue(answer.value))}
    </p>`;
}
