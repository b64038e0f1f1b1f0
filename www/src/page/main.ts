// The playground. It uses <grundy-game> as any blog would, and alone touches the address.

import { render, unsafeCSS } from 'lit';
import { isDark } from '../elements/base.ts';
import '../elements/index.ts';
import { textsOf } from '../i18n/games.ts';
import styles from '../styles/page.css';
import { currentPlace, type Place } from './address.ts';
import { syncDialog } from './dialogs.ts';
import { setIfChanged } from './elements.ts';
import { onDrop, openFile } from './files.ts';
import { followFocus } from './gallery/view.ts';
import { showCurrentTab } from './game-tabs.ts';
import { gameTitle } from './games.ts';
import { addFile, resultsTitle } from './homework/results-view.ts';
import { compareWithCase } from './judge/verdicts.ts';
import { onPageKey } from './keys.ts';
import { layout } from './layout.ts';
import { learnTitle } from './learn/view.ts';
import { followCurrentSlide } from './lessons/editor/thumbnails.ts';
import { showsEditor } from './lessons/editor/view.ts';
import { fitStage } from './lessons/fit.ts';
import { closeMenuIfOutside } from './menus.ts';
import { onFullscreenChange } from './presenting.ts';
import { Page } from './state.ts';

const container = document.querySelector<HTMLElement>('#page')!;
const game = document.createElement('grundy-game');
const page = new Page(game, redraw);
let isRedrawDue = false;

function redraw(): void {
  if (!isRedrawDue) queueMicrotask(draw);
  isRedrawDue = true;
}

function documentTitle(): string {
  if (page.view === 'games') return page.t.allGames;
  const ofGame = game.rules || textsOf(game.game) ? gameTitle(page, game) : page.t.tagline;
  return learnTitle(page) || resultsTitle(page) || page.lessons.current?.title || ofGame;
}

/** The document's own elements are in no template. */
function dressDocument(): void {
  const looks = {
    themed: true,
    dark: isDark(page.theme),
    presenting: page.presenting,
    editing: showsEditor(page),
    'on-paper': page.view === 'worksheet',
  };
  const className = Object.entries(looks)
    .flatMap(([name, isOn]) => (isOn ? name : []))
    .join(' ');
  setIfChanged(document.documentElement, { lang: page.language === 'zh' ? 'zh-Hans' : 'en', className });
  setIfChanged(document, { title: `${documentTitle()} · Grundy Lab` });
}

/** Nor are those that last as long as the page. */
function dressElements(): void {
  for (const element of [game, page.lab.table, page.learn.solving.quiz])
    setIfChanged(element, { lang: page.language, theme: page.theme });
  setIfChanged(game, {
    hidden: page.view !== 'play' || page.boards.isLoading || page.lessons.coversBoard,
    panels: page.presenting ? 'rule why mex table graph moves' : 'all',
  });
}

function draw(): void {
  isRedrawDue = false;
  const { lessons } = page;
  dressDocument();
  dressElements();
  const showsSlideTable = lessons.coversBoard && !lessons.isAtEnd && lessons.currentSlide?.table;
  if (!showsSlideTable) lessons.table.stop();
  render(layout(page), container);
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
addEventListener('pointerdown', closeMenuIfOutside);
addEventListener('resize', () => fitStage(page));
document.addEventListener('fullscreenchange', () => onFullscreenChange(page));
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
void open(page.address.start());
