// A drawing that is played on as a whole: one tab stop, with a cursor that is spoken.

import { html, type TemplateResult } from 'lit';
import { hasModifier } from '../panels/controls.ts';
import type { View } from '../state/view.ts';
import { beginDrag, mayCancelScrolling, type Point, type Stroke } from './drag.ts';

export interface Hands {
  /** What the keys do, and what the cursor is on. */
  label: string;
  spoken: string;
  /** Whether a click here would do something. */
  isInviting: boolean;
  press(at: Point, byTouch: boolean): Stroke | undefined;
  /** Without a point, the mouse or the focus has left. */
  hover(at?: Point): void;
  /** Says whether the key was used. */
  key(event: KeyboardEvent): boolean;
}

/** After a click, the cursor stays hidden through the page's shortcuts, until a key is meant for the board. */
const hideCursor = ({ currentTarget }: Event, hides: boolean) =>
  (currentTarget as Element).toggleAttribute('data-pointed', hides);

export function playfield({ state }: View, hands: Hands, drawing: TemplateResult): TemplateResult {
  const onMove = ({ pointerType, buttons, offsetX, offsetY }: PointerEvent) => {
    if (pointerType !== 'touch' && !buttons) hands.hover({ x: offsetX, y: offsetY });
  };
  const onKey = (event: KeyboardEvent) => {
    if (hasModifier(event) || !hands.key(event)) return;
    event.preventDefault();
    hideCursor(event, false);
    state.notify();
  };
  const onPress = (event: PointerEvent) => {
    hideCursor(event, true);
    beginDrag(event, hands);
  };
  const onBlur = (event: Event) => {
    hideCursor(event, false);
    hands.hover();
  };
  return html`<div
    class="surface playfield ${hands.isInviting ? 'inviting' : ''}"
    role="application"
    tabindex="0"
    aria-label=${hands.label}
    @pointerdown=${onPress}
    @pointermove=${onMove}
    @pointerleave=${() => hands.hover()}
    @blur=${onBlur}
    @touchmove=${mayCancelScrolling}
    @keydown=${onKey}
  >
    ${drawing}<span class="spoken" aria-live="polite">${hands.spoken}</span>
  </div>`;
}

export const isPressKey = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

/** A transform that serves as an attribute, which a picture copies, and as a style, which can be animated. */
export function pose({ x, y }: Point, scale = 1, degrees = 0): string {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => scale * part((degrees * Math.PI) / 180));
  return `matrix(${[cos!, sin!, -sin!, cos!, x, y].map((entry) => Number(entry.toFixed(3))).join()})`;
}
