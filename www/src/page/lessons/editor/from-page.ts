// Making slides from what the page shows: its board, or the lab's table.

import { BOARD_KEYS, keyOf, type Keys, linkableKeys } from '../../../elements/link.ts';
import { SETTINGS } from '../../boards.ts';
import { newSeed } from '../../learn/puzzle.ts';
import type { Page } from '../../state.ts';
import { knownKeys } from '../lesson.ts';
import { addSlide, replaceSubject } from './edits.ts';

/** Stepping through a figure is using the slide, and does not change it. */
const AUTHORED = [...SETTINGS, 'best', 'hint', 'figure', 'controls', 'labels'] as const;

/** An author is also told of a changed setting, such as what the slide reveals. */
export function isSlideOutdated({ lessons, game }: Page): boolean {
  if (lessons.coversBoard) return false;
  const board = lessons.currentSlide?.board;
  const differs = (key: keyof typeof BOARD_KEYS) => keyOf(game, key) !== (board?.[key] ?? BOARD_KEYS[key]);
  return lessons.played.isChanged || (!!board && !!lessons.savedId && AUTHORED.some(differs));
}

function withBoard(page: Page, use: (board: Keys) => void): void {
  const board = linkableKeys(page.game);
  if (!board) return page.tell('tooLargeForSlide');
  use(board);
}

const gameOf = ({ game, rules }: Keys): Keys => ({
  game: rules ? undefined : (game ?? 'nim'),
  rules: rules || undefined,
});

/** A question is about the position that is in sight, after any moves. */
function positionOf({ game }: Page, { ending, position, layout, moves }: Keys): Keys {
  return { ending, position: (moves && game.analysis?.position) || position, layout };
}

/** The game that the author is looking at. */
function gameInSight({ lessons, lab, game, view }: Page): Keys {
  if (view === 'lab') return gameOf(lab.gameToPlay(game.game));
  const { question, table } = (lessons.coversBoard && lessons.currentSlide) || {};
  return gameOf(question ?? table ?? { game: game.game, rules: game.rules });
}

export const addText = (page: Page): void => addSlide(page, { caption: '' });

export const addBoard = (page: Page): void =>
  withBoard(page, (board) => {
    page.lessons.played.take();
    addSlide(page, { caption: '', board });
  });

export function addTable(page: Page, show?: 'pattern'): void {
  const asShown = page.view === 'lab' ? page.lab.keys : {};
  const table = knownKeys('table', { ...asShown, ...gameInSight(page), ...(show && { show }) });
  addSlide(page, { caption: '', table });
}

/** It is about the board, if that is in sight. After a question made from a level comes another like it. */
export function addQuestion(page: Page): void {
  const { lessons, view } = page;
  const add = (keys: Keys) => addSlide(page, { caption: '', question: knownKeys('question', keys) });
  if (view === 'play' && !lessons.coversBoard)
    return withBoard(page, (board) => add({ ...gameOf(board), ...positionOf(page, board), ask: 'winner' }));
  const { ask = 'winner', level = '2', ending } = (view === 'play' && lessons.currentSlide?.question) || {};
  add({ ...gameInSight(page), ending, ask, level, seed: newSeed() });
}

/** A question takes the board's position, a table its game, and any other slide all of it. */
export const saveBoard = (page: Page): void =>
  withBoard(page, (board) => {
    const { question, table } = page.lessons.currentSlide!;
    if (question) {
      const keys = { ...question, ...gameOf(board), ...positionOf(page, board) };
      replaceSubject(page, { question: knownKeys('question', keys) });
    } else if (table) {
      replaceSubject(page, { table: knownKeys('table', { show: table.show, ...gameOf(board) }) });
    } else {
      page.lessons.played.take();
      replaceSubject(page, { board });
    }
  });

/** Shows the board in place of a slide that has none, so that the author can set one up for it. */
export function chooseOnBoard(page: Page): void {
  const { question } = page.lessons.currentSlide!;
  if (!question?.position) return page.showGame(gameInSight(page));
  const { ending, position, layout } = question;
  page.showBoard({ ...gameOf(question), ending, position, layout }, 'given');
}
