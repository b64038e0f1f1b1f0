// Vertices, arrows, tokens and labels.

import { nothing, svg } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { DigraphVertex, DigraphView } from '../../engine/types.ts';
import { clamp, range } from '../../numbers.ts';
import type { Point } from '../drag.ts';
import { angleTo, beyond, freeAngle, pathOf, towards, UP } from '../sketch/curves.ts';
import type { Line } from '../sketch/figure.ts';
import { disc, lettering, pill, showsValues, stroke, widthOf } from '../sketch/marks.ts';
import type { Scene } from '../sketch/subject.ts';
import type { Scheme, Step } from './why.ts';

export interface Labels {
  scheme: Scheme;
  /** The steps so far, while they are being gone through. */
  steps?: Step[];
}

/** A taller stack is told by its number alone. */
const MOST_STACKED = 4;
const LONGEST_NAME = 7;
const OUTCOMES = { first: 'N', second: 'P', draw: 'D' };

function arrow({ key, curve }: Line, radius: number, kind: string, isBest: boolean): unknown {
  const width = clamp(radius / 12, 1.2, 2.4) * (kind ? 1.7 : 1);
  const head = radius * 0.3 + width * 2.2;
  const backwards = beyond(beyond(curve, radius).toReversed(), radius + 2);
  const [tip, shaft] = [backwards[0]!, beyond(backwards, head * 0.8)];
  const barbs = [-0.42, 0.42].map((by) => towards(tip, angleTo(tip, shaft[0]!) + by, head));
  return svg`<g class="arc ${kind}" data-edge=${key} part=${isBest ? 'best-move-mark' : nothing}>
    ${stroke('', shaft, width)}<path class="head" d="${pathOf([tip, ...barbs])}Z" />
  </g>`;
}

const counter = (at: Point, radius: number) =>
  svg`<g class="token">${disc('rim', at, radius * 0.84)}${disc('groove', at, radius * 0.68)}</g>`;

function value(
  scene: Scene<DigraphView>,
  index: number,
  angle: number,
  scheme: Scheme,
  isNew: boolean,
): unknown {
  const { view, data, figure, hand } = scene;
  const [own, { radius, room, dots }] = [data.vertices[index]!, figure];
  const text = scheme === 'outcomes' ? OUTCOMES[own.outcome] : String(own.value ?? '∞');
  const size = Math.max(radius * 0.58, room.em * 0.65);
  const at = towards(dots[index]!.at, angle, radius + size * 0.45);

  const opensMex = hand && view.canInspect && view.facts.rows > 0 && own.value !== undefined && !view.byTouch;
  const inspect = () => {
    view.inspect(view.term, own.tokens[0] ?? view.term.cell);
    if (own.tokens.length === 0) view.term.follow([String(index)]);
  };
  const kind = `${own.outcome === 'second' ? 'zero' : ''} ${isNew ? 'current' : ''}`;
  return svg`<g part="value" class=${opensMex ? 'opens' : ''} data-of=${own.name} @click=${inspect}>${pill(kind, at, size, text)}</g>`;
}

export function drawGraph(scene: Scene<DigraphView>, { scheme, steps }: Labels): unknown {
  const { view, data, figure, hand } = scene;
  const { term, answer } = view;
  const { radius, dots, lines, room } = figure;
  const step = steps?.at(-1);
  const labelled = steps && new Set(steps.flatMap((each) => each.labelled));
  const isLabelled = (index: number) => showsValues(view) && (labelled?.has(index) ?? true);
  const marked = steps && !term.preview ? undefined : data.edges.find(({ isMarked }) => isMarked);
  const isCarrying = hand?.tool === 'play' || hand?.tool === 'token';
  const carried = isCarrying ? hand.trail?.start?.index : undefined;
  const chosen = hand?.tool === 'play' ? (carried ?? hand.chosen?.index) : undefined;
  const erased = hand?.tool === 'erase' ? hand.aimed : undefined;
  const [source, goal] = data.vertices[chosen ?? -1]?.tokens.length ? [chosen] : [undefined, chosen];

  const arrows = data.edges.map((edge, index) => {
    const { from, to } = edge;
    const isOpen = from === source || (to === goal && data.vertices[from]!.tokens.length > 0);
    const isGround = step?.labelled.includes(from) && step.grounds.includes(to);
    const isErased = erased?.kind === 'edge' && erased.index === index;
    const kind = isErased ? 'erased' : edge === marked ? 'marked' : isOpen || isGround ? 'open' : '';
    return { kind, drawn: arrow(lines[index]!, radius, kind, edge === marked && !term.preview) };
  });

  const vertex = ({ name, tokens, outcome }: DigraphVertex, index: number) => {
    const { at, taken } = dots[index]!;
    const count = tokens.length - Number(index === carried);
    const height = Math.min(count, MOST_STACKED);
    const level = (place: number) => towards(at, UP, (place - (height - 1) / 2) * radius * 0.2);
    const classes = {
      drawn: isLabelled(index) && outcome === 'draw',
      held: count > 0,
      goal: index === marked?.to,
      hinted: !answer.best && tokens.includes(answer.hintedSlot!),
      lit:
        !!step?.labelled.includes(index) || [-1, ...tokens].some((slot) => term.isLit(slot, String(index))),
      erased: erased?.kind === 'vertex' && erased.index === index,
    };
    const short =
      [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join('')}…` : name;
    const size = Math.min(Math.max(radius * 0.8, room.em * 0.65), (radius * 1.5) / widthOf(short));
    const [face, saysDraw] = [count > 0 ? level(height - 1) : at, classes.drawn && radius > room.em * 1.2];
    const angle = freeAngle(taken, UP / 2, 0.7);
    const countAt = towards(at, freeAngle([...taken, angle - 0.4, angle + 0.4], -UP / 2, 0.7), radius * 1.3);
    return svg`<g class="vertex ${classMap(classes)}" data-vertex=${name}>
      ${classes.hinted || classes.lit ? disc('halo', at, radius * 1.3) : nothing}${disc('spot', at, radius)}
      ${range(height).map((place) => counter(level(place), radius))}
      ${lettering('called', towards(face, UP, saysDraw ? radius * 0.25 : 0), size, short)}
      ${saysDraw ? lettering('called light', towards(face, UP, -radius * 0.38), radius * 0.42, view.t.drawings.draw) : nothing}
      ${count > 1 ? pill('tally', countAt, Math.max(radius * 0.45, room.em * 0.6), `×${count}`) : nothing}
      ${isLabelled(index) ? value(scene, index, angle, scheme, !!step?.labelled.includes(index)) : nothing}
    </g>`;
  };

  // The arrows that matter are drawn over the rest.
  return svg`${arrows.map(({ kind, drawn }) => (kind ? nothing : drawn))}
    ${arrows.map(({ kind, drawn }) => (kind ? drawn : nothing))}${data.vertices.map(vertex)}
    ${carried === undefined ? nothing : counter(hand!.trail!.curve.at(-1)!, radius)}`;
}
