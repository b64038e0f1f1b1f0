// The shapes that both drawings use. Sizes are attributes, which an exported picture keeps.

import { nothing, svg } from 'lit';
import type { View } from '../../state/view.ts';
import type { Point } from '../drag.ts';
import { beyond, type Curve, pathOf } from './curves.ts';
import type { Figure } from './figure.ts';
import type { Hand } from './subject.ts';
import type { Target } from './targets.ts';

/** Misère play has no values. */
export const showsValues = ({ answer, facts }: View): boolean =>
  answer.showsValues && facts.ending === 'normal';

export const disc = (kind: string, { x, y }: Point, radius: number): unknown =>
  svg`<circle class=${kind} cx=${x} cy=${y} r=${radius} />`;

export const stroke = (kind: string, curve: Curve, width: number): unknown =>
  svg`<path class="stroke ${kind}" d=${pathOf(curve)} stroke-width=${width} />`;

export const lettering = (kind: string, { x, y }: Point, size: number, text: string): unknown =>
  svg`<text class=${kind} x=${x} y=${y + size * 0.35} font-size=${size}>${text}</text>`;

/** Roughly, in em. Chinese characters are square. */
export const widthOf = (text: string): number =>
  [...text].reduce((width, letter) => width + (letter > '\u2e80' ? 1 : 0.62), 0);

export function pill(kind: string, at: Point, size: number, text: string): unknown {
  const [width, height] = [size * Math.max(1.5, widthOf(text) + 0.6), size * 1.5];
  return svg`<g class="pill ${kind}">
    <rect x=${at.x - width / 2} y=${at.y - height / 2} width=${width} height=${height} rx=${height / 2} />
    ${lettering('', at, size, text)}
  </g>`;
}

/** The stroke that is being made, the vertex that is chosen, and the edges that it offers. */
export function handMarks({ radius, room, ground }: Figure, hand: Hand, targets: Target[]): unknown {
  const { tool, chosen, aimed, trail } = hand;
  const size = Math.max(radius, room.em * 0.7);
  const ring = (target?: Target) => target && disc('chosen', target.at, radius + room.em * 0.35);
  const offer = ({ kind, at, shape }: Target) => {
    if (kind !== 'new' && kind !== 'loop') return nothing;
    const way = shape ?? (chosen && [chosen.at, at]);
    const drawn = way && beyond(beyond(way, radius).toReversed(), radius);
    const own = shape ? room.em * 0.6 : size;
    return svg`${drawn && stroke('offered', drawn, 1.5)}${disc('offer', at, own)}${lettering('plus-sign', at, own * 1.3, '+')}`;
  };
  const isInked = trail && (tool === 'draw' || tool === 'erase' || (tool === 'play' && ground));
  const isRinged = tool !== 'erase' && (tool !== 'move' || !trail);
  return svg`${isInked ? stroke(`trail ${tool}`, trail.curve, 3) : nothing}${targets.map(offer)}
    ${tool === 'move' ? ring(targets.find(({ key }) => key === chosen?.key)) : ring(chosen)}
    ${isRinged && aimed?.kind === 'vertex' && tool !== 'play' ? ring(aimed) : nothing}`;
}
