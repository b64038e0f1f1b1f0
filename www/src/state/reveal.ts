// The ways in which a user uncovers the answer: stages, which last, and hints, which end with the position.

import type { Summary } from '../engine/types.ts';
import { type Hint, nextHint, nextStage, type Stage, STAGES } from './disclosure.ts';
import type { GameState } from './game.ts';
import type { Settings } from './settings.ts';

const STAGE_OF_HINT = {
  none: 'none',
  winner: 'winner',
  part: 'winner',
  bit: 'reason',
  move: 'move',
} as const;

export class Reveal {
  readonly #state: GameState;
  readonly #summary: () => Summary | undefined;
  hint: Hint = 'none';
  #stageInEdit?: Stage;

  constructor(state: GameState, summary: () => Summary | undefined) {
    this.#state = state;
    this.#summary = summary;
  }

  /** The stage on show, which hints may have raised. */
  get stage(): Stage {
    const hinted = STAGE_OF_HINT[this.hint];
    const { reveal } = this.#state.settings;
    return STAGES.indexOf(hinted) > STAGES.indexOf(reveal) ? hinted : reveal;
  }

  reset(): void {
    [this.hint, this.#stageInEdit] = ['none', undefined];
  }

  show(stage: Stage): void {
    const state = this.#state;
    this.hint = 'none';
    state.present('reveal', '');
    // The reason is all in one panel, so without it this stage would seem to do nothing.
    if (stage === 'reason') state.attention.tab = 'why';
    state.set('reveal', stage);
    state.seekBest();
  }

  step(steps: number): void {
    const next = nextStage(this.stage, steps);
    this.show(this.#skips(next) ? nextStage(next, Math.sign(steps)) : next);
  }

  /** Misère play has no values to show. */
  #skips(stage: Stage): boolean {
    return stage === 'values' && this.#summary()?.ending === 'misere';
  }

  /** The stage that one step forward leaves, which names that step. */
  get leaving(): Stage {
    const next = nextStage(this.stage, 1);
    return this.#skips(next) ? next : this.stage;
  }

  giveHint(wanted?: Hint): void {
    const [state, summary] = [this.#state, this.#summary()];
    if (!summary || wanted === this.hint) return;
    this.hint = wanted ?? nextHint(summary, state.settings.reveal, this.hint);
    const { best } = summary;
    if (best && state.answer.hintedSlot !== undefined) state.terms[best.term]!.seek(best.cell);
    state.announce();
  }

  get isHiddenByPlay(): boolean {
    return !!this.#stageInEdit;
  }

  /** For a board that is put back as `switchMode` left it. */
  resumeHidingByPlay(): void {
    const { mode, reveal } = this.#state.settings;
    if (mode === 'play' && reveal === 'none') this.#stageInEdit = 'move';
  }

  /** A game is no fun with the winning move on show, so it is put away until editing resumes. */
  switchMode(mode: Settings['mode']): void {
    const state = this.#state;
    if (mode === state.settings.mode) return;
    if (mode === 'play' && state.settings.reveal === 'move') {
      state.set('reveal', 'none');
      this.#stageInEdit = 'move';
    } else if (mode === 'edit' && this.#stageInEdit) {
      state.set('reveal', this.#stageInEdit);
    }
    state.set('mode', mode);
  }
}
