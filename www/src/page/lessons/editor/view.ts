// The lesson's editor. It stands beside the stage, which is its preview.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, valueOf } from '../../../panels/controls.ts';
import { copy } from '../../clipboard.ts';
import { onceOnly } from '../../drafts/views.ts';
import { homeworkSettings } from '../../homework/hooks.ts';
import { unpublishedNote } from '../../share/address-fields.ts';
import type { Page } from '../../state.ts';
import type { Lesson } from '../lesson.ts';
import { savedList } from '../saved-list.ts';
import { addBoard, addQuestion, addTable, addText } from './from-page.ts';
import { slideForm } from './slide-form.ts';
import { thumbnails } from './thumbnails.ts';

/** Slides are made from the board and from the lab. */
export const showsEditor = ({ lessons, view, presenting }: Page): boolean =>
  lessons.isEditing && !presenting && (view === 'play' || view === 'lab');

/** Focuses what the next drawing will have. */
const focusSoon = (selector: string): void =>
  queueMicrotask(() => document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }));

export function openEditor({ lessons }: Page): void {
  lessons.showEditor();
  focusSoon('.lesson-editor');
}

function addButtons(page: Page): TemplateResult {
  const { t } = page;
  const inLab = page.view === 'lab';
  const adding = (kind: keyof typeof t.slideKinds, add: (page: Page) => void) => {
    const act = () => {
      add(page);
      // A phone's keyboard would hide the new slide.
      if (!matchMedia('(pointer: coarse)').matches) focusSoon('.slide-form textarea');
    };
    return button(t.slideKinds[kind], act, {
      kind: 'once',
      disabled: inLab && !!page.lab.error && kind !== 'text',
    });
  };
  return html`<div class="adding" role="group" aria-label=${t.addSlide}>
    <small aria-hidden="true">${t.addSlide}</small>
    ${inLab ? nothing : adding('board', addBoard)}${adding('text', addText)}${adding('question', addQuestion)}
    ${adding('table', addTable)}${inLab ? adding('pattern', () => addTable(page, 'pattern')) : nothing}
  </div>`;
}

function bringIntoView({ target }: Event): void {
  const list = target as HTMLDetailsElement;
  if (list.open) list.scrollIntoView({ block: 'nearest' });
}

function savedLessons(page: Page): unknown {
  const { t, lessons } = page;
  const { saved } = lessons;
  if (saved.length === 0) return nothing;
  return html`<details ?open=${!lessons.current} @toggle=${bringIntoView}>
    <summary>${t.savedLessons(saved.length)}</summary>
    ${savedList(page, (id) => lessons.openSaved(id))}
  </details>`;
}

function openLesson(page: Page, lesson: Lesson): TemplateResult {
  const { t, lessons } = page;
  const slide = page.view === 'play' && !lessons.isAtEnd && lessons.currentSlide;
  const copyLink = () => copy(page, page.linkTo({ lesson: lessons.keys.lesson }));
  return html`${thumbnails(page, lesson)}${addButtons(page)}
    ${slide ? slideForm(page, slide, lesson.slides.length) : nothing}
    <div class="actions">
      ${button(t.copyLessonLink, copyLink)}${button(t.closeLesson, () => lessons.close(), { kind: 'quiet' })}
    </div>
    ${homeworkSettings(page)}${unpublishedNote(page)}`;
}

export function lessonEditor(page: Page): TemplateResult {
  const { t, lessons } = page;
  const lesson = lessons.current;
  const close = () => {
    lessons.hideEditor();
    focusSoon('.menu summary');
  };
  const heading = lesson
    ? html`<input
        class="text"
        aria-label=${t.lessonTitle}
        placeholder=${t.lessonTitle}
        .value=${live(lesson.title)}
        @input=${(event: Event) => lessons.edit({ ...lesson, title: valueOf(event) })}
      />`
    : html`<h2>${t.newLesson}</h2>`;
  const start = () =>
    html`<p class="note">${t.lessonIntro}</p>
      ${addButtons(page)}
      <div class="actions">${button(t.openIntro, () => lessons.openNamed('intro'), { kind: 'quiet' })}</div>`;
  return html`<aside
    class="lesson-editor card sheet"
    tabindex="-1"
    aria-label=${t.lessonEditor}
    @click=${onceOnly}
  >
    <header>${heading}${button(t.doneEditing, close)}</header>
    ${lesson ? openLesson(page, lesson) : start()}${savedLessons(page)}
  </aside>`;
}
