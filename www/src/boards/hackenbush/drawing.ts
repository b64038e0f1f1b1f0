// The ground, and what stands on it.

import { nothing, svg } from 'lit';
import type { BushEdge, BushView } from '../../engine/types.ts';
import { clamp, range } from '../../numbers.ts';
import { markPart } from '../mark.ts';
import { angleTo, beyond, freeAngle, lengthOf, pointOn, towards } from '../sketch/curves.ts';
import type { Dot, Figure, Line } from '../sketch/figure.ts';
import { disc, lettering, pill, showsValues, stroke, widthOf } from '../sketch/marks.ts';
import type { Scene } from '../sketch/subject.ts';
import type { Step } from './why.ts';

const thickness = ({ radius }: Figure) => Math.max(1.6, radius * 0.95);

function soil({ room: { width, em }, ground: y = 0 }: Figure, name: string): unknown {
  const hatching = range(Math.floor(width / em) - 1).map((index) => `M${(index + 1.5) * em} ${y}l-8 9`);
  return svg`<path class="stroke soil" d=${hatching.join('')} />
    ${stroke(
      'ground',
      [
        { x: 2, y },
        { x: width - 2, y },
      ],
      2.5,
    )}
    ${lettering('quiet-name', { x: em * 0.6, y: y - em * 0.7 }, em * 0.8, name)}`;
}

/** Edges as they fall. */
export function debris(figure: Figure, lines: Line[]): unknown {
  const lowest = Math.max(...lines.flatMap(({ from, to }) => [from.at.y, to.at.y]));
  const drop = Math.max(figure.ground! - lowest, figure.room.em * 1.5);
  return svg`<g class="debris" .style=${`--drop:${drop}px`}>
    ${lines.map(({ curve }) => stroke('branch', curve, thickness(figure)))}
  </g>`;
}

/** `lines` has the line of each edge, and `steps` those so far, while they are being gone through. */
export function drawBush(
  { view, data, figure, hand }: Scene<BushView>,
  lines: Line[],
  steps?: Step[],
): unknown {
  const { term, answer, state } = view;
  const { radius, step: length, room, dots } = figure;
  const [width, step] = [thickness(figure), steps?.at(-1)];
  const labelled = steps && new Set(steps.flatMap((each) => each.labelled));
  const showsMove = !steps || !!term.preview;
  const erased = hand?.tool === 'erase' ? hand.aimed?.key : undefined;
  const isRoomy = length > room.em * 1.7;
  const size = clamp(length / 5.5, room.em * 0.68, room.em);
  const stateOf = (edge: BushEdge) => (showsMove || edge.state === 'gone' ? edge.state : 'standing');
  const kindOf = (edge: BushEdge, slot: number) =>
    lines[slot]!.key === erased
      ? 'erased'
      : { standing: '', cut: 'marked', falling: 'doomed', gone: 'gone' }[stateOf(edge)];
  const standing = range(lines.length).filter((slot) => data.edges[slot]!.state !== 'gone');
  const endsOf = (slots: number[]) => new Set(slots.flatMap((slot) => [lines[slot]!.from, lines[slot]!.to]));
  const isNoted = (slot: number) =>
    stateOf(data.edges[slot]!) === 'cut' ||
    !!step?.labelled.includes(slot) ||
    (slot === answer.hintedSlot && !answer.best);

  const glow = (slot: number) => {
    if (term.isLit(slot, undefined)) return stroke('glow lit', lines[slot]!.curve, width * 4);
    const kind = step?.labelled.includes(slot) ? 'current' : step?.grounds.includes(slot) ? 'faint' : '';
    const isHinted = slot === answer.hintedSlot && !answer.best;
    return kind || isHinted ? stroke(`glow ${kind || 'hinted'}`, lines[slot]!.curve, width * 4) : nothing;
  };
  const branch = (edge: BushEdge, slot: number) => {
    const { key, curve } = lines[slot]!;
    // What has gone leaves a trace during a game, so that a finished one still shows its picture.
    if (edge.state === 'gone') return state.settings.mode === 'play' ? stroke('gone', curve, 1.5) : nothing;
    return svg`<g data-edge=${key}>${stroke(`branch ${kindOf(edge, slot)}`, curve, width)}</g>`;
  };
  const hasValue = (slot: number) =>
    showsValues(view) && (labelled?.has(slot) ?? true) && (isRoomy || isNoted(slot));
  const slash = (slot: number) => {
    if (stateOf(data.edges[slot]!) !== 'cut') return nothing;
    const { curve } = lines[slot]!;
    const [at, next] = beyond(curve, lengthOf(curve) / 2);
    const angle = angleTo(at!, next!) + 1.15;
    const reach = size * (hasValue(slot) ? 1.7 : 1.1);
    const cut = [towards(at!, angle, reach), towards(at!, angle, -reach)];
    return svg`<g part=${markPart(term)}>
      ${stroke('gash', cut, width * 2)}${stroke('marked', cut, Math.max(2, width * 0.6))}
    </g>`;
  };
  const value = (slot: number) => {
    const edge = data.edges[slot]!;
    const kind = step?.labelled.includes(slot) ? 'current' : kindOf(edge, slot);
    if (!hasValue(slot)) return nothing;
    return svg`<g part="value">${pill(kind, pointOn(lines[slot]!.curve), size, String(edge.value))}</g>`;
  };
  const [held, named] = [endsOf(standing), endsOf(isRoomy ? standing : standing.filter(isNoted))];
  const staying = endsOf(standing.filter((slot) => stateOf(data.edges[slot]!) === 'standing'));
  const fused = new Set(step?.fused?.map((vertex) => dots[vertex]!.name));
  const joint = (dot: Dot) => {
    const { key, name, at, taken } = dot;
    const kind = fused.has(name) ? 'fused' : staying.has(dot) || key !== name ? '' : 'doomed';
    const small = size * 0.85;
    const angle = freeAngle(taken, 0.3, 1);
    const beside = towards(
      at,
      angle,
      radius + small * (0.55 + (Math.abs(Math.cos(angle)) * widthOf(name)) / 2.5),
    );
    return svg`${disc(`joint ${kind}`, at, radius)}
      ${key === name && named.has(dot) ? lettering('quiet-name', beside, small, name) : nothing}`;
  };

  return svg`${standing.map(glow)}${soil(figure, dots[0]!.name)}${data.edges.map(branch)}
    ${[...held].map(joint)}${standing.map(slash)}${standing.map(value)}`;
}
