// Ways to another position: examples, random ones, another game beside this one, and the other ending.

import { html, nothing, type TemplateResult } from 'lit';
import { hasGame } from '../engine/load.ts';
import { firstExample, GAMES, textsOf } from '../i18n/games.ts';
import type { Messages } from '../i18n/index.ts';
import type { Facts } from '../state/disclosure.ts';
import type { GameState } from '../state/game.ts';
import { button, menu } from './controls.ts';
import { gameTitle } from './format.ts';

export function starters(state: GameState, facts: Facts, t: Messages): TemplateResult {
  const examples = textsOf(facts.game)?.examples ?? [];
  const named = examples.map(([position, en, zh]) => [position, { en, zh }[t.language]]);
  const addable = Object.entries(GAMES).flatMap(([name, texts]) =>
    texts.standsAlone || !hasGame(name) ? [] : [[name, gameTitle(t, name)]],
  );
  const add = (game: string) => state.addTerm(game, firstExample(game));
  const isMisere = facts.ending === 'misere';
  const toggleEnding = () => state.setEnding(isMisere ? 'normal' : 'misere');
  return html`<div class="starters">
    ${named.length > 0 ? menu(t.examples, named, (position) => state.showExample(position)) : nothing}
    ${button(t.random, () => state.randomize(false))}${button(t.randomLost, () => state.randomize(true))}
    ${menu(t.addGame, addable, add)}
    ${button(t.misere, toggleEnding, { kind: 'toggle', pressed: isMisere, disabled: !facts.mayEndNormally })}
  </div>`;
}
