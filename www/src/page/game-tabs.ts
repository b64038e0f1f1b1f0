// The games that are always in sight, the one on the board, and the way to the rest.

import { html, nothing, type TemplateResult } from 'lit';
import { type Keys, writeFragment } from '../elements/link.ts';
import type { GameName } from '../engine/types.ts';
import { button } from '../panels/controls.ts';
import { gameId, gameKeys, gameTitle } from './games.ts';
import { rulesToOpen } from './lab/presets.ts';
import { link, onPlainClick } from './links.ts';
import type { Page } from './state.ts';

const IN_SIGHT: GameName[] = ['nim', 'simple-nim', 'e-and-d', 'coin-grid', 'moving-pebbles'];

const TILES = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14h7v7h-7z" />
</svg>`;

/** The typed rules of the game in hand, or else the sum's first. */
function typedInSum({ liveView: view }: Page): string | undefined {
  const typed = view?.state.terms.filter(({ index }) => view.facts.terms[index]?.game === 'rules') ?? [];
  const term = typed.find(({ isActive }) => isActive) ?? typed[0];
  return term && view!.facts.terms[term.index]!.rules;
}

const isInSight = (game: string) => IN_SIGHT.some((name) => name === game);

/** For the page's menu, if the game on the board can be written in the lab. */
export function rulesButton(page: Page): TemplateResult | typeof nothing {
  const { t, game } = page;
  const inSum = game.game === 'sum' ? typedInSum(page) : undefined;
  const isWritable = !isInSight(game.game) || game.game === 'moving-pebbles';
  const hasRules = inSum || (isWritable && (game.rules || rulesToOpen(game.game)));
  const open = () => page.showLab(page.lab.keysFor(inSum ? { rules: inSum } : gameKeys(game)));
  return hasRules ? button(t.openRules, open, { kind: 'quiet' }) : nothing;
}

export function gameTabs(page: Page): TemplateResult {
  const { t, game } = page;
  // On a phone a title takes two lines, and "A" must not take one of its own.
  const title = (keys: Keys) => gameTitle(page, keys).replace(/^A /, 'A\u00a0');
  const tab = (keys: Keys) =>
    link(writeFragment(keys), title(keys), () => page.showGame(keys), {
      isCurrent: gameId(keys) === gameId(game),
    });
  const isOther = !isInSight(game.game);
  return html`<nav class="games" aria-label=${t.games}>
    <div class="tabs ${isOther ? 'crowded' : ''}">
      ${IN_SIGHT.map((name) => tab({ game: name }))}${isOther ? tab(gameKeys(game)) : nothing}
    </div>
    <a
      class="button quiet all-games"
      href="#view=games"
      aria-label=${t.allGames}
      @click=${onPlainClick(() => page.showGallery())}
      >${TILES}<span class="wide">${t.allGames}</span><span class="narrow">${t.allGamesBriefly}</span></a
    >
  </nav>`;
}

let shownFor = '';

/** Called after each drawing. */
export function showCurrentTab({ game, view, language, presenting }: Page): void {
  const tab = document.querySelector<HTMLElement>('.games [aria-current]');
  const wanted = [
    game.game,
    tab?.textContent,
    tab?.parentElement?.childElementCount,
    view,
    language,
    presenting,
    innerWidth,
  ].join();
  if (wanted === shownFor) return;
  shownFor = wanted;
  const tabs = tab?.parentElement;
  tabs?.scrollTo({ left: tab!.offsetLeft - (tabs.clientWidth - tab!.offsetWidth) / 2 });
}
