// A text to copy, and the two formats that are not a view of the board: its values, and a test for a judge.

import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../elements/download.ts';
import { callEngine } from '../../engine/load.ts';
import { button, selectAll } from '../../panels/controls.ts';
import type { View } from '../../state/view.ts';
import { copy } from '../clipboard.ts';
import type { Page } from '../state.ts';
import { markdownTable } from './markdown-table.ts';

const LONGEST_SHOWN = 40_000;

export function copyable(page: Page, text: string, more: unknown = nothing): TemplateResult {
  return html`<textarea
      readonly
      aria-label=${page.t.snippet}
      .value=${text.length > LONGEST_SHOWN ? `${text.slice(0, 500)}…` : text}
      @focus=${selectAll}
    ></textarea>
    <div class="actions">${button(page.t.copy, () => copy(page, text), { kind: 'confirm' })}${more}</div>`;
}

export function judgeTests(page: Page, { state, facts }: View): unknown {
  const formats = callEngine((engine) => engine.judgeFormats()).map(({ name, game }, index) => ({
    name,
    game,
    index,
  }));
  const own = formats.filter(({ game }) => game === facts.game);
  const isPlainPiles = !facts.isSum && facts.width === 1 && facts.controls.take;
  if (own.length === 0 ? !isPlainPiles : facts.ending === 'misere')
    return html`<p>${page.t.noJudgeFormat}</p>`;
  // Any other game of piles is written as most contests would: the cases, the count, the piles.
  const offered = own.length > 0 ? own : [{ ...formats.at(-1)!, name: page.t.countThenPiles }];
  return offered.map(({ name, index }) => {
    const text = state.ask((board) => board.judgeInput(index));
    const save = button(page.t.download('input.txt'), () => download('input.txt', text));
    return html`<b>${name}</b>${copyable(page, text, save)}`;
  });
}

export function valuesTable(page: Page, view: View): TemplateResult {
  const { t, state, facts, answer } = view;
  const isHidden = facts.isSolved && facts.hasValues && !answer.showsValues;
  const show = button(t.showIt, () => state.reveal.show('move'), { icon: 'eye' });
  return html`${copyable(page, markdownTable(view), isHidden ? show : nothing)}
  ${isHidden ? html`<p class="note">${page.t.valuesHidden}</p>` : nothing}`;
}
