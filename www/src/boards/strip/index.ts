// Coins that move along a strip of numbered squares.

import { html, nothing, type TemplateResult } from 'lit';
import { playControls } from '../../panels/play-controls.ts';
import { isEditing, isPlaying, type View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { markClass } from '../mark.ts';
import { moveChooser } from '../numbers/chooser.ts';
import { valueChip } from '../numbers/fields.ts';
import { addSlotButton } from '../numbers/toolbar.ts';
import { playfield } from '../playfield.ts';
import { slotSheet } from '../sheet.ts';
import { evenly } from '../wrapping.ts';
import { drawing } from './drawing.ts';
import { StripInput } from './input.ts';
import { arrange, isLegible, layOut, middleOf, NUMBERS } from './layout.ts';
import { canDrawStrip, type Coin, coinsOf, needsOf, type Scene, showsHeaps, topCoin } from './scene.ts';

/** In a picture: a square's side in em, the most on a line, and the height in em of a tier of heaps. */
const STILL = { pitch: 3.6, across: 20, tier: 1.1 };
/** In em. A narrower square has its value without the "SG". */
const ROOMY = 3.6;

/** A coin's value, or where coins are paired, the size of the heap that ends at it. */
function valueUnder(view: View, scene: Scene, coin: Coin): unknown {
  const [{ term, facts }, { pitch, em }] = [view, scene.layout];
  const stack = scene.coins.filter((other) => other.square === coin.square);
  if (coin !== (stack.find(({ slot }) => slot === term.slot) ?? stack.at(-1))) return nothing;
  const { x, y } = middleOf(scene.layout, coin.square);
  const heap = html`<span class="chip" part="value"
    ><span><small>${view.t.strip.heap}</small> ${coin.heap}</span></span
  >`;
  // Paired coins have a value at every other coin at most, and so twice the room.
  return html`<div
    class="under ${pitch * (facts.hasParts ? 1 : 2) < ROOMY * em + (facts.hasParts ? 0 : em) ? 'bare' : ''}"
    .style=${`left:${x - pitch / 2}px;top:${y + pitch / 2 + NUMBERS * em}px;width:${pitch}px`}
  >
    ${facts.hasParts ? valueChip(view, coin.group) : coin.heap === undefined ? nothing : heap}
  </div>`;
}

function framed(view: View, scene: Scene, content: TemplateResult): TemplateResult {
  const { term, facts } = view;
  // An edit may put the coins in another order, and they would be seen to change places.
  const glides = facts.played > 0 || isPlaying(view);
  return html`<div class="line-board of-strip ${markClass(term)} ${glides ? 'gliding' : ''}">
    ${content}${scene.coins.map((coin) => valueUnder(view, scene, coin))}
  </div>`;
}

export class StripBoard implements Board {
  readonly #input = new StripInput();
  #scene?: Scene;

  render(view: View, room: Room): TemplateResult {
    const [input, coins] = [this.#input, coinsOf(view)];
    // The strip does not shrink under a game.
    const held = layOut(
      needsOf(view, coins, view.facts.played > 0 ? this.#scene?.layout.count : undefined),
      room,
    );
    const scene = (this.#scene = {
      coins,
      layout: isLegible(held) ? held : layOut(needsOf(view, coins), room),
    });
    input.sync(view, scene);
    const { cursor, picked, carried } = input;
    const inHand = topCoin(scene, picked);
    const pointers = { cursor, picked, carried, targets: inHand && input.targetsOf(view, inHand) };
    return framed(view, scene, playfield(view, input.hands(view, scene), drawing(view, scene, pointers)));
  }

  still(view: View, em: number): Still {
    const coins = coinsOf(view);
    const needs = needsOf(view, coins);
    const across = evenly(needs.count, STILL.across);
    const line = STILL.pitch + needs.tiers * STILL.tier + (needs.hasValues ? 3.6 : 2);
    const room = {
      width: across * STILL.pitch * em,
      height: Math.ceil(needs.count / across) * line * em,
      em,
    };
    const scene = { coins, layout: arrange(needs, room, across) };
    return { room, content: framed(view, scene, drawing(view, scene, {})) };
  }

  sheet(view: View): Sheet {
    const cells = coinsOf(view).map(({ heap }) => String(heap ?? ''));
    const hasColumn = showsHeaps(view) && !view.facts.hasParts;
    return slotSheet(view, 0, () => (hasColumn ? [{ head: view.t.strip.heapHead, cells }] : []));
  }

  /** Typed rules may have moves that end on no square in view. */
  #needsList(view: View): boolean {
    if (!this.#scene || !view.facts.controls.listed) return false;
    const { coins, layout } = this.#scene;
    const isInView = (square: number) => square < layout.least + layout.count;
    return !coins.every((coin) => this.#input.targetsOf(view, coin).every(isInView));
  }

  toolbar(view: View): TemplateResult {
    if (isEditing(view)) return addSlotButton(view);
    return html`${this.#needsList(view) ? moveChooser(view) : nothing}${playControls(view)}`;
  }

  help(view: View): string {
    const { t, state, click } = view;
    if (state.settings.mode === 'edit') return t.strip.edit(click);
    const how = this.#input.picked === undefined ? t.strip.play : t.strip.place;
    return t.joined(how(click), this.#needsList(view) && t.runs.others);
  }

  why(view: View): unknown {
    const { t, facts } = view;
    if (!showsHeaps(view) || !canDrawStrip(view)) return nothing;
    return html`<p>${facts.hasParts ? t.strip.whyCoins : t.strip.whyGaps}</p>`;
  }

  drawn(): void {}
}
