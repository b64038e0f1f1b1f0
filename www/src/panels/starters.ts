// Two menus beside the position's field: another position, and another way to play this one.

import { html, nothing, type TemplateResult } from 'lit';
import { hasGame } from '../engine/load.ts';
import { GROUPED, GROUPS, type Listed } from '../i18n/game-groups.ts';
import { firstExample, textsOf } from '../i18n/games.ts';
import type { Messages } from '../i18n/index.ts';
import type { Facts } from '../state/disclosure.ts';
import type { GameState } from '../state/game.ts';
import { icon, menu, type MenuGroup } from './controls.ts';
import { gameTitle } from './format.ts';

const RANDOM = 'random';
const RANDOM_LOST = 'random-lost';
const OTHER_ENDING = 'other-ending';

/** The other families are typed into the position. */
const MEMBERS: Partial<Record<Listed, string>> = { take: 'take:1,3,4', moore: 'moore:2' };

function addable(t: Messages): MenuGroup[] {
  const item = (listed: Listed) => {
    const game = MEMBERS[listed] ?? listed;
    const texts = textsOf(game);
    return texts && !texts.standsAlone && hasGame(game) ? [[game, gameTitle(t, game)]] : [];
  };
  const groups = GROUPED.map(({ group, games }) => ({
    heading: t.addGameFrom(GROUPS[group][t.language]),
    items: games.flatMap(item),
  }));
  return groups.filter(({ items }) => items.length > 0);
}

function positions(state: GameState, facts: Facts, t: Messages): TemplateResult {
  const examples = textsOf(facts.game)?.examples ?? [];
  const items = examples.map(([position, en, zh]) => [position, { en, zh }[t.language]]);
  const entries = [
    [RANDOM, t.random],
    [RANDOM_LOST, t.randomLost],
    ...(items.length > 0 ? [{ heading: t.examples, items }] : []),
  ];
  const choose = (key: string) =>
    key === RANDOM || key === RANDOM_LOST ? state.randomize(key === RANDOM_LOST) : state.showExample(key);
  return menu(t.newPosition, entries, choose, 'quiet');
}

function variants(state: GameState, facts: Facts, t: Messages): TemplateResult {
  const other = facts.ending === 'misere' ? 'normal' : 'misere';
  const endings = facts.mayEndNormally ? [[OTHER_ENDING, t.chooseEnding[other]]] : [];
  const choose = (key: string) =>
    key === OTHER_ENDING ? state.setEnding(other) : state.addTerm(key, firstExample(key));
  return menu(t.variants, [...endings, ...addable(t)], choose, 'quiet');
}

/** Misère play changes every answer, so it stays in sight while it is on. */
function misereSign(state: GameState, facts: Facts, t: Messages): TemplateResult | typeof nothing {
  if (!facts.mayEndNormally) return html`<small class="note">${t.alwaysMisere}</small>`;
  if (facts.ending !== 'misere') return nothing;
  const end = ({ currentTarget, detail: clicks }: MouseEvent) => {
    // This button is about to go, and a keyboard needs a place. A phone would open the list.
    if (clicks === 0) (currentTarget as Element).previousElementSibling!.querySelector('select')!.focus();
    state.setEnding('normal');
  };
  return html`<button type="button" class="button" aria-pressed="true" @click=${end}>
    ${t.misere}${icon('close')}
  </button>`;
}

export const starters = (state: GameState, facts: Facts, t: Messages): TemplateResult =>
  html`<div class="starters">
    ${positions(state, facts, t)}${variants(state, facts, t)}${misereSign(state, facts, t)}
  </div>`;
