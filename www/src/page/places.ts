// What an address means for the board, and the address that stands for the page as it is.

import { BOARD_KEYS, type Keys, writeFragment } from '../elements/link.ts';
import type { Place } from './address.ts';
import { figureKeysOf } from './figures/keys.ts';
import { gameId } from './games.ts';
import type { Page } from './state.ts';

/** Shows the board that an address names, or else its slide's, or else the one that was last worked on. */
export function openBoard(page: Page, keys: Keys, mistyped?: string): void {
  const { boards, lessons } = page;
  const slide = lessons.currentSlide?.board;
  const board = Object.fromEntries(Object.entries(keys).filter(([key]) => Object.hasOwn(BOARD_KEYS, key)));
  const namesBoard = !!(keys.game || keys.rules || keys.position);
  lessons.isOffSlide = !!keys.kept || namesBoard;
  if (keys.kept) {
    if (!boards.hasLong(keys.kept, keys.size)) page.notice = 'keptElsewhere';
    boards.resume(keys.kept, board);
  } else if (namesBoard) {
    const isSlides = slide && keys.lesson && gameId(slide) === gameId(keys);
    boards.show({ ...board, mistyped }, isSlides ? 'slide' : 'given');
  } else if (slide && !lessons.isAtEnd) lessons.putSlide(board);
  else if (Object.keys(board).length > 0) boards.show(board, 'given');
  else boards.resume(boards.latest, {});
}

/** A board that is too long for a link is named by its draft. */
function shownKeys({ view, lab, learn, game }: Page, board: Keys | undefined): Keys {
  if (view === 'lab') return lab.keys;
  if (view === 'learn') return learn.keys;
  return board ?? { game: game.game, kept: gameId(game), size: String(game.size), ...figureKeysOf(game) };
}

function lessonKeys({ view, lessons }: Page): Keys {
  if (lessons.damaged) return { lesson: lessons.damaged };
  // A puzzle's address is handed on, and the memo is enough to find one's own lesson again.
  return view === 'learn' && lessons.savedId ? {} : lessons.keys;
}

/** `board` is absent if it is too long for a link. `chosen` has the language and the theme. */
export function placeOf(page: Page, board: Keys | undefined, chosen: Keys): Place {
  const { view, homework, lessons, boards } = page;
  const fragment = writeFragment({
    view: view === 'play' ? undefined : view,
    ...(homework.keys ?? shownKeys(page, board)),
    ...chosen,
    ...lessonKeys(page),
  });
  return { fragment, memo: { lesson: lessons.savedId, mistyped: boards.mistyped } };
}
