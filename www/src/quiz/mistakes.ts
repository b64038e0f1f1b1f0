// Why an author's attributes make no question, with the attribute named.

import { GrundyError } from '../engine/error.ts';
import { withGame } from '../engine/game.ts';
import { MESSAGES, type Messages } from '../i18n/index.ts';
import { QUIZ_WORDS } from '../i18n/quiz.ts';
import { shortened } from '../figures/mistakes.ts';
import type { QuizKey } from './keys.ts';

type Written = Record<QuizKey, string>;

export interface Mistake {
  name: QuizKey;
  /** What the engine said, unless the attribute is not one of its choices. */
  refusal?: GrundyError;
}

const CHOICES: Partial<Record<QuizKey, string[]>> = {
  ask: ['winner', 'value', 'move', 'all-moves', 'lost', 'table', 'beat'],
  ending: ['normal', 'misere'],
  level: ['1', '2', '3', '4', '5'],
  hints: ['on', 'off'],
  feedback: ['now', 'none'],
  controls: ['all', 'none'],
};

/** An attribute's value as its list of choices spells it. */
export const chosen = (written: Written, name: QuizKey): string =>
  written[name].toLowerCase().replace('è', 'e');

export function misspelling(written: Written): Mistake | undefined {
  const names = Object.keys(CHOICES) as QuizKey[];
  const name = names.find((each) => !CHOICES[each]!.includes(chosen(written, each)));
  return name && { name };
}

/** The kinds of question that the game allows, if there is such a game. */
function asksOf(written: Written): string[] | undefined {
  const { game, rules } = written;
  try {
    const misere = chosen(written, 'ending') === 'misere';
    return withGame({ game: game || 'nim', rules, misere }, (held) => held.asks());
  } catch (error) {
    if (error instanceof GrundyError) return undefined;
    throw error;
  }
}

function culprit(written: Written, { code, args }: GrundyError): QuizKey {
  const { rules, position, from, to } = written;
  const ask = chosen(written, 'ask');
  const asks = asksOf(written);
  if (!asks) return rules ? 'rules' : 'game';
  if (!asks.includes(ask)) return 'ask';
  if ((ask === 'lost' || ask === 'table') && written.game !== 'graph' && (from || to)) {
    const isFromBad = code === 'bad_range' ? Number(from) < Number(args.least) : !/^\d*$/.test(from);
    return from && (isFromBad || !to) ? 'from' : 'to';
  }
  return position ? 'position' : rules ? 'rules' : 'level';
}

export const blame = (written: Written, refusal: GrundyError): Mistake => ({
  name: culprit(written, refusal),
  refusal,
});

/** Why the game does not allow this kind of question, and which it does. */
function misfit(written: Written, t: Messages): string {
  const { misfits, theseFit } = QUIZ_WORDS[t.language];
  const asks = asksOf(written)!;
  const needsValues = asks.includes('value') ? misfits.table : misfits.misere;
  return t.joined(chosen(written, 'ask') === 'lost' ? misfits.lost : needsValues, theseFit(asks));
}

function wordsOf(written: Written, { name, refusal }: Mistake, t: Messages): string {
  const [words, value] = [QUIZ_WORDS[t.language], shortened(written[name])];
  if (!refusal) return t.frame.unknown(name, value, CHOICES[name]!);
  const refused = refusal.code === 'only_observed' ? words.cannotProve : t.error(refusal);
  const why = name === 'ask' ? misfit(written, t) : refused;
  return words.badAttribute(name, name === 'rules' ? undefined : value, why).replace(/[.。]$/, '');
}

/** Its message is in English, as every error's is, and its `cause` in the reader's language. */
export function errorOf(written: Written, mistake: Mistake, t: Messages): GrundyError {
  const { name, refusal } = mistake;
  if (refusal?.code === 'needs_full_script') return refusal;
  return new GrundyError({
    code: 'bad_attribute',
    args: { name, value: shortened(written[name]), cause: wordsOf(written, mistake, t) },
    message: wordsOf(written, mistake, MESSAGES.en),
    ...(refusal?.line && { line: refusal.line, column: refusal.column }),
  });
}
