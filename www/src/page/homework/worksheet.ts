// The open lesson on its way to the printer.

import type { GrundyTable } from '../../elements/index.ts';
import { nextTask } from '../../engine/slices.ts';
import type { Shelf } from '../drafts/shelf.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { Page } from '../state.ts';
import { AFTER_TYPING } from './pace.ts';
import { type Paper, paperOf } from './paper.ts';
import { linesOf } from './links.ts';
import { LONGEST_NAME, normalName, questionsOf, tidyName, varies } from './variant.ts';

export const MOST_NAMES = 50;
const LIST = 'class';

export const hasVariants = (lesson: Lesson): boolean => !!lesson.homework && questionsOf(lesson).some(varies);

function checkedList(text: unknown): string {
  if (typeof text !== 'string') throw new TypeError('not names');
  return text;
}

export class Worksheet {
  papers: Paper[] = [];
  /** How many papers there will be. */
  expected = 1;
  hasKey = true;
  isOnlyQuestions = false;
  /** Whether the list of names is in use. It is kept for the next homework either way. */
  isByName = false;

  readonly #page: Page;
  readonly #shelf: Shelf<string>;
  #work?: { wanted: string; stopper: AbortController };
  #pause?: ReturnType<typeof setTimeout>;

  constructor(page: Page) {
    this.#page = page;
    this.#shelf = page.drafts.shelf({
      name: 'names',
      check: checkedList,
      summary: (text) => linesOf(text).slice(0, 10).join(' · '),
      show: page.redraw,
      changedElsewhere: page.redraw,
    });
  }

  /** As it was typed. */
  get list(): string {
    return this.#shelf.open(LIST)?.value ?? '';
  }

  setList(text: string, how: 'types' | 'replaces'): void {
    if (how === 'replaces') this.#shelf.replace(LIST, text || undefined, { edited: true });
    else this.#shelf.edit(LIST, text || undefined);
    this.#page.redraw();
  }

  /** One for each line of the list, and empty where that has none. */
  get lines(): string[] {
    return linesOf(this.list).map((line) => (normalName(tidyName(line)) ? tidyName(line) : ''));
  }

  get names(): string[] {
    return this.lines.filter((name) => name && name.length <= LONGEST_NAME);
  }

  get isReady(): boolean {
    return this.papers.length === this.expected;
  }

  /** Makes the papers again if the lesson, the language or the names have changed. */
  follow(lesson: Lesson): void {
    const listed = this.isByName && hasVariants(lesson) ? this.names.slice(0, MOST_NAMES) : [];
    const names = listed.length > 0 ? listed : [''];
    const wanted = JSON.stringify([lesson, names, this.#page.language]);
    if (wanted === this.#work?.wanted) return;
    const delay = this.#work && listed.length > 0 ? AFTER_TYPING : 0;
    this.stop();
    const stopper = new AbortController();
    this.#work = { wanted, stopper };
    this.expected = names.length;
    const report = (error: unknown) => stopper.signal.aborted || reportError(error);
    this.#pause = setTimeout(() => this.#make(lesson, names, stopper.signal).catch(report), delay);
  }

  async #make(lesson: Lesson, names: string[], signal: AbortSignal): Promise<void> {
    for (const name of names) {
      const paper = await paperOf(lesson, name, this.#page.language, signal);
      this.papers = [...this.papers, paper];
      this.#page.redraw();
      await nextTask();
      // Printing would not wait for a table's values.
      for (const table of document.querySelectorAll<GrundyTable>('.paper grundy-table')) table.wake();
    }
  }

  stop(): void {
    clearTimeout(this.#pause);
    this.#work?.stopper.abort();
    this.#work = undefined;
    this.papers = [];
  }
}
