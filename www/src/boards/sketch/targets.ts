// What can be touched on a drawing. Each also has an unseen button, for the keyboard and for screen readers.

import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { arrowStep, sidewaysStep } from '../../panels/controls.ts';
import type { Point } from '../drag.ts';
import { cheapest, type Curve, distance, distanceFrom } from './curves.ts';

export interface Target {
  key: string;
  /** `new` and `loop` are the edges that a chosen vertex offers to grow. */
  kind: 'vertex' | 'edge' | 'ground' | 'new' | 'loop';
  /** Among the figure's dots or lines. */
  index: number;
  at: Point;
  /** Where it can be touched, if that is more than a point. */
  curve?: Curve;
  /** How an offered loop is drawn. */
  shape?: Curve;
  /** How near a pointer must come. */
  reach: number;
  words: string;
}

/** The nearest, by shares of their reach. */
export const targetAt = (targets: Target[], point: Point): Target | undefined =>
  cheapest(targets, ({ at, curve, reach }) => {
    const share = distanceFrom(curve ?? [at], point) / reach;
    return share > 1 ? Infinity : share + (curve ? 0.5 : 0);
  });

/** Left and right pass through all of them. Up and down go to the nearest that way. */
export function targetAfter(targets: Target[], from: Target, event: KeyboardEvent): Target | undefined {
  const [right, up] = [sidewaysStep(event), arrowStep(event)];
  const inOrder = targets.toSorted((a, b) => Math.round(a.at.x - b.at.x) || a.at.y - b.at.y);
  if (right) return inOrder[inOrder.indexOf(from) + right];
  return cheapest(targets, ({ at }) =>
    (from.at.y - at.y) * up > 1 ? distance(at, from.at) + Math.abs(at.x - from.at.x) : Infinity,
  );
}

interface Handlers {
  press(target: Target): void;
  focus(target: Target): void;
  key(target: Target, event: KeyboardEvent): void;
}

export function targetButtons(targets: Target[], cursor: Target | undefined, handlers: Handlers): unknown {
  const button = (target: Target): TemplateResult =>
    html`<button
      type="button"
      class="at-${target.kind}"
      tabindex=${target === cursor ? 0 : -1}
      aria-label=${target.words}
      .style=${`left:${target.at.x}px;top:${target.at.y}px`}
      @click=${() => handlers.press(target)}
      @focus=${() => handlers.focus(target)}
      @keydown=${(event: KeyboardEvent) => handlers.key(target, event)}
    ></button>`;
  return repeat(targets, ({ key }) => key, button);
}
