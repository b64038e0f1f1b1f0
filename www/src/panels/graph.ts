// The game graph of a small position, labelled from the end backwards.

import { html, nothing, svg, type TemplateResult } from 'lit';
import type { View } from '../elements/view.ts';
import type { GraphNode } from '../engine/types.ts';
import { textsOf } from '../i18n/games.ts';
import { button } from './controls.ts';

const ROW = 48;
const NODE = 24;
const CHARACTER = 7.6;

interface Placed extends GraphNode {
  index: number;
  x: number;
  y: number;
  width: number;
}

/** One row per length of the longest game, so that every move leads downwards. */
function layOut(nodes: GraphNode[]): { placed: Placed[]; width: number; height: number } {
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
  const width = Math.max(300, ...rows.map((row) => row.reduce((sum, node) => sum + node.width + 30, 0)));
  for (const row of rows) {
    row.sort((a, b) => a.text.localeCompare(b.text));
    // Rows are staggered, so that a move which skips a row does not hide behind a node.
    row.forEach(
      (node, place) => (node.x = ((place + 0.5 + (node.height % 2 ? 0.08 : -0.08)) * width) / row.length),
    );
  }
  return { placed, width, height: (tallest + 1) * ROW };
}

function edge(from: Placed, to: Placed, kind: string): TemplateResult {
  const skipped = from.height - to.height - 1;
  const bend = Math.abs(from.x - to.x) < 30 ? skipped * 22 * (from.height % 2 ? 1 : -1) : 0;
  const [y1, y2] = [from.y + NODE / 2, to.y - NODE / 2];
  return svg`<path class="edge ${kind}" d="M${from.x} ${y1}Q${(from.x + to.x) / 2 + bend * 2} ${(y1 + y2) / 2} ${to.x} ${y2}" />`;
}

export function graphPanel({ t, state, facts, answer }: View): TemplateResult {
  const graph = state.ask((board) => board.graph());
  if (!graph) {
    const small = textsOf(facts.game)?.small;
    return html`<p class="note">${t.graphTooLarge}</p>
      ${small && button(t.trySmall, () => state.showExample(small))}`;
  }
  const { placed, width, height } = layOut(graph.nodes);
  const order = placed.toSorted((a, b) => a.height - b.height || a.x - b.x);
  const count = Math.min(state.attention.labelled, order.length);
  const current = order[count - 1];
  const labelled = new Set(order.slice(0, count));
  const best = answer.best && count === order.length ? graph.best : undefined;
  const labelUpTo = (to: number) => () => {
    state.attention.labelled = to;
    state.notify();
  };

  const node = (
    each: Placed,
  ) => svg`<g class="node ${each === current ? 'current' : ''} ${labelled.has(each) && each.value === 0 ? 'zero' : ''}" transform="translate(${each.x} ${each.y})">
    <rect x=${-each.width / 2} y=${-NODE / 2} width=${each.width} height=${NODE} rx="7" /><text>${each.text}</text>
    ${labelled.has(each) ? svg`<g class="badge" transform="translate(${each.width / 2 + 5} -7)"><circle r="10" /><text>${each.value}</text></g>` : nothing}
  </g>`;
  const optionValues =
    current && [...new Set(current.options.map((option) => placed[option]!.value))].toSorted((a, b) => a - b);

  return html`<div class="actions">
      ${button(t.labelNext, labelUpTo(count + 1), { kind: 'confirm', disabled: count === order.length })}
      ${button(t.labelBack, labelUpTo(count - 1), { kind: 'quiet', disabled: count === 0 })}
      ${button(t.labelAll, labelUpTo(order.length), { kind: 'quiet', disabled: count === order.length })}
    </div>
    <p class="note step" aria-live="polite">
      ${current ? html`<b>${t.graphStep(current.text, optionValues!.join(', '), current.value)}</b>` : t.graphIntro(order.length)}
    </p>
    <svg
      class="graph"
      viewBox="0 0 ${width} ${height}"
      role="img"
      aria-label=${t.graphOf(order.length)}
      .style=${`min-height:${height * 0.62}px;min-width:${width * 0.62}px`}
    >
      ${placed.flatMap((from) => from.options.map((to) => edge(from, placed[to]!, '')))}
      ${current?.options.map((to) => edge(current, placed[to]!, to === best ? 'winning' : 'current'))}${placed.map(node)}
    </svg>`;
}
