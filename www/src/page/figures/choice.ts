// Choosing a figure, and stepping through it.

import type { GrundyGame } from '../../elements/index.ts';
import { keyOf } from '../../elements/link.ts';
import { misfit } from '../../figures/mistakes.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { type FigureName, PRESENTATION_CHOICES } from '../../state/presentation.ts';
import type { Term } from '../../state/term.ts';
import type { View } from '../../state/view.ts';
import type { Page } from '../state.ts';

const NAMES = PRESENTATION_CHOICES.figure;

/** A figure has the same key in every game. */
export const digitOf = (name: FigureName): string => String((NAMES.indexOf(name) + 1) % 10);

/** `figure` is as a link wrote it. */
export const figureName = ({ t }: Page, figure: string | undefined): string | undefined =>
  NAMES.filter((name) => name === figure).map((name) => t.figureNames[name])[0];

/** Where there is no mex of a part to show, these two have only a sample of the whole position's moves. */
const suits = (view: View, name: FigureName) =>
  !misfit(view, name) && (view.facts.hasValues || !['slots', 'heap'].includes(name));

let suiting: { kind: string; names: FigureName[] } | undefined;

/** Finding a misfit takes a figure's whole plan, so it is asked once for a kind of game, and not for each position. */
function suitingFigures(view: View): FigureName[] {
  const { game, ending, why, isSolved, hasValues, hasTable, canRepeat } = view.facts;
  const { term, answer, state } = view;
  const { numbers } = state.presentation;
  const abilities = [why, isSolved, hasValues, hasTable, canRepeat, answer.showsValues, answer.showsReason];
  const kind = JSON.stringify([game, ending, numbers, term.summary.game, term.summary.rules, abilities]);
  if (kind !== suiting?.kind) suiting = { kind, names: NAMES.filter((name) => suits(view, name)) };
  return suiting.names;
}

/** The one on show stays in the list, whatever has become of the position. */
export function figuresFor(page: Page, game = page.game): FigureName[] {
  const view = game.liveView(MESSAGES[page.language]);
  // A figure that has failed must leave the way to the others.
  const names = view ? suitingFigures(view) : (game.figure && suiting?.names) || [];
  return NAMES.filter((name) => name === game.figure || names.includes(name));
}

/** Whether anything of the playground's usual board is missing. */
export const isInFigure = (game: GrundyGame): boolean => !!game.figure || game.controls !== 'all';

/** Whether there is a figure for Esc to leave. A slide's own is not one: the whole board would give its answer away. */
export function leavesFigure({ game, lessons }: Page): boolean {
  const own = lessons.isEditing ? undefined : lessons.currentSlide?.board;
  const isOwn = !!own && game.figure === (own.figure ?? '');
  return isInFigure(game) && !lessons.coversBoard && !isOwn;
}

/** Without a name, the whole board. A figure starts afresh, about the same part. */
export function setFigure(game: GrundyGame, name: FigureName | undefined): void {
  Object.assign(game, { figure: name, controls: null, step: null, numbers: null, to: null });
  if (name) return;
  game.labels = null;
  // What the user selected stays so. Only a part that a link has lit is put out.
  if (keyOf(game, 'selected')) game.selected = null;
}

/** Back returns to what was on show. */
export function showFigure(page: Page, name?: FigureName): void {
  const { game } = page;
  if (name ? name === game.figure : !isInFigure(game)) return;
  page.address.advance();
  // The graph stays labelled as far as it was, in its tab and enlarged.
  const attention = page.presenting ? page.liveView?.state.attention : undefined;
  if (attention && game.figure === 'graph') attention.labelled = game.step;
  setFigure(game, name);
  if (attention?.labelled && name === 'graph') game.step = attention.labelled;
  page.changed();
}

const isAboutPart = ({ figure, controls, numbers }: GrundyGame): boolean =>
  ['mex', 'slots', 'heap'].includes(figure) && controls !== 'none' && !numbers;

const slotCount = ({ facts }: Term) => Math.ceil((facts.rows * facts.width) / facts.span);

/** Turns a figure to the next part, through every game of a sum and round again. Says whether it has parts. */
export function choosePart(page: Page, by: 1 | -1): boolean {
  const view = isAboutPart(page.game) ? page.liveView : undefined;
  const terms = view?.state.terms.filter((term) => slotCount(term) > 0) ?? [];
  if (!view || terms.length === 0) return false;
  const slot = view.term.slot + by;
  const isWithin = slot >= 0 && slot < slotCount(view.term);
  const term = isWithin ? view.term : terms.at((terms.indexOf(view.term) + by) % terms.length)!;
  term.select(term.cellOfSlot(isWithin ? slot : by > 0 ? 0 : slotCount(term) - 1));
  page.game.step = null;
  page.changed();
  return true;
}

/** Says whether there was a step to take. A still picture has none. */
export function stepFigure(game: GrundyGame, by: 1 | -1): boolean {
  const step = game.step + by;
  if (!game.figure || game.controls === 'none' || step < 0 || step > game.steps) return false;
  game.step = step;
  return true;
}
