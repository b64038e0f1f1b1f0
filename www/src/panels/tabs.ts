// The explanations, one at a time.

import { html, nothing, type TemplateResult } from 'lit';
import type { Tab } from '../state/attention.ts';
import type { View } from '../state/view.ts';
import { button, sidewaysStep } from './controls.ts';
import { graphPanel } from './graph.ts';
import { mexPanel } from './mex.ts';
import { moveList } from './move-list.ts';
import { outOfReach } from './still.ts';
import { valueTable } from './value-table.ts';
import { whyPanel } from './why.ts';

/** These draw themselves to fit the height that they are given. */
const FILLING: Tab[] = ['table', 'graph'];

export function panelContent(view: View, tab: Tab): TemplateResult {
  const { t, state, facts, answer } = view;
  const stage = tab === 'why' ? 'reason' : 'values';
  const showIt = button(t.showIt, () => state.reveal.show(stage), { icon: 'eye' });
  const hidden =
    state.fault || !facts.isSolved
      ? html`<p class="note veiled">${t.noAnswer}</p>`
      : html`<p class="note veiled">
          ${t.hidden}${state.presentation.controls === 'all' ? showIt : nothing}
        </p>`;
  switch (tab) {
    case 'why':
      return answer.showsReason ? whyPanel(view) : hidden;
    case 'mex':
      return answer.showsValues ? mexPanel(view) : hidden;
    case 'table':
      return answer.showsValues ? valueTable(view) : hidden;
    case 'graph':
      return state.fault || !facts.isSolved ? hidden : graphPanel(view);
    case 'moves':
      return moveList(view);
  }
}

export function tabs(view: View, offered: Tab[]): TemplateResult | typeof nothing {
  const { t, state, facts } = view;
  const applies = {
    why: true,
    mex: facts.hasValues,
    table: facts.hasTable,
    graph: !facts.canRepeat,
    moves: true,
  };
  const names = offered.filter((tab) => applies[tab]);
  const current = names.includes(state.attention.tab) ? state.attention.tab : names[0];
  if (!current) return nothing;
  if (!state.presentation.isWhole) {
    const alone = html`<div class="panel">${panelContent(view, current)}</div>`;
    return html`<section class="panels card" part="panels">${outOfReach(view, alone, true)}</section>`;
  }
  const open = (tab: Tab) => {
    state.attention.tab = tab;
    state.announce();
  };
  const onKey = (event: KeyboardEvent) => {
    const step = sidewaysStep(event);
    if (!step) return;
    event.preventDefault();
    const next = (names.indexOf(current) + step + names.length) % names.length;
    open(names[next]!);
    ((event.currentTarget as HTMLElement).children[next] as HTMLElement).focus();
  };
  const tab = (name: Tab) =>
    html`<button
      type="button"
      role="tab"
      id="tab-${name}"
      aria-controls="panel"
      aria-selected=${name === current}
      tabindex=${name === current ? 0 : -1}
      @click=${() => open(name)}
    >
      ${t.tabs[name]}
    </button>`;
  return html`<section class="panels card ${FILLING.includes(current) ? '' : 'short'}" part="panels">
    <div role="tablist" aria-label=${t.explanations} ?hidden=${names.length === 1} @keydown=${onKey}>
      ${names.map(tab)}
    </div>
    <div id="panel" class="panel" role="tabpanel" tabindex="0" aria-labelledby="tab-${current}">
      ${panelContent(view, current)}
    </div>
  </section>`;
}
