// The squares, the coins and the move on show. A coin is drawn for a square 100 units wide, around its middle.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { range } from '../../numbers.ts';
import type { View } from '../../state/view.ts';
import type { Point } from '../drag.ts';
import { markPart } from '../mark.ts';
import { pose } from '../playfield.ts';
import { segments } from '../wrapping.ts';
import { heaps } from './heaps.ts';
import { type Layout, middleOf, NUMBERS, topAt, wayOn } from './layout.ts';
import { type Coin, type Scene, slideOf, topCoin } from './scene.ts';

/** A stack is drawn no higher than this, and says how many it holds. */
const HIGHEST = 2;
/** As a share of a square. */
const THICKNESS = 0.1;

export interface Pointers {
  cursor?: number;
  picked?: number;
  targets?: number[];
  carried?: { slot: number; at: Point };
}

const face = (count = 1) =>
  svg`<circle class="edge" cy="6" r="35" /><circle class="face" cy="-1" r="35" /><circle class="milling" cy="-1" r="26" />
    ${count > 1 ? svg`<text y="9" font-size="29">×${count}</text>` : nothing}`;

function square(layout: Layout, number: number, isPicked: boolean): TemplateResult {
  const [{ pitch, em }, { x, y }] = [layout, middleOf(layout, number)];
  const classes = { square: true, odd: number % 2 === 1, picked: isPicked };
  return svg`<rect class=${classMap(classes)} data-square=${number}
      x=${x - pitch / 2} y=${y - pitch / 2} width=${pitch} height=${pitch} />
    <text class="numeral" x=${x} y=${y + pitch / 2 + em * (NUMBERS - 0.2)}
      font-size=${Math.min(em * 0.87, pitch * 0.45)}>${number}</text>`;
}

/** It runs along the strip, from line to line, under any coins in its way. It stops `short` of a square's middle. */
function arrow(layout: Layout, from: number, to: number, short: number): TemplateResult {
  const { pitch, least, across } = layout;
  const back = Math.sign(from - to);
  const [tail, point] = [from - least + 0.5, to - least + 0.5 + back * short];
  const shaft = segments(Math.min(tail, point), Math.max(tail, point), across).map(({ line, first, end }) => {
    const { x, y } = topAt(layout, line, first);
    return `M${x} ${y + pitch / 2}h${(end - first) * pitch}`;
  });
  const [{ x, y }, wing] = [middleOf(layout, to), back * pitch * 0.15];
  const head = `M${x + back * short * pitch + wing} ${y - wing}l${-wing} ${wing} ${wing} ${wing}`;
  return svg`<path class="track" stroke-width=${Math.max(2, pitch * 0.06)} d=${shaft.join('') + head} />`;
}

export function drawing(
  view: View,
  scene: Scene,
  { cursor, picked, targets, carried }: Pointers,
): TemplateResult {
  const { term, answer } = view;
  const [{ coins, layout }, move] = [scene, slideOf(scene)];
  const { pitch, least, count } = layout;
  const at = (point: Point) => pose(point, pitch / 100);
  const restOn = (number: number, level: number) => {
    const { x, y } = middleOf(layout, number);
    return { x, y: y - Math.min(level, HIGHEST) * THICKNESS * pitch };
  };
  const isOnStrip = (number = NaN) => number >= least && number < least + count;

  // Coins on one square are all alike, so the top one stands for any of them.
  const counter = (coin: Coin) => {
    const stack = coins.filter((other) => other.square === coin.square && other.slot !== carried?.slot);
    const isTop = coin === stack.at(-1);
    const classes = {
      counter: true,
      carried: coin.slot === carried?.slot,
      moving: isTop && move?.coin.square === coin.square && !carried,
      lit: isTop && stack.some(({ slot, group }) => term.isLit(slot, group.part?.key)),
      hinted: isTop && !answer.best && stack.some(({ slot }) => slot === answer.hintedSlot),
    };
    const place = at(classes.carried ? carried!.at : restOn(coin.square, coin.level));
    return svg`<g class=${classMap(classes)} part=${classes.moving ? markPart(term) : nothing}
      transform=${place} .style=${`transform:${place}`}>
      ${face(isTop ? stack.length : 1)}
      ${classes.lit || classes.hinted ? svg`<circle class="ring" cy="2" r="45" />` : nothing}
      ${classes.moving && move!.to === undefined ? svg`<path class="lifted" d="M-14-15l28 28m0-28l-28 28" />` : nothing}
    </g>`;
  };
  const target = (number: number) =>
    svg`<circle class="target ${topCoin(scene, number) ? 'shared' : ''}" r=${topCoin(scene, number) ? 44 : 12}
      transform=${at(middleOf(layout, number))} />`;
  const to = move?.to;
  const landing = () =>
    svg`<circle class="landing" r="35" transform=${at(restOn(to!, (topCoin(scene, to)?.level ?? -1) + 1))} />`;

  return html`<svg width=${layout.width} height=${layout.height} aria-hidden="true">
    ${range(layout.lines - 1).map((line) => svg`<path class="way-back" d=${wayOn(layout, line)} />`)}
    ${range(count).map((place) => square(layout, least + place, least + place === picked))}
    ${heaps(view, scene)}
    ${targets?.filter((number) => isOnStrip(number) && !(term.preview && number === to)).map(target)}
    ${to === undefined ? nothing : arrow(layout, move!.coin.square, Math.min(to, least + count - 1), topCoin(scene, to) ? 0.42 : 0)}
    ${repeat(coins, (coin) => `${coin.slot} of ${coins.length}`, counter)}
    ${isOnStrip(to) ? landing() : nothing}
    ${carried ? svg`<g class="counter in-hand" transform=${at(carried.at)}>${face()}</g>` : nothing}
    ${
      cursor === undefined
        ? nothing
        : svg`<rect class="cursor" x=${middleOf(layout, cursor).x - pitch / 2} y=${middleOf(layout, cursor).y - pitch / 2}
            width=${pitch} height=${pitch} rx="3" />`
    }
  </svg>`;
}
