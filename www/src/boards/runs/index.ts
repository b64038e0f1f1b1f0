// Rows of pins or cells that a move can split. A gap stays where the pins fell.

import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import { playControls } from '../../panels/play-controls.ts';
import { isEditing, type View } from '../../state/view.ts';
import type { Board, Room, Sheet, Still } from '../board.ts';
import { markClass } from '../mark.ts';
import { moveChooser } from '../numbers/chooser.ts';
import { numberField } from '../numbers/fields.ts';
import { slotControls } from '../numbers/toolbar.ts';
import { playfield } from '../playfield.ts';
import { slotSheet } from '../sheet.ts';
import { drawing } from './drawing.ts';
import { isTooFine, RunInput } from './input.ts';
import { runLabel } from './labels.ts';
import { arrange, layOut, PADDING } from './layout.ts';
import { hasPins, memoryOf, needsOf, rowsOf, type Scene } from './scene.ts';

/** In a picture: a place's width in em, the most on a line, and the most lanes that go one under another. */
const STILL = { pitch: 3, across: 24, stacked: 4 };

function framed(view: View, scene: Scene, content: TemplateResult): TemplateResult {
  const { t, term, facts } = view;
  if (scene.lanes.length === 0) return html`<p class="nothing-left">${t.nothingLeft}</p>`;
  return html`<div class="line-board of-${facts.board} ${markClass(term)}">
    ${content}${scene.runs.map((run) => runLabel(view, scene, run))}
  </div>`;
}

function lengthControls(view: View): unknown {
  const { t, term } = view;
  const pile = term.group(term.slot)?.piles[0];
  if (!pile) return nothing;
  const name = slotName(view, term.slot);
  const step = (by: number) => () =>
    term.edit({ setSize: { cell: pile.cell, size: String(Math.max(0, Number(pile.size) + by)) } });
  return html`<div class="stepper">
    ${iconButton('minus', t.oneFewer(name), step(-1))}${numberField(view, pile, name)}
    ${iconButton('plus', t.oneMore(name), step(1))}
  </div>`;
}

export class RunBoard implements Board {
  readonly #input = new RunInput();
  #scene?: Scene;

  render(view: View, room: Room): TemplateResult {
    const [input, rows] = [this.#input, rowsOf(view)];
    const needs = needsOf(view, rows, isEditing(view));
    const held = input.heldPlaces?.length === rows.lanes.length ? input.heldPlaces : undefined;
    const layout = (held && layOut({ ...needs, places: held }, room)) ?? layOut(needs, room)!;
    const scene = (this.#scene = { ...rows, layout });
    memoryOf(view.term).expect(rows.blow, !!view.term.preview);
    const pointers = {
      cursor: input.cursor(view, scene),
      swept: input.swept,
      showsSelection: isEditing(view) || this.#needsList(view),
    };
    return framed(view, scene, playfield(view, input.hands(view, scene), drawing(view, scene, pointers)));
  }

  still(view: View, em: number): Still {
    const rows = rowsOf(view);
    const needs = needsOf(view, rows, false);
    const shares = rows.lanes.length > STILL.stacked;
    const across = shares ? STILL.across : Math.min(STILL.across, Math.max(3, ...needs.places));
    const layout = arrange(
      needs,
      STILL.pitch * em,
      (across * STILL.pitch + 2 * PADDING) * em + 1,
      em,
      shares,
    );
    const scene = { ...rows, layout };
    return {
      room: { width: layout.width, height: Math.max(layout.height, 2 * em), em },
      content: framed(view, scene, drawing(view, scene, {})),
    };
  }

  sheet(view: View): Sheet {
    return slotSheet(view, 0, ({ first, end }) => [
      { head: view.t.runs.length, cells: view.term.piles(first, end).map((group) => group.piles[0]!.size) },
    ]);
  }

  #repertoires(view: View) {
    return this.#scene?.runs.map((run) => this.#input.movesOf(view, run)) ?? [];
  }

  #needsList(view: View): boolean {
    return this.#repertoires(view).some((moves) => moves.hasOthers);
  }

  toolbar(view: View): TemplateResult {
    if (isEditing(view)) return html`${lengthControls(view)}${slotControls(view)}`;
    return html`${this.#needsList(view) ? moveChooser(view) : nothing}${playControls(view)}`;
  }

  help(view: View): string {
    const { t, click, facts } = view;
    if (isEditing(view)) return t.runs.edit(click);
    const words = t.runs[hasPins(view) ? 'pins' : 'cells'];
    const all = this.#repertoires(view);
    const counts = new Set(all.flatMap((moves) => moves.hits.map((hit) => hit.count)));
    if (counts.size === 0 && this.#needsList(view)) return t.runs.listed(click);
    const takes = counts.has(1) && Math.max(...counts) > 1 ? words.oneOrMore : words.one;
    const how =
      facts.game === 'dawsons-chess' ? t.runs.withNeighbours : counts.has(1) ? takes : words.several;
    const onlyCuts = counts.size === 1 && counts.has(0);
    return t.joined(
      !onlyCuts && how(click),
      counts.has(0) && t.runs.cut(click),
      this.#needsList(view) && t.runs.others,
      this.#scene && isTooFine(view, this.#scene.layout) && t.runs.confirm,
    );
  }

  why(view: View): unknown {
    return view.answer.showsReason ? html`<p>${view.t.runs.why}</p>` : nothing;
  }

  drawn(): void {}
}
