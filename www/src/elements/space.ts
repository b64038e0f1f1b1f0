// Space scrolls a post. A reader who has clicked on a board still expects that.

/** The board keeps Space only for someone who reached its coins or buttons by keyboard. */
export function leaveSpaceToPage(root: ShadowRoot): void {
  let isPointing = false;
  root.addEventListener('pointerdown', () => (isPointing = true), { capture: true });
  // A Tab from outside is only seen as it is released.
  root.addEventListener('keyup', (event) => (isPointing &&= (event as KeyboardEvent).key !== 'Tab'));
  const onKey = (event: Event) => {
    const { key } = event as KeyboardEvent;
    const target = event.target as Element;
    if (key !== ' ') isPointing &&= !key.startsWith('Arrow');
    else if (target.matches('.number') || (isPointing && target.matches('.board *')))
      root.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
  };
  root.addEventListener('keydown', onKey, { capture: true });
}
