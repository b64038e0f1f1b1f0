// The card that holds the boards, with the rule above them and the controls below.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Room } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import { rackOf } from '../boards/piles/rack.ts';
import { termBadge } from '../boards/term-value.ts';
import type { Message } from '../engine/types.ts';
import { textsOf } from '../i18n/games.ts';
import type { Term } from '../state/term.ts';
import { boardView, type View } from '../state/view.ts';
import { iconButton, segmented } from './controls.ts';
import { errorNote } from './error-note.ts';
import { positionTitle, termName, termRule, termTitle } from './format.ts';
import { outOfReach } from './still.ts';

const MOST_PILES_UNPAGED = 6;

/** What was wrong with the last thing done on the board. */
export function mistakeOnBoard({ t, state }: View): TemplateResult | undefined {
  const { fault, refusal, preview } = state;
  const isTypedHere = fault?.field !== undefined && fault.field !== 'position';
  const error = isTypedHere ? fault.error : (refusal ?? preview?.error);
  return error && errorNote(t, error);
}

/** One line that says what is drafted, what went wrong, what was played, or what a click does. */
export function status(view: View): TemplateResult {
  const { t, state, match, facts, term } = view;
  const { preview } = state;
  const mistake = mistakeOnBoard(view);
  if (mistake) return mistake;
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
function ruleOf({ t, state, facts }: View, { summary }: Term): unknown {
  const own = termRule(t, summary);
  const sum = facts.isSum ? textsOf(facts.game)?.rule[t.language] : undefined;
  const named = own && (sum || summary.title) ? t.ruleOf(termTitle(t, summary), own) : own;
  const words = t.joined(sum, t.asSentence(named ?? termTitle(t, summary)), t.endings[facts.ending]);
  if (own || state.presentation.controls !== 'all') return words;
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

/** `picture` takes the place of the live board. */
export function board(view: View, term: Term, room: Room | undefined, picture?: unknown): TemplateResult {
  const { t, state, facts } = view;
  const own = boardView(view, term);
  const drawing = picture ?? (room && boardOf(term).render(own, room));
  return html`<div
    class="board ${state.fault ? 'stale' : ''} ${term.held ? 'lighting' : ''}"
    part="board"
    tabindex=${state.presentation.controls === 'none' ? nothing : -1}
    role="group"
    aria-label=${facts.isSum ? termName(view, term.index) : t.board}
  >
    ${drawing && (state.presentation.isFigure ? drawing : outOfReach(own, drawing))}
  </div>`;
}

function oneOfSum(view: View, term: Term, room: Room | undefined): TemplateResult {
  const { t, state, facts, answer } = view;
  const name = termName(view, term.index);
  const activate = () => state.attend(term);
  const remove = () => state.removeTerm(term.index);
  const { isWhole } = state.presentation;
  const canRemove = isWhole && state.settings.mode === 'edit' && facts.terms.length > 1;
  const choice = html`<button type="button" class="name" aria-pressed=${term.isActive} @click=${activate}>
    ${name}
  </button>`;
  const isHinted = answer.hintedTerm === term.index;
  return html`<div
    class=${classMap({ term: true, active: term.isActive, hinted: isHinted })}
    @focusin=${activate}
  >
    <header>
      ${isWhole ? choice : html`<span class="name">${name}</span>`} ${termBadge(view, term)}
      ${canRemove ? iconButton('close', t.removeGame(name), remove, { kind: 'quiet' }) : nothing}
    </header>
    ${board(view, term, room)}
  </div>`;
}

/** The piles of a sum's fullest board, which is given room for them all if they are few. */
function mostPiles(view: View): number {
  const racks = view.state.terms
    .filter((term) => term.facts.board === 'piles')
    .map((term) => rackOf(boardView(view, term)));
  return Math.min(MOST_PILES_UNPAGED, Math.max(0, ...racks.map(({ trays, lanes }) => trays * lanes)));
}

/** It is both above and below the board, and the card's width decides which is shown. */
function history({ t, state, match, facts }: View): TemplateResult {
  return html`<div class=${classMap({ history: true, unused: !state.canUndo && !facts.canRedo })}>
    ${iconButton('undo', t.undo, () => match.undo(), { kind: 'quiet', disabled: !state.canUndo })}
    ${iconButton('redo', t.redo, () => match.redo(), { kind: 'quiet', disabled: !facts.canRedo })}
  </div>`;
}

const modes = ({ t, state }: View) =>
  segmented(t.mode, t.modes, state.settings.mode, (mode) => state.reveal.switchMode(mode));

function controls(own: View, isDrawn: boolean): TemplateResult {
  const { state, match, term } = own;
  const { isDrafting } = match;
  return html`<div class="controls">
    <div class="status" aria-live=${isDrafting ? 'polite' : 'off'}>${isDrawn ? status(own) : nothing}</div>
    ${state.presentation.isWhole ? history(own) : nothing}
    <div class="toolbar" part="toolbar">${boardOf(term).toolbar(own)}</div>
  </div>`;
}

export function boardCard(view: View, measured: Room | undefined, showsRule: boolean): TemplateResult {
  const { state, facts, term } = view;
  const room = measured && measured.width > 0 ? measured : undefined;
  const boards = facts.isSum
    ? html`<div class="terms" .style=${`--piles:${mostPiles(view)}`}>
        ${state.terms.map((each) => oneOfSum(view, each, room))}
      </div>`
    : board(view, term, room);
  const { isWhole } = state.presentation;
  const isPlayed = state.presentation.controls === 'direct' && state.settings.mode === 'play';
  return html`<section class="stage card">
    <header>
      <div class=${classMap({ rule: true, titled: !showsRule, switched: isWhole })} part="rule">
        ${showsRule ? rule(view) : positionTitle(view)}
      </div>
      ${isWhole ? [history(view), modes(view)] : nothing}
    </header>
    ${boards} ${isWhole || isPlayed ? controls(boardView(view, term), !!room) : mistakeOnBoard(view)}
  </section>`;
}
