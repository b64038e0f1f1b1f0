// The top of the page: its name, its views and its actions.

import { html, nothing, type TemplateResult } from 'lit';
import { isDark } from '../elements/base.ts';
import { button, icon } from '../panels/controls.ts';
import { articleLink } from './article.ts';
import { figureMenu } from './figures/views.ts';
import { openFile, pickFile } from './files.ts';
import { rulesButton } from './game-tabs.ts';
import { classTableButton } from './homework/settings.ts';
import { openEditor } from './lessons/editor/view.ts';
import { link, onPlainClick } from './links.ts';
import { savePosition } from './position-file.ts';
import { startPresenting } from './presenting.ts';
import { downloadOffline } from './share/offline.ts';
import type { Page } from './state.ts';

const LOGO = html`<svg class="logo" viewBox="0 0 28 28" aria-hidden="true">
  <ellipse cx="14" cy="22.5" rx="11" ry="4.2" />
  <ellipse cx="13.5" cy="14.2" rx="8.8" ry="3.8" />
  <ellipse class="top" cx="14.5" cy="5.8" rx="6.2" ry="3.3" />
</svg>`;

const viewLink = (page: Page, name: keyof Page['t']['views']) =>
  link(`#view=${name}`, page.t.views[name], () => page.showView(name), { isCurrent: name === page.view });

function boardLink(page: Page): TemplateResult {
  if (!page.learn.isInChapter) return viewLink(page, 'play');
  return link('#view=play', page.t.views.play, () => page.visitBoard(() => page.learn.leaveChapter()));
}

/** Unlike the others it also leads somewhere from inside its view: from a puzzle to the chapters. */
const learnTab = (page: Page) =>
  html`<a
    class="button quiet"
    href="#view=learn"
    aria-current=${page.view === 'learn' || page.learn.isInChapter ? 'page' : nothing}
    @click=${onPlainClick(() => page.learn.show())}
    ><span>${page.t.views.learn}</span></a
  >`;

/** It is in the header where there is room, and otherwise in the menu. */
function languageButton(page: Page, width: 'wide' | 'narrow'): TemplateResult {
  const other = page.language === 'zh' ? 'en' : 'zh';
  const choose = () => page.choose('lang', other);
  return html`<button type="button" class="button quiet ${width}" lang=${other} @click=${choose}>
    <span>${page.t.otherLanguage}</span>
  </button>`;
}

/** In Learn, each chapter has its own. Elsewhere there is nothing to present. */
const presentButton = (page: Page, width: 'wide' | 'narrow') =>
  page.view === 'play' || page.view === 'lab'
    ? button(page.t.present, () => startPresenting(page), { kind: `quiet ${width}` })
    : nothing;

const showsBoard = ({ view, lessons }: Page) => view === 'play' && !lessons.coversBoard;

function menu(page: Page): TemplateResult {
  const { t } = page;
  const theme = isDark(page.theme) ? 'light' : 'dark';
  const close = (event: Event) => ((event.currentTarget as HTMLElement).closest('details')!.open = false);
  return html`<details class="dropdown menu">
    <summary class="button quiet bare" aria-label=${t.more} title=${t.more}>${icon('more')}</summary>
    <div class="card" @click=${close}>
      ${languageButton(page, 'narrow')} ${showsBoard(page) ? rulesButton(page) : nothing}
      ${articleLink(page, 'quiet')} ${button(t.lesson, () => openEditor(page), { kind: 'quiet' })}
      ${classTableButton(page, 'quiet')} ${presentButton(page, 'narrow')}
      ${page.view === 'judge' ? nothing : viewLink(page, 'judge')}
      <hr />
      ${button(t.openFile, () => pickFile((file) => openFile(page, file)), { kind: 'quiet' })}
      ${button(t.saveFile, () => savePosition(page), { kind: 'quiet', disabled: !!page.game.error })}
      ${button(t.recentlyReplaced, () => page.show('replaced'), { kind: 'quiet' })}
      ${button(t.downloadOffline, () => downloadOffline(page), { kind: 'quiet' })}
      <hr />
      ${button(t.themes[theme], () => page.choose('theme', theme), { kind: 'quiet' })}
      ${button(t.keys, () => page.show('keys'), { kind: 'quiet' })}
    </div>
  </details>`;
}

export function header(page: Page): TemplateResult {
  const { t } = page;
  return html`<header class="top">
    <h1>${LOGO}<span>Grundy Lab</span></h1>
    <nav class="views" aria-label=${t.sections}>
      ${boardLink(page)}${learnTab(page)}${viewLink(page, 'lab')}
      ${page.view === 'judge' ? viewLink(page, 'judge') : nothing}
    </nav>
    <span class="spring"></span>
    ${languageButton(page, 'wide')} ${showsBoard(page) ? figureMenu(page) : nothing}
    ${presentButton(page, 'wide')}
    ${button(t.share, () => page.show('share'), { icon: 'share', kind: 'quiet share' })} ${menu(page)}
  </header>`;
}
