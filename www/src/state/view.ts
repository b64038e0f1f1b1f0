import type { Messages } from '../i18n/index.ts';
import type { Answer, Facts } from './disclosure.ts';
import type { GameState } from './game.ts';
import { Match } from './match.ts';
import type { Term, TermFacts } from './term.ts';

/** What every board and panel is drawn from. */
export interface View {
  state: GameState;
  match: Match;
  t: Messages;
  /** The game that is drawn, or in a panel the one that the user is looking at. */
  term: Term;
  facts: Facts & TermFacts;
  answer: Answer;
  /** Whether it is the user's turn in a game that is being played. */
  canMove: boolean;
  /** Whether the pointer in use is a finger. */
  byTouch: boolean;
  /** "Click" or "Tap", for a help line: `t.help.turnRow(view.click)`. */
  click: string;
  /** Whether the mex panel is on offer. */
  canInspect: boolean;
  /** Selects a pile or coin, and opens its mex. */
  inspect(term: Term, cell: number): void;
}

export const isEditing = ({ state }: View): boolean => state.settings.mode === 'edit';
export const isPlaying = ({ state }: View): boolean => state.settings.mode === 'play';

type Surroundings = Pick<View, 't' | 'match' | 'byTouch' | 'canInspect' | 'inspect'>;

export function viewOf(state: GameState, surroundings: Surroundings): View {
  const { term, answer, settings, fault } = state;
  const { t, match, byTouch } = surroundings;
  const facts = { ...state.facts!, ...term.facts };
  const canMove = settings.mode === 'play' && !facts.over && !fault && !match.isComputersTurn;
  return { ...surroundings, state, term, answer, facts, canMove, click: byTouch ? t.tap : t.click };
}

/** A board that is only drawn, and never played on. */
export const stillView = (state: GameState, t: Messages): View =>
  viewOf(state, { t, match: new Match(state), byTouch: false, canInspect: false, inspect() {} });

/** The view of one game's board. The winning move and its hint are there only if they are in that game. */
export function boardView(view: View, term: Term): View {
  const { answer } = view;
  const own =
    answer.hintedTerm === term.index ? answer : { ...answer, best: undefined, hintedSlot: undefined };
  return { ...view, term, facts: { ...view.facts, ...term.facts }, answer: own };
}
