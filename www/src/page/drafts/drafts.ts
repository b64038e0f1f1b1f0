// The one mechanism for keeping work and undoing its loss. A feature asks for a shelf, and writes through it.

import type { PageMessages } from '../../i18n/page/index.ts';
import { type Failure, Records, type Stored, type Unreadable } from './records.ts';
import { type Kind, Shelf } from './shelf.ts';

type KindName = keyof PageMessages['drafts'];

/** A draft that something took the place of. */
export interface Replaced {
  key: string;
  shelf: Shelf<unknown>;
  id: string;
  /** When it was replaced. */
  time: number;
  record: Stored;
}

export interface Offer {
  action: keyof PageMessages['undoable'];
  replaced: Replaced;
  undo(): void;
}

export type Warning =
  | { about: 'unreadable'; why: Unreadable | 'missing'; kinds: KindName[] }
  | { about: 'notKept'; why: Failure; kinds: (KindName | 'replaced')[] };

/** For each kind. All of a site shares about five million characters of localStorage. */
const MOST_REPLACED = { records: 20, characters: 400_000, files: 3 };
/** An offer of Undo outlasts the edits that follow it for this long, in milliseconds. */
const OFFERED_FOR = 10_000;
const PAUSE = 500;

export class Drafts {
  readonly #redraw: () => void;
  readonly #records: Records;
  readonly #shelves = new Map<string, Shelf<unknown>>();
  #offers: Offer[] = [];
  #unreadable?: Warning & { about: 'unreadable' };
  /** The kinds whose warning was closed. */
  readonly #acknowledged = new Set<string>();
  #deferred?: () => void;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.#records = new Records({
      changed: redraw,
      foundUnreadable: (key, why) => this.tellUnreadable(this.#place(key).shelf!.kind.name, why),
      changedElsewhere: (key) => {
        const { shelf, id } = this.#place(key);
        if (key.startsWith('draft/')) shelf?.kind.changedElsewhere?.(id);
      },
    });
    addEventListener('beforeunload', (event) => {
      this.flush();
      if (this.#records.isWriting) event.preventDefault();
    });
    document.addEventListener('visibilitychange', () => this.flush());
  }

  shelf<T>(kind: Kind<T>): Shelf<T> {
    const shelf = new Shelf(kind, this, this.#records);
    this.#shelves.set(kind.name, shelf);
    return shelf;
  }

  /** Keys are `draft/KIND/ID` and `replaced/KIND/TIME/ID`. */
  #place(key: string): { shelf?: Shelf<unknown>; id: string; time: number } {
    const [area, kind = '', ...rest] = key.split('/');
    const time = area === 'replaced' ? Number(rest.shift()) : 0;
    return { shelf: this.#shelves.get(kind), id: rest.join('/'), time };
  }

  /** For a save that is slow. It waits for a pause in the work, or for the page to be left. */
  defer(save: () => void): void {
    clearTimeout(this.#pause);
    this.#deferred = save;
    this.#pause = setTimeout(() => this.flush(), PAUSE);
  }

  flush(): void {
    const save = this.#deferred;
    this.#deferred = undefined;
    save?.();
  }

  /** The latest first. */
  replaced(prefix = 'replaced/'): Replaced[] {
    const all = this.#records.keys(prefix).flatMap((key) => {
      const { shelf, id, time } = this.#place(key);
      const record = shelf && time > 0 && this.#records.read(key, shelf.kind.check);
      return record ? { key, shelf, id, time, record } : [];
    });
    return all.toSorted((a, b) => b.time - a.time);
  }

  setAside<T>(shelf: Shelf<T>, id: string, record: Stored<T>): Replaced & { record: Stored<T> } {
    const prefix = `replaced/${shelf.kind.name}/`;
    const time = this.#records.now();
    const key = `${prefix}${time}/${id}`;
    this.#makeRoom(record, this.replaced(prefix));
    this.#records.write(key, record);
    return { key, shelf, id, time, record };
  }

  /** The newest always stays, and older ones as far as the limits allow. */
  #makeRoom(newest: Stored, others: Replaced[]): void {
    let characters = JSON.stringify(newest).length;
    let files = Number(!!newest.file);
    for (const [index, older] of others.entries()) {
      characters += JSON.stringify(older.record).length;
      const isPastFiles = !!older.record.file && ++files > MOST_REPLACED.files;
      if (index + 1 >= MOST_REPLACED.records || characters > MOST_REPLACED.characters || isPastFiles)
        this.discard(older);
    }
  }

  restore(replaced: Replaced): void {
    this.flush();
    replaced.shelf.restore(replaced.id, replaced.record);
    this.discard(replaced);
  }

  discard({ key }: Replaced): void {
    this.#records.write(key, undefined);
    this.#offers = this.#offers.filter((offer) => offer.replaced.key !== key);
    this.#redraw();
  }

  /** What Undo would undo. */
  get offered(): Offer | undefined {
    return this.#offers.at(-1);
  }

  /** Several losses from one draft are undone in turn. */
  offer(offer: Offer): void {
    const { shelf, id } = offer.replaced;
    const earlier = this.#offers.filter(({ replaced }) => replaced.shelf === shelf && replaced.id === id);
    this.#offers = [...earlier, offer];
    this.#redraw();
  }

  undo(): void {
    this.flush();
    this.#offers.pop()?.undo();
    this.#redraw();
  }

  closeOffers(): void {
    this.#offers = [];
    this.#redraw();
  }

  /** The user has left this kind of work. */
  closeOffersOf(kind: KindName): void {
    this.#offers = this.#offers.filter(({ replaced }) => replaced.shelf.kind.name !== kind);
  }

  /** The user has gone on working, so an old offer leaves the screen. */
  movedOn(): void {
    if (this.offered && Date.now() - this.offered.replaced.time > OFFERED_FOR) this.closeOffers();
  }

  tellUnreadable(kind: KindName, why: Unreadable | 'missing'): void {
    const earlier = this.#unreadable?.why === why ? this.#unreadable.kinds : [];
    this.#unreadable = { about: 'unreadable', why, kinds: [...new Set([...earlier, kind])] };
    this.#redraw();
  }

  /** The user's own work that is only in memory. */
  #losses(): { kind: KindName | 'replaced'; why: Failure }[] {
    return [...this.#records.failures].flatMap(([key, why]) => {
      const { kind } = this.#place(key).shelf!;
      if (!this.#records.read(key, kind.check)?.edited) return [];
      return { kind: key.startsWith('draft/') ? kind.name : ('replaced' as const), why };
    });
  }

  get warning(): Warning | undefined {
    const losses = this.#losses();
    const why = losses.find(({ kind }) => !this.#acknowledged.has(kind))?.why;
    const kinds = [...new Set(losses.filter((loss) => loss.why === why).map((loss) => loss.kind))];
    return why ? { about: 'notKept', why, kinds } : this.#unreadable;
  }

  closeWarning(): void {
    const { warning } = this;
    if (warning?.about === 'notKept') for (const kind of warning.kinds) this.#acknowledged.add(kind);
    else this.#unreadable = undefined;
    this.#redraw();
  }
}
