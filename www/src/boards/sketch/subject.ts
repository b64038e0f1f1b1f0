// What a graph and a Hackenbush picture each give to the board that they share.

import type { Edit } from '../../engine/types.ts';
import type { View } from '../../state/view.ts';
import type { Room, Sheet } from '../board.ts';
import type { Point } from '../drag.ts';
import type { Curve } from './curves.ts';
import type { Figure, Plan } from './figure.ts';
import type { Outline } from './places.ts';
import type { Steps } from './steps.ts';
import type { Target } from './targets.ts';

export type Tool = 'draw' | 'token' | 'move' | 'erase';

/** One end of a new edge. */
export interface End {
  name: string;
  at: Point;
}

/** A drag that is under way. */
export interface Trail {
  curve: Curve;
  start?: Target;
  /** What it is over, or on a slash the first edge that it crossed. */
  end?: Target;
}

/** What the user is in the middle of. */
export interface Hand {
  tool: Tool | 'play';
  /** The first of two taps. */
  chosen?: Target;
  /** What the mouse or the focus is on. */
  aimed?: Target;
  trail?: Trail;
}

export interface Scene<Data> {
  view: View;
  data: Data;
  figure: Figure;
  /** A picture has none. */
  hand?: Hand;
}

/** Edits that are undone together, and the places of the points that they add. */
export interface Change {
  edits: Edit[];
  placed?: Map<string, Point>;
}

export interface Subject<Data extends { newNames: string[] }> {
  tools: Tool[];
  steps: Steps;
  read(view: View): Data;
  /** There is none if the engine has sent only counts. */
  outline(data: Data): Outline | undefined;
  layOut(data: Data, room: Room): Plan | undefined;
  figure(data: Data, plan: Plan, room: Room): Figure;
  draw(scene: Scene<Data>): unknown;
  drawn?(scene: Scene<Data>, root: ParentNode): void;
  targets(scene: Scene<Data>, tool: Hand['tool']): Target[];
  /** With one end, it adds a lone vertex if the game has such things. */
  join(scene: Scene<Data>, from: End, to?: End): Change;
  /** With no target, everything. */
  erase(scene: Scene<Data>, target?: Target): Change;
  /** In play, and with the token tool: whether a drag from here carries something. */
  carries(scene: Scene<Data>, target: Target): boolean;
  /** The move that a tap on `to` means, or a drag or a second tap after `from`. Without one, the tap chooses. */
  move(scene: Scene<Data>, to: Target, from?: Target): string | undefined;
  /** Runs on the first of two taps. */
  choose?(scene: Scene<Data>, target: Target): void;
  /** The token tool: a tap on `to`, or a drag from `from`. */
  putToken?(scene: Scene<Data>, to?: Target, from?: Target): Change;
  help(view: View, data: Data, hand: Hand): string;
  size(view: View, data: Data): string;
  sheet(view: View, data: Data): Sheet;
  /** `copy` draws the board again, for a panel that is far from it. */
  why(view: View, data: Data, copy: () => unknown): unknown;
}
