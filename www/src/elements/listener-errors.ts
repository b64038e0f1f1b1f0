// An error in a listener goes to the window, among the host page's own. This tells ours from those.

const EVENTS = [
  'blur',
  'change',
  'click',
  'focus',
  'input',
  'keydown',
  'paste',
  'pointercancel',
  'pointerdown',
  'pointerenter',
  'pointerleave',
  'pointermove',
  'pointerup',
  'scroll',
];

/** While an error is reported, the event's `currentTarget` is still the node whose listener threw. */
export function watchListeners(root: Node, onError: (thrown: unknown) => void, signal: AbortSignal): void {
  let underWay: Event[] = [];
  const note = (event: Event) => (underWay = [...underWay.filter((other) => other.currentTarget), event]);
  for (const type of EVENTS) root.addEventListener(type, note, { capture: true, passive: true, signal });
  const onWindowError = ({ error, message }: ErrorEvent) => {
    const listening = underWay.findLast((event) => event.currentTarget)?.currentTarget;
    if (listening instanceof Node && root.contains(listening)) onError(error ?? message);
  };
  addEventListener('error', onWindowError, { signal });
}
