// The lesson editor's part about homework and printing.

import { html, nothing, type TemplateResult } from 'lit';
import { MESSAGES } from '../../i18n/index.ts';
import { button, segmented } from '../../panels/controls.ts';
import { copy } from '../clipboard.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { Page } from '../state.ts';
import { tick } from './tick.ts';
import { hasQuestions, onlyQuestions, questionSlides, questionsOf, varies } from './variant.ts';
import { wordsOf } from './words.ts';

/** The open homework's table, or else the list of all. */
export function classTableButton(page: Page, kind = ''): TemplateResult {
  const [lesson, { homework }] = [page.lessons.current, page];
  const show = () =>
    lesson?.homework && page.view !== 'results' ? homework.showTableOf(lesson) : homework.showTable();
  return button(wordsOf(page).classTable, show, { kind });
}

/** A student can read on and then change an answer, so what follows a question may give it away. */
function spoilerWarning(page: Page, lesson: Lesson): unknown {
  const t = wordsOf(page);
  const later = lesson.slides.slice(questionSlides(lesson)[0]! + 1);
  if (later.every(({ question }) => question)) return nothing;
  const strip = () => {
    page.lessons.edit(onlyQuestions(lesson), 0, { action: 'onlyQuestions' });
    page.lessons.showSlide(0);
  };
  return html`<p class="caution">${t.mayGiveAway}</p>
    <div class="actions">${button(t.keepQuestions, strip)}</div>`;
}

function details(page: Page, lesson: Lesson): TemplateResult {
  const [t, questions, { lessons, homework }] = [wordsOf(page), questionsOf(lesson), page];
  const varying = t.varying(questions.filter(varies).length, questions.length);
  const handOut = () => {
    homework.gradebook.remember(lesson);
    copy(page, page.linkTo({ lesson: lessons.keys.lesson }));
  };
  return html`${segmented(t.hints, t.hintChoices, lesson.homework!.hints, (hints) => lessons.edit({ ...lesson, homework: { hints } }))}
    <p class="note">${MESSAGES[page.language].joined(varying, t.noServer)}</p>
    ${spoilerWarning(page, lesson)}
    <div class="actions">
      ${button(t.copyForStudents, handOut, { kind: 'confirm' })} ${classTableButton(page)}
    </div>`;
}

export function homeworkSettings(page: Page): unknown {
  const [t, lesson] = [wordsOf(page), page.lessons.current];
  if (!lesson?.slides.length) return nothing;
  const toggle = () => {
    page.lessons.edit({ ...lesson, homework: lesson.homework ? undefined : { hints: 'counted' } });
    // The options open at the foot of the editor, which may be below the screen.
    requestAnimationFrame(() =>
      document.querySelector('.homework-settings')?.scrollIntoView({ block: 'nearest' }),
    );
  };

  const setting = tick(t.setAsHomework, !!lesson.homework, toggle);
  return html`<section class="homework-settings" aria-label=${t.homework}>
    <div class="actions">
      ${hasQuestions(lesson) ? setting : html`<p class="note">${t.needsQuestion}</p>`}<span
        class="spring"
      ></span>
      ${button(t.printWorksheet, () => page.showView('worksheet'))}
    </div>
    ${hasQuestions(lesson) && lesson.homework ? details(page, lesson) : nothing}
  </section>`;
}
