// The drafts of the judge's two fields. Every change to either passes through here.

import type { Keys } from '../../elements/link.ts';
import { checkedKeys } from '../drafts/checks.ts';
import type { Shelf } from '../drafts/shelf.ts';
import { LONGEST_IN_FIELD, type Source, sourceOf } from '../source.ts';
import type { Page } from '../state.ts';

export type Side = 'input' | 'output';
/** Typing goes on from the text before it. Anything else takes that text's place. */
export type Arrival = 'typed' | 'brought' | 'example';

const SIDES = ['input', 'output'] as const;
const ID = 'judge';

export class JudgeSources {
  readonly #page: Page;
  readonly #shelves: Record<Side, Shelf<Keys>>;
  /** Rises with each change, so that bytes which arrive late are dropped. */
  readonly #changes = { input: 0, output: 0 };
  #hasResumed = false;

  constructor(page: Page) {
    this.#page = page;
    const shelf = (side: Side) =>
      page.drafts.shelf<Keys>({
        name: side,
        check: checkedKeys,
        work: ({ text }) => text,
        summary: ({ name, text, size }) => name ?? text ?? page.t.longPaste(Number(size)),
        show: () => {
          page.showView('judge');
          void this.#resume(side);
        },
      });
    this.#shelves = { input: shelf('input'), output: shelf('output') };
  }

  /** An input may be large, so it is read only when the judge is first in sight. */
  resumeOnce(): void {
    if (!this.#hasResumed) for (const side of SIDES) void this.#resume(side);
    this.#hasResumed = true;
  }

  async #resume(side: Side): Promise<void> {
    const [shelf, change] = [this.#shelves[side], ++this.#changes[side]];
    const draft = shelf.open(ID);
    if (!draft) return;
    const { name, text = '', format } = draft.value;
    const bytes = draft.file ? await shelf.bytes(draft.file) : undefined;
    if (change !== this.#changes[side] || (draft.file && !bytes)) return;
    await this.#show(side, { ...(bytes ? { bytes } : { ...sourceOf(text), text }), name }, format);
  }

  async #show(side: Side, source: Source | undefined, format = ''): Promise<void> {
    const { contest } = this.#page;
    if (side === 'input') await contest.read(source, format);
    else contest.compare(source);
  }

  /** A format chosen for another input is kept only while typing. */
  set(side: Side, source: Source | undefined, arrival: Arrival): Promise<void> {
    const format = side === 'input' && arrival === 'typed' ? this.#page.contest.chosen : '';
    this.#changes[side]++;
    this.#keep(side, source, format, arrival);
    return this.#show(side, source, format);
  }

  choose(format: string): void {
    const { contest } = this.#page;
    contest.choose(format);
    this.#keep('input', contest.input, format, 'typed');
  }

  #keep(side: Side, source: Source | undefined, format: string, arrival: Arrival): void {
    const { name, text } = source ?? {};
    const isShort = text !== undefined && text.length <= 2 * LONGEST_IN_FIELD;
    const content = isShort ? { text } : { size: String(source?.bytes.length) };
    const value = source?.bytes.length ? { name, ...content, format: format || undefined } : undefined;
    const bytes = isShort ? undefined : source?.bytes;
    if (arrival === 'typed') this.#shelves[side].edit(ID, value, bytes);
    else this.#shelves[side].replace(ID, value, { bytes, edited: arrival === 'brought' });
  }
}
