// What choosing coins of a row means: an edit, a move, or a look at a value.

import { range } from '../../numbers.ts';
import type { PlaceDraft } from '../../state/draft.ts';
import type { View } from '../../state/view.ts';
import { beginDrag, type Point } from '../drag.ts';
import { SteadyExtent } from '../squares/memory.ts';
import { FirstPick } from '../turning.ts';

/** The games in which two coins settle a move. */
const SHAPES: Record<string, 'run' | 'pair' | undefined> = { ruler: 'run', 'turning-turtles': 'pair' };
const LONGEST_RUN = 100_000;

const shapeOf = ({ term }: View) => SHAPES[term.summary.game];
const takesThree = ({ term }: View) => term.summary.game === 'mock-turtles';

export function draftedPlaces({ term }: View): string[] {
  const draft = term.preview?.draft;
  return draft?.kind === 'places' ? draft.places : [];
}

function moveBetween(view: View, first: bigint, second: bigint): PlaceDraft | undefined {
  const [low, high] = first < second ? [first, second] : [second, first];
  if (shapeOf(view) === 'pair') return { kind: 'places', places: [...new Set([low, high])].map(String) };
  if (high - low >= LONGEST_RUN) return undefined;
  return { kind: 'places', places: range(Number(high - low) + 1).map((step) => String(low + BigInt(step))) };
}

function buttonAt(row: HTMLElement, { x, y }: Point): HTMLElement | undefined {
  return [...row.querySelectorAll('button')].find(
    ({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }) =>
      x >= left && x < left + offsetWidth && y >= top && y < top + offsetHeight,
  );
}

export class RowInput {
  readonly first = new FirstPick<bigint>();
  readonly extent = new SteadyExtent();
  wantsToInspect = false;

  isInspecting({ state, answer, facts }: View): boolean {
    return this.wantsToInspect && state.settings.mode === 'edit' && answer.showsValues && facts.hasValues;
  }

  onPointerDown(view: View, event: PointerEvent): void {
    const row = event.currentTarget as HTMLElement;
    const drags = view.canMove && shapeOf(view);
    const press = (origin: Point) => {
      const from = buttonAt(row, origin);
      let [over, hasLeft] = [from, false];
      const placeOf = (button = over) => BigInt(button!.dataset.place!);
      const move = (at: Point) => {
        over = buttonAt(row, at) ?? over;
        if (!drags || (over === from && !hasLeft)) return;
        if (!hasLeft) this.first.set(view, placeOf(from));
        hasLeft = true;
        this.aim(view, placeOf());
      };
      const release = () => {
        if (event.pointerType !== 'touch') over!.focus({ preventScroll: true });
        if (hasLeft && over === from) this.first.set(view, undefined);
        else if (hasLeft || over === from) this.pick(view, placeOf());
      };
      return from && { move, release };
    };
    beginDrag(event, { press });
  }

  /** Shows the move that picking this coin would play. */
  aim(view: View, place: bigint | undefined): void {
    const first = this.first.in(view);
    if (first !== undefined)
      view.term.hover(place === undefined ? undefined : moveBetween(view, first, place));
  }

  pick(view: View, place: bigint): void {
    const { state, term } = view;
    const name = String(place);
    if (this.isInspecting(view)) {
      const slot = term.slotOf(name);
      if (slot !== undefined) view.inspect(term, slot);
    } else if (state.settings.mode === 'edit') {
      term.edit({ turn: { place: name } });
      term.select(term.slotOf(name) ?? 0);
      this.extent.keep(view);
    } else if (view.canMove && shapeOf(view)) {
      const first = this.first.in(view);
      const move = first === undefined ? undefined : moveBetween(view, first, place);
      this.first.set(view, move ? undefined : place);
      if (move) term.play(move);
    } else if (view.canMove) {
      const before = draftedPlaces(view);
      const places = before.includes(name) ? before.filter((other) => other !== name) : [...before, name];
      if (takesThree(view) && places.length === 3) term.play({ kind: 'places', places });
      else term.draft(places.length > 0 ? { kind: 'places', places } : undefined);
    }
  }

  help(view: View): string {
    const { t, state, click } = view;
    const shape = shapeOf(view);
    if (this.isInspecting(view)) return t.help.inspect(click);
    if (state.settings.mode === 'edit') return t.help.editRow(click);
    if (shape) return t.squares[this.first.in(view) ? 'secondCoin' : 'firstCoin'][shape](click);
    return takesThree(view) ? t.squares.threeCoins(click) : t.help.turnRow(click);
  }
}
