// Who wins and how, in words. During a game it also says whose turn it is, and reviews the end.

import type { MissingMove } from '../engine/types.ts';
import { boardView, isPlaying, type View } from '../state/view.ts';
import { powerText, slotName, totalName, valueText } from './format.ts';
import { fatalMistake } from './game-over.ts';

interface Words {
  headline: string;
  lead?: string;
  /** The winning move. */
  move?: string;
  detail?: string;
}

/** Such a graph is lost, but it is more likely to be unfinished. */
export const lacksToken = ({ facts }: View) => facts.board === 'graph' && !facts.isSum && facts.rows === 0;

function whyLost({ t, term, facts, answer }: View): string {
  if (facts.over) return t.noMoves;
  if (!answer.showsReason || answer.theorem || (term.isOneList && !facts.isSum)) return t.lostPlainly;
  return facts.why === 'pairing' ? t.lostByPairing : t.lostByXor;
}

const missingWords = ({ t, facts }: View, why: MissingMove) =>
  facts.isPending ? t.stillSeeking : t.missingMove[why];

function hintWords(view: View): string | undefined {
  const { t, state, facts, answer } = view;
  if (answer.longMove) return t.longMove(t.action(answer.longMove));
  if (answer.hintedSlot === undefined) return answer.missingMove && missingWords(view, answer.missingMove);
  const own = boardView(view, state.terms[answer.hintedTerm!]!);
  const part = slotName(own, answer.hintedSlot);
  const place = facts.isSum ? t.partOfTerm(part, answer.hintedTerm! + 1) : part;
  const where =
    own.facts.board === 'chessboard' && !own.facts.hasParts && !facts.isSum ? t.lookAtBoth : t.lookAt(place);
  if (state.reveal.hint !== 'bit') return where;
  if (answer.theorem) return t.sentence(t.action(answer.theorem));
  if (facts.why === 'pairing') return t.joined(where, t.lookAtPairs);
  return t.joined(where, answer.value && t.lookAtBit(powerText(BigInt(answer.value).toString(2).length - 1)));
}

/** The winning move if it may be shown, and otherwise why there is none, or a hint. */
function advice(view: View): Pick<Words, 'move' | 'detail'> {
  const { t, answer } = view;
  const { winner, best } = answer;
  if (best)
    return { move: t.sentence(t.action(best.action)), detail: best.raises ? t.raisesValue : undefined };
  return { detail: winner === 'second' ? whyLost(view) : hintWords(view) };
}

function wordsInEdit(view: View): Words {
  const { t, state, facts } = view;
  const { winner } = view.answer;
  if (!winner) return { headline: t.whoWins, detail: state.presentation.isWhole ? t.thinkFirst : undefined };
  if (winner === 'draw') return { headline: t.winners.draw, detail: t.drawn };
  const { move, detail } = advice(view);
  const plainly = facts.over ? t.lastMoveMade : t.moverCanWin;
  return { headline: t.winners[winner], move, detail: move ? detail : (detail ?? plainly) };
}

function wordsInPlay(view: View): Words {
  const { t, state, match, facts } = view;
  const { winner } = view.answer;
  const [mover, other] = [match.playerAt(facts.played), match.playerAt(facts.played + 1)];
  const [victor, loser] = winner === 'first' ? [mover, other] : [other, mover];
  if (facts.over) {
    const mistake = fatalMistake(view);
    const review = mistake ? t.gaveAway(mistake.index + 1, t.action(mistake.better)) : t.neverHadAWin(loser);
    return { headline: t.gameOver(victor), detail: facts.played > 0 ? review : undefined };
  }
  const headline = t.turn(mover);
  if (winner === 'draw') return { headline, lead: t.drawn };
  if (winner) return { headline, lead: t.withBestPlay(victor), ...advice(view) };
  return { headline, detail: mover !== 'computer' && state.presentation.isWhole ? t.askForHint : undefined };
}

export function wordsFor(view: View): Words {
  const { t, state, facts, answer } = view;
  if (lacksToken(view)) {
    const detail = state.presentation.isWhole ? t.drawings.placeToken(view.click) : undefined;
    return { headline: t.drawings.noToken, detail };
  }
  if (!facts.isSolved) return { headline: state.search.progress ? t.working : t.noAnswer };
  const words = isPlaying(view) ? wordsInPlay(view) : wordsInEdit(view);
  if (!answer.winner || facts.basis !== 'observed') return words;
  return { ...words, headline: t.asObserved(words.headline), detail: t.joined(words.detail, t.observed) };
}

/** The same words for a screen reader, after the move that led here. */
export function announcement(view: View): string {
  const { t, state, match, facts, answer } = view;
  if (state.fault) return '';
  const { headline, lead, move, detail } = wordsFor(view);
  const last = facts.lastMove && t.moved(match.playerAt(facts.played - 1), t.action(facts.lastMove));
  const value = answer.value && t.asSentence(`${totalName(view)} ${valueText(answer.value)}`);
  return t.joined(last, t.asSentence(headline), lead, move, detail, value);
}
