// A question, its rules and its answer, in words.

import { textsOf } from '../i18n/games.ts';
import { type Language, MESSAGES } from '../i18n/index.ts';
import { QUIZ_WORDS } from '../i18n/quiz.ts';
import { termRule, termTitle } from '../panels/format.ts';
import type { Question } from '../questions.ts';
import { aboutOf, actionOf, entriesOf, kindOf, rightAnswer } from './solver.ts';

/** The question as a sentence. */
export function promptOf(question: Question, language: Language): string {
  const { ask, from, to } = question;
  const words = QUIZ_WORDS[language];
  if (ask !== 'lost' && ask !== 'table') return words.prompts[ask];
  if (from === null || to === null) return words.fillGraph;
  const { noun, hasParts } = aboutOf(question).terms[0]!.layout;
  const isOfPairs = !hasParts && noun === 'pile' && !!question.items[0]?.includes(',');
  const prompt =
    ask === 'lost' ? words.whichLose(noun, from, to) : words.fillRange(isOfPairs ? 'pair' : noun, from, to);
  const kind = kindOf(question);
  return MESSAGES[language].joined(prompt, kind && words.ofKind(kind));
}

const TITLE_LINE = /^[ \t]*@title[ \t]+"[^"\n]*"[ \t]*\r?\n/gm;

export interface Rules {
  /** What a move is, and who loses. */
  line: string;
  /** For a sum, the rule of each of its games. */
  parts: string[];
  /** Typed rules that say nothing in words. */
  sources: string[];
  isSum: boolean;
}

export function rulesOf(question: Question, language: Language): Rules {
  const t = MESSAGES[language];
  const { terms, isSum, ending } = aboutOf(question);
  const worded = terms.flatMap((term) => {
    const rule = termRule(t, term);
    return rule ? t.asSentence(isSum ? t.ruleOf(termTitle(t, term), rule) : rule) : [];
  });
  return {
    line: t.joined(isSum ? textsOf('sum')!.rule[language] : worded[0], t.endings[ending]),
    isSum,
    parts: isSum ? [...new Set(worded)] : [],
    sources: terms.flatMap((term) => {
      const source = !termRule(t, term) && term.rules?.replace(TITLE_LINE, '').trim();
      if (!source) return [];
      return isSum ? `# ${termTitle(t, term)}\n${source}` : source;
    }),
  };
}

/** A pair of sizes gets brackets, so that a list of them can be read. */
export const itemName = (item: string): string =>
  item.includes(',') ? `(${item.replace(',', ', ')})` : item;

export const valuesAt = (items: string[], values: string[]): string[] =>
  items.map((item, index) => `${itemName(item)} → ${values[index]}`);

/** An answer's text, in words. For `beat` that is its first move, since the rest depend on the opponent. */
export function answerInWords(question: Question, answer: string, language: Language): string {
  const [t, words, entries] = [MESSAGES[language], QUIZ_WORDS[language], entriesOf(answer)];
  const action = (move: string) => t.action(actionOf(question, question.position!, move));
  switch (question.ask) {
    case 'winner':
      return words.wins(words.winners[answer === 'first' ? 'first' : 'second']);
    case 'value':
      return answer;
    case 'lost':
      return entries.length > 0 ? words.list(entries) : t.sentence(words.noneLoses);
    case 'table':
      return words.list(valuesAt(question.items, entries));
    case 'beat':
      return words.startWith(action(entries[0]!));
    default:
      return t.sentence(entries.length > 0 ? words.actions(entries.map(action)) : words.noMoveWins);
  }
}

/** One right answer, for a worksheet's key. */
export const keyOf = async (question: Question, language: Language): Promise<string> =>
  answerInWords(question, await rightAnswer(question), language);
