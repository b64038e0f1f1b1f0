// The whole page, as one template: which view is on show, and what stands around the board.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { dialog } from './dialogs.ts';
import { isInFigure, leavesFigure } from './figures/choice.ts';
import { figureBar } from './figures/views.ts';
import { galleryView } from './gallery/view.ts';
import { gameTabs } from './game-tabs.ts';
import { header } from './header.ts';
import { homeworkGate, studentBar } from './homework/hooks.ts';
import { resultsView } from './homework/results-view.ts';
import { worksheetView } from './homework/worksheet-view.ts';
import { judgeInputs } from './judge/inputs.ts';
import { caseBar, verdicts } from './judge/verdicts.ts';
import { labView } from './lab/view.ts';
import { learnView } from './learn/view.ts';
import { lessonBar } from './lessons/bar.ts';
import { lessonEditor, showsEditor } from './lessons/editor/view.ts';
import { stage, stagedLesson } from './lessons/stage.ts';
import { lastingNotices, toasts } from './notices.ts';
import { presenterFoot, presenterTop } from './presenter.ts';
import type { Page } from './state.ts';
import { invitations } from './welcome.ts';

const choices = (page: Page) =>
  isInFigure(page.game)
    ? figureBar(page)
    : html`<div class="choosing">${gameTabs(page)}${invitations(page)}</div>`;

/** What stands above the board. */
function above(page: Page): unknown {
  const { presenting, lessons } = page;
  const lesson = stagedLesson(page);
  if (page.view === 'judge') return html`<div class="judge">${judgeInputs(page)}${verdicts(page)}</div>`;
  if (page.view === 'lab') return labView(page);
  if (page.view === 'learn') return learnView(page);
  if (page.view === 'games') return galleryView(page);
  if (page.view === 'results') return resultsView(page);
  if (page.view === 'worksheet') return worksheetView(page);
  if (presenting) return presenterTop(page, caseBar(page));
  // A reader is not offered other games or figures, only the way back from one.
  const isReading = lesson && (lessons.coversBoard || !(lessons.isEditing || leavesFigure(page)));
  return html`${isReading ? nothing : choices(page)}${lesson ? [studentBar(page), stage(page, lesson)] : caseBar(page)}`;
}

export function layout(page: Page): TemplateResult {
  const { game, view, presenting } = page;
  const lesson = stagedLesson(page);
  const kinds = {
    scrolling: ['games', 'learn', 'results', 'worksheet'].includes(view),
    enlarged: view === 'play' && !!game.figure,
    staged: !!lesson,
    welcoming: page.welcome.isShown,
  };
  return html`${presenting ? nothing : header(page)}
    <main class=${classMap(kinds)}>
      ${above(page)}${game}${lastingNotices(page)}${page.dialog ? nothing : toasts(page)}
      ${lesson && !presenting && !homeworkGate(page) ? lessonBar(page, lesson) : nothing}
    </main>
    ${showsEditor(page) ? lessonEditor(page) : nothing}
    ${presenting && view !== 'lab' ? presenterFoot(page) : nothing}${dialog(page)}`;
}
