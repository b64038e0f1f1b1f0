// What is written under a run: its name, its length and its value, or as much of that as there is room for.

import { html, type TemplateResult } from 'lit';
import { clamp } from '../../numbers.ts';
import { slotName } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { markPart } from '../mark.ts';
import { valueChip } from '../numbers/fields.ts';
import { bestOf, segments } from '../wrapping.ts';
import { aftermath, type Run } from './lanes.ts';
import { floorAt } from './layout.ts';
import type { Scene } from './scene.ts';

/** In em: the room that each piece takes. */
const WIDTHS = { all: 10, chip: 3.6, bareChip: 1.9, name: 5, shortName: 1.5 };

export function runLabel(view: View, { layout, runs, groups, blow }: Scene, run: Run): TemplateResult {
  const { t, term, answer } = view;
  const [tray, group, { em, pitch }] = [layout.trays[run.lane]!, groups[run.slot]!, layout];
  const parts = segments(run.start, run.start + Math.max(1, run.size), tray.across);
  const { line, first, end } = bestOf(parts, (part) => part.end - part.first + part.line / 100)!;
  const middle = floorAt(layout, tray, line, (first + end) / 2);
  const isAlone = runs.every((other) => other === run || other.lane !== run.lane);
  // It may spread over half of the gap on either side, but not out of its tray.
  // The only tray has no neighbour to run into.
  const outside = layout.trays.length === 1 && isAlone ? Math.max(0, WIDTHS.all * em - tray.width) / 2 : 0;
  const [from, to] = [tray.x - outside, tray.x + tray.width + outside];
  const half = Math.min(to - from, isAlone ? WIDTHS.all * em : (end - first + 1) * pitch) / 2;
  const centre = isAlone ? clamp(middle.x, from + half, to - half) : middle.x;
  const left = Math.max(from, centre - half);
  const width = Math.min(to, centre + half) - left;

  const room = width / em;
  const hasChip = !!group.part && answer.showsValues;
  const isBare = room < WIDTHS.chip + WIDTHS.shortName;
  const spare = room - (!hasChip ? 0 : isBare ? WIDTHS.bareChip : WIDTHS.chip);
  const name =
    spare >= WIDTHS.name
      ? html`<small>${slotName(view, run.slot)}</small><b>${run.size}</b>`
      : html`<small>${spare >= WIDTHS.shortName ? `#${run.slot + 1}` : ''}</small>`;
  // A move that the places cannot show is written out.
  const isUndrawn = blow?.slot === run.slot && aftermath(run.size, blow.leaves) === undefined;
  const leaves = isUndrawn ? blow.leaves.join(' + ') : group.leaves && t.notation(group.leaves);
  const move = html`<b class="leaves" part=${markPart(term)}>→ ${leaves}</b>`;
  return html`<div
    class="under ${isBare ? 'bare' : ''}"
    .style=${`left:${left}px;top:${middle.y + em * 0.35}px;width:${width}px`}
  >
    ${leaves ? move : name}${valueChip(view, group)}
  </div>`;
}
