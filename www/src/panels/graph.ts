// The graph figure in a tab. Here labelling is the user's own act, so it is on offer whatever is revealed.

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { emOf } from '../dom.ts';
import { heightOf, picture, remembered } from '../figures/drawing/plan.ts';
import { graphPlan } from '../figures/graph/index.ts';
import { textsOf } from '../i18n/games.ts';
import type { GameState } from '../state/game.ts';
import type { View } from '../state/view.ts';
import { button } from './controls.ts';

/** A smaller gain in width is ignored, or a scroll bar could come and go for ever. */
const SCROLL_BAR = 20;

/** In a short panel the graph shrinks this far, and past that it scrolls. */
const LEAST_SHARE = 0.55;

interface Gauge {
  width: number;
  height: number;
  em: number;
  watch(element?: Element): void;
}

const gauges = new WeakMap<GameState, Gauge>();

function gaugeOf(state: GameState): Gauge {
  const known = gauges.get(state);
  if (known) return known;
  const observer = new ResizeObserver(([entry]) => {
    const { width: measured, height } = entry!.contentRect;
    const width = measured >= gauge.width && measured < gauge.width + SCROLL_BAR ? gauge.width : measured;
    if (width === gauge.width && height === gauge.height) return;
    Object.assign(gauge, { width, height, em: emOf(entry!.target) });
    // Redrawing changes the height of what is being observed.
    requestAnimationFrame(state.notify);
  });
  const gauge: Gauge = {
    width: 0,
    height: 0,
    em: 0,
    watch: (element) => (element ? observer.observe(element) : observer.disconnect()),
  };
  gauges.set(state, gauge);
  return gauge;
}

const planOf = remembered((view) => graphPlan(view, true));

/** Labels one more position, or one fewer. Says whether there was one. */
export function labelGraph(view: View, by: 1 | -1): boolean {
  const { state, facts } = view;
  const plan = facts.isSolved && !facts.canRepeat ? planOf(view) : undefined;
  const last = plan ? plan.captions.length - 1 : 0;
  const step = Math.min(state.attention.labelled, last) + by;
  if (step < 0 || step > last) return false;
  state.attention.labelled = step;
  state.notify();
  return true;
}

function smallPosition({ facts, term }: View): string {
  if (facts.hasLists) return '2 '.repeat((term.group(0)?.list?.start ?? 0) + 2);
  return facts.width === 1 ? '5' : '2 '.repeat(facts.columns);
}

export function graphPanel(view: View): TemplateResult {
  const { t, state, facts } = view;
  const plan = planOf(view);
  if (!plan) {
    const small = textsOf(facts.game)?.small ?? smallPosition(view);
    return html`<p class="note">${t.graphTooLarge}</p>
      ${small && button(t.trySmall, () => state.showExample(small))}`;
  }
  const last = plan.captions.length - 1;
  const step = Math.min(state.attention.labelled, last);
  const labelUpTo = (to: number) => () => {
    state.attention.labelled = to;
    state.notify();
  };
  const { width, height, em, watch } = gaugeOf(state);
  const wanted = width > 0 ? heightOf(plan, width, em) : 0;
  return html`<div class="actions">
      ${button(t.labelNext, labelUpTo(step + 1), { disabled: step === last })}
      ${button(t.labelBack, labelUpTo(step - 1), { kind: 'quiet', disabled: step === 0 })}
      ${button(t.labelAll, labelUpTo(last), { kind: 'quiet', disabled: step === last })}
    </div>
    <p class="graph-step" aria-live="polite">${plan.captions[step]}</p>
    <div ${ref(watch)} .style=${`flex:0 1 ${wanted}px;min-height:${wanted * LEAST_SHARE}px;contain:strict`}>
      ${width > 0 ? picture(plan, { width, em, height: height || wanted }, step) : nothing}
    </div>`;
}
