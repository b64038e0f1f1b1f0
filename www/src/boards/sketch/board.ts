// A board that is drawn on by hand.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button, type Icon, iconButton } from '../../panels/controls.ts';
import { playControls } from '../../panels/play-controls.ts';
import type { Arrangement } from '../../state/arrangements.ts';
import { isPlaying, type View } from '../../state/view.ts';
import type { Board, Room, Sheet, Spot, Still } from '../board.ts';
import { beginDrag, mayCancelScrolling } from '../drag.ts';
import { markClass } from '../mark.ts';
import { moveChooser } from '../numbers/chooser.ts';
import { counts } from './counts.ts';
import { freeAngle, UP } from './curves.ts';
import type { Figure, Plan } from './figure.ts';
import { arrangedAs } from './layout-text.ts';
import { handMarks } from './marks.ts';
import { Pen } from './pen.ts';
import { Places } from './places.ts';
import type { Scene, Subject, Tool } from './subject.ts';
import { targetButtons } from './targets.ts';

const ICONS: Record<Tool, Icon> = { draw: 'pencil', token: 'token', move: 'pan', erase: 'eraser' };
/** A picture's room, in em. */
const STILL = { width: 44, height: 24 };

/** In em. */
const MOST_UNUSED = 6;

const isTargetButton = (target: EventTarget | null) =>
  (target as Element | null)?.matches('.sketch-board > button');
const offsetOf = ({ offsetX, offsetY }: PointerEvent) => ({ x: offsetX, y: offsetY });

export class SketchBoard<Data extends { newNames: string[] }> implements Board {
  readonly #subject: Subject<Data>;
  readonly #places = new Places();
  readonly #pen: Pen<Data>;
  #fitted?: { plan: Plan; figure: Figure };
  /** What is on screen, unless that is only counts. */
  #scene?: Scene<Data>;
  #arrangement?: Arrangement;
  #hadFocus = false;
  #root?: ParentNode;

  constructor(subject: Subject<Data>) {
    this.#subject = subject;
    this.#pen = new Pen(subject, this.#places);
  }

  /** A cut shortens the position's text, which may give the board a line more. The picture must not jump at that. */
  #steady({ state }: View, room: Room): Room {
    const last = this.#scene?.figure.room;
    const gain = last?.width === room.width ? room.height - last.height : -1;
    return state.settings.mode === 'play' && gain >= 0 && gain < room.em * MOST_UNUSED ? last! : room;
  }

  #takeArrangement({ state, term }: View): void {
    const arrangement = state.arrangements.of(term);
    if (arrangement && arrangement !== this.#arrangement) this.#places.give(arrangement.text);
    this.#arrangement = arrangement;
    this.#places.known = state.arrangements.known;
  }

  render(view: View, offered: Room): TemplateResult {
    const room = this.#steady(view, offered);
    const [subject, pen] = [this.#subject, this.#pen];
    const data = subject.read(view);
    const outline = subject.outline(data);
    this.#takeArrangement(view);
    const plan = outline && this.#places.planFor(outline, room, () => subject.layOut(data, room));
    this.#hadFocus = !!this.#root?.querySelector('.sketch-board :focus');
    this.#scene = undefined;
    if (!plan) return counts(view, subject.size(view, data));
    if (this.#fitted?.plan !== plan) this.#fitted = { plan, figure: subject.figure(data, plan, room) };
    const { figure } = this.#fitted;
    const scene = (this.#scene = pen.see({ view, data, figure }));
    const { hand, targets } = pen;
    const press = (event: PointerEvent) =>
      beginDrag(event, { press: (at) => pen.press(at), grabs: (at) => pen.grabs(at) });
    const buttons = targetButtons(targets, pen.cursor, {
      press: (target) => pen.tap(target),
      focus: (target) => pen.focus(target),
      key: (target, event) => pen.key(target, event),
    });
    return html`<div
      class="sketch-board tool-${hand.tool} ${hand.aimed ? 'aiming' : ''}"
      .style=${`--ring:${Math.max(figure.radius * 2 + 10, room.em * 2)}px`}
      tabindex="-1"
      @focusout=${({ relatedTarget }: FocusEvent) => isTargetButton(relatedTarget) || pen.hover()}
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && pen.letGo(event)}
    >
      <div
        class="surface"
        @pointerdown=${press}
        @pointermove=${(event: PointerEvent) => event.pointerType === 'touch' || pen.hover(offsetOf(event))}
        @pointerleave=${() => pen.hover()}
        @touchmove=${mayCancelScrolling}
      ></div>
      <svg
        class="sketch ${markClass(view.term)}"
        width=${room.width}
        height=${room.height}
        aria-hidden="true"
      >
        ${subject.draw(scene)}${handMarks(figure, hand, targets)}
      </svg>
      ${buttons}
    </div>`;
  }

  drawn({ state, term }: View, root: ParentNode): void {
    const layout = this.#places.takeChange();
    if (layout !== undefined) this.#arrangement = state.arrangements.note(term, layout);
    this.#root = root;
    if (!this.#scene) return;
    // The focus follows the cursor.
    if (this.#hadFocus) root.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    this.#subject.drawn?.(this.#scene, root);
  }

  toolbar(view: View): TemplateResult {
    const { t, state, term } = view;
    const [pen, places, words] = [this.#pen, this.#places, t.drawings];
    if (state.settings.mode === 'play') {
      // Listing the moves of a large drawing takes a while.
      const moment = [
        state.version,
        state.preview,
        state.settings.opponent,
        state.settings.starts,
        term,
        term.slot,
        t,
      ];
      return html`${this.#scene ? nothing : guard(moment, () => moveChooser(view))}${playControls(view)}`;
    }

    const redrawing = (act: () => void) => () => {
      act();
      state.notify();
    };
    const tool = (name: Tool) =>
      button(
        words.tools[name],
        redrawing(() => (pen.tool = name)),
        { icon: ICONS[name], pressed: name === pen.tool },
      );
    const tidy = redrawing(() => places.toggleTidy());
    if (!this.#scene) return html`${places.canPutBack ? button(words.putBack, tidy) : nothing}`;
    const clear = redrawing(() => pen.clear());
    return html`<div class="segmented sketch-tools" role="group" aria-label=${words.tool}>
        ${this.#subject.tools.map(tool)}
      </div>
      <span class="spring"></span>
      ${button(places.canPutBack ? words.putBack : words.tidy, tidy, { disabled: !places.canTidy && !places.canPutBack })}
      ${iconButton('bin', words.clear, clear, { disabled: term.facts.extent === 0 })}`;
  }

  help(view: View): string {
    const words = view.t.drawings;
    if (isPlaying(view) && view.facts.over) return words.noMoves;
    if (!this.#scene) return isPlaying(view) ? words.chooseBelow : words.editAsText;
    const { hand } = this.#pen;
    if (hand.tool === 'move') return words.help.move;
    if (hand.tool === 'draw' && hand.chosen) return words.help.otherEnd(view.click);
    return this.#subject.help(view, this.#scene.data, hand);
  }

  spots(): Spot[] | undefined {
    const figure = this.#scene?.figure;
    return figure?.dots.map(({ name, at, taken }) => ({
      name,
      ...at,
      radius: figure.radius,
      freeAngle: freeAngle(taken, UP, 0.7),
    }));
  }

  isMidMove(): boolean {
    return !!this.#scene && !!this.#pen.hand.chosen;
  }

  #picture(view: View, data: Data, figure: Figure, kind = ''): TemplateResult {
    const { width, height } = figure.room;
    return html`<svg
      class="sketch ${kind} ${markClass(view.term)}"
      width=${width}
      height=${height}
      viewBox="0 0 ${width} ${height}"
      aria-hidden="true"
    >
      ${this.#subject.draw({ view, data, figure })}
    </svg>`;
  }

  still(view: View, em: number): Still {
    const subject = this.#subject;
    const data = subject.read(view);
    const arrangement = view.state.arrangements.of(view.term);
    const isOnScreen = arrangement === this.#arrangement && this.#places.canTidy;
    const shown = isOnScreen ? this.#scene?.figure.room : undefined;
    // A drawing by hand keeps its shape.
    const height = STILL.height * em;
    const room = {
      width: shown ? Math.round((height * shown.width) / shown.height) : STILL.width * em,
      height,
      em,
    };
    const fresh = !shown && subject.outline(data) && subject.layOut(data, room);
    const plan = shown
      ? this.#places.stretchedTo(room)
      : fresh && (arrangedAs(arrangement?.text ?? '', fresh, room) ?? fresh);
    if (plan) return { room, content: this.#picture(view, data, subject.figure(data, plan, room)) };
    return { room: { width: 34 * em, height: 14 * em, em }, content: counts(view, subject.size(view, data)) };
  }

  sheet(view: View): Sheet {
    const data = this.#subject.read(view);
    if (this.#subject.outline(data)) return this.#subject.sheet(view, data);
    return { head: [view.t.board], rows: [[{ text: this.#subject.size(view, data) }]], notes: [] };
  }

  isStepping(view: View): boolean {
    return !!this.#scene && this.#subject.steps.count(view) !== undefined;
  }

  why(view: View): unknown {
    if (!this.#scene) return nothing;
    const { data, figure } = this.#scene;
    return this.#subject.why(view, data, () => this.#picture(view, data, figure, 'copy'));
  }
}
