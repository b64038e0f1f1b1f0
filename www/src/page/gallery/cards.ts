// One card of the gallery: a link with a picture, a title and a rule.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Keys, writeFragment } from '../../elements/link.ts';
import { TURNINGS } from '../../i18n/families.ts';
import type { Family, Listed } from '../../i18n/game-groups.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { FAMILY_TEXTS, SHORT_RULES, TARTAN_COLUMNS } from '../../i18n/page/gallery.ts';
import { icon, select, valueOf } from '../../panels/controls.ts';
import { gameId, gameTitle } from '../games.ts';
import { onPlainClick } from '../links.ts';
import type { Page } from '../state.ts';
import { type PictureName, PICTURES } from './pictures.ts';
import { thumbnail } from './shapes.ts';
import { isFamily } from './state.ts';

interface Card {
  picture: PictureName;
  title: string;
  rule: string;
  keys: Keys;
  isCurrent: boolean;
  go: () => void;
}

function card({ picture, title, rule, keys, isCurrent, go }: Card, below?: TemplateResult): TemplateResult {
  return html`<li data-picture=${picture} class="card ${isCurrent ? 'current' : ''}">
    <a href=${writeFragment(keys)} aria-current=${isCurrent ? 'true' : nothing} @click=${onPlainClick(go)}>
      ${thumbnail(PICTURES[picture]())}
      <span class="words"><b>${title}</b> <span>${rule}</span></span>
    </a>
    ${below}
  </li>`;
}

function tartanFactors({ gallery, language }: Page): TemplateResult {
  const [rows = '', columns = ''] = gallery.parameters.tartan.split(',');
  const names = Object.fromEntries(
    Object.entries(TURNINGS).map(([key, { title }]) => [key, title[language]]),
  );
  const choose = (...factors: string[]) => gallery.type('tartan', factors.join());
  return html`<div class="factors">
    ${select(FAMILY_TEXTS.tartan.parameter[language], names, rows, (factor) => choose(factor, columns))}
    ${select(TARTAN_COLUMNS[language], names, columns, (factor) => choose(rows, factor))}
  </div>`;
}

function parameterField({ gallery, language }: Page, family: Family): TemplateResult {
  const name = FAMILY_TEXTS[family].parameter[language];
  const isWrong = !!gallery.errors[family];
  return html`<input
    class="text"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    enterkeyhint="go"
    title=${name}
    aria-label=${name}
    aria-invalid=${isWrong}
    aria-describedby=${isWrong ? `${family}-error` : nothing}
    .value=${live(gallery.parameters[family])}
    @input=${(event: Event) => gallery.type(family, valueOf(event))}
  />`;
}

function familyCard(page: Page, family: Family): TemplateResult {
  const { t, gallery, language } = page;
  const [title, error] = [FAMILY_TEXTS[family].title[language], gallery.errors[family]];
  const go = () => void gallery.choose(family);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    go();
  };
  const form = html`<form @submit=${onSubmit}>
    ${family === 'tartan' ? tartanFactors(page) : parameterField(page, family)}
    <button class="button bare" aria-label=${t.openGame(title)}>${icon('right')}</button>
    ${error && html`<p class="error" id="${family}-error" role="alert">${MESSAGES[language].error(error)}</p>`}
  </form>`;
  const keys = { game: gallery.nameOf(family) };
  const isCurrent = page.game.game.startsWith(`${family}:`);
  return card({ picture: family, title, rule: SHORT_RULES[family][language], keys, isCurrent, go }, form);
}

function boardCard(page: Page, keys: Keys, picture: PictureName, rule: string): TemplateResult {
  const isCurrent = gameId(keys) === gameId(page.game);
  const go = () => (isCurrent ? page.showView('play') : page.showGame(keys));
  return card({ picture, title: gameTitle(page, keys), rule, keys, isCurrent, go });
}

export const gameCard = (page: Page, game: Listed): TemplateResult =>
  isFamily(game) ? familyCard(page, game) : boardCard(page, { game }, game, SHORT_RULES[game][page.language]);

/** The user's latest rules, and the way to write more. */
export function ownCards(page: Page): TemplateResult {
  const { t, game, boards } = page;
  const latest = game.rules ? { rules: game.rules } : boards.latestRules;
  const lab = card({
    picture: 'lab',
    title: t.writeRules,
    rule: t.writeRulesNote,
    keys: { view: 'lab' },
    isCurrent: false,
    go: () => page.showView('lab'),
  });
  return html`${latest && boardCard(page, latest, 'rules', t.latestRules)}${lab}`;
}
