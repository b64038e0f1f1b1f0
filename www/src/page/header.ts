// The top of the page: its name, its actions and the games.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isDark } from '../elements/base.ts';
import { rulesOf } from '../engine/game.ts';
import { GAMES } from '../i18n/games.ts';
import { button, icon, valueOf } from '../panels/controls.ts';
import { gameTitle } from './boards.ts';
import { openFile, pickFile, savePosition } from './files.ts';
import { present } from './presenter.ts';
import { downloadOffline } from './share/downloads.ts';
import { type Page, type ViewName, VIEWS } from './state.ts';

const LOGO = html`<svg class="logo" viewBox="0 0 28 28" aria-hidden="true">
  <ellipse cx="14" cy="22.5" rx="11" ry="4.2" />
  <ellipse cx="13.5" cy="14.2" rx="8.8" ry="3.8" />
  <ellipse class="top" cx="14.5" cy="5.8" rx="6.2" ry="3.3" />
</svg>`;

/** A real link, so that it can open in a new tab. A plain click keeps the page's settings. */
function link(href: string, label: string, isCurrent: boolean, kind: string, go: () => void): TemplateResult {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isCurrent) go();
  };
  return html`<a
    class="button ${kind}"
    href=${href}
    aria-current=${isCurrent ? 'page' : nothing}
    @click=${onClick}
    >${label}</a
  >`;
}

function menu(page: Page): TemplateResult {
  const { t } = page;
  const theme = isDark(page.theme) ? 'light' : 'dark';
  const close = (event: Event) => ((event.currentTarget as HTMLElement).closest('details')!.open = false);
  return html`<details class="menu">
    <summary class="button quiet bare" aria-label=${t.more} title=${t.more}>${icon('more')}</summary>
    <div class="card" @click=${close}>
      ${button(t.lesson, () => page.show('lesson'), { kind: 'quiet narrow' })}
      ${button(t.present, () => present(page, true), { kind: 'quiet narrow' })}
      ${button(t.themes[theme], () => page.choose('theme', theme), { kind: 'quiet' })}
      ${button(t.openFile, () => pickFile((file) => openFile(page, file)), { kind: 'quiet' })}
      ${button(t.saveFile, () => savePosition(page), { kind: 'quiet', disabled: !!page.game.error })}
      ${button(t.recentlyReplaced, () => page.show('replaced'), { kind: 'quiet' })}
      ${button(t.downloadOffline, () => downloadOffline(page), { kind: 'quiet' })}
      ${button(t.keys, () => page.show('keys'), { kind: 'quiet' })}
    </div>
  </details>`;
}

export function header(page: Page): TemplateResult {
  const { t, language } = page;
  const other = language === 'zh' ? 'en' : 'zh';
  const view = (name: ViewName) =>
    link(`#view=${name}`, t.views[name], name === page.view, 'quiet', () => page.showView(name));
  return html`<header class="top">
    <h1>${LOGO}<span>Grundy Lab</span></h1>
    <nav class="views" aria-label=${t.sections}>${VIEWS.map(view)}</nav>
    <span class="spring"></span>
    <span lang=${other}>${button(t.otherLanguage, () => page.choose('lang', other), { kind: 'quiet' })}</span>
    ${button(t.lesson, () => page.show('lesson'), { kind: 'quiet wide' })}
    ${button(t.present, () => present(page, true), { kind: 'quiet wide' })}
    ${button(t.share, () => page.show('share'), { icon: 'share', kind: 'share' })} ${menu(page)}
  </header>`;
}

/** The rest are in a list. */
const TABS = 5;

export function gameTabs(page: Page): TemplateResult {
  const { t, game, boards } = page;
  const names = Object.keys(GAMES);
  const title = (name: string) => gameTitle(page, { game: name });
  const tabs = names
    .slice(0, TABS)
    .map((name) =>
      link(`#game=${name}`, title(name), name === game.game, '', () => page.showGame({ game: name })),
    );
  const isOther = !names.slice(0, TABS).includes(game.game);
  const ownRules = game.rules ? { rules: game.rules } : boards.latestRules;
  const own = [...(ownRules ? ['rules'] : []), ...(isOther ? [game.game] : [])];
  const others = [...new Set([...names.slice(TABS), 'take:1,3,4', 'octal:0.137', ...own])];
  const choose = (name: string) => page.showGame(name === 'rules' && ownRules ? ownRules : { game: name });
  const openRules = () =>
    page.showLab(page.lab.keysFor(game.rules ? { rules: game.rules } : { game: game.game }));
  const hasRules = isOther && (game.rules || rulesOf(game.game));
  return html`<nav class="games" aria-label=${t.games}>
    ${tabs}
    <select
      class="button ${isOther ? 'current' : ''}"
      aria-label=${t.games}
      @change=${(event: Event) => choose(valueOf(event))}
    >
      <option hidden .selected=${live(!isOther)}>${t.moreGames}</option>
      ${others.map((name) => html`<option value=${name} .selected=${live(name === game.game)}>${title(name)}</option>`)}
    </select>
    ${hasRules ? button(t.openRules, openRules, { kind: 'quiet' }) : nothing}
  </nav>`;
}
