// The end of a homework: what is still unanswered, and the result link.

import { html, nothing, type TemplateResult } from 'lit';
import { type Keys, writeFragment } from '../../elements/link.ts';
import { button, selectAll } from '../../panels/controls.ts';
import { ownMoves, workFrom } from '../../quiz/work.ts';
import { copy } from '../clipboard.ts';
import { digest } from '../digest.ts';
import type { Answer } from '../lessons/answers.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { published } from '../share/addresses.ts';
import type { Page } from '../state.ts';
import { packResult, type Result } from './result.ts';
import type { Student } from './students.ts';
import { homeworkId, isSameName, questionSlides, questionsOf } from './variant.ts';
import { wordsOf } from './words.ts';

export const resultLink = (packed: string): string =>
  published.playground + writeFragment({ result: packed });

/** The link is made ahead of the click, since Safari lets a page copy only during one. */
let latest: { text: string; link?: string } | undefined;

function linkOf(page: Page, result: Result): string | undefined {
  const text = JSON.stringify(result);
  if (latest?.text === text) return latest.link;
  const making: typeof latest = (latest = { text });
  void packResult(result).then((packed) => {
    making.link = resultLink(packed);
    page.redraw();
  });
  return undefined;
}

/** A game that was left half played goes in as far as it got, so that the teacher sees it was begun. */
const handedIn = ({ answer, work }: Answer, { ask }: Keys) =>
  answer || (ask === 'beat' ? ownMoves(workFrom(work).draft).join(' ') : '');

function resultOf({ lessons }: Page, lesson: Lesson, { name, variant }: Student): Result {
  const given = lessons.answers.filter((each) => each !== undefined);
  const questions = questionsOf(lesson);
  return {
    homework: homeworkId(lesson),
    title: lesson.title,
    name,
    variant: isSameName(name, variant) ? undefined : variant,
    answers: given.map((each, index) => handedIn(each, questions[index]!)),
    hints: given.map(({ hints }) => hints),
  };
}

export function handIn(page: Page, lesson: Lesson, student: Student): TemplateResult {
  const [t, result] = [wordsOf(page), resultOf(page, lesson, student)];
  const [link, hash] = [linkOf(page, result), digest(JSON.stringify(result))];
  const open = questionSlides(lesson)
    .map((slide, index) => ({ slide, index, isBegun: !!result.answers[index] }))
    .filter(({ slide }) => !page.lessons.answers[slide]!.answer);
  const reminder = (say: (count: number) => string, questions: typeof open) => {
    const buttons = questions.map(({ slide, index }) =>
      button(t.question(index + 1), () => page.lessons.showSlide(slide)),
    );
    if (questions.length === 0) return nothing;
    return html`<p class="caution">${say(questions.length)}</p>
      <div class="actions">${buttons}</div>`;
  };
  const [begun, untouched] = [open.filter((each) => each.isBegun), open.filter((each) => !each.isBegun)];
  const noteCopied = () => {
    page.homework.students.noteCopied(hash);
    page.redraw();
  };
  const copyLink = () => {
    copy(page, link!);
    noteCopied();
  };
  const isStale = student.copied && student.copied !== hash;
  return html`<section class="homework-card hand-in">
    <h2>${t.handIn}</h2>
    ${reminder(t.stillOpen, untouched)}${reminder(t.stillPlaying, begun)}
    ${open.length === 0 ? html`<p>${t.allAnswered}</p>` : nothing}
    <p class=${isStale ? 'caution' : nothing}>${isStale ? t.changedSince : t.sendIt}</p>
    ${button(t.copyResult, copyLink, { kind: 'confirm', disabled: !link })}
    <textarea
      readonly
      rows="3"
      aria-label=${t.resultLink}
      .value=${link ?? ''}
      @focus=${selectAll}
      @copy=${noteCopied}
    ></textarea>
  </section>`;
}
