// The frame around a figure: its caption and its steps.

import { html, type TemplateResult } from 'lit';
import { iconButton } from '../panels/controls.ts';
import type { View } from '../state/view.ts';
import type { Figure } from './figure.ts';

export function framed(view: View, figure: Figure, width: number, em: number): TemplateResult {
  const { t, state } = view;
  const last = figure.lastStep(view);
  const step = (state.attention.step = state.presentation.stepUpTo(last));
  const go = (to: number) => () => state.present('step', to);
  const height = figure.height(view, width, em);
  return html`<div class="drawing" .style=${`position:relative;height:${height}px`}>
      ${figure.render(view, { width, height, em }, step)}
    </div>
    <p>${figure.caption(view, step)}</p>
    ${iconButton('left', t.earlier, go(step - 1), { disabled: step === 0 })}
    ${iconButton('right', t.later, go(step + 1), { disabled: step === last })}`;
}
