// What is wrong with an author's attributes, if anything is.

import { GrundyError, refusalOf } from '../engine/error.ts';
import { callEngine } from '../engine/load.ts';
import { MESSAGES, type Messages } from '../i18n/index.ts';
import { termTitle } from '../panels/format.ts';
import type { GameState } from '../state/game.ts';
import { PRESENTATION_CHOICES, type PresentationKey } from '../state/presentation.ts';
import { CHOICES } from '../state/settings.ts';
import { stillView, type View } from '../state/view.ts';
import { FIGURES } from './index.ts';

interface Mistake {
  name: PresentationKey | 'selected';
  value: string;
  words: string;
}

const LONGEST_QUOTE = 40;

export const shortened = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

function misspelling({ presentation }: GameState, { frame }: Messages): Mistake | undefined {
  const name = presentation.misspelt;
  if (!name) return undefined;
  const value = shortened(presentation.written[name]);
  if (name === 'step') return { name, value, words: frame.badStep(value) };
  if (name === 'to') return { name, value, words: frame.badTo(value) };
  const choices = name === 'reveal' ? CHOICES.reveal : PRESENTATION_CHOICES[name];
  return { name, value, words: frame.unknown(name, value, choices) };
}

function badNumbers({ presentation: { numbers } }: GameState, t: Messages): Mistake | undefined {
  const error = numbers && refusalOf(() => callEngine((engine) => engine.withMex(numbers)));
  if (!error) return undefined;
  const value = shortened(numbers);
  return { name: 'numbers', value, words: t.frame.badNumbers(value, t.error(error)) };
}

function missingPart({ selection, term }: GameState, { frame }: Messages): Mistake | undefined {
  if (!selection.isMissing) return undefined;
  const value = shortened(selection.lit);
  return { name: 'selected', value, words: frame.noSuchPart(value, selection.nameOf(term)) };
}

/** Why a figure does not suit this game. */
export function misfit(view: View, figure = view.state.presentation.figure): string | undefined {
  const { t, facts, term } = view;
  const explainer = figure && FIGURES[figure];
  if (explainer) return explainer.misfit?.(view);
  const game = termTitle(t, term.summary);
  if (figure === 'mex' ? facts.hasValues : figure !== 'table' || facts.hasTable) return undefined;
  if (facts.ending === 'misere') return t.frame.notInMisere(figure!);
  return figure === 'mex' ? t.frame.noParts(game) : t.frame.noTable(game);
}

function firstMistake(state: GameState, t: Messages): Mistake | undefined {
  const written = misspelling(state, t) ?? badNumbers(state, t);
  if (written || !state.facts || state.fault) return written;
  const missing = missingPart(state, t);
  const words = !missing && state.presentation.figure && misfit(stillView(state, t));
  return words ? { name: 'figure', value: state.presentation.written.figure, words } : missing;
}

const unstopped = ({ words }: Mistake) => words.replace(/[.。]$/, '');

/** Its message is in English, as every error's is, and its `cause` in the reader's language. */
export function attributeError(state: GameState, t: Messages): GrundyError | undefined {
  const mistake = firstMistake(state, t);
  if (!mistake) return undefined;
  const args = { name: mistake.name, value: mistake.value, cause: unstopped(mistake) };
  return new GrundyError({
    code: 'bad_attribute',
    args,
    message: unstopped(firstMistake(state, MESSAGES.en)!),
  });
}
