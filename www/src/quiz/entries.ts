// Where an answer is put together, besides the board: two choices, a number, sizes, cells, or a list of moves.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import type { Spot } from '../boards/board.ts';
import { towards } from '../boards/sketch/curves.ts';
import { arrowStep, fitting, icon, selectAll, sidewaysStep, valueOf } from '../panels/controls.ts';
import type { Attempt } from './attempt.ts';
import type { QuizScene } from './scene.ts';
import { actionOf } from './solver.ts';
import { itemName } from './words.ts';
import { isNumber } from './work.ts';

const isLocked = ({ verdict, conditions }: Attempt) => verdict === 'right' || conditions.isStill;

/** A Chinese keyboard may give full-width digits. */
const typed = (event: Event) => valueOf(event).normalize('NFKC').trim();

export function winnerChoices({ attempt, words }: QuizScene): TemplateResult {
  const choice = (who: 'first' | 'second') => {
    const isChosen = attempt.entries[0] === who;
    const isWrong = isChosen && attempt.verdict === 'wrong';
    return html`<button
      type="button"
      class=${classMap({ choice: true, faulty: isWrong })}
      aria-pressed=${isChosen}
      aria-disabled=${isLocked(attempt) || nothing}
      @click=${() => isLocked(attempt) || attempt.give(who)}
    >
      ${isChosen && attempt.verdict ? icon(isWrong ? 'close' : 'check') : nothing}${words.winners[who]}
    </button>`;
  };
  return html`<div class="choices">${choice('first')}${choice('second')}</div>`;
}

export function valueField({ attempt, words }: QuizScene): TemplateResult {
  const [text = ''] = attempt.entries;
  return html`<label class="claim">
    ${words.value}
    <input
      class="blank"
      inputmode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      aria-invalid=${attempt.verdict === 'wrong' || attempt.snag === 'unfinished'}
      ?readonly=${isLocked(attempt)}
      .style=${fitting(text)}
      .value=${live(text)}
      @focus=${selectAll}
      @input=${(event: Event) => attempt.enter([typed(event)])}
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && !isLocked(attempt) && attempt.check()}
    />
  </label>`;
}

const cellsAround = (cell: HTMLElement) => [
  ...cell.closest('.blanks')!.querySelectorAll<HTMLElement>('.blank'),
];

/** Left and right go by the order of the cells, and up and down to the nearest that way. */
function walk(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const [right, up] = [sidewaysStep(event), arrowStep(event)];
  if ((!right && !up) || event.shiftKey || event.altKey || event.metaKey) return;
  const cells = cellsAround(from);
  const here = from.getBoundingClientRect();
  const cost = (cell: HTMLElement) => {
    const { x, y } = cell.getBoundingClientRect();
    return (here.y - y) * up > 1 ? Math.abs(here.y - y) + 2 * Math.abs(here.x - x) : Infinity;
  };
  const nearest = () =>
    cells.filter((cell) => cost(cell) < Infinity).toSorted((a, b) => cost(a) - cost(b))[0];
  (right ? cells[cells.indexOf(from) + right] : nearest())?.focus();
  event.preventDefault();
}

export function sizeToggles({ attempt, words }: QuizScene): TemplateResult {
  const { entries, question, wrong } = attempt;
  const toggle = (size: string) =>
    attempt.enter(question.items.filter((item) => entries.includes(item) !== (item === size)));
  const cell = (size: string) =>
    html`<button
      type="button"
      class=${classMap({ blank: true, faulty: wrong?.at === size })}
      aria-pressed=${entries.includes(size)}
      aria-disabled=${isLocked(attempt) || nothing}
      @click=${() => isLocked(attempt) || toggle(size)}
    >
      ${size}<small aria-hidden="true">${entries.includes(size) ? words.loses : nothing}</small>
    </button>`;
  return html`<div
    class="blanks run"
    role="group"
    aria-labelledby="prompt"
    .style=${fitting(question.items.at(-1)!)}
    @keydown=${walk}
  >
    ${question.items.map(cell)}
  </div>`;
}

/** Enter goes to the next empty cell, and checks once there is none. */
function valueCell({ attempt, words }: QuizScene, index: number): TemplateResult {
  const { entries, question, wrong, snag } = attempt;
  const name = question.items[index]!;
  const enter = (event: Event) =>
    attempt.enter(question.items.map((_, each) => (each === index ? typed(event) : (entries[each] ?? ''))));
  const onKey = (event: KeyboardEvent) => {
    if (!['Enter', ' '].includes(event.key) || event.isComposing) return walk(event);
    event.preventDefault();
    const cells = cellsAround(event.target as HTMLElement);
    const empty = cells.filter((_, each) => !isNumber(attempt.entries[each]));
    const next = empty.find((cell) => cells.indexOf(cell) > index) ?? empty[0];
    if (next && next !== event.target) next.focus();
    else if (event.key === 'Enter' && !isLocked(attempt)) attempt.check();
  };
  return html`<input
    class="blank"
    inputmode="numeric"
    enterkeyhint="next"
    autocomplete="off"
    aria-label=${words.valueAt(itemName(name))}
    aria-invalid=${wrong?.at === name || (snag === 'unfinished' && !isNumber(entries[index]))}
    ?readonly=${isLocked(attempt)}
    .value=${live(entries[index] ?? '')}
    @focus=${selectAll}
    @input=${enter}
    @keydown=${onKey}
  />`;
}

/** Pairs of sizes make a square, with its first size down the side. */
function square(scene: QuizScene): TemplateResult {
  const { items } = scene.attempt.question;
  const side = Math.sqrt(items.length);
  const heading = (text?: string) => html`<span aria-hidden="true">${text}</span>`;
  const across = items.slice(0, side).map((item) => heading(item.split(',')[1]));
  const cell = (item: string, index: number) =>
    html`${index % side === 0 ? heading(item.split(',')[0]) : nothing}${valueCell(scene, index)}`;
  return html`<div class="blanks square" .style=${`--side:${side}`}>
    ${heading()}${across}${items.map(cell)}
  </div>`;
}

export function valueCells(scene: QuizScene): TemplateResult {
  const { items, from } = scene.attempt.question;
  if (from !== null && items[0]!.split(',').length === 2) return square(scene);
  const longest = items.map(itemName).reduce((one, other) => (other.length > one.length ? other : one));
  const cell = (item: string, index: number) =>
    html`<label><span aria-hidden="true">${itemName(item)}</span>${valueCell(scene, index)}</label>`;
  return html`<div class="blanks run" .style=${fitting(longest)}>${items.map(cell)}</div>`;
}

/** From a vertex's centre, in radii. */
const NAME_DISTANCE = 1.4;

/** A field lies on each vertex of the graph. */
export function vertexCells(scene: QuizScene, spots: Spot[]): TemplateResult {
  const cell = (item: string, index: number) => {
    const { x, y, radius, freeAngle } = spots.find(({ name }) => name === item)!;
    const aside = towards({ x: 0, y: 0 }, freeAngle, radius * NAME_DISTANCE);
    return html`<label .style=${`left:${x}px;top:${y}px;--radius:${radius}px`}>
      <span aria-hidden="true" .style=${`translate:${aside.x}px ${aside.y}px`}>${item}</span
      >${valueCell(scene, index)}
    </label>`;
  };
  return html`<div class="blanks on-graph">${scene.attempt.question.items.map(cell)}</div>`;
}

export function moveList({ attempt, t, words }: QuizScene): TemplateResult {
  const { entries, question, wrong } = attempt;
  const chip = (move: string) => {
    const action = t.action(actionOf(question, question.position!, move));
    const remove = () => attempt.enter(entries.filter((each) => each !== move));
    return html`<li class=${wrong?.moves[0] === move ? 'faulty' : ''}>
      <button
        type="button"
        aria-label=${isLocked(attempt) ? action : words.removeMove(action)}
        aria-disabled=${isLocked(attempt) || nothing}
        @click=${() => isLocked(attempt) || remove()}
      >
        <span>${action}</span>${icon(isLocked(attempt) ? 'check' : 'close')}
      </button>
    </li>`;
  };
  return html`<div class="list-room">
    <ul class="listed" aria-label=${words.yourMoves}>
      ${entries.map(chip)}
    </ul>
  </div>`;
}
