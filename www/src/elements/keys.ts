// The keys that work anywhere in a game, while it has the focus.

import type { View } from './view.ts';

function actionFor({ state, match }: View, event: KeyboardEvent, target: Element): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (target.matches('textarea, select') || event.altKey || event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) return () => match.redo();
    return key === 'z' ? () => match.undo() : undefined;
  }
  if (key === 'r') return () => state.stepReveal(event.shiftKey ? -1 : 1);
  if (match.isComputersTurn) return undefined;
  if (key === 'h') return () => state.giveHint();
  if (key === 'p') return () => state.playBest();
  if (key === 'escape' && state.preview) return () => state.draft(undefined);
  if (key === 'enter' && state.preview && !target.matches('button')) return () => state.confirm();
  return undefined;
}

export function onGameKey(view: View, event: KeyboardEvent): void {
  const action = event.defaultPrevented
    ? undefined
    : actionFor(view, event, event.composedPath()[0] as Element);
  action?.();
  // A key that was used here should not also turn the host's slides.
  if (action) event.preventDefault();
  if (event.defaultPrevented) event.stopPropagation();
}
