import type { TemplateResult } from 'lit';
import type { View } from '../state/view.ts';

/** The room that a board has, in pixels, and the size of its type. */
export interface Room {
  width: number;
  height: number;
  em: number;
}

/** One renderer per shape of board. A board knows no rules. */
export interface Board {
  render(view: View, room: Room): TemplateResult;
  /** The controls under the board. */
  toolbar(view: View): TemplateResult;
  /** What a click would do now. */
  help(view: View): string;
  /** Runs once the DOM is up to date. */
  drawn(view: View, root: ParentNode): void;
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
