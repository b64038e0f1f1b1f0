// The chapters as cards, and the large card of the one to do next.

import { html, nothing, type TemplateResult } from 'lit';
import { chapterGame, chapterSummary } from '../../course/index.ts';
import { LEARN } from '../../i18n/page/learn.ts';
import { button, icon } from '../../panels/controls.ts';
import { onPlainClick } from '../links.ts';
import { startPresenting } from '../presenting.ts';
import type { Page } from '../state.ts';
import type { Standing } from './chapters.ts';
import { chapterAddress, chapterLink, chapterTitle, cup, gamePicture } from './pieces.ts';

function status({ language }: Page, { stage, slides, questions, missed, resumeAt }: Standing): string {
  const words = LEARN[language];
  if (stage === 'new') return words.length(slides, questions.length);
  if (stage === 'begun') return words.reached(resumeAt + 1, slides);
  return words.answered(questions.length - missed.length, questions.length);
}

/** It shows what `status` says. */
function meter({ stage, slides, questions, missed, resumeAt }: Standing): unknown {
  if (stage === 'new') return nothing;
  const share = stage === 'begun' ? (resumeAt + 1) / (slides + 1) : 1 - missed.length / questions.length;
  return html`<span class="meter ${stage}" .style=${`--share:${share}`}></span>`;
}

function closeBehind({ currentTarget, relatedTarget }: FocusEvent): void {
  const menu = currentTarget as HTMLDetailsElement;
  if (relatedTarget && !menu.contains(relatedTarget as Node)) menu.open = false;
}

function chapterMenu(page: Page, { name, resumeAt }: Standing): TemplateResult {
  const [words, { lessons }] = [LEARN[page.language], page];
  const label = words.moreFor(chapterTitle(page, name));
  const toClass = () => {
    // In this order, Back returns to Learn.
    lessons.openNamed(name);
    startPresenting(page);
  };
  return html`<details class="dropdown menu-of-chapter" @focusout=${closeBehind}>
    <summary class="button quiet bare" aria-label=${label} title=${label}>${icon('more')}</summary>
    <div class="card">
      ${resumeAt > 0 ? button(words.fromStart, () => lessons.openNamed(name), { kind: 'quiet' }) : nothing}
      ${button(words.present, toClass, { kind: 'quiet' })}
      ${button(words.copy, () => lessons.copy(name), { kind: 'quiet' })}
    </div>
  </details>`;
}

export function chapterCard(page: Page, standing: Standing): TemplateResult {
  const { name, number, stage, resumeAt } = standing;
  const go = () => page.lessons.openNamed(name, resumeAt);
  return html`<li class="card">
    <a href=${chapterAddress(name, resumeAt)} @click=${onPlainClick(go)}>
      ${gamePicture(chapterGame(name))}
      <span class="words">
        <b>${number}. ${chapterTitle(page, name)}</b>
        <span class="note">${chapterSummary(name, page.language)}</span>
        <small class="standing">
          ${stage === 'complete' ? html`<span class="pip gold">${icon('check')}</span>` : meter(standing)}
          ${status(page, standing)}
        </small>
      </span>
    </a>
    ${chapterMenu(page, standing)}
  </li>`;
}

export function nextCard(page: Page, standing: Standing, isNewcomer: boolean): TemplateResult {
  const words = LEARN[page.language];
  const { name, number, stage } = standing;
  const fresh = isNewcomer ? words.startHere : words.upNext;
  const why = { new: fresh, begun: words.leftOff, ended: words.stillOpen, complete: '' }[stage];
  const label = stage === 'new' ? words.start : words.continue;
  return html`<section class="next-step card">
    ${gamePicture(chapterGame(name))}
    <div class="words">
      <small>${why} · ${words.chapter(number)}</small>
      <h3>${chapterTitle(page, name)}</h3>
      <p>${chapterSummary(name, page.language)}</p>
    </div>
    <div class="go">
      ${chapterLink(page, label, standing, 'confirm')}
      <small class="standing">${meter(standing)}${status(page, standing)}</small>
    </div>
  </section>`;
}

export function doneCard(page: Page): TemplateResult {
  const words = LEARN[page.language];
  return html`<section class="next-step card cheering">
    <div class="medal" aria-hidden="true">${cup()}</div>
    <div class="words">
      <h3>${words.courseDone}</h3>
      <p>${words.courseDoneNote}</p>
    </div>
    <div class="go">${button(words.practise, () => page.learn.showEndless(), { kind: 'confirm' })}</div>
  </section>`;
}
