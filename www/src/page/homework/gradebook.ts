// The class tables: for each homework, what was pasted, and its marks.

import { isRecord } from '../drafts/checks.ts';
import type { Draft, Shelf } from '../drafts/shelf.ts';
import { checkedSaved, type Lesson, toSaved } from '../lessons/lesson.ts';
import type { Page } from '../state.ts';
import { Marker, type Row } from './marking.ts';
import { AFTER_TYPING, pacer, type Pause } from './pace.ts';
import { LONGEST_TEXT, type Reading, readLinks } from './reader.ts';
import { type Problem, rollOf } from './roll.ts';
import { homeworkId } from './variant.ts';
import { wordsOf } from './words.ts';

/** It has its own copy of the homework, so that results can be marked after the lesson has been edited. */
export interface Book {
  lesson?: Lesson;
  text: string;
}

export type Order = 'line' | 'name' | 'score';
export type Refusal = { why: 'tooLong' } | { why: 'notText'; name: string };

/** A question's column, or with `row` one student's cell in it. */
export interface Choice {
  question: number;
  row?: Row;
}

/** The id of what was pasted while its homework is not known. */
const UNSORTED = 'unsorted';
/** In milliseconds, between two drawings of a table that is filling. */
const DRAWN_EVERY = 250;

function checkedBook(book: unknown): Book {
  if (!isRecord(book) || typeof book.text !== 'string') throw new TypeError('not a class table');
  return { lesson: book.lesson === undefined ? undefined : checkedSaved(book.lesson), text: book.text };
}

/** A whole chat that is pasted again takes the place of its earlier part. */
function joined(text: string, more: string): string {
  if (text.includes(more.trim())) return text;
  return more.includes(text.trim()) ? more : `${text.trimEnd()}\n${more}`;
}

const stored = ({ lesson, text }: Book): Book => ({ lesson: lesson && toSaved(lesson), text });

export const linkCount = (text: string): number => text.split('result=').length - 1;

export class Gradebook {
  book: Book = { text: '' };
  /** Absent until the text has been read. */
  reading?: Reading;
  problems: Problem[] = [];
  rows: Row[] = [];
  /** How many rows there will be. */
  expected = 0;
  isBusy = false;
  order: Order = 'line';
  chosen?: Choice;
  refusal?: Refusal;

  readonly #page: Page;
  readonly #shelf: Shelf<Book>;
  #id = UNSORTED;
  #marker?: Marker;
  #work?: AbortController;

  constructor(page: Page) {
    this.#page = page;
    this.#shelf = page.drafts.shelf({
      name: 'results',
      check: checkedBook,
      work: ({ text }) => text,
      summary: ({ lesson, text }) =>
        `${lesson?.title || page.t.untitled} · ${wordsOf(page).linkCount(linkCount(text))}`,
      show: (id) => page.homework.showTable(id),
      changedElsewhere: (id) => id === this.#id && this.#work && this.open(id),
    });
  }

  /** Absent while the homework is not known. */
  get id(): string | undefined {
    return this.#id === UNSORTED ? undefined : this.#id;
  }

  get others(): Draft<Book>[] {
    return this.#shelf.list().filter(({ id, value }) => value.lesson && id !== this.#id);
  }

  /** The tables of this homework as it was with other questions, if they have results. */
  get otherVersions(): Draft<Book>[] {
    const title = this.book.lesson?.title;
    return this.others.filter(({ value }) => value.lesson!.title === title && linkCount(value.text) > 0);
  }

  /** A homework that was written, handed out or marked in this browser, or whose link was pasted. */
  find(id: string): Lesson | undefined {
    const written = this.#page.lessons.saved.map(({ value }) => value);
    const pasted = this.reading?.homeworks.map(({ lesson }) => lesson) ?? [];
    const kept = this.#shelf.peek(id)?.value.lesson;
    return kept ?? [...written, ...pasted].find((lesson) => lesson.homework && homeworkId(lesson) === id);
  }

  /** Edits then go on from what is stored. */
  #textOf(id: string): string {
    return this.#shelf.open(id)?.value.text ?? '';
  }

  /** Gives its id. */
  remember(lesson: Lesson): string {
    const id = homeworkId(lesson);
    this.#shelf.edit(id, stored({ lesson, text: this.#textOf(id) }));
    return id;
  }

  open(wanted?: string): void {
    const lesson = wanted ? this.find(wanted) : undefined;
    const id = lesson ? wanted! : UNSORTED;
    if (id !== this.#id || !this.#marker) this.#marker = lesson && new Marker(lesson);
    if (id !== this.#id) [this.rows, this.problems, this.expected] = [[], [], 0];
    this.#id = id;
    this.book = { lesson, text: this.#textOf(id) };
    this.reading = this.refusal = this.chosen = undefined;
    this.#refresh();
  }

  stop(): void {
    this.#work?.abort();
    this.#work = undefined;
  }

  remove(id: string): void {
    this.#shelf.replace(id, undefined);
    this.#page.redraw();
  }

  refuse(refusal: Refusal): void {
    this.refusal = refusal;
    this.#page.redraw();
  }

  /** What `replaces` the text, rather than goes on from it, can be undone. */
  setText(text: string, how: 'types' | 'adds' | 'replaces'): void {
    if (text.length > LONGEST_TEXT) return this.refuse({ why: 'tooLong' });
    const isLoss = how === 'replaces' && !!this.book.text.trim();
    this.book = { ...this.book, text };
    this.refusal = undefined;
    const kept = text || this.book.lesson ? stored(this.book) : undefined;
    if (isLoss) this.#shelf.replace(this.#id, kept, { edited: true, action: text ? 'replaced' : 'removed' });
    else this.#shelf.edit(this.#id, kept);
    this.#refresh(how === 'types' ? AFTER_TYPING : 0);
  }

  add(text: string): void {
    this.setText(joined(this.book.text, text.replace(/\r\n?/g, '\n')), 'adds');
  }

  choose(choice: Choice | undefined): void {
    this.chosen = choice;
    this.#page.redraw();
  }

  #refresh(delay = 0): void {
    this.stop();
    const { signal } = (this.#work = new AbortController());
    const report = (error: unknown) => signal.aborted || reportError(error);
    this.isBusy = true;
    setTimeout(() => this.#mark(pacer(signal)).catch(report), delay);
    this.#page.redraw();
  }

  async #mark(pause: Pause): Promise<void> {
    const reading = await readLinks(this.book.text, pause);
    await pause();
    this.reading = reading;
    if (!this.book.lesson && this.#sort(reading)) return;
    const { entries, problems } = rollOf(reading, this.book.lesson);
    this.problems = problems;
    this.expected = entries.length;
    const rows: Row[] = [];
    let drawnAt = performance.now();
    for (const entry of entries) {
      rows.push(await this.#marker!.row(entry, pause));
      // The earlier table stays until the new one has caught up with it.
      if (performance.now() - drawnAt < DRAWN_EVERY || rows.length < this.rows.length) continue;
      await pause();
      this.rows = [...rows];
      drawnAt = performance.now();
      this.#page.redraw();
    }
    await pause();
    this.rows = rows;
    this.isBusy = false;
    this.#followChosen();
    this.#page.redraw();
  }

  /** The rows are new, and the chosen student's may be gone. */
  #followChosen(): void {
    if (!this.chosen?.row) return;
    const shown = JSON.stringify(this.chosen.row.result);
    const row = this.rows.find(({ result }) => JSON.stringify(result) === shown);
    this.chosen = row && { ...this.chosen, row };
  }

  /** Moves unsorted text to the homework that most of it is for, if that is known. */
  #sort({ results, homeworks }: Reading): boolean {
    const counts = new Map(homeworks.map(({ lesson }) => [homeworkId(lesson), 0]));
    for (const { result } of results) counts.set(result.homework, (counts.get(result.homework) ?? 0) + 1);
    const [commonest] = [...counts].toSorted((a, b) => b[1] - a[1]).map(([id]) => id);
    // A stray result of a known homework must not carry off a class whose own link is still to come.
    const lesson = (commonest && this.find(commonest)) || homeworks[0]?.lesson;
    if (!lesson) return false;
    const id = homeworkId(lesson);
    this.#shelf.edit(id, stored({ lesson, text: joined(this.#textOf(id), this.book.text) }));
    this.#shelf.edit(UNSORTED, undefined);
    this.open(id);
    this.#page.changed();
    return true;
  }
}
