// A lesson as it is printed, under the few controls that are not.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { button, valueOf } from '../../panels/controls.ts';
import { noteSelection, replacedAll } from '../fields.ts';
import { gameTitle } from '../games.ts';
import { captionOf } from '../lessons/caption.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { stillOf } from '../lessons/picture.ts';
import type { Page } from '../state.ts';
import { isTask, type Item, type Paper, type Task } from './paper.ts';
import { tick } from './tick.ts';
import { hasQuestions, LONGEST_NAME, onlyQuestions } from './variant.ts';
import { wordsOf } from './words.ts';
import { hasVariants, MOST_NAMES } from './worksheet.ts';

const taskName = (page: Page, { kind, number }: Task) => wordsOf(page)[kind](number);

function item(page: Page, { slide, task }: Item): TemplateResult {
  const [t, ask] = [wordsOf(page), task?.question?.ask];
  // A question states its own rules.
  const game = slide.board?.numbers ? undefined : (slide.board ?? slide.table);
  // A table has its cells to write in.
  const label = !task?.question ? t.whoAndHow : ask === 'beat' ? t.firstMove : t.answer;
  const line = task && ask !== 'table' && html`<p class="blank">${label}</p>`;
  // Paper has no opponent, so it asks for the first move of a game.
  const opening = ask === 'beat' && { ...slide.question, ask: 'move', position: task!.question!.position! };
  const picture = stillOf(page, opening ? { ...slide, question: opening } : slide);
  const caption = slide.caption ? html`<div class="words">${captionOf(slide)}</div>` : nothing;
  const title = game ? html`<p class="note">${gameTitle(page, game)}</p>` : nothing;
  return html`<section class="item ${slide.question ? 'half' : ''}">
    ${task ? html`<h3>${taskName(page, task)}</h3>` : nothing} ${caption}${title}${picture} ${line || nothing}
  </section>`;
}

function paper(page: Page, lesson: Lesson, { name, items }: Paper): TemplateResult {
  const t = wordsOf(page);
  return html`<article class="paper themed">
    <header>
      <h2>${lesson.title || t.worksheet}</h2>
      <p class="blank">${t.name}<b>${name}</b></p>
      <p class="blank">${t.date}</p>
    </header>
    <div class="items">${items.map((each) => item(page, each))}</div>
  </article>`;
}

const tasksOf = ({ items }: Paper) => items.flatMap(({ task }) => task ?? []);

function key(page: Page, lesson: Lesson, papers: Paper[]): TemplateResult {
  const t = wordsOf(page);
  const line = (task: Task) =>
    html`<dt>${taskName(page, task)}</dt>
      <dd>${task.key}</dd>`;
  const part = (each: Paper) =>
    html`<section>
      ${each.name ? html`<h3>${each.name}</h3>` : nothing}
      <dl>${tasksOf(each).map(line)}</dl>
    </section>`;
  return html`<article class="paper themed key">
    <h2>${[lesson.title, t.key].filter(Boolean).join(' · ')}</h2>
    <p class="note">${t.keyNote}</p>
    ${papers.map(part)}
  </article>`;
}

function nameList(page: Page): TemplateResult {
  const [t, { worksheet }] = [wordsOf(page), page.homework];
  const tooLong = worksheet.lines.findIndex((name) => name.length > LONGEST_NAME);
  return html`<textarea
      rows="4"
      spellcheck="false"
      aria-label=${t.nameList}
      placeholder=${t.nameListHelp}
      .value=${live(worksheet.list)}
      @beforeinput=${noteSelection}
      @input=${(event: Event) => worksheet.setList(valueOf(event), replacedAll(event) ? 'replaces' : 'types')}
    ></textarea>
    ${tooLong < 0 ? nothing : html`<p class="caution" role="status">${t.nameTooLong(tooLong + 1, LONGEST_NAME)}</p>`}
    ${worksheet.names.length > MOST_NAMES ? html`<p class="caution" role="status">${t.tooManyNames(MOST_NAMES)}</p>` : nothing}`;
}

function tools(page: Page, lesson: Lesson, hasTasks: boolean): TemplateResult {
  const [t, { worksheet }] = [wordsOf(page), page.homework];
  const { isReady, papers, expected } = worksheet;
  const option = (label: string, name: 'hasKey' | 'isOnlyQuestions' | 'isByName') =>
    tick(label, worksheet[name], () => {
      worksheet[name] = !worksheet[name];
      page.redraw();
    });
  return html`<div class="tools">
    <div class="actions">
      ${button(t.backToLesson, () => page.showView('play'), { kind: 'quiet', icon: 'left' })}
      <span class="spring"></span>
      ${button(isReady ? t.print : t.preparing(papers.length, expected), () => print(), { kind: 'confirm', disabled: !isReady })}
    </div>
    <div class="actions">
      ${hasTasks ? option(t.withKey, 'hasKey') : nothing}
      ${hasQuestions(lesson) ? option(t.onlyQuestions, 'isOnlyQuestions') : nothing}
      ${hasVariants(lesson) ? option(t.nameList, 'isByName') : nothing}
    </div>
    ${hasVariants(lesson) && worksheet.isByName ? nameList(page) : nothing}
  </div>`;
}

export function worksheetView(page: Page): TemplateResult {
  const [lesson, { worksheet }] = [page.lessons.current, page.homework];
  if (!lesson) return html`<p class="card homework-card">${wordsOf(page).noLesson}</p>`;
  worksheet.follow(worksheet.isOnlyQuestions && hasQuestions(lesson) ? onlyQuestions(lesson) : lesson);
  const { papers, isReady, hasKey } = worksheet;
  const hasTasks = lesson.slides.some(isTask);
  return html`<div class="worksheet">
    ${tools(page, lesson, hasTasks)}${papers.map((each) => guard([each], () => paper(page, lesson, each)))}
    ${isReady && hasKey && hasTasks ? key(page, lesson, papers) : nothing}
  </div>`;
}
