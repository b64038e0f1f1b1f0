// A puzzle, with what leads to it above and what follows it below.

import { html, nothing, type TemplateResult } from 'lit';
import { LEARN } from '../../i18n/page/learn.ts';
import { button, iconButton } from '../../panels/controls.ts';
import { gameTitle } from '../games.ts';
import type { Page } from '../state.ts';
import { dayText } from './days.ts';
import { learnLink, week } from './pieces.ts';
import { LEVELS, newSeed, type Puzzle } from './puzzle.ts';
import { puzzleChoices } from './puzzle-choices.ts';
import { seriesOf } from './solving.ts';

/** After this many of one game, kind and level, the next level is offered. */
const ENOUGH = 3;

function afterEndless({ learn, language }: Page, puzzle: Puzzle): TemplateResult {
  const [words, { isRight }] = [LEARN[language], learn.solving];
  const solved = learn.record.progress.puzzles[seriesOf(puzzle)]?.length ?? 0;
  const harder = isRight && solved >= ENOUGH && LEVELS.find((level) => Number(level) > Number(puzzle.level));
  const another = (level: string) => () => learn.show({ ...puzzle, level, seed: newSeed() });
  return html`<span class="note tally">${solved > 0 ? words.solved(solved) : nothing}</span>
    ${harder ? button(words.levelUp(harder), another(harder)) : nothing}
    ${button(isRight ? words.next : words.skip, another(puzzle.level), { kind: isRight ? 'confirm' : 'quiet' })}`;
}

function afterDaily(page: Page, puzzle: Puzzle): TemplateResult {
  const [words, { solving, record }] = [LEARN[page.language], page.learn];
  const alike = { ...puzzle, seed: undefined };
  return html`${week(page, record.progress.days)}
  ${solving.isRight || solving.isSolved(puzzle) ? learnLink(page, words.morePuzzles, alike, 'confirm') : nothing}`;
}

function aboutDay(page: Page, puzzle: Puzzle, day: string): TemplateResult {
  const date = dayText(day, page.language, { dateStyle: 'medium' });
  return html`<p class="note">${date} · ${gameTitle(page, puzzle)}</p>`;
}

function warning(page: Page): unknown {
  const [words, { day, mistypedDay, solving }] = [LEARN[page.language], page.learn];
  if (mistypedDay) return html`<p class="error" role="alert">${words.notADay(mistypedDay)}</p>`;
  if (!day || solving.countsForStreak) return nothing;
  return html`<p class="notice">${words.otherDay}${learnLink(page, words.todays, { day: 'today' })}</p>`;
}

function remark({ language, learn: { solving } }: Page, puzzle: Puzzle): unknown {
  const words = LEARN[language];
  if (solving.isSolved(puzzle))
    return solving.countsForStreak ? html`<p class="note">${words.comeBack}</p>` : nothing;
  return solving.quiz.work.shown ? html`<p class="note">${words.wasShown}</p>` : nothing;
}

export function puzzleScreen(page: Page, puzzle: Puzzle): TemplateResult {
  const [words, { learn }] = [LEARN[page.language], page];
  const { day, solving } = learn;
  return html`<div class="learn puzzling">
    <header class=${day ? 'daily' : 'endless'}>
      ${iconButton('left', words.backToLearn, () => learn.show(), { kind: 'quiet' })}
      <h2 tabindex="-1">${day ? words.daily : words.puzzles}</h2>
      ${day ? aboutDay(page, puzzle, day) : puzzleChoices(page, puzzle)}
    </header>
    ${warning(page)}
    <div class="card puzzle">${solving.quiz}</div>
    ${remark(page, puzzle)}
    <div class="afterwards ${solving.isRight ? 'due' : ''}">
      ${day ? afterDaily(page, puzzle) : afterEndless(page, puzzle)}
    </div>
  </div>`;
}
