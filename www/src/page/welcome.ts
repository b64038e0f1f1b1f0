// Two invitations, for someone who came without a link and has never played.

import { html, nothing, type TemplateResult } from 'lit';
import { CHAPTERS } from '../course/index.ts';
import type { Keys } from '../elements/link.ts';
import { loadEngine } from '../engine/load.ts';
import { button } from '../panels/controls.ts';
import { link } from './links.ts';
import type { Page } from './state.ts';
import { keptInTab, remembered } from './storage.ts';

export class Welcome {
  readonly #page: Page;
  #isInvited = false;
  #hasPlayed = false;

  constructor(page: Page) {
    this.#page = page;
  }

  get isShown(): boolean {
    return this.#isInvited && !this.#isTakenUp && !this.#page.contest.opened;
  }

  get #isTakenUp(): boolean {
    return this.#page.game.mode === 'play' || !!this.#page.lessons.current;
  }

  /** After Back or a reload the address names a position, though no link did. */
  arrive(keys: Keys, isRevisit: boolean): void {
    const isLink = Object.keys(keys).some((key) => !['lang', 'theme', 'view'].includes(key));
    const isNewcomer = isRevisit ? !!keptInTab('invited') : !isLink && !this.#page.boards.hasWork;
    this.#isInvited = isNewcomer && !this.#hasPlayed && !remembered('played');
    keptInTab('invited', this.#isInvited ? 'yes' : null);
  }

  /** A move made while editing ends them only from the next visit, so that the board stays under the finger. */
  notePlay(): void {
    if (this.#isTakenUp) this.#isInvited = false;
    if (this.#hasPlayed || !(this.#isTakenUp || (this.#isInvited && this.#page.game.moves))) return;
    this.#hasPlayed = true;
    remembered('played', 'yes');
  }
}

/** The user takes the winning side of the position on the board, against an opponent that makes mistakes. */
async function playComputer(page: Page): Promise<void> {
  await loadEngine();
  const { game } = page;
  const isPlayable = page.liveView?.facts.over === false && !!game.analysis;
  page.visitBoard(() => {
    if (!isPlayable) page.boards.show({ game: 'nim' }, 'given');
    const { state, facts } = page.liveView!;
    const moverWins = game.analysis!.winner === 'first';
    game.starts = moverWins === (facts.played % 2 === 0) ? 'you' : 'opponent';
    game.opponent = 'casual';
    // As by the Play button, so that editing shows the answer again.
    state.reveal.switchMode('play');
    if (game.reveal !== 'none') game.reveal = 'none';
  });
}

export function invitations(page: Page): TemplateResult | typeof nothing {
  if (!page.welcome.isShown) return nothing;
  const { t, lessons } = page;
  const first = CHAPTERS[0]!;
  return html`<div class="invitations">
    ${button(t.playComputer, () => void playComputer(page).catch(reportError), { kind: 'inviting' })}
    ${link(`#lesson=${first}`, t.learn, () => lessons.openNamed(first), { kind: 'inviting' })}
  </div>`;
}
