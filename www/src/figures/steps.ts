// The steps of a figure that explains: its caption, and the buttons, clicks and keys that go through them.

import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../numbers.ts';
import { iconButton, sidewaysStep } from '../panels/controls.ts';
import type { GameState } from '../state/game.ts';
import type { View } from '../state/view.ts';
import type { Figure } from './figure.ts';
import { FIGURES } from './index.ts';

/** The longest captions by their letters. One of them is the tallest, however they wrap. */
const RESERVED = 3;
/** The share of the figure's width, at its left, where a click goes back. */
const BACK = 0.25;

export class Steps {
  readonly #view: View;
  readonly figure: Figure;
  readonly last: number;
  readonly step: number;

  constructor(view: View, figure: Figure) {
    this.#view = view;
    this.figure = figure;
    this.last = figure.lastStep(view);
    this.step = view.state.presentation.stepUpTo(this.last);
  }

  /** There are none unless a figure that explains is asked for, and there is an answer to explain. */
  static of(view: View): Steps | undefined {
    const name = view.state.presentation.figure;
    const figure = name && view.facts.isSolved ? FIGURES[name] : undefined;
    return figure && new Steps(view, figure);
  }

  get canStep(): boolean {
    return this.last > 0 && this.#view.state.presentation.controls !== 'none';
  }

  /** Says whether there was such a step. Keys may come faster than drawings, so it asks where things stand. */
  #go(by: number): boolean {
    const { state } = this.#view;
    const to = state.presentation.stepUpTo(this.last) + by;
    const exists = by !== 0 && to >= 0 && to <= this.last;
    if (exists) state.present('step', to);
    return exists;
  }

  /** A key that has no step left is the page's, so that a deck of slides goes on. */
  onKey(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
    if (!this.canStep || altKey || ctrlKey || metaKey || shiftKey || defaultPrevented) return;
    if (this.#go(sidewaysStep(event) + Number(key === 'PageDown') - Number(key === 'PageUp')))
      event.preventDefault();
  }

  onClick(event: MouseEvent): void {
    if (!this.canStep || event.defaultPrevented || (event.target as Element).closest('button')) return;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const goesBack = event.clientX - left < width * BACK && this.step > 0;
    if (!this.#go(goesBack ? -1 : 1)) this.#view.state.present('step', 0);
  }

  #stepper(): TemplateResult {
    const { t, state, click } = this.#view;
    const { step, last } = this;
    const count = html`<span class="count" role="img" aria-label=${t.frame.stepOf(step, last)}
      >${step + 1} / ${last + 1}</span
    >`;
    if (state.presentation.controls === 'direct') {
      return html`<div class="step-bar" @click=${() => this.#go(1) || state.present('step', 0)}>
        ${count}<span>${t.frame[step < last ? 'goOn' : 'again'](click)}</span>
      </div>`;
    }
    return html`<div class="step-bar">
      ${iconButton('left', t.frame.back, () => this.#go(-1), { disabled: step === 0 })}${count}
      ${iconButton('right', t.frame.next, () => this.#go(1), { kind: 'confirm', disabled: step === last })}
    </div>`;
  }

  /** It keeps room for the longest caption, so that the page does not move under a click. */
  foot(): TemplateResult {
    const reserved = this.canStep ? longestCaptions(this.#view, this) : [];
    return html`<div class="captions">
        <p aria-live=${this.canStep ? 'polite' : nothing}>${this.figure.caption(this.#view, this.step)}</p>
        ${reserved.map((caption) => html`<p class="reserved" data-text=${caption} aria-hidden="true"></p>`)}
      </div>
      ${this.canStep ? this.#stepper() : nothing}`;
  }
}

const longest = new WeakMap<GameState, { subject: string; captions: string[] }>();

function longestCaptions(view: View, { figure, last }: Steps): string[] {
  const { t, state, term } = view;
  const { step: _step, ...written } = state.presentation.written;
  const about = [written, state.version, state.reveal.stage, term.index, term.cell, last, t.language];
  const subject = JSON.stringify(about);
  if (longest.get(state)?.subject !== subject) {
    const all = range(last + 1).map((step) => figure.caption(view, step));
    const captions = all.toSorted((a, b) => b.length - a.length).slice(0, RESERVED);
    longest.set(state, { subject, captions });
  }
  return longest.get(state)!.captions;
}
