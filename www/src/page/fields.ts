// Tells typing that goes on from a field's text from typing that takes its place.

const wiped = new WeakSet<EventTarget>();

/** For `beforeinput`. */
export function noteSelection({ target }: Event): void {
  const { value, selectionStart, selectionEnd } = target as HTMLTextAreaElement;
  if (selectionEnd - selectionStart >= value.trim().length) wiped.add(target!);
  else wiped.delete(target!);
}

/** For the `input` that follows it. */
export const replacedAll = ({ target }: Event): boolean => wiped.delete(target!);
