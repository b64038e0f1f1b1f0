// The controls under a chessboard.

import { html, nothing, type TemplateResult } from 'lit';
import type { ListedMove } from '../../engine/types.ts';
import { iconButton, menu } from '../../panels/controls.ts';
import { slotName } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { stepper } from '../squares/stepper.ts';
import type { Piece } from './pieces.ts';

export function editControls(view: View, piece: Piece | undefined): TemplateResult {
  const { t, term, facts } = view;
  const number = (label: string, field: number, value: number) =>
    stepper(view, { field, label, value, least: 0, edit: (size) => ({ setSize: { cell: field, size } }) });
  const add = () => {
    term.edit({ addSlot: {} });
    term.select(term.cellOfSlot(term.facts.rows - 1));
  };
  const remove = ({ slot }: Piece) =>
    iconButton('bin', t.remove(slotName(view, slot)), () => term.edit({ removeSlot: { slot } }), {
      disabled: facts.rows <= 1,
    });
  const numbers = piece && [
    number(t.squares.column, piece.cell, piece.at.column),
    number(t.squares.row, piece.cell + 1, piece.at.row),
  ];
  return html`<span class="piece-numbers ${facts.grows ? 'crowded' : ''}">${numbers}</span
    ><span class="spring"></span>
    ${facts.grows ? [piece && remove(piece), iconButton('plus', t.nouns.piece.add, add)] : nothing}`;
}

/** The moves that no square stands for. */
export function otherMoves({ t, term, canMove }: View, moves: ListedMove[]): unknown {
  if (!canMove || moves.length === 0) return nothing;
  const items = moves.map(({ text, action }) => [text, t.sentence(t.action(action))]);
  const list = menu(t.squares.moreMoves, items, (text) => term.draft({ kind: 'text', text }));
  return html`<span class="more-moves">${list}</span>`;
}
