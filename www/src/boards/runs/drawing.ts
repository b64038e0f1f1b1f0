// Lanes of pins or cells, with a bracket under each run. A place is drawn 100 units wide, above its foot.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { range } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import { markPart } from '../mark.ts';
import { pose } from '../playfield.ts';
import { segments } from '../wrapping.ts';
import type { Aim } from './input.ts';
import { aftermath, BLANK, DOWN, type Run, UP } from './lanes.ts';
import { floorAt, footOf, type Tray } from './layout.ts';
import { hasPins, type Scene } from './scene.ts';

const PIN =
  'M-15 0C-23-14-30-36-30-56c0-28 19-44 19-63 0-12-6-17-6-28 0-11 8-18 17-18s17 7 17 18c0 11-6 16-6 28 0 19 19 35 19 63 0 20-7 42-15 56z';

/** A free place is one that an edit can fill. */
type Fate = 'up' | 'struck' | 'down' | 'free';

const PIN_POSES = {
  up: pose({ x: 0, y: -4 }),
  struck: pose({ x: -8, y: -7 }, 1, 11),
  down: pose({ x: -42, y: -12 }, 0.52, 84),
};

function pin(fate: Fate): TemplateResult {
  if (fate === 'free') return svg`<ellipse class="spot" cy="-9" rx="20" ry="8" />`;
  return svg`<ellipse class="shadow" cy="-4" rx="26" ry="6" />
    <g class="pin" transform=${PIN_POSES[fate]} .style=${`transform:${PIN_POSES[fate]}`}>
      <path class="body" d=${PIN} />
      <path class="shade" d="M15 0C23-14 30-36 30-56c0-14-5-25-10-35 4 28 0 62-14 91z" />
      <path class="stripes" d="M-11-122h22M-12.5-110h25" />
    </g>`;
}

function cell(fate: Fate): TemplateResult {
  return svg`<rect class="tile" x="-47" y="-97" width="94" height="94" rx="10" />
    ${fate === 'free' ? nothing : svg`<path class="cross" d="M-22-72l44 44m0-44l-44 44" />`}`;
}

/** The places of its lane that the move on show takes, and those before which it only parts the run. */
function marksOf({ runs, blow }: Scene): { run?: Run; taken: number[]; cuts: number[] } {
  const run = runs.find(({ slot }) => slot === blow?.slot);
  const marks = { run, taken: [] as number[], cuts: [] as number[] };
  let place = run?.start ?? 0;
  for (const letter of (run && aftermath(run.size, blow!.leaves)) ?? '') {
    if (letter !== UP) (letter === DOWN ? marks.taken : marks.cuts).push(place);
    if (letter !== BLANK) place++;
  }
  return marks;
}

function bracket(view: View, { layout, groups }: Scene, run: Run, showsSelection: boolean): TemplateResult {
  const { term, answer } = view;
  const [tray, { em, pitch }] = [layout.trays[run.lane]!, layout];
  const parts = segments(run.start, run.start + run.size, tray.across);
  // An end that is left open goes on in the next line.
  const path = parts.map(({ line, first, end }, index) => {
    const [opens, closes, inset] = [index === 0, index === parts.length - 1, pitch * 0.12];
    const { x, y } = floorAt(layout, tray, line, first);
    const [left, right] = [
      opens ? x + inset : tray.x,
      closes ? x + (end - first) * pitch - inset : tray.x + tray.width,
    ];
    const [top, bottom] = [y + em * 0.08, y + em * 0.3];
    return `M${left} ${opens ? top : bottom}V${bottom}H${right}V${closes ? top : bottom}`;
  });
  const classes = {
    bracket: true,
    selected: showsSelection && term.isActive && term.slot === run.slot,
    lit: term.isLit(run.slot, groups[run.slot]!.part?.key),
    hinted: run.slot === answer.hintedSlot && !answer.best,
  };
  const isRinged = classes.lit || classes.hinted;
  const ring = classes.hinted ? 'halo hinted' : 'halo';
  return svg`${isRinged ? frame(layout, { run, first: 0, count: run.size }, ring) : nothing}
    <path class=${classMap(classes)} d=${path.join('')} />`;
}

function frame(layout: Scene['layout'], { run, first, count }: Aim, kind: string): TemplateResult[] {
  const [tray, start] = [layout.trays[run.lane]!, run.start + first];
  return segments(start, start + Math.max(count, 1), tray.across).map((part) => {
    const { x, y } = floorAt(layout, tray, part.line, part.first);
    const width = count > 0 ? (part.end - part.first) * layout.pitch : 0;
    return svg`<rect class=${kind} x=${x - 2} y=${y - layout.tall - 3} width=${width + 4} height=${layout.tall + 5} rx="7" />`;
  });
}

export interface Pointers {
  cursor?: Aim;
  swept?: Aim;
  showsSelection?: boolean;
}

export function drawing(
  view: View,
  scene: Scene,
  { cursor, swept, showsSelection }: Pointers,
): TemplateResult {
  const { layout, lanes, runs } = scene;
  const marks = marksOf(scene);
  const place = (tray: Tray, lane: number, index: number) => {
    const letter = lanes[lane]![index];
    if (letter === BLANK) return nothing;
    const isStruck = marks.run?.lane === lane && marks.taken.includes(index);
    const fate = isStruck ? 'struck' : letter === UP ? 'up' : letter === DOWN ? 'down' : 'free';
    return svg`<g class="place ${fate}" part=${isStruck ? markPart(view.term) : nothing}
      transform=${pose(footOf(layout, tray, index), layout.pitch / 100)}>${(hasPins(view) ? pin : cell)(fate)}</g>`;
  };
  const cut = (index: number) => {
    const { x, y } = footOf(layout, layout.trays[marks.run!.lane]!, index);
    return svg`<path class="parting" part=${markPart(view.term)} d="M${x - layout.pitch / 2} ${y + 3}v${-layout.tall - 6}" />`;
  };
  return html`<svg width=${layout.width} height=${layout.height} aria-hidden="true">
    ${layout.trays.map(
      ({ x, y, width, height }) =>
        svg`<rect class="floor" x=${x} y=${y} width=${width} height=${height} rx=${layout.em * 0.7} />`,
    )}
    ${runs.map((run) => bracket(view, scene, run, !!showsSelection))}
    ${swept ? frame(layout, swept, 'halo') : nothing}
    ${layout.trays.map((tray, lane) => svg`<g class="lane">${range(tray.places).map((index) => place(tray, lane, index))}</g>`)}
    ${marks.cuts.map(cut)}${cursor ? frame(layout, cursor, 'cursor') : nothing}
  </svg>`;
}
