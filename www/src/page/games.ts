// Which game some keys or an element are about: its id and its title.

import type { Keys } from '../elements/link.ts';
import { declaredTitle } from '../engine/game.ts';
import { isEngineLoaded } from '../engine/load.ts';
import { titleOf } from '../i18n/games.ts';
import { digest } from './digest.ts';
import type { Page } from './state.ts';

interface Named {
  game?: string;
  rules?: string;
}

/** A game's name, or what stands for its rules. Stored keys depend on it. */
export const gameId = ({ game, rules }: Named): string => (rules ? `rules-${digest(rules)}` : game || 'nim');

let lastTitled: { rules: string; title?: string } | undefined;

/** The page asks on every redraw, and the engine would read the rules each time. */
function titleOfRules(rules: string): string | undefined {
  if (isEngineLoaded() && rules !== lastTitled?.rules) lastTitled = { rules, title: declaredTitle(rules) };
  return lastTitled?.title;
}

export const gameTitle = ({ language }: Page, { game = 'nim', rules }: Named): string =>
  (rules && titleOfRules(rules)) || titleOf(rules ? 'rules' : game, language);

export const gameKeys = ({ game, rules }: Named): Keys => (rules ? { rules } : { game });
