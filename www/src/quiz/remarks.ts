// What is said under a question: what to do, a hint, or how the answer fared.

import { html, nothing, type TemplateResult } from 'lit';
import { boardOf } from '../boards/index.ts';
import { mistakeOnBoard, status } from '../panels/board-card.ts';
import { icon } from '../panels/controls.ts';
import { errorNote } from '../panels/error-note.ts';
import { slotName, termName } from '../panels/format.ts';
import { emblem } from '../panels/game-over.ts';
import { boardView } from '../state/view.ts';
import type { QuizScene } from './scene.ts';
import { actionOf, NONE } from './solver.ts';
import { answerInWords, itemName, valuesAt } from './words.ts';

function praise({ attempt, words: { because } }: QuizScene): string {
  const { question, entries, stage } = attempt;
  switch (question.ask) {
    case 'winner':
      if (stage.facts!.over) return because.over;
      return entries[0] === 'first' ? because.first : because.second;
    case 'value':
      return because.value(entries[0]!);
    case 'move':
      if (stage.facts!.played === 0) return because.none;
      return stage.facts!.over ? because.lastMove : because.move;
    case 'all-moves':
      return entries.length > 0 ? because.moves(entries.length) : because.none;
    default:
      return because[question.ask];
  }
}

function refutation({ attempt, t, words }: QuizScene): string {
  const { question, isChallenged } = attempt;
  const { at, reason, position, moves } = attempt.wrong!;
  const fromEnd = (back: number) =>
    t.action(actionOf(question, position!, moves.at(-back)!, moves.slice(0, -back)));
  const isReply = reason.code === 'is_answered' && moves.length > 0 && moves.length % 2 === 0;
  const isProof = ['has_a_win', 'value_is_reached'].includes(reason.code) && moves.length > 0;
  const why = t.action(reason);
  const proof = () => (isProof ? words.namely(why, fromEnd(1)) : t.sentence(why));
  return t.joined(
    at !== null && words.lookAt(itemName(at)),
    isReply ? words.answered(fromEnd(2), fromEnd(1)) : proof(),
    isChallenged && words.tryOne,
  );
}

/** Such an answer leaves no trace on the board. */
function namesNothing({ attempt: { question, work }, words }: QuizScene): string | false {
  return work.answer === NONE && words.youSaid(question.ask === 'lost' ? words.noneLoses : words.noMoveWins);
}

function verdict(scene: QuizScene): unknown {
  const { attempt, words, t, board } = scene;
  const line = (sign: unknown, headline: string, rest: unknown) =>
    html`${sign}
      <p><strong>${headline}</strong>${t.gap}${rest}</p>`;
  const sign = (name: 'check' | 'close') => html`<span class="emblem">${icon(name)}</span>`;
  switch (attempt.verdict) {
    case 'right':
      return attempt.question.ask === 'beat'
        ? line(emblem('victory'), words.youWin, praise(scene))
        : line(sign('check'), words.right, praise(scene));
    case 'saved':
      return line(nothing, words.saved, t.joined(namesNothing(scene), words.mayChange));
    case 'wrong':
      if (attempt.isChallenged && board?.facts.over)
        return line(sign('close'), words.youLost, words.challengeLost);
      return line(sign('close'), words.wrong, refutation(scene));
    default:
      return nothing;
  }
}

function theAnswer({ attempt, t, words, board }: QuizScene): string | undefined {
  const { question, key } = attempt;
  if (!attempt.isPlayed) {
    if (!key) return undefined;
    const isInPlace = key.length > 0 && ['table', 'all-moves'].includes(question.ask);
    if (isInPlace) return words.answerIsShown;
    return t.joined(words.theAnswer, answerInWords(question, key.join(' ') || NONE, t.language));
  }
  const { best, longMove, missingMove } = board!.answer;
  const action = best?.action ?? longMove;
  if (action) return words.playThis(t.action(action));
  return board!.facts.isSolved && !missingMove ? t.sentence(words.noMoveWins) : undefined;
}

function someOfKey({ attempt: { question, key }, words }: QuizScene): string | undefined {
  if (!key) return undefined;
  const some = question.items.slice(0, Math.ceil(question.items.length / 2));
  if (question.ask === 'table') return words.hints.someValues(words.list(valuesAt(some, key)));
  return words.hints.lostUpTo(some.at(-1)!, words.list(some.filter((size) => key.includes(size))));
}

function whereToLook({ board, words }: QuizScene): string {
  const { hintedTerm, hintedSlot } = board!.answer;
  if (hintedTerm === undefined) return words.hints.eachMove;
  const own = boardView(board!, board!.state.terms[hintedTerm]!);
  const name = own.facts.isSum ? termName(own, hintedTerm) : slotName(own, hintedSlot!);
  return name ? words.hints.part(name) : words.hints.eachMove;
}

function hintText(scene: QuizScene): string | undefined {
  const { attempt, t, words, board } = scene;
  const { hint, key } = attempt;
  if (!hint || (attempt.verdict && attempt.verdict !== 'saved')) return undefined;
  if (hint === 'answer') return theAnswer(scene);
  if (hint === 'some') return someOfKey(scene);
  if (hint === 'part') return attempt.verdict ? undefined : whereToLook(scene);
  if (hint === 'theorem') {
    const { theorem } = board!.answer;
    return theorem ? t.sentence(t.action(theorem)) : words.hints.eachMove;
  }
  if (hint === 'count') return key && words.hints.count(key.length);
  return words.hints[hint];
}

function snag({ attempt: { snag: own, question }, t, words, board }: QuizScene): unknown {
  if (!own) return board && mistakeOnBoard(board);
  if (typeof own !== 'string') return errorNote(t, own);
  const text = own === 'unfinished' && question.ask === 'value' ? words.needsNumber : words[own];
  return html`<p class="error" role="alert">${text}</p>`;
}

/** What to do next, or what was just played. */
function guide(scene: QuizScene): unknown {
  const { attempt, words, board, click } = scene;
  const { question, stage, entries } = attempt;
  const onBoard = () => status(boardView(board!, board!.term));
  const isUnderWay = !!stage.preview || stage.facts?.played !== 0;
  if (stage.match.isDrafting || (attempt.isChallenged && isUnderWay)) return onBoard();
  if (attempt.verdict && !(stage.takesMove && stage.preview)) return nothing;
  if (attempt.showsKey && (!attempt.isPlayed || attempt.isRevealedToClass) && !stage.preview) return nothing;
  if (question.ask === 'lost') return html`<p>${words.guides.lost(click)}</p>`;
  if (
    question.ask === 'all-moves' &&
    entries.length > 0 &&
    !isUnderWay &&
    !boardOf(board!.term).isMidMove?.(board!)
  )
    return html`<p>${words.guides.moreMoves}</p>`;
  if (attempt.conditions.isSilent && attempt.work.answer && !attempt.isComplete)
    return html`<p>${words.earlierStands}</p>`;
  if (question.ask === 'table' && question.position !== null)
    return html`<p>${words.guides.graph(click)}</p>`;
  if (!attempt.isPlayed && question.ask !== 'all-moves') return nothing;
  // Each game of a sum is played in its own way, and the help is that of the one in hand.
  const game = board!.facts.isSum && !isUnderWay && termName(board!, board!.term.index);
  const help = game
    ? html`<p>${words.inGame(game, boardOf(board!.term).help(boardView(board!, board!.term)))}</p>`
    : onBoard();
  const mustFinish = question.ask === 'beat' && attempt.conditions.isSilent;
  return html`${help}${mustFinish ? html`<p><b>${words.playToEnd}</b></p>` : nothing}`;
}

export function remarks(scene: QuizScene): TemplateResult {
  const { verdict: kind } = scene.attempt;
  const hint = hintText(scene);
  return html`<div class="remarks">
    <div role="status">
      ${kind ? html`<div class="outcome ${kind === 'right' ? 'victory' : kind}" part="verdict">${verdict(scene)}</div>` : nothing}
      ${hint ? html`<p class="tip" part="hint">${hint}</p>` : nothing}
    </div>
    <div class="guide" aria-live=${scene.attempt.stage.preview?.isPassing ? 'off' : 'polite'}>
      ${snag(scene) ?? guide(scene)}
    </div>
  </div>`;
}
