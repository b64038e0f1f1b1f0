// How the move on show is marked: as the user's own, or as the winning move.

import { nothing } from 'lit';
import type { Term } from '../state/term.ts';

export const markClass = ({ preview }: Term): string => (preview ? 'draft' : 'best');

/** A host can style only the winning move. */
export const markPart = ({ preview }: Term): string | typeof nothing =>
  preview ? nothing : 'best-move-mark';
