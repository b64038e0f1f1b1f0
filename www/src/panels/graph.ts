// The game graph of a small position, labelled from the end backwards.

import { html, nothing, svg, type TemplateResult } from 'lit';
import type { GraphNode } from '../engine/types.ts';
import { textsOf } from '../i18n/games.ts';
import type { View } from '../state/view.ts';
import { button } from './controls.ts';

const ROW = 48;
const NODE = 24;
const BADGE = 12;
const CHARACTER = 7.6;

interface Placed extends GraphNode {
  index: number;
  x: number;
  y: number;
  width: number;
}

/** One row per length of the longest game, so that every move leads downwards. */
function layOut(nodes: GraphNode[]): { placed: Placed[]; rows: Placed[][]; width: number; height: number } {
  const tallest = nodes.at(-1)!.height;
  const placed = nodes.map((node, index) => ({
    ...node,
    index,
    x: 0,
    y: (tallest - node.height + 0.5) * ROW,
    width: node.text.length * CHARACTER + 18,
  }));
  const rows = Array.from({ length: tallest + 1 }, (_, height) =>
    placed.filter((node) => node.height === height),
  );
  const width = Math.max(300, ...rows.map((row) => row.reduce((sum, node) => sum + node.width + 44, 0)));
  for (const row of rows) {
    row.sort((a, b) => a.text.localeCompare(b.text));
    row.forEach((node, place) => (node.x = ((place + 0.5) * width) / row.length));
  }
  return { placed, rows, width, height: (tallest + 1) * ROW };
}

/** An arrow that passes the rows between its ends through their gaps. */
function edge(rows: Placed[][], from: Placed, to: Placed, kind: string): TemplateResult {
  const span = from.height - to.height;
  let [x, y] = [from.x, from.y + NODE / 2];
  let path = `M${x} ${y}`;
  for (let step = 1; step <= span; step++) {
    let next = from.x + ((to.x - from.x) * step) / span;
    const inTheWay =
      step < span &&
      rows[from.height - step]!.find((node) => Math.abs(node.x - next) < node.width / 2 + BADGE);
    if (inTheWay) {
      const side = Math.sign(next - inTheWay.x) || (from.height % 2 ? 1 : -1);
      next = inTheWay.x + side * (inTheWay.width / 2 + (side > 0 ? BADGE : 0) + 4 * Math.min(span, 5));
    }
    const gap = ROW - NODE;
    path += `C${x} ${y + gap / 2} ${next} ${y + gap / 4} ${next} ${y + gap}${step < span ? `v${NODE}` : 'm-3-5l3 5 3-5'}`;
    [x, y] = [next, y + ROW];
  }
  return svg`<path class="edge ${kind}" d=${path} />`;
}

export function graphPanel({ t, state, term, facts, answer }: View): TemplateResult {
  const graph = state.ask((board) => board.graph(term.index, term.slot));
  if (!graph) {
    const small = textsOf(facts.game)?.small ?? (facts.width === 1 ? '5' : '2 '.repeat(facts.columns));
    return html`<p class="note">${t.graphTooLarge}</p>
      ${small && button(t.trySmall, () => state.showExample(small))}`;
  }
  const { placed, rows, width, height } = layOut(graph.nodes);
  const order = placed.toSorted((a, b) => a.height - b.height || a.x - b.x);
  const count = Math.min(state.attention.labelled, order.length);
  const current = order[count - 1];
  const labelled = new Set(order.slice(0, count));
  const best = answer.best && count === order.length ? graph.best : undefined;
  const labelUpTo = (to: number) => () => {
    state.attention.labelled = to;
    state.notify();
  };

  const isMisere = facts.ending === 'misere';
  const label = ({ value }: Placed) => (isMisere ? t.outcomeMarks[value === 0 ? 'lost' : 'won'] : value);
  const explain = (each: Placed) => {
    const position = t.notation(each.text);
    const values = [...new Set(each.options.map((option) => placed[option]!.value))].toSorted(
      (a, b) => a - b,
    );
    if (!isMisere) return t.graphStep(position, values.join(', '), each.value);
    return t.misereSteps[values.length === 0 ? 'over' : each.value === 0 ? 'lost' : 'won'](position);
  };
  const node = (
    each: Placed,
  ) => svg`<g class="node ${each === current ? 'current' : ''} ${labelled.has(each) && each.value === 0 ? 'zero' : ''}" transform="translate(${each.x} ${each.y})">
    <rect x=${-each.width / 2} y=${-NODE / 2} width=${each.width} height=${NODE} rx="7" /><text>${t.notation(each.text)}</text>
    ${labelled.has(each) ? svg`<g class="badge" transform="translate(${each.width / 2 + 5} -7)"><circle r="10" /><text>${label(each)}</text></g>` : nothing}
  </g>`;

  return html`<div class="actions">
      ${button(t.labelNext, labelUpTo(count + 1), { kind: 'confirm', disabled: count === order.length })}
      ${button(t.labelBack, labelUpTo(count - 1), { kind: 'quiet', disabled: count === 0 })}
      ${button(t.labelAll, labelUpTo(order.length), { kind: 'quiet', disabled: count === order.length })}
    </div>
    <p class="note step" aria-live="polite">
      ${current ? html`<b>${explain(current)}</b>` : t.graphIntro(order.length)}
    </p>
    <svg
      class="graph"
      viewBox="0 0 ${width} ${height}"
      role="img"
      aria-label=${t.graphOf(order.length)}
      .style=${`min-height:${height * 0.62}px;min-width:${width * 0.62}px`}
    >
      ${placed.flatMap((from) => from.options.map((to) => edge(rows, from, placed[to]!, '')))}
      ${current?.options.map((to) => edge(rows, current, placed[to]!, to === best ? 'winning' : 'current'))}${placed.map(node)}
    </svg>`;
}
