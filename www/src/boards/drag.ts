// Clicks, taps and drags on a board. A finger that swipes up or down is left to scroll the page.

export interface Point {
  x: number;
  y: number;
}

export interface Stroke {
  move(at: Point): void;
  /** The pointer was lifted, and not taken away by the browser. `end` follows either way. */
  release?(): void;
  end?(): void;
}

interface Handlers {
  /** A click, a tap, or the start of a drag. */
  press(at: Point, byTouch: boolean): Stroke | undefined;
  /** What a finger that sets off sideways does instead. */
  swipe?(at: Point): Stroke | undefined;
  /** Whether a finger here has hold of something, which it then drags in any direction. */
  grabs?(at: Point): boolean;
}

/** A finger that rests this long drags, whichever way it then goes. */
const HOLD = 300;
const SLOP = 8;

export function beginDrag(down: PointerEvent, handlers: Handlers): void {
  if (down.button !== 0 || !down.isPrimary) return;
  const surface = down.currentTarget as HTMLElement;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    // A slide deck may scale the whole element.
    const box = surface.getBoundingClientRect();
    const scale = box.width / surface.offsetWidth;
    return { x: (clientX - box.left) / scale, y: (clientY - box.top) / scale };
  };
  const origin = pointOf(down);
  const byTouch = down.pointerType === 'touch';
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  let started = false;
  let stroke: Stroke | undefined;

  const start = (begin = handlers.press) => {
    if (!started) stroke = begin(origin, byTouch);
    started = true;
  };
  const timer = byTouch ? setTimeout(start, HOLD) : undefined;
  const finish = () => {
    clearTimeout(timer);
    listening.abort();
    stroke?.end?.();
  };
  const move = (event: PointerEvent) => {
    const at = pointOf(event);
    const [across, along] = [Math.abs(at.x - origin.x), Math.abs(at.y - origin.y)];
    if (!started && across > SLOP && across > along) start(handlers.swipe);
    else if (!started && along > SLOP) finish();
    stroke?.move(at);
  };
  const release = () => {
    start();
    stroke?.release?.();
    finish();
  };
  const keepFromBrowser = (event: Event) => started && event.cancelable && event.preventDefault();

  surface.setPointerCapture(down.pointerId);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', release, options);
  surface.addEventListener('pointercancel', finish, options);
  surface.addEventListener('touchmove', keepFromBrowser, options);
  surface.addEventListener('contextmenu', keepFromBrowser, options);
  if (!byTouch || handlers.grabs?.(origin)) start();
}

/** A browser decides at touchstart whether scrolling can be cancelled, so a listener must be there already. */
export const mayCancelScrolling = { handleEvent() {}, passive: false };
