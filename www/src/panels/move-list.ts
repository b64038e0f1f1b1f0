// The game's moves, to jump between. Once it is over, the mistakes are marked.

import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../state/view.ts';
import { button } from './controls.ts';

/** A longer list shows only the stretch around the current move. */
const REACH = 100;

export function moveList({ t, state, match, facts }: View): TemplateResult {
  const { moves, mistakes } = state.ask((board) => board.moveList());
  if (moves.length === 0) {
    const canStart = state.settings.mode === 'edit' && !facts.over;
    const start = button(t.startGame, () => state.reveal.switchMode('play'));
    return html`<p class="note veiled">${t.noMovesYet}${canStart ? start : nothing}</p>`;
  }
  const entry = (played: number, content: unknown, extra: unknown = nothing) =>
    html`<li>
      <button
        type="button"
        class=${played > facts.played ? 'undone' : ''}
        aria-current=${played === facts.played ? 'step' : nothing}
        @click=${() => match.jump(played)}
      >
        <small>${played || nothing}</small><span>${content}</span>
      </button>
      ${extra}
    </li>`;
  const move = (action: (typeof moves)[number], index: number) => {
    if (Math.abs(index - facts.played) > REACH) return nothing;
    const mistake = mistakes.find((each) => each.index === index);
    const who = match.playerAt(index);
    const review =
      mistake &&
      html`<p class="mistake">
        <span>${t.mistake(t.action(mistake.better))}</span>
        ${who === 'computer' ? nothing : button(t.retry, () => match.jump(index))}
      </p>`;
    return entry(index + 1, t.moved(who, t.action(action)), review);
  };
  return html`<ol class="moves">
    ${entry(0, t.start)}${moves.map(move)}
  </ol>`;
}
