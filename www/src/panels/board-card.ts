// The card that holds the boards, with the rule above them and the controls below.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Room } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import type { Message } from '../engine/types.ts';
import { textsOf } from '../i18n/games.ts';
import type { Term } from '../state/term.ts';
import { boardView, type View } from '../state/view.ts';
import { iconButton, segmented } from './controls.ts';
import { errorNote } from './error-note.ts';
import { positionTitle, termName, termRule, termTitle } from './format.ts';

/** One line that says what is drafted, what went wrong, what was played, or what a click does. */
function status(view: View): TemplateResult {
  const { t, state, match, facts, term } = view;
  const { fault, preview } = state;
  if (fault?.field !== undefined && fault.field !== 'position') return errorNote(t, fault.error);
  const refusal = state.refusal ?? preview?.error;
  if (refusal) return errorNote(t, refusal);
  const said = (played: number, action: Message) => t.moved(match.playerAt(played), t.action(action));
  if (preview?.move) {
    const words = match.isComputersTurn
      ? said(facts.played, preview.move.action)
      : t.sentence(t.action(preview.move.action));
    return html`<p class="drafted" part="preview">${words}</p>`;
  }
  const isInGame = state.settings.mode === 'play' && facts.lastMove && !boardOf(term).isMidMove?.(view);
  return html`<p>${isInGame ? said(facts.played - 1, facts.lastMove!) : boardOf(term).help(view)}</p>`;
}

/** Typed rules that say nothing in words keep their text folded away. */
function ruleOf({ t, facts }: View, { summary }: Term): unknown {
  const own = termRule(t, summary);
  const sum = facts.isSum ? textsOf(facts.game)?.rule[t.language] : undefined;
  const named = own && (sum || summary.title) ? t.ruleOf(termTitle(t, summary), own) : own;
  const words = t.joined(sum, t.asSentence(named ?? termTitle(t, summary)), t.endings[facts.ending]);
  if (own) return words;
  return html`${words}
    <details>
      <summary>${t.showRules}</summary>
      <code tabindex="0">${summary.rules?.trim()}</code>
    </details>`;
}

/** A sum shows the rule of the game in hand. The others keep its height, so that no board moves under a click. */
function rule(view: View): unknown {
  if (!view.facts.isSum) return ruleOf(view, view.term);
  const layer = (term: Term) =>
    html`<span class=${term.isActive ? '' : 'unseen'}>${ruleOf(view, term)}</span>`;
  return html`<span class="layers">${view.state.terms.map(layer)}</span>`;
}

function board(view: View, term: Term, room: Room | undefined): TemplateResult {
  const { t, state, facts } = view;
  return html`<div
    class="board ${state.fault ? 'stale' : ''}"
    part="board"
    tabindex="-1"
    role="group"
    aria-label=${facts.isSum ? termName(view, term.index) : t.board}
  >
    ${room && boardOf(term).render(boardView(view, term), room)}
  </div>`;
}

function oneOfSum(view: View, term: Term, room: Room | undefined): TemplateResult {
  const { t, state, facts, answer } = view;
  const name = termName(view, term.index);
  const activate = () => {
    if (term.isActive) return;
    state.attention.term = term.index;
    state.notify();
  };
  const remove = () => state.removeTerm(term.index);
  const canRemove = state.settings.mode === 'edit' && facts.terms.length > 1;
  const isHinted = answer.hintedTerm === term.index;
  return html`<div
    class=${classMap({ term: true, active: term.isActive, hinted: isHinted })}
    @focusin=${activate}
  >
    <header>
      <button type="button" class="name" aria-pressed=${term.isActive} @click=${activate}>${name}</button>
      ${canRemove ? iconButton('close', t.removeGame(name), remove, { kind: 'quiet' }) : nothing}
    </header>
    ${board(view, term, room)}
  </div>`;
}

export function boardCard(view: View, measured: Room | undefined, showsRule: boolean): TemplateResult {
  const { t, state, match, facts, term } = view;
  const room = measured && measured.width > 0 ? measured : undefined;
  const boards = facts.isSum
    ? html`<div class="terms">${state.terms.map((each) => oneOfSum(view, each, room))}</div>`
    : board(view, term, room);
  const own = boardView(view, term);
  const isDrafting = state.preview && !state.preview.isPassing && !match.isComputersTurn;
  return html`<section class="stage card">
    <header class=${showsRule ? 'ruled' : ''}>
      <div class="rule ${showsRule ? '' : 'titled'}" part="rule">
        ${showsRule ? rule(view) : positionTitle(view)}
      </div>
      <div class="history">
        ${iconButton('undo', t.undo, () => match.undo(), { kind: 'quiet', disabled: !state.canUndo })}
        ${iconButton('redo', t.redo, () => match.redo(), { kind: 'quiet', disabled: !facts.canRedo })}
      </div>
      ${segmented(t.mode, t.modes, state.settings.mode, (mode) => state.reveal.switchMode(mode))}
    </header>
    ${boards}
    <div class="controls">
      <div class="status" aria-live=${isDrafting ? 'polite' : 'off'}>${room && status(own)}</div>
      <div class="toolbar" part="toolbar">${boardOf(term).toolbar(own)}</div>
    </div>
  </section>`;
}
