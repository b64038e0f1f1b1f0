// The drafts of one kind of work. No edited draft is written over unseen: it first joins the replaced ones.

import type { PageMessages } from '../../i18n/page/index.ts';
import type { Drafts } from './drafts.ts';
import type { Check, Records, Stored } from './records.ts';

/** What a feature says about its work, to have it kept and undone. */
export interface Kind<T> {
  /** It is part of the stored format. */
  name: keyof PageMessages['drafts'];
  check: Check<T>;
  /** The part of a value that is work rather than settings. Without it, all is. */
  work?(value: T): unknown;
  /** A few words that tell it from others of its kind. */
  summary(value: T): string;
  /** Puts a draft that was brought back on screen. */
  show(id: string, value: T): void;
  changedElsewhere?(id: string): void;
}

export interface Draft<T> extends Stored<T> {
  id: string;
}

export interface Replacement<T> {
  bytes?: Uint8Array;
  /** Whether the new value is the user's own work. A link, a preset or an example is not. */
  edited?: boolean;
  /** Whether the user meant it so plainly that a notice would only be in the way. It is still set aside. */
  isQuiet?: boolean;
  /** What the notice calls it, if "replaced" or "removed" will not do. */
  action?: keyof PageMessages['undoable'];
  /** Undoes it and keeps later edits. Without this, Undo brings back the whole earlier value. */
  revert?(current: T): T;
}

/** Untouched drafts can be had again from their links, so only the latest are kept. */
const MOST_UNTOUCHED = 20;

export class Shelf<T> {
  readonly kind: Kind<T>;
  readonly #drafts: Drafts;
  readonly #records: Records;
  /** The state of each draft that this tab last showed or wrote. */
  readonly #seen = new Map<string, Stored<T>>();

  constructor(kind: Kind<T>, drafts: Drafts, records: Records) {
    this.kind = kind;
    this.#drafts = drafts;
    this.#records = records;
  }

  #key(id: string): string {
    return `draft/${this.kind.name}/${id}`;
  }

  peek(id: string): Stored<T> | undefined {
    return this.#records.read(this.#key(id), this.kind.check);
  }

  /** Reads a draft that is about to be shown, so that edits go on from it. */
  open(id: string): Stored<T> | undefined {
    return this.#see(id, this.peek(id));
  }

  #see(id: string, record: Stored<T> | undefined): Stored<T> | undefined {
    if (record) this.#seen.set(id, record);
    else this.#seen.delete(id);
    return record;
  }

  /** If they are gone, the user is told. */
  async bytes(file: string): Promise<Uint8Array | undefined> {
    return this.#records.bytes(file).catch(() => void this.#drafts.tellUnreadable(this.kind.name, 'missing'));
  }

  /** The latest first. */
  list(): Draft<T>[] {
    const ids = this.#records.keys(this.#key('')).map((key) => key.slice(this.#key('').length));
    const drafts = ids.flatMap((id) => {
      const record = this.peek(id);
      return record ? { ...record, id } : [];
    });
    return drafts.toSorted((a, b) => b.saved - a.saved);
  }

  #isSameWork(record: Stored<T>, value: T, bytes: Uint8Array | undefined): boolean {
    const work = (each: T) => JSON.stringify(this.kind.work ? this.kind.work(each) : each);
    return this.#records.holds(record, bytes) && work(record.value) === work(value);
  }

  /** An ordinary edit of what is on screen. */
  edit(id: string, value: T | undefined, bytes?: Uint8Array): void {
    const [seen, stored] = [this.#seen.get(id), this.peek(id)];
    const isChangedElsewhere = stored?.saved !== seen?.saved;
    if (value === undefined ? !seen : seen && this.#isSameWork(seen, value, bytes)) {
      // A change of settings is no reason to write over another tab's work.
      if (!isChangedElsewhere) this.replace(id, value, { bytes });
    } else if (isChangedElsewhere) {
      this.replace(id, value, { bytes, edited: true, action: 'otherTab' });
    } else {
      this.#write(id, value, true, bytes);
      this.#drafts.movedOn();
    }
  }

  /** A destructive action, which the user is offered to undo. `undefined` removes the draft. */
  replace(id: string, value: T | undefined, replacement: Replacement<T> = {}): void {
    const { bytes, edited = false, revert } = replacement;
    const stored = this.open(id);
    if (stored && value !== undefined && this.#isSameWork(stored, value, bytes)) {
      const isSame = JSON.stringify(stored.value) === JSON.stringify(value) && (stored.edited || !edited);
      if (!isSame) this.#write(id, value, stored.edited || edited, bytes);
      return;
    }
    const replaced = stored?.edited ? this.#drafts.setAside(this, id, stored) : undefined;
    const written = this.#write(id, value, edited, bytes);
    if (!stored && !edited) this.#prune();
    if (!replaced || replacement.isQuiet) return;
    const undo = () => {
      const current = this.peek(id);
      const record = current && revert ? this.#records.make(revert(current.value), true) : replaced.record;
      const isEditedSince = current?.saved !== written?.saved;
      this.restore(id, record, { isQuiet: !!revert || !isEditedSince });
      this.#drafts.discard(replaced);
    };
    const action = replacement.action ?? (value === undefined ? 'removed' : 'replaced');
    this.#drafts.offer({ action, replaced, undo });
  }

  /** Brings back a replaced draft. What it replaces is set aside in turn, with a notice unless `isQuiet`. */
  restore(id: string, record: Stored<T>, { isQuiet = false } = {}): void {
    const current = this.peek(id);
    const replaced = current?.edited ? this.#drafts.setAside(this, id, current) : undefined;
    this.#records.write(this.#key(id), this.#see(id, { ...record, saved: this.#records.now() }));
    this.kind.show(id, record.value);
    if (replaced && !isQuiet)
      this.#drafts.offer({ action: 'replaced', replaced, undo: () => this.#drafts.restore(replaced) });
  }

  #write(id: string, value: T | undefined, edited: boolean, bytes?: Uint8Array): Stored<T> | undefined {
    const record = value === undefined ? undefined : this.#records.make(value, edited, bytes);
    this.#records.write(this.#key(id), this.#see(id, record));
    if (!record) this.#records.retry();
    return record;
  }

  #prune(): void {
    const untouched = this.list().filter((draft) => !draft.edited);
    for (const { id } of untouched.slice(MOST_UNTOUCHED)) this.#write(id, undefined, false);
  }
}
