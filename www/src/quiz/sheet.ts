// A question as a whole: its prompt and rules, the board or the cells, and what goes under them.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Room, Spot } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import { Boards } from '../figures/boards.ts';
import { outOfReach } from '../panels/still.ts';
import { boardView, type View } from '../state/view.ts';
import { buttons } from './buttons.ts';
import { moveList, sizeToggles, valueCells, vertexCells, winnerChoices } from './entries.ts';
import { remarks } from './remarks.ts';
import { QuizRoom } from './room.ts';
import type { QuizScene } from './scene.ts';
import { promptOf, rulesOf } from './words.ts';

/** In em: the most height of a board, so that a phone shows all of the question. */
const TALLEST = { position: 19, aboveList: 16.5, eachOfSum: 7.7, underCells: 8 };
const SHORTEST = { position: 9, eachOfSum: 7 };
/** In pixels. A smaller vertex cannot hold a field. */
const LEAST_RADIUS = 13;

function heading({ attempt, t, words }: QuizScene): TemplateResult {
  const { question, conditions } = attempt;
  const { line, parts, sources, isSum } = rulesOf(question, t.language);
  const typed = sources.map((text) => html`<code>${text}</code>`);
  const eachRule = html`<details ?open=${conditions.isStill}>
    <summary>${words.eachRule}</summary>
    ${parts.map((part) => html`<p>${part}</p>`)}${typed}
  </details>`;
  return html`<div class="asking">
    <p id="prompt" class="prompt" part="prompt">${promptOf(question, t.language)}</p>
    <div class="rule" part="rule">${line}${isSum ? eachRule : typed}</div>
  </div>`;
}

/** Where a graph's vertices have just been drawn, if its values can be typed on them. */
function spotsOf({ attempt: { question, conditions }, board }: QuizScene): Spot[] | undefined {
  const spots =
    question.ask === 'table' && !conditions.isStill ? board && boardOf(board.term).spots?.() : undefined;
  const fits = (item: string) => spots!.some(({ name, radius }) => name === item && radius >= LEAST_RADIUS);
  return spots && question.items.every(fits) ? spots : undefined;
}

/** A host that gives too little height gets a question that scrolls, not a board too small to play on. */
function heights({ height, em }: Room, games: number): string {
  const least = Math.min(height / em, Math.max(SHORTEST.position, games * SHORTEST.eachOfSum));
  return `height:${height}px;--least:${least}`;
}

export class Sheet {
  readonly #boards = new Boards();
  readonly #room = new QuizRoom();

  #ownRoom({ attempt }: QuizScene, board: View, { width, em }: Room): Room {
    const ofOne = attempt.question.ask === 'all-moves' ? TALLEST.aboveList : TALLEST.position;
    const ofPosition = Math.max(ofOne, board.state.terms.length * TALLEST.eachOfSum);
    const tallest = attempt.question.position === null ? TALLEST.underCells : ofPosition;
    return { width, em, height: Math.min(this.#boards.height(board, width, em), tallest * em) };
  }

  render(scene: QuizScene): TemplateResult {
    const { attempt, board } = scene;
    const { ask, position } = attempt.question;
    const { isStill } = attempt.conditions;
    const { given, filled } = this.#room;
    const own = board && given && this.#ownRoom(scene, board, given);
    const drawing = own && outOfReach(board, this.#boards.render(board, filled ?? own));
    const spots = own && spotsOf(scene);
    const cells = (content: unknown) => html`<div class="cell-room" ?inert=${isStill}>${content}</div>`;
    const showing = html`<div class="showing" .style=${own ? heights(own, board.state.terms.length) : ''}>
      <div class=${classMap({ drawing: true, labelled: !!spots })} ?inert=${!!spots}>${drawing}</div>
      ${spots ? vertexCells(scene, spots) : nothing}
    </div>`;
    // A board's help and tools depend on what it has drawn.
    const hasFoot = !isStill && !!given;
    const isRange = position === null;
    const isUnlabelled = ask === 'table' && !isRange && !spots && own;
    // The class of the holder and the type of the question are the room's to set.
    return html`<div class="holder">
      <div class="plumb"></div>
      <div
        class="solo quiz ${attempt.verdict === 'right' ? 'solved' : ''}"
        role="group"
        aria-labelledby="prompt"
      >
        ${heading(scene)}
        ${isRange ? cells(ask === 'lost' ? sizeToggles(scene) : valueCells(scene)) : nothing}
        ${board ? showing : nothing} ${isUnlabelled ? cells(valueCells(scene)) : nothing}
        ${hasFoot ? this.#foot(scene) : nothing}
      </div>
    </div>`;
  }

  #foot(scene: QuizScene): TemplateResult {
    const { ask } = scene.attempt.question;
    return html`${ask === 'winner' ? winnerChoices(scene) : nothing}${ask === 'all-moves' ? moveList(scene) : nothing}
      <div class="quiz-foot">${remarks(scene)}${buttons(scene)}</div>`;
  }

  /** Says whether the question must be drawn again. */
  measure(holder: HTMLElement): boolean {
    return this.#room.measure(holder);
  }

  drawn(view: View, root: ParentNode): void {
    const boards = root.querySelectorAll<HTMLElement>('.board');
    if (!boards[0]?.firstElementChild) return;
    for (const term of view.state.terms) {
      const board = boards[term.index]!;
      if (!this.#boards.drawn(term, board)) boardOf(term).drawn(boardView(view, term), board);
    }
  }
}
