// Where one part's value comes from: a move to each smaller value, and the first gap.

import { html, nothing, type TemplateResult } from 'lit';
import type { MexOption, MexView, PartView } from '../engine/types.ts';
import { atLeast } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { button, iconButton, point } from './controls.ts';
import { isCoins, partName, shortName, slotOfCell, valueHtml, valueText } from './format.ts';

/** How many options are listed at once. */
const PAGE = 16n;

function option(view: View, trail: string[], { value, parts, more }: MexOption): TemplateResult {
  const { t, state, facts } = view;
  const follow = (part: PartView) => {
    state.attention.follow([...trail, part.key]);
    state.notify();
  };
  const chip = (part: PartView, index: number) =>
    html`${index > 0 ? html`<span class="plus">⊕</span>` : nothing}<button
        type="button"
        class="option"
        title=${t.followPart(partName(view, part), valueText(part.value))}
        @click=${() => follow(part)}
        @pointerenter=${() => point(state, { key: part.key })}
        @pointerleave=${() => point(state, undefined)}
      >
        ${parts.length === 1 ? partName(view, part) : html`${facts.width > 1 && part.name ? part.name : shortName(part.key)} <small>(${t.sg} ${valueHtml(part.value)})</small>`}
      </button>`;
  return html`<tr class=${parts.length > 1 ? 'several' : ''}>
    <th scope="row">${valueHtml(value)}</th>
    <td>
      <div>
        ${parts.length > 0 ? parts.map(chip) : facts.shape === 'components' ? t.nothingLeft : t.nothingElse}
        ${more > 0 ? t.andMore(more) : nothing}
      </div>
    </td>
  </tr>`;
}

function pages({ t, state }: View, mex: MexView): TemplateResult | typeof nothing {
  const [from, last] = [state.attention.mexFrom, BigInt(mex.part.value) - PAGE];
  if (last <= 0n) return nothing;
  const go = (to: bigint) => () => {
    state.attention.mexFrom = atLeast(0n, to < last ? to : last);
    state.notify();
  };
  const [atStart, atEnd] = [
    { kind: 'quiet', disabled: from === 0n },
    { kind: 'quiet', disabled: from >= last },
  ];
  return html`<div class="actions">
    ${button(t.firstValues, go(0n), atStart)}${iconButton('left', t.earlier, go(from - PAGE), atStart)}
    ${iconButton('right', t.later, go(from + PAGE), atEnd)}${button(t.lastValues, go(last), atEnd)}
  </div>`;
}

export function mexPanel(view: View): TemplateResult {
  const { t, state, facts } = view;
  const { attention } = state;
  const slot = slotOfCell(view, attention.cell);
  const trail =
    attention.trail.length > 0 ? attention.trail : [state.ask((board) => board.partIn(slot))?.key ?? ''];
  const key = trail.at(-1)!;
  const mex = state.ask((board) => board.mex(key, String(attention.mexFrom), Number(PAGE)));
  if (!mex) return html`<p class="note">${t.noParts}</p>`;
  const isHeads =
    facts.shape === 'grid' &&
    attention.trail.length === 0 &&
    state.ask((board) => board.slotOf(key)) === undefined;
  const skipsValues = attention.mexFrom + BigInt(mex.options.length) < BigInt(mex.part.value);
  const goUp = (depth: number) => () => {
    attention.follow(trail.slice(0, depth + 1));
    state.notify();
  };

  return html`${
      trail.length > 1
        ? html`<nav class="trail" aria-label=${t.mexTrail}>
            ${trail.slice(0, -1).map((above, depth) => html`${button(shortName(above), goUp(depth), { kind: 'quiet' })}›`)}
            <b>${shortName(key)}</b>
          </nav>`
        : nothing
    }
    <p class="note">${t.joined(t.mexIntro(partName(view, mex.part)), isHeads && t.mexIfTails)}</p>
    <table class="mex">
      <thead>
        <tr>
          <th scope="col">${t.reaches}</th>
          <th scope="col">${isCoins(view) ? t.byAlsoFlipping : t.byLeaving}</th>
        </tr>
      </thead>
      <tbody>
        ${mex.options.map((each) => option(view, trail, each))}
        ${
          skipsValues
            ? html`<tr>
                <th scope="row">⋮</th>
                <td></td>
              </tr>`
            : nothing
        }
        <tr class="gap">
          <th scope="row">${valueHtml(mex.part.value)}</th>
          <td>${mex.part.basis === 'proved' ? t.firstGap : t.observedGap}</td>
        </tr>
      </tbody>
    </table>
    ${pages(view, mex)}`;
}
