// Ways to another position: examples, random ones, another game beside this one, and the other ending.

import { html, nothing, type TemplateResult } from 'lit';
import { hasGame } from '../engine/load.ts';
import { GROUPED, GROUPS, type Listed } from '../i18n/game-groups.ts';
import { firstExample, textsOf } from '../i18n/games.ts';
import type { Messages } from '../i18n/index.ts';
import type { Facts } from '../state/disclosure.ts';
import type { GameState } from '../state/game.ts';
import { button, menu, type MenuGroup } from './controls.ts';
import { gameTitle } from './format.ts';

/** The other families are typed into the position. */
const MEMBERS: Partial<Record<Listed, string>> = { take: 'take:1,3,4', moore: 'moore:2' };

function addable(t: Messages): MenuGroup[] {
  const item = (listed: Listed) => {
    const game = MEMBERS[listed] ?? listed;
    const texts = textsOf(game);
    return texts && !texts.standsAlone && hasGame(game) ? [[game, gameTitle(t, game)]] : [];
  };
  const groups = GROUPED.map(({ group, games }) => ({
    heading: GROUPS[group][t.language],
    items: games.flatMap(item),
  }));
  return groups.filter(({ items }) => items.length > 0);
}

export function starters(state: GameState, facts: Facts, t: Messages): TemplateResult {
  const examples = textsOf(facts.game)?.examples ?? [];
  const named = examples.map(([position, en, zh]) => [position, { en, zh }[t.language]]);
  const add = (game: string) => state.addTerm(game, firstExample(game));
  const isMisere = facts.ending === 'misere';
  const toggleEnding = () => state.setEnding(isMisere ? 'normal' : 'misere');
  return html`<div class="starters">
    ${named.length > 0 ? menu(t.examples, named, (position) => state.showExample(position)) : nothing}
    ${button(t.random, () => state.randomize(false))}${button(t.randomLost, () => state.randomize(true))}
    ${menu(t.addGame, addable(t), add)}
    ${button(t.misere, toggleEnding, { kind: 'toggle', pressed: isMisere, disabled: !facts.mayEndNormally })}
    ${facts.mayEndNormally ? nothing : html`<small class="note">${t.alwaysMisere}</small>`}
  </div>`;
}
