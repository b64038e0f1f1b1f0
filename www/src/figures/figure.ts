import type { TemplateResult } from 'lit';
import type { Room } from '../boards/board.ts';
import type { View } from '../state/view.ts';

/** A picture that explains, a step at a time. It draws only itself: the frame has the caption, buttons and keys. */
export interface Figure {
  /** The number of the last step. 0 for a figure that has none. */
  lastStep(view: View): number;
  /** The height that it needs at this width, so that there is no blank space. It does not change from step to step. */
  height(view: View, width: number, em: number): number;
  /** It fills the room, which on a projector is larger than it asked for. */
  render(view: View, room: Room, step: number): TemplateResult;
  /** What this step shows, in a sentence. */
  caption(view: View, step: number): string;
  /** Why it does not suit this game, in a sentence. The frame then shows that as an error, and calls nothing else. */
  misfit?(view: View): string | undefined;
}
