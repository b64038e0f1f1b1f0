// The board's position as a question for a post.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GrundyGame } from '../../elements/index.ts';
import { type Keys, keysOf, writeFragment } from '../../elements/link.ts';
import type { View } from '../../state/view.ts';
import type { Page } from '../state.ts';

export const SHARED_ASKS = ['winner', 'move', 'beat', 'value'] as const;
export type SharedAsk = (typeof SHARED_ASKS)[number];

/** It is about the position in sight. After moves on a long one, only a finished search gives that. */
export function sharedQuestion(board: GrundyGame, view: View, ask: SharedAsk): Keys | undefined {
  const { game, rules, ending, position: start, layout, moves } = keysOf(board);
  const position = moves ? (view.facts.text ?? board.analysis?.position) : start;
  return position === undefined ? undefined : { game, rules, ending, position, layout, ask };
}

/** The preview has the prover, which a post's script lacks. */
export function questionNote({ t }: Page, { ask, rules, position }: Keys): unknown {
  const isTyped = !!rules || position?.includes('rules=');
  return ask && isTyped ? html`<p class="note">${t.questionIsSearched}</p>` : nothing;
}

export const questionElement = ({ language, theme }: Page, keys: Keys): HTMLElement =>
  Object.assign(document.createElement('grundy-quiz'), keys, { lang: language, theme });

export const questionPreview = (page: Page, keys: Keys): unknown =>
  guard([writeFragment(keys), page.language, page.theme], () => questionElement(page, keys));
