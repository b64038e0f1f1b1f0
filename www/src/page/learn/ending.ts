// The end of a chapter: how it went, and what comes next.

import { html, nothing, type TemplateResult } from 'lit';
import { chapterGame, type ChapterName, CHAPTERS, chapterSummary } from '../../course/index.ts';
import { LEARN } from '../../i18n/page/learn.ts';
import { button, icon } from '../../panels/controls.ts';
import type { Page } from '../state.ts';
import { type ChapterQuestion, isMostlyOpen, type Standing, standingIn, standings } from './chapters.ts';
import { chapterLink, chapterTitle, cup, learnLink } from './pieces.ts';

const SPARKS = 14;
/** More marks than a phone has room for go in even rows. */
const MOST_ACROSS = 6;

const sparks = () =>
  Array.from({ length: SPARKS }, (_, index) => html`<i .style=${`--turn:${index / SPARKS}turn`}></i>`);

function score(page: Page, { questions, missed }: Standing): TemplateResult {
  const words = LEARN[page.language];
  const right = questions.length - missed.length;
  const some = right > 0 ? words.someRight(right, questions.length) : words.noneRight;
  const across = Math.ceil(questions.length / Math.ceil(questions.length / MOST_ACROSS));
  const mark = (question: ChapterQuestion, index: number) => {
    const isRight = !missed.includes(question);
    return html`<button
      type="button"
      aria-label=${words.question(index + 1, isRight)}
      @click=${() => page.lessons.showSlide(question.slide)}
    >
      <span class="pip ${isRight ? 'gold' : ''}">${isRight ? icon('check') : index + 1}</span>
    </button>`;
  };
  return html`<p>${missed.length > 0 ? some : words.allRight(questions.length)}</p>
    <div class="score" .style=${`--across:${across}`}>${questions.map(mark)}</div>`;
}

function onwards(page: Page, standing: Standing, kind: string): TemplateResult {
  const { name } = standing;
  const label = LEARN[page.language].nextChapter(chapterTitle(page, name));
  return html`${chapterLink(page, label, standing, kind)}
    <p class="note">${chapterSummary(name, page.language)}</p>`;
}

const retry = ({ language, lessons }: Page, { missed }: Standing, kind = '') =>
  button(LEARN[language].tryMissed(missed.length), () => lessons.showSlide(missed[0]!.slide), { kind });

function otherWays(page: Page, standing: Standing, isLast: boolean): TemplateResult {
  const [words, { name, missed }] = [LEARN[page.language], standing];
  return html`<div class="other-ways">
    ${missed.length > 0 && !isMostlyOpen(standing) ? retry(page, standing) : nothing}
    ${learnLink(page, words.practise, { game: chapterGame(name) }, isLast ? 'confirm' : 'quiet')}
    ${learnLink(page, words.allChapters, {}, 'quiet')}
  </div>`;
}

export function ending(page: Page, name: ChapterName): TemplateResult {
  const [words, { progress }] = [LEARN[page.language], page.learn.record];
  const standing = standingIn(name, progress);
  const following = CHAPTERS[standing.number];
  const { questions, missed } = standing;
  const [isComplete, isOpen] = [missed.length === 0, isMostlyOpen(standing)];
  const isCourseDone = standings(progress).every(({ stage }) => stage === 'complete');
  const cheer = isCourseDone ? words.courseDone : words.complete;
  return html`<section class="chapter-end ${isComplete ? 'cheering' : ''}">
    <div class="medal" aria-hidden="true">
      ${isComplete ? [sparks(), cup()] : html`<b>${questions.length - missed.length}/${questions.length}</b>`}
    </div>
    <small>${words.chapter(standing.number)} · ${chapterTitle(page, name)}</small>
    <h2>${isComplete ? cheer : words.ended}</h2>
    ${score(page, standing)} ${isOpen ? retry(page, standing, 'confirm') : nothing}
    ${following && onwards(page, standingIn(following, progress), isOpen ? '' : 'confirm')}
    ${otherWays(page, standing, !following && !isOpen)}
  </section>`;
}
