// Remembers where the vertices of each drawing are, so that editing, undo and redo move nothing.

import type { Room } from '../board.ts';
import type { Point } from '../drag.ts';
import type { Plan } from './figure.ts';
import { arrangedAs, writeLayout } from './layout-text.ts';

/** What tells one drawing from another. Moves change only `standing`. */
export interface Outline {
  /** The points that need a place. */
  keys: string[];
  edges: string[];
  standing: string[];
}

/** A drawing shares its points with the one that it was edited from, so a point that is moved moves in both. */
interface Kept extends Plan {
  room: Room;
  isByHand: boolean;
}

const MOST_KEPT = 300;

const scaled = ({ x, y }: Point, from: Room, to: Room): Point => ({
  x: (x * to.width) / from.width,
  y: (y * to.height) / from.height,
});

const isSameRoom = (a: Room, b: Room) => a.width === b.width && a.height === b.height;

export class Places {
  readonly #kept = new Map<string, Kept | undefined>();
  #name?: string;
  #outline?: Outline;
  #room!: Room;
  #plan?: Plan;
  /** The new points of an edit that was made on the board. */
  #placed?: Map<string, Point>;
  #untidied?: Kept;
  /** The text that the places come from, until the user changes them. */
  #given = '';
  #isGivenNew = false;
  #hasChanged = false;
  /** The layouts of drawings that other boards have shown. */
  known = new Map<string, string>();

  /** Arranges the next drawing as a text says. */
  give(text: string): void {
    [this.#given, this.#isGivenNew] = [text, true];
  }

  /** The places as text, if the user has changed them since this was last asked. */
  takeChange(): string | undefined {
    if (!this.#hasChanged) return undefined;
    const kept = this.#current;
    const text = kept?.isByHand ? writeLayout(this.#outline!.keys, kept, kept.room) : '';
    this.#hasChanged = false;
    this.known.set(this.#name!, text);
    return text;
  }

  get #current(): Kept | undefined {
    return this.#kept.get(this.#name!);
  }

  /** The same object for as long as nothing moves. There is none if the drawing does not fit. */
  planFor(outline: Outline, room: Room, layOut: () => Plan | undefined): Plan | undefined {
    const name = `${outline.edges}\n${outline.keys}`;
    if (this.#isGivenNew) {
      this.#kept.clear();
      this.known.set(name, this.#given);
      this.#untidied = undefined;
      this.#isGivenNew = this.#hasChanged = false;
    } else if (name !== this.#name) {
      const inherited = this.#inherited(outline);
      if (inherited) this.#kept.set(name, inherited);
      if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value!);
      this.#untidied = undefined;
      this.#given = this.#kept.has(name) ? '' : (this.known.get(name) ?? '');
      this.#hasChanged = true;
    }
    const isStale = name !== this.#name || !isSameRoom(room, this.#room) || !this.#kept.has(name);
    [this.#name, this.#outline, this.#room, this.#placed] = [name, outline, room, undefined];
    const kept = this.#current;
    if (isStale && (this.#given || !(kept && (kept.isByHand || isSameRoom(kept.room, room))))) {
      const plan = layOut();
      const arranged = plan && arrangedAs(this.#given, plan, room);
      this.#kept.set(name, plan && { ...(arranged ?? plan), room, isByHand: !!arranged });
    }
    if (isStale || !this.#plan) this.#plan = this.stretchedTo(room);
    return this.#plan;
  }

  /** The places carry over to an edit, to a game that starts from here, and to an arrow typed into a hand's drawing. */
  #inherited({ keys, edges }: Outline): Kept | undefined {
    const [kept, before] = [this.#current, this.#outline];
    if (!kept || !before || keys.length === 0) return undefined;
    const places = new Map(kept.places);
    for (const [key, at] of this.#placed ?? []) places.set(key, scaled(at, this.#room, kept.room));
    const isOneEdgeOn = edges.length === before.edges.length + 1 && `${edges}`.startsWith(`${before.edges}`);
    const isHeir =
      this.#placed ||
      (before.standing.length < before.edges.length && `${edges}` === `${before.standing}`) ||
      (kept.isByHand && isOneEdgeOn && keys.every((key) => before.keys.includes(key)));
    return isHeir && keys.every((key) => places.has(key)) ? { ...kept, places, isByHand: true } : undefined;
  }

  stretchedTo(room: Room): Plan | undefined {
    const kept = this.#current;
    if (!kept) return undefined;
    const fit = (point: Point) => scaled(point, kept.room, room);
    const { x, y } = fit({ x: kept.step, y: kept.step });
    return {
      places: new Map([...kept.places].map(([key, at]) => [key, fit(at)])),
      bends: new Map([...kept.bends].map(([key, way]) => [key, way.map(fit)])),
      step: Math.min(x, y),
    };
  }

  /** Says that the next drawing is an edit of this one. */
  expectEdit(placed: Map<string, Point>): void {
    this.#placed = placed;
  }

  move(key: string, to: Point): void {
    const kept = this.#current!;
    Object.assign(kept.places.get(key)!, scaled(to, this.#room, kept.room));
    kept.isByHand = true;
    this.#untidied = undefined;
    this.#rearranged();
  }

  #rearranged(): void {
    [this.#plan, this.#given, this.#hasChanged] = [undefined, '', true];
  }

  get canTidy(): boolean {
    return !!this.#current?.isByHand;
  }

  get canPutBack(): boolean {
    return !!this.#untidied;
  }

  /** Lays the drawing out afresh. Undo knows nothing of places, so a second call puts them back. */
  toggleTidy(): void {
    const untidied = this.#untidied;
    this.#untidied = untidied ? undefined : this.#current;
    if (untidied) this.#kept.set(this.#name!, untidied);
    else this.#kept.delete(this.#name!);
    this.#rearranged();
  }
}
