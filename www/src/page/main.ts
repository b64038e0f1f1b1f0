// The playground. It uses <grundy-game> as any blog would, and alone touches the address.

import { html, nothing, render, unsafeCSS } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { isDark } from '../elements/base.ts';
import '../elements/index.ts';
import { textsOf } from '../i18n/games.ts';
import styles from '../styles/page.css';
import { currentPlace, type Place } from './address.ts';
import { dialog, syncDialog } from './dialogs.ts';
import { setIfChanged } from './elements.ts';
import { isInFigure, leavesFigure } from './figures/choice.ts';
import { figureBar } from './figures/views.ts';
import { onDrop, openFile } from './files.ts';
import { followFocus, galleryView } from './gallery/view.ts';
import { gameTabs, showCurrentTab } from './game-tabs.ts';
import { gameTitle } from './games.ts';
import { header } from './header.ts';
import { homeworkGate, studentBar } from './homework/hooks.ts';
import { addFile, resultsTitle, resultsView } from './homework/results-view.ts';
import { worksheetView } from './homework/worksheet-view.ts';
import { judgeInputs } from './judge/inputs.ts';
import { caseBar, compareWithCase, verdicts } from './judge/verdicts.ts';
import { onPageKey } from './keys.ts';
import { labView } from './lab/view.ts';
import { learnTitle, learnView } from './learn/view.ts';
import { lessonBar } from './lessons/bar.ts';
import { followCurrentSlide } from './lessons/editor/thumbnails.ts';
import { lessonEditor, showsEditor } from './lessons/editor/view.ts';
import { fitStage } from './lessons/fit.ts';
import { stage, stagedLesson } from './lessons/stage.ts';
import { lastingNotices, toasts } from './notices.ts';
import { onFullscreenChange, presenterFoot, presenterTop } from './presenter.ts';
import { Page } from './state.ts';
import { invitations } from './welcome.ts';

const container = document.querySelector<HTMLElement>('#page')!;
const game = document.createElement('grundy-game');
const page = new Page(game, redraw);
let isRedrawDue = false;

function redraw(): void {
  if (!isRedrawDue) queueMicrotask(draw);
  isRedrawDue = true;
}

/** What stands above the board. */
function above(): unknown {
  const [lesson, { presenting, lessons }] = [stagedLesson(page), page];
  if (page.view === 'judge') return html`<div class="judge">${judgeInputs(page)}${verdicts(page)}</div>`;
  if (page.view === 'lab') return labView(page);
  if (page.view === 'learn') return learnView(page);
  if (page.view === 'games') return galleryView(page);
  if (page.view === 'results') return resultsView(page);
  if (page.view === 'worksheet') return worksheetView(page);
  if (presenting) return presenterTop(page, caseBar(page));
  // A reader is not offered other games or figures, only the way back from one.
  const isReading = lesson && (lessons.coversBoard || !(lessons.isEditing || leavesFigure(page)));
  return html`${isReading ? nothing : choices()}${lesson ? [studentBar(page), stage(page, lesson)] : caseBar(page)}`;
}

const choices = () =>
  isInFigure(game)
    ? figureBar(page)
    : html`<div class="choosing">${gameTabs(page)}${invitations(page)}</div>`;

function draw(): void {
  isRedrawDue = false;
  const { language, lessons, presenting } = page;
  const lang = language === 'zh' ? 'zh-Hans' : 'en';
  const looks = {
    themed: true,
    dark: isDark(page.theme),
    presenting,
    editing: showsEditor(page),
    'on-paper': page.view === 'worksheet',
  };
  const className = Object.entries(looks)
    .flatMap(([name, isOn]) => (isOn ? name : []))
    .join(' ');
  const isKnown = game.rules || textsOf(game.game);
  const name = isKnown ? gameTitle(page, game) : page.t.tagline;
  const subject =
    page.view === 'games'
      ? page.t.allGames
      : learnTitle(page) || resultsTitle(page) || lessons.current?.title || name;
  setIfChanged(document.documentElement, { lang, className });
  setIfChanged(document, { title: `${subject} · Grundy Lab` });
  for (const element of [game, page.lab.table, page.learn.solving.quiz])
    setIfChanged(element, { lang: language, theme: page.theme });
  setIfChanged(game, {
    hidden: page.view !== 'play' || page.boards.isLoading || lessons.coversBoard,
    panels: presenting ? 'rule why mex table graph moves' : 'all',
  });
  const lesson = stagedLesson(page);
  if (!lesson || !lessons.coversBoard || lessons.isAtEnd || !lessons.currentSlide?.table)
    lessons.table.stop();
  const kinds = {
    scrolling: ['games', 'learn', 'results', 'worksheet'].includes(page.view),
    enlarged: page.view === 'play' && !!game.figure,
    staged: !!lesson,
    welcoming: page.welcome.isShown,
  };

  render(
    html`${presenting ? nothing : header(page)}
      <main class=${classMap(kinds)}>
        ${above()}${game}${lastingNotices(page)}${page.dialog ? nothing : toasts(page)}
        ${lesson && !presenting && !homeworkGate(page) ? lessonBar(page, lesson) : nothing}
      </main>
      ${showsEditor(page) ? lessonEditor(page) : nothing}
      ${presenting && page.view !== 'lab' ? presenterFoot(page) : nothing}${dialog(page)}`,
    container,
  );
  syncDialog(page);
  fitStage(page);
  followCurrentSlide();
  showCurrentTab(page);
  followFocus(page);
  page.learn.drawn();
}

const open = (place: Place) =>
  page.open({ ...place, fragment: place.fragment || (container.dataset.start ?? '') }).catch(reportError);

document.adoptedStyleSheets = [unsafeCSS(styles).styleSheet!];
game.addEventListener('change', () => compareWithCase(page));
addEventListener('hashchange', () => void open(currentPlace()));
addEventListener('keydown', (event) => onPageKey(page, event));
addEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
);
addEventListener('drop', (event) =>
  onDrop(event, (file) => (page.view === 'results' ? addFile : openFile)(page, file)),
);
addEventListener('pointerdown', (event) => {
  const menu = document.querySelector<HTMLDetailsElement>('.dropdown[open]');
  if (menu && !event.composedPath().includes(menu)) menu.open = false;
});
addEventListener('resize', () => fitStage(page));
document.addEventListener('fullscreenchange', () => onFullscreenChange(page));
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
void open(page.address.start());
