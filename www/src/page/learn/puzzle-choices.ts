// The choice of an endless puzzle's game, kind and level.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Keys } from '../../elements/link.ts';
import { withGame } from '../../engine/game.ts';
import { isEngineLoaded } from '../../engine/load.ts';
import { GROUPS } from '../../i18n/game-groups.ts';
import { LEARN } from '../../i18n/page/learn.ts';
import { select, valueOf } from '../../panels/controls.ts';
import { gameId, gameTitle } from '../games.ts';
import type { Page } from '../state.ts';
import { LEVELS, type Puzzle, PUZZLE_GAMES } from './puzzle.ts';

/** The kinds that make sense for a game. */
function asksOf({ game = 'rules', rules = '' }: Keys): string[] {
  try {
    const asks = isEngineLoaded() ? withGame({ game, rules }, (held) => held.asks()) : [];
    // A table by rows and columns is the same whatever the seed.
    const doesTableVary = asks.includes('lost') || game === 'graph';
    return asks.filter((ask) => ask !== 'table' || doesTableVary);
  } catch {
    // The quiz shows what is wrong with the game.
    return [];
  }
}

function gameChoice(page: Page, puzzle: Puzzle): TemplateResult {
  const current: Keys = { game: puzzle.game, rules: puzzle.rules };
  const listed = PUZZLE_GAMES.flatMap(({ games }) => games.map((game): Keys => ({ game })));
  const byId = new Map(
    [...listed, page.boards.latestRules ?? current, current].map((keys) => [gameId(keys), keys]),
  );
  const unlisted = [...byId.keys()].slice(listed.length);
  const option = (id: string) =>
    html`<option value=${id} .selected=${live(id === gameId(current))}>
      ${gameTitle(page, byId.get(id)!)}
    </option>`;
  const heading = ({ group, games }: (typeof PUZZLE_GAMES)[number]) =>
    html`<optgroup label=${GROUPS[group][page.language]}>
      ${games.map(option)}${group === 'own' ? unlisted.map(option) : nothing}
    </optgroup>`;
  const choose = (event: Event) => {
    const { game, rules } = byId.get(valueOf(event))!;
    page.learn.vary({ game, rules, ask: asksOf({ game, rules }).includes(puzzle.ask) ? puzzle.ask : 'move' });
  };
  return html`<select class="button" aria-label=${LEARN[page.language].game} @change=${choose}>
    ${PUZZLE_GAMES.map(heading)}
  </select>`;
}

/** What a link has wrong is listed too, so that each list says what is on screen. */
export function puzzleChoices(page: Page, puzzle: Puzzle): TemplateResult {
  const [words, { learn }] = [LEARN[page.language], page];
  const fitting = asksOf(puzzle);
  const offered = Object.entries(words.asks).filter(([ask]) => ask === puzzle.ask || fitting.includes(ask));
  const asks = Object.fromEntries(
    Object.hasOwn(words.asks, puzzle.ask) ? offered : [...offered, [puzzle.ask, puzzle.ask]],
  ) as Record<string, string>;
  const levels = Object.fromEntries([...LEVELS, puzzle.level].map((level) => [level, words.level(level)]));
  return html`<div class="choices">
    ${gameChoice(page, puzzle)} ${select(words.kind, asks, puzzle.ask, (ask) => learn.vary({ ask }))}
    ${select(words.levelLabel, levels, puzzle.level, (level) => learn.vary({ level }))}
  </div>`;
}
