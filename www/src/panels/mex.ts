// Where one part's value comes from: a move to each smaller value, and the first gap.

import { html, nothing, type TemplateResult } from 'lit';
import type { MexOption, MexView, PartView } from '../engine/types.ts';
import { atLeast } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { button, iconButton } from './controls.ts';
import { shortName, slotName, valueHtml, valueText } from './format.ts';

const MOST_CLICKED = 32n;

/** How many options are listed at once. A projector's type leaves room for fewer. */
const pageOf = ({ state }: View) => (state.presentation.isProjected ? 8n : 16n);

const trailOf = ({ term }: View) =>
  term.trail.length > 0 ? term.trail : [term.partIn(term.slot)?.key ?? ''];

/** The first value of the last page. */
const lastPageOf = (view: View, { part }: MexView) => BigInt(part.value) - pageOf(view);

function listFrom({ state, term }: View, from: bigint, last: bigint): void {
  term.mexFrom = atLeast(0n, from < last ? from : last);
  state.notify();
}

/** Says whether there was such a page. */
export function turnMexPage(view: View, by: 1 | -1): boolean {
  const { term, answer } = view;
  const mex = answer.showsValues ? term.mex(trailOf(view).at(-1)!, 0) : undefined;
  if (!mex) return false;
  const [from, last] = [term.mexFrom, lastPageOf(view, mex)];
  // A clicker must get to the end of its slide.
  if (last > MOST_CLICKED) return false;
  listFrom(view, from + BigInt(by) * pageOf(view), last);
  return term.mexFrom !== from;
}

function option(view: View, trail: string[], { value, parts, more }: MexOption): TemplateResult {
  const { t, state, term, facts } = view;
  const follow = (part: PartView) => {
    term.follow([...trail, part.key]);
    state.notify();
  };
  const oneOfSeveral = (part: PartView) =>
    html`${facts.noun === 'part' ? t.action(part.name) : shortName(part.key)}
      <small>(${t.sg} ${valueHtml(part.value)})</small>`;
  const chip = (part: PartView, index: number) =>
    html`${index > 0 ? html`<span class="plus">⊕</span>` : nothing}<button
        type="button"
        class="option"
        title=${t.followPart(t.action(part.name), valueText(part.value))}
        @click=${() => follow(part)}
        @pointerenter=${() => term.point({ key: part.key })}
        @pointerleave=${() => term.point(undefined)}
      >
        ${parts.length === 1 ? t.action(part.name) : oneOfSeveral(part)}
      </button>`;
  return html`<tr class=${parts.length > 1 ? 'several' : ''}>
    <th scope="row">${valueHtml(value)}</th>
    <td>
      <div>
        ${parts.length > 0 ? parts.map(chip) : t.nouns[facts.noun].nothing}
        ${more > 0 ? t.andMore(more) : nothing}
      </div>
    </td>
  </tr>`;
}

function pages(view: View, mex: MexView): TemplateResult | typeof nothing {
  const [{ t, term }, page] = [view, pageOf(view)];
  const [from, last] = [term.mexFrom, lastPageOf(view, mex)];
  if (last <= 0n) return nothing;
  const go = (to: bigint) => () => listFrom(view, to, last);
  const atStart = { kind: 'quiet', disabled: from === 0n };
  const atEnd = { kind: 'quiet', disabled: from >= last };
  return html`<div class="actions">
    ${button(t.firstValues, go(0n), atStart)}${iconButton('left', t.earlier, go(from - page), atStart)}
    ${iconButton('right', t.later, go(from + page), atEnd)}${button(t.lastValues, go(last), atEnd)}
  </div>`;
}

export function mexPanel(view: View): TemplateResult {
  const { t, state, term, facts } = view;
  const trail = trailOf(view);
  const key = trail.at(-1)!;
  const mex = term.mex(key, Number(pageOf(view)));
  const isInfinite = facts.canRepeat && facts.noun === 'token' && facts.rows > 0;
  if (!mex)
    return html`<p class="note">${isInfinite ? t.isInfinite(slotName(view, term.slot)) : t.noParts}</p>`;
  // A token's key is only its vertex's number.
  const short = (own: string) => String(term.mex(own, 0)?.part.name.args.vertex ?? shortName(own));
  const isHeads = facts.noun === 'coin' && term.trail.length === 0 && term.slotOf(key) === undefined;
  const skipsValues = term.mexFrom + BigInt(mex.options.length) < BigInt(mex.part.value);
  const goUp = (depth: number) => () => {
    term.follow(trail.slice(0, depth + 1));
    state.notify();
  };

  return html`${
      trail.length > 1
        ? html`<nav class="trail" aria-label=${t.mexTrail}>
            ${trail.slice(0, -1).map((above, depth) => html`${button(short(above), goUp(depth), { kind: 'quiet' })}›`)}
            <b>${short(key)}</b>
          </nav>`
        : nothing
    }
    <p class="note">${t.joined(t.mexIntro(t.action(mex.part.name)), isHeads && t.mexIfTails)}</p>
    <table class="mex">
      <thead>
        <tr>
          <th scope="col">${t.reaches}</th>
          <th scope="col">${t.nouns[facts.noun].by}</th>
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
