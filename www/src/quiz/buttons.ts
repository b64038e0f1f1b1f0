// The row of buttons under a question.

import { html, nothing, type TemplateResult } from 'lit';
import { boardOf } from '../boards/index.ts';
import { button, iconButton } from '../panels/controls.ts';
import { boardView } from '../state/view.ts';
import { valueField } from './entries.ts';
import type { QuizScene } from './scene.ts';
import { NONE } from './solver.ts';

interface Offer {
  label: string;
  kind: string;
  act(): void;
}

/** It is one button whatever it says, and so keeps the focus from Check to Try again and back. */
function mainOffer({ attempt, t, words }: QuizScene): Offer | undefined {
  const { question, verdict, entries, conditions } = attempt;
  const { ask } = question;
  const offer = (label: string, kind: string, act: () => void) => ({ label, kind, act });
  if (verdict === 'right') return offer(words.again, 'quiet', () => attempt.restart());
  if (verdict === 'wrong') return offer(t.tryAgain, 'confirm', () => attempt.retry());
  if (verdict === 'saved')
    return attempt.isPlayed ? offer(words.change, '', () => attempt.restart()) : undefined;
  if (ask === 'winner' || attempt.isRevealedToClass) return undefined;
  if (ask === 'beat')
    return attempt.work.draft.length > 0
      ? offer(words.startAgain, 'quiet', () => attempt.restart())
      : undefined;
  if (ask === 'move' && attempt.stage.answer.best) return undefined;
  const isEmpty = entries.length === 0;
  if (ask === 'move' || (ask === 'all-moves' && isEmpty))
    return offer(words.noMoveWins, '', () => attempt.give(NONE));
  if (ask === 'lost' && isEmpty) return offer(words.noneLoses, '', () => attempt.give(NONE));
  return conditions.isSilent ? undefined : offer(words.check, 'confirm', () => attempt.check());
}

function hintButton({ attempt, t, words }: QuizScene): unknown {
  const { nextHint, hint, verdict } = attempt;
  if (!nextHint || (verdict === 'wrong' && attempt.isChallenged)) return nothing;
  const label = nextHint === 'answer' ? words.showAnswer : hint ? words.anotherHint : t.hint;
  return button(label, () => attempt.takeHint());
}

/** The second half of a double click on Check would wipe its verdict. */
const ONCE_ONLY = {
  capture: true,
  handleEvent(event: PointerEvent) {
    const isRepeat = event.detail > 1 && event.pointerType !== 'touch';
    if (isRepeat && (event.target as Element).closest('.main')) event.stopPropagation();
  },
};

export function buttons(scene: QuizScene): TemplateResult {
  const { attempt, words, board } = scene;
  const { question, verdict, wrong, stage } = attempt;
  const isBusy = stage.match.isDrafting;
  const main = isBusy ? undefined : mainOffer(scene);
  const canReplay = verdict === 'wrong' && wrong!.moves.length > 0;
  const tools =
    board && stage.takesMove ? boardOf(board.term).toolbar(boardView(board, board.term)) : nothing;
  return html`<div class="toolbar" part="toolbar" @click=${ONCE_ONLY}>
    ${question.ask === 'value' ? valueField(scene) : nothing}${tools}
    ${main ? button(main.label, main.act, { kind: `main ${main.kind}` }) : nothing}
    ${canReplay ? iconButton('replay', words.replay, () => attempt.replay()) : nothing}
    ${isBusy ? nothing : hintButton(scene)}
  </div>`;
}
