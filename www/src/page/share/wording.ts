// What an export says about the board: the screen's words, without those that point at its buttons.

import { positionTitle, totalName } from '../../panels/format.ts';
import { wordsFor } from '../../panels/verdict.ts';
import type { View } from '../../state/view.ts';

export interface Wording {
  title: string;
  /** Who loses, if that is not the usual player. */
  ending?: string;
  headline: string;
  total?: { name: string; value: string };
  lead?: string;
  move?: string;
  detail?: string;
  /** The move that is being put together. The board marks it in place of the winning move. */
  drafted?: string;
}

/** Why a search has given no answer. */
function unfinished({ t, state: { search } }: View): string {
  return search.error ? t.error(search.error) : t.notFinished;
}

function drafted({ t, state: { preview } }: View): string | undefined {
  if (preview?.error) return t.error(preview.error);
  return preview?.move && t.notYetPlayed(t.action(preview.move.action));
}

export function wordingOf(view: View): Wording {
  const { t, facts, answer } = view;
  const words = wordsFor(view);
  const isMisere = facts.ending === 'misere';
  const detail = words.detail === t.askForHint ? undefined : words.detail;
  return {
    ...words,
    title: positionTitle(view),
    ending: isMisere ? t.endings.misere : undefined,
    total: answer.value && !isMisere ? { name: totalName(view), value: answer.value } : undefined,
    detail: facts.isSolved ? detail : unfinished(view),
    drafted: drafted(view),
  };
}
