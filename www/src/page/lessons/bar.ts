// The way through a lesson: Back, how far it has got, and Next.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, icon, iconButton, valueOf } from '../../panels/controls.ts';
import { workFrom } from '../../quiz/work.ts';
import { stepFigure } from '../figures/choice.ts';
import type { Page } from '../state.ts';
import { openingOf } from './caption.ts';
import { isSlideOutdated } from './editor/from-page.ts';
import { openEditor } from './editor/view.ts';
import type { Lesson } from './lesson.ts';

/** More marks than this would be too thin to see. */
const MOST_MARKS = 60;

/** Homework says only that a question has an answer, and not whether it is right. */
function marks({ lessons, presenting }: Page, lesson: Lesson): TemplateResult {
  const { place, answers } = lessons;
  const count = lesson.slides.length;
  if (count > MOST_MARKS) return html`<progress max=${count} value=${place + 1}></progress>`;
  const mark = (index: number) => {
    const answer = presenting ? undefined : answers[index];
    const isDone = answer ? answer.correct || (!!lesson.homework && answer.tries > 0) : index <= place;
    return html`<i
      class="${isDone ? 'done' : ''} ${answer ? 'asks' : ''} ${index === place ? 'here' : ''}"
    ></i>`;
  };
  return html`<span class="marks">${lesson.slides.map((_, index) => mark(index))}</span>`;
}

/** The list lies unseen over the marks, which are too small to touch one by one. */
function progress(page: Page, lesson: Lesson): TemplateResult {
  const { t, lessons } = page;
  const { place } = lessons;
  const count = lesson.slides.length;
  const isUnsaved = lessons.savedId && !page.presenting && isSlideOutdated(page);
  const option = (index: number, text: string) =>
    html`<option value=${index} .selected=${live(index === place)}>${text}</option>`;
  return html`<div class="lesson-progress">
    <small
      ><span>${isUnsaved ? t.notInSlide : lesson.title || t.untitled}</span>
      <b>${t.slideOf(Math.min(place + 1, count), count)}</b></small
    >
    ${marks(page, lesson)}
    <select aria-label=${t.goToSlide} @change=${(event: Event) => lessons.showSlide(Number(valueOf(event)))}>
      ${lesson.slides.map((slide, index) => option(index, `${index + 1}. ${openingOf(slide)}`))}
      ${option(count, t.theEnd)}
    </select>
  </div>`;
}

/** Homework takes any answer, since it does not say which is right. */
function isAnswered({ lessons }: Page, lesson: Lesson): boolean {
  const answer = lessons.answers[lessons.place];
  if (!answer) return true;
  return lesson.homework ? answer.tries > 0 : answer.correct || !!workFrom(answer.work).correct;
}

function nextButton(page: Page, lesson: Lesson): TemplateResult {
  const { t, game, lessons, presenting } = page;
  const { place, isAtEnd } = lessons;
  // A reader's Next leaves out none of a figure's steps.
  const isReading = !presenting && !lessons.isEditing && !lessons.coversBoard;
  const hasSteps = isReading && !!game.figure && game.controls !== 'none' && game.step < game.steps;
  const next = () => (isReading && stepFigure(game, 1)) || lessons.showSlide(place + 1);
  const isLast = place === lesson.slides.length - 1 && !hasSteps;
  // While a question or a figure is unfinished, its own button is the one to press.
  const isWaiting = hasSteps || !isAnswered(page, lesson);
  return html`<button
    type="button"
    class="button next ${isWaiting || isAtEnd || presenting ? '' : 'confirm'}"
    aria-disabled=${isAtEnd || nothing}
    @click=${next}
  >
    <span>${isLast ? t.finishLesson : t.nextSlide}</span>${icon('right')}
  </button>`;
}

function waysOut(page: Page): TemplateResult {
  const { t, lessons } = page;
  const close = () => (lessons.chapter ? page.learn.show() : lessons.close());
  const leave = iconButton('close', t.closeLesson, close, { kind: 'quiet' });
  const edit = iconButton('pencil', t.editLesson, () => openEditor(page), { kind: 'quiet wide' });
  return html`${leave}${lessons.savedId && !lessons.isEditing ? edit : nothing}`;
}

export function lessonBar(page: Page, lesson: Lesson): TemplateResult {
  const { t, lessons, presenting } = page;
  const { place } = lessons;
  const back = () => lessons.showSlide(place - 1);
  const reset = iconButton('undo', t.resetSlide, () => lessons.resetSlide(), { kind: 'quiet' });
  return html`<nav class="lesson-bar" aria-label=${t.lesson}>
    ${presenting ? nothing : waysOut(page)}${progress(page, lesson)}
    ${isSlideOutdated(page) ? reset : nothing}
    ${button(t.previousSlide, back, { icon: 'left', kind: 'back', disabled: place === 0 })}
    ${nextButton(page, lesson)}
  </nav>`;
}
