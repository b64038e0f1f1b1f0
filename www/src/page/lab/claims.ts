// What may be said of a formula, in sentences: how far it holds, and what was checked.

import { GrundyError } from '../../engine/error.ts';
import type { Pattern, PatternPiece, Proof } from '../../engine/types.ts';
import { MESSAGES } from '../../i18n/index.ts';
import type { Page } from '../state.ts';

export type Reader = Pick<Page, 't' | 'language'>;

const EVERY_SIZE = String(10n ** 18n);

const sizeText = (size: string) => (size === EVERY_SIZE ? '10¹⁸' : size);

export const isComplete = (proof: Proof | null | undefined): boolean => proof?.provedTo === EVERY_SIZE;

export const ranOutOfTime = (proof: Proof | null | undefined): boolean =>
  proof?.stoppedBy?.code === 'out_of_time';

/** A pattern whose formula may be a rule for who loses. */
export type Lead = Pattern & { isLostRule?: boolean };

/** Where the values have no formula, the rule for who loses takes its place. */
export function leadOf(pattern: Pattern): Lead {
  const { basis, lost, guess } = pattern;
  if (basis) return pattern;
  return lost
    ? { ...pattern, ...lost, guess: null, isLostRule: true }
    : { ...pattern, isLostRule: guess?.isLostRule };
}

/** The proof of what leads: a formula, a rule or a guess. */
export function proofOf(pattern: Pattern): Proof | undefined {
  const { proof, guess } = leadOf(pattern);
  return proof ?? guess?.proof ?? undefined;
}

/** A list is written without its star. */
export const namesOf = (variables: string[]): string => variables.join(', ').replace('*', '');

export const lostWhen = ({ t }: Reader, variables: string[]): string =>
  (variables.length === 1 && variables[0]!.startsWith('*') ? t.listLostWhen : t.lostWhen)(namesOf(variables));

export const provedForAll = ({ t }: Reader, variables: string[], from: string): string =>
  t.provedForAll(from === '0' ? '' : `${variables.join(', ')}\u00a0≥\u00a0${from}`);

/** Whether a pattern is proved or only observed, and where. */
export function headlineOf(reader: Reader, pattern: Pattern): string {
  const { basis, start, checkedTo, checkedLength, variables, proof } = pattern;
  const [{ t }, names] = [reader, variables.join(', ')];
  if (checkedLength) return t.observedOnLists(checkedLength, start!, checkedTo);
  if (basis !== 'proved') return t.observedFrom(names, start!, checkedTo);
  return proof ? provedForAll(reader, variables, proof.from) : t.provedFrom(names, start!);
}

/** How far an unfinished proof got past `checkedTo`, and what stopped it. */
export function shortfallOf({ t, language }: Reader, proof: Proof, checkedTo: string): string {
  const [{ provedTo, stoppedBy }, words] = [proof, MESSAGES[language]];
  const hasGained = provedTo !== null && BigInt(provedTo) > BigInt(checkedTo);
  return words.joined(
    hasGained ? t.proofReached(provedTo) : t.proofGainedNothing,
    !!stoppedBy && words.error(new GrundyError(stoppedBy)),
  );
}

/** Three sentences on what was checked, or none if nothing is proved. */
export function groundsOf({ t }: Reader, { method, from, provedTo }: Proof): string[] {
  return provedTo ? t.checkedBy[method]({ from, to: sizeText(provedTo) }) : [];
}

/** A rule that was only compared with a table has nothing to add to its headline. */
function groundsOfRule({ t }: Reader, { method, from, provedTo }: Proof): string[] {
  if (!provedTo || method !== 'induction') return [];
  return t.ruleCheckedBy({ from, to: sizeText(provedTo) });
}

export function groundsOfPattern(
  reader: Reader,
  { basis, proof, period, start, isLostRule }: Lead,
): string[] {
  if (isLostRule) return proof ? groundsOfRule(reader, proof) : [];
  if (proof) return groundsOf(reader, proof);
  return basis === 'proved' && period ? reader.t.checkedByPeriod(period, start!) : [];
}

export const standingOf = ({ t }: Reader, { basis, start, checkedTo }: PatternPiece): string =>
  basis === 'proved' ? t.pieceProved(start) : t.pieceObserved(start, checkedTo);

export interface Statement {
  isPartial?: boolean;
  variables: string[];
  /** A very long period has none. */
  formula: string | null;
  headline: string;
  grounds: string[];
  pieces?: PatternPiece[];
  isLostRule?: boolean;
}

/** It reads the same as plain text and as Markdown, where `*` and `~` outside code would be markup. */
export function postOf(reader: Reader, statement: Statement): string {
  const { variables, formula, headline, grounds, pieces = [], isLostRule } = statement;
  const [{ t }, names] = [reader, namesOf(variables)];
  // Definitions come before the equation that uses them.
  const equation = (text: string) => text.trim().replace(/^(.*; )?/s, `$&SG(${names}) = `);
  const stated = (text: string) =>
    isLostRule ? `${lostWhen(reader, variables)} \`${text}\`` : `\`${equation(text)}\``;
  const paragraphs = [
    formula && stated(formula),
    statement.isPartial && t.onlyInOrder,
    MESSAGES[reader.language].joined(headline, ...grounds),
    ...pieces.map((piece) => `\`SG(${piece.part}) = ${piece.formula}\` ${standingOf(reader, piece)}`),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
