// The caption above the board, and the lesson's editor.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { textsOf } from '../i18n/games.ts';
import { button, iconButton, valueOf } from '../panels/controls.ts';
import { copy } from './clipboard.ts';
import { INTRO_NAME, type Lesson, type Slide } from './lesson.ts';
import type { Page } from './state.ts';

export function lessonBar(page: Page, lesson: Lesson): TemplateResult {
  const { t, slide } = page;
  const count = lesson.slides.length;
  return html`<section class="lesson card" aria-label=${t.lesson}>
    <div class="caption" aria-live="polite">
      <small>${lesson.title || t.untitled} · ${t.slideOf(Math.min(slide + 1, count), count)}</small>
      <p>${lesson.slides[slide]?.caption}</p>
    </div>
    <div class="actions">
      ${iconButton('left', t.previousSlide, () => page.showSlide(slide - 1), { disabled: slide === 0 })}
      ${iconButton('right', t.nextSlide, () => page.showSlide(slide + 1), { disabled: slide >= count - 1 })}
      ${page.presenting ? nothing : iconButton('pencil', t.editLesson, () => page.show('lesson'), { kind: 'quiet' })}
    </div>
  </section>`;
}

function withBoard(page: Page, use: (board: Slide['board']) => void): void {
  const board = page.boardKeys();
  if (board) use(board);
  else page.tell('tooLargeForSlide');
}

function slideEditor(page: Page, lesson: Lesson, slide: Slide, index: number): TemplateResult {
  const { t } = page;
  const { slides } = lesson;
  const number = index + 1;
  const replace = (next: Slide) => page.editLesson({ ...lesson, slides: slides.with(index, next) });
  const moveTo = (to: number) => () => {
    const current = page.slide === index ? to : page.slide === to ? index : page.slide;
    page.editLesson({ ...lesson, slides: slides.with(index, slides[to]!).with(to, slide) }, current);
  };
  const remove = () => {
    const wasShown = index === page.slide;
    page.editLesson(
      { ...lesson, slides: slides.toSpliced(index, 1) },
      page.slide - Number(index < page.slide),
    );
    if (wasShown) page.showSlide(page.slide);
  };
  const { game = slide.board.rules ? t.rules : 'nim', position = '' } = slide.board;
  return html`<li aria-current=${index === page.slide ? 'step' : nothing}>
    <div class="actions">
      <button type="button" class="where" @click=${() => page.showSlide(index)}>
        <b>${number}</b> ${textsOf(game)?.title[page.language] ?? game}
        <small>${position.slice(0, 40)}</small>
      </button>
      ${button(t.useBoard, () => withBoard(page, (board) => replace({ ...slide, board })), { kind: 'quiet wide' })}
      ${iconButton('up', t.moveUp(number), moveTo(index - 1), { kind: 'quiet', disabled: index === 0 })}
      ${iconButton('down', t.moveDown(number), moveTo(index + 1), { kind: 'quiet', disabled: number === slides.length })}
      ${iconButton('bin', t.removeSlide(number), remove, { kind: 'quiet' })}
    </div>
    <textarea
      rows="2"
      aria-label=${t.caption(number)}
      placeholder=${t.caption(number)}
      .value=${live(slide.caption)}
      @input=${(event: Event) => replace({ ...slide, caption: valueOf(event) })}
    ></textarea>
  </li>`;
}

export function lessonEditor(page: Page): TemplateResult {
  const { t, lesson } = page;
  const add = () =>
    withBoard(page, (board) => {
      const { title = '', slides = [] } = lesson ?? {};
      const at = Math.min(page.slide + 1, slides.length);
      page.editLesson({ title, slides: slides.toSpliced(at, 0, { caption: '', board }) }, at);
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>('.slides [aria-current] textarea')?.focus(),
      );
    });
  const addButton = button(t.addSlide, add, { kind: 'confirm', icon: 'plus' });
  if (!lesson) {
    return html`<p>${t.lessonIntro}</p>
      <div class="actions">
        ${addButton}${button(t.openIntro, () => page.leaveLesson({ lesson: INTRO_NAME }))}
      </div>`;
  }
  return html`<input
      class="text"
      aria-label=${t.lessonTitle}
      placeholder=${t.lessonTitle}
      .value=${live(lesson.title)}
      @input=${(event: Event) => page.editLesson({ ...lesson, title: valueOf(event) })}
    />
    <ol class="slides">
      ${lesson.slides.map((slide, index) => slideEditor(page, lesson, slide, index))}
    </ol>
    <div class="actions">
      ${addButton}${button(t.copyLessonLink, () => copy(page, page.lessonLink()))}
      ${button(t.closeLesson, () => page.leaveLesson(page.boardKeys() ?? {}), { kind: 'quiet' })}
    </div>`;
}
