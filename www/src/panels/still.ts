// With `controls="none"`, a board or a panel is a picture: nothing in it can be reached, and it has a description.

import { html } from 'lit';
import { withShortRules } from '../state/rule-names.ts';
import type { View } from '../state/view.ts';
import { positionTitle, slotName } from './format.ts';
import { announcement } from './verdict.ts';

function description(view: View): string {
  const { t, state, facts, term } = view;
  const position =
    facts.text === undefined ? t.nouns[facts.noun].size(facts) : t.notation(withShortRules(facts.text));
  const lit = term.held && t.frame.selected(slotName(view, term.held.slot));
  // Elsewhere the verdict is on the page already.
  const marked = state.presentation.figure === 'board' && view.answer.winner && announcement(view);
  return t.joined(t.frame.position(positionTitle(view), position), lit, marked);
}

/** `isText` says that its own words describe it best. */
export function outOfReach(view: View, content: unknown, isText = false): unknown {
  if (view.state.presentation.controls !== 'none') return content;
  const isBare = view.state.presentation.figure === 'slots' && view.state.presentation.numbers;
  return html`<div
    class="pictured"
    role="img"
    aria-label=${isText ? '' : isBare || description(view)}
    ?data-text=${isText}
  >
    <div inert aria-hidden="true">${content}</div>
  </div>`;
}

/** Runs once the panels are on screen, since only the browser knows which of their words show. */
export function describePanels(root: ParentNode): void {
  for (const picture of root.querySelectorAll('.pictured[data-text]')) {
    // An inert node has no rendered text.
    const content = picture.firstElementChild as HTMLElement;
    content.inert = false;
    const lines = content.innerText.split('\n').map((line) => line.trim().replace(/\s+/g, ' '));
    content.inert = true;
    picture.setAttribute('aria-label', lines.filter(Boolean).join('; '));
  }
}
