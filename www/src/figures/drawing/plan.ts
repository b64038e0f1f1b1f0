// What every figure is made of: a plan, worked out once for a position, and a drawing of it that is scaled to the room.

import { html, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Room } from '../../boards/board.ts';
import type { GameState } from '../../state/game.ts';
import type { View } from '../../state/view.ts';
import type { Figure } from '../figure.ts';
import { EM, widthOf, words, wrapped } from './type.ts';

/** In units. Its size is the same at every step. */
export interface Drawing {
  width: number;
  height: number;
  draw(step: number): unknown;
}

export interface Plan {
  /** One for each step. */
  captions: string[];
  /** The ways to lay it out in about this width, the most natural first. */
  arrange(width: number): Drawing[];
  /** What is left out, or not proved. It is written under the drawing. */
  note?: string;
}

/** The figure does not suit the game. */
export interface Misfit {
  misfit: string;
}

const NOTE = 13;
const LINE = 19;
const MOST_ZOOM = 3.5;
/** Narrower than this, a drawing shrinks and is not laid out afresh. */
const LEAST_WIDTH = 280;

/** One above another, each in the middle. */
export function stacked(drawings: Drawing[], gap: number): Drawing {
  const width = Math.max(...drawings.map((each) => each.width));
  const topOf = (index: number) => drawings.slice(0, index).reduce((top, each) => top + each.height + gap, 0);
  const place = (each: Drawing, index: number, step: number) =>
    svg`<g transform="translate(${(width - each.width) / 2} ${topOf(index)})">${each.draw(step)}</g>`;
  return {
    width,
    height: topOf(drawings.length) - gap,
    draw: (step) => drawings.map((each, index) => place(each, index, step)),
  };
}

function paragraph(text: string, size: number, most: number): Drawing {
  const lines = wrapped(text, size, most);
  const width = Math.min(most, Math.max(...lines.map((line) => widthOf(line, size))));
  const leading = (LINE * size) / NOTE;
  const draw = () =>
    lines.map((line, index) => words(line, width / 2, (index + 0.5) * leading, size, 'aside'));
  return { width, height: lines.length * leading, draw };
}

/** A figure that has only something to say, for now. */
export const notice = (text: string): Plan => ({
  captions: [''],
  note: text,
  arrange: () => [],
});

export const hidden = ({ t, state, facts }: View): Plan =>
  notice(state.fault ? t.fixInput : facts.isSolved ? t.hidden : t.notFinished);

function arrangements({ arrange, note }: Plan, width: number): Drawing[] {
  const drawings = arrange(width);
  if (!note) return drawings;
  if (drawings.length === 0) return [paragraph(note, EM, width)];
  return drawings.map((drawing) => stacked([drawing, paragraph(note, NOTE, width)], 8));
}

interface Fit {
  drawing: Drawing;
  scale: number;
}

/** As large as the type around it, or as the width allows. */
function natural(plan: Plan, width: number, em: number): Fit {
  const zoom = em / 15;
  const fits = arrangements(plan, Math.max(LEAST_WIDTH, width / zoom)).map((drawing) => ({
    drawing,
    scale: Math.min(zoom, width / drawing.width),
  }));
  return fits.reduce((best, fit) => (best.scale < zoom * 0.8 && fit.scale > best.scale ? fit : best));
}

export function heightOf(plan: Plan, width: number, em: number): number {
  const { drawing, scale } = natural(plan, width, em);
  return Math.ceil(drawing.height * scale);
}

/** Another layout is taken only if it is clearly larger. */
function largestIn(plan: Plan, { width, height, em }: Room): Fit {
  const most = ((plan.captions[0] ? MOST_ZOOM : 1.2) * em) / EM;
  const fit = (drawing: Drawing) => ({
    drawing,
    scale: Math.min(most, width / drawing.width, height / drawing.height),
  });
  let best = fit(natural(plan, width, em).drawing);
  if (Math.abs(height - heightOf(plan, width, em)) <= 2) return best;
  for (let units = LEAST_WIDTH; units < 2000; units *= 1.15)
    for (const other of arrangements(plan, units).map(fit)) if (other.scale > best.scale * 1.06) best = other;
  return best;
}

const fitted = new WeakMap<Plan, Fit & { key: string }>();

export function picture(plan: Plan, room: Room, step: number): TemplateResult {
  const key = [room.width, room.height, room.em].join();
  if (fitted.get(plan)?.key !== key) fitted.set(plan, { key, ...largestIn(plan, room) });
  const { drawing, scale } = fitted.get(plan)!;
  const [x, y] = [(room.width - drawing.width * scale) / 2, (room.height - drawing.height * scale) / 2];
  // An export does not see a viewBox. Things glide between steps, but not between drawings.
  const content = svg`<g transform="translate(${x} ${y}) scale(${scale})">${drawing.draw(step)}</g>`;
  const label = [plan.captions[0], plan.note].filter(Boolean).join(' ');
  return html`<svg class="explainer" width=${room.width} height=${room.height} role="img" aria-label=${label}>
    ${keyed(drawing, content)}
  </svg>`;
}

/** A still picture of the last step needs no room for what the other steps show. */
export const isStillAtEnd = ({ state: { presentation } }: View): boolean =>
  presentation.controls === 'none' && presentation.stepUpTo(Infinity) === Infinity;

/** Asks the engine again only when something that a plan rests on has changed. */
export function remembered<T>(planOf: (view: View) => T): (view: View) => T {
  const latest = new WeakMap<GameState, { key: string; plan: T }>();
  return (view) => {
    const { state, term, facts, answer, t } = view;
    const { labels, numbers, to } = state.presentation;
    const position = [state.version, !state.fault, facts.isPending, term.index, term.slot];
    const asked = [labels, numbers, to, isStillAtEnd(view), state.presentation.isProjected, t.language];
    const key = JSON.stringify([position, answer, state.reveal.stage, asked]);
    if (latest.get(state)?.key !== key) latest.set(state, { key, plan: planOf(view) });
    return latest.get(state)!.plan;
  };
}

export function figureOf(planOf: (view: View) => Plan | Misfit): Figure {
  const either = remembered(planOf);
  const plan = (view: View) => {
    const found = either(view);
    return 'misfit' in found ? notice(found.misfit) : found;
  };
  return {
    misfit: (view) => (either(view) as Partial<Misfit>).misfit,
    lastStep: (view) => plan(view).captions.length - 1,
    height: (view, width, em) => heightOf(plan(view), width, em),
    render: (view, room, step) => picture(plan(view), room, step),
    caption: (view, step) => plan(view).captions[step] ?? '',
  };
}
