// The lesson that is open, the slide that it is at, and the saved lessons. A lesson is saved from its first edit on.

import type { ChapterName } from '../../course/index.ts';
import type { Keys } from '../../elements/link.ts';
import { clamp } from '../../numbers.ts';
import type { Memo } from '../address.ts';
import { digest } from '../digest.ts';
import { newId } from '../drafts/records.ts';
import type { Draft, Replacement, Shelf } from '../drafts/shelf.ts';
import { answersOwner, homeworkGate } from '../homework/hooks.ts';
import { noteProgress } from '../learn/hooks.ts';
import type { Page } from '../state.ts';
import { keptInTab } from '../storage.ts';
import { type Answer, Answers, sheetId } from './answers.ts';
import { checkedSaved, type Lesson, packLesson, type Slide, toSaved, unpackLesson } from './lesson.ts';
import { isLessonName, type LessonName, namedLesson } from './named.ts';
import { SlideBoards } from './slide-boards.ts';
import { SlideQuiz } from './slide-quiz.ts';
import { SlideTable } from './slide-table.ts';
import { Turning } from './turning.ts';

interface Opened {
  /** Absent for a lesson that comes with the page, which follows the page's language. */
  own?: Lesson;
  /** Present if it is a saved one. */
  id?: string;
  /** As in a link. It follows an edit a moment later. */
  packed?: string;
  isBeingWritten?: boolean;
}

/** What an address asks for. */
interface Found {
  opened?: Opened;
  damaged?: string;
}

interface Arrival {
  /** From 0. Without it, the lesson that is open keeps its slide, and any other starts at its first. */
  place?: number | 'end';
  /** By a link. Any lesson but a chapter then starts without what was played on its slides before. */
  isAfresh?: boolean;
}

/** What a link's `slide` says. That counts from 1. */
export function placeInLink(slide: string | undefined): Arrival['place'] {
  if (slide === 'end') return slide;
  const number = Math.floor(Number(slide));
  return number ? number - 1 : undefined;
}

export class Lessons {
  slide = 0;
  /** Whether the page after the last slide is on show. */
  isAtEnd = false;
  isEditing = !!keptInTab('editing');
  /** Whether a board of the user's own has taken the place of a slide that has none. */
  isOffSlide = false;
  readonly quiz: SlideQuiz;
  readonly table: SlideTable;
  readonly played: SlideBoards;
  readonly turning: Turning;
  /** A lesson that cannot be read stays in the address, since the user may have no other copy. */
  damaged?: string;
  readonly #page: Page;
  readonly #shelf: Shelf<Lesson>;
  readonly #answers: Answers;
  #opened?: Opened;

  constructor(page: Page) {
    this.#page = page;
    this.#shelf = page.drafts.shelf({
      name: 'lesson',
      check: checkedSaved,
      summary: ({ title, slides }) => `${title || page.t.untitled} · ${page.t.slideCount(slides.length)}`,
      show: (id) => this.openSaved(id),
      changedElsewhere: (id) => this.#follow(id),
    });
    this.played = new SlideBoards(page, (id) => this.#showPlayed(id));
    this.#answers = new Answers(page, (id) => this.#showPlayed(id));
    this.quiz = new SlideQuiz(page);
    this.table = new SlideTable(page);
    this.turning = new Turning(page);
  }

  /** The open lesson's name, if it comes with the page. */
  get name(): LessonName | undefined {
    const packed = this.#opened?.own ? undefined : this.#opened?.packed;
    return isLessonName(packed) ? packed : undefined;
  }

  /** The same, if it is a chapter of the course. */
  get chapter(): ChapterName | undefined {
    const { name } = this;
    return name === 'intro' ? undefined : name;
  }

  /** One for each slide of the open lesson, and `undefined` where that is no question. */
  get answers(): (Answer | undefined)[] {
    return this.current ? this.#answers.of(this.sheetId, this.current) : [];
  }

  /** Whose answers to which lesson those are. */
  get sheetId(): string {
    return sheetId(this.id, answersOwner(this.#page));
  }

  keepAnswer(answer: Answer): void {
    this.#answers.put(this.sheetId, this.current!, this.slide, answer);
    noteProgress(this.#page);
    this.#page.redraw();
  }

  /** The slide on show, from 0. The end counts as one more. */
  get place(): number {
    return this.isAtEnd ? (this.current?.slides.length ?? 0) : this.slide;
  }

  /** Whether the lesson is showing something other than the page's board. */
  get coversBoard(): boolean {
    const page = this.#page;
    if (!this.currentSlide || page.view !== 'play' || page.contest.opened) return false;
    if (this.isAtEnd || homeworkGate(page)) return true;
    return !this.currentSlide.board && !this.isOffSlide;
  }

  get current(): Lesson | undefined {
    return this.#opened && (this.#opened.own ?? namedLesson(this.name!, this.#page.language));
  }

  get savedId(): string | undefined {
    return this.#opened?.id;
  }

  get saved(): Draft<Lesson>[] {
    return this.#shelf.list();
  }

  get keys(): Keys {
    const packed = this.#opened?.packed;
    return packed ? { lesson: packed, slide: this.isAtEnd ? 'end' : String(this.slide + 1) } : {};
  }

  get currentSlide(): Slide | undefined {
    return this.current?.slides[this.slide];
  }

  /** Back and a reload give a saved lesson as it now is. A link gives what it holds. */
  async find(packed: string | undefined, memo: Memo | undefined): Promise<Found> {
    const saved = memo?.lesson && this.#shelf.peek(memo.lesson);
    if (memo && this.#opened?.isBeingWritten && (!packed || memo.lesson === this.savedId))
      return { opened: this.#opened };
    if (saved) return { opened: { own: saved.value, id: memo.lesson, packed } };
    if (!packed) return {};
    if (isLessonName(packed)) return { opened: { packed } };
    const own = await unpackLesson(packed).catch(() => undefined);
    if (!own) return { damaged: packed };
    const text = JSON.stringify(toSaved(own));
    return {
      opened: { own, packed, id: this.saved.find(({ value }) => JSON.stringify(value) === text)?.id },
    };
  }

  open({ opened, damaged }: Found, { place, isAfresh }: Arrival = {}): void {
    const isSame = opened === this.#opened;
    this.#opened = opened;
    this.damaged = damaged;
    this.played.forgetUntouched();
    this.#turnTo(place === 'end' ? Infinity : (place ?? (isSame ? this.slide : 0)));
    this.isAtEnd = place === 'end' && !!this.currentSlide;
    this.isOffSlide = false;
    this.quiz.forget();
    if (isAfresh) this.#setEditing(false);
    if (!opened) return;
    if (opened.id) this.#adopt(opened.id, this.#shelf.open(opened.id)?.value ?? opened.own!);
    this.played.open(this.id);
    const { chapter } = this;
    if (chapter) {
      // Answers that have outlasted a reset of the progress would bring it back.
      if (!this.#page.learn.record.progress.chapters[chapter])
        this.#answers.clear(chapter, { isQuiet: true });
    } else if (isAfresh) {
      this.played.resetAll();
      this.turning.forgetAll();
    }
  }

  /** What its answers and the play on its slides are kept under. */
  get id(): string {
    const { id, packed = '' } = this.#opened ?? {};
    return id ?? (isLessonName(packed) ? packed : digest(packed));
  }

  #turnTo(index: number): void {
    this.slide = clamp(index, 0, (this.current?.slides.length ?? 0) - 1);
  }

  openNamed(name: LessonName, slide = 0): void {
    this.#setEditing(false);
    this.#visit({ opened: { packed: name } }, slide);
  }

  /** Starts a lesson of one's own from one that comes with the page. */
  copy(name: LessonName): void {
    this.openNamed(name);
    this.edit(this.current!);
    this.showEditor();
  }

  #setEditing(isEditing: boolean): void {
    this.isEditing = isEditing;
    keptInTab('editing', isEditing ? 'yes' : null);
  }

  showEditor(): void {
    const page = this.#page;
    this.#setEditing(true);
    if (page.view !== 'lab') page.showView('play');
    if (this.currentSlide && this.isAtEnd) this.showSlide(this.slide);
    page.changed();
  }

  hideEditor(): void {
    this.#setEditing(false);
    // The author may have had the board in place of a slide that has none.
    if (this.currentSlide && !this.currentSlide.board) this.showSlide(this.slide);
    this.#page.changed();
  }

  openSaved(id: string): void {
    const own = this.#shelf.peek(id)?.value;
    if (!own) return;
    if (id !== this.savedId) return this.#visit({ opened: { own, id } });
    // A slide that has come back is the one to look at.
    const before = this.current!.slides;
    const differs = own.slides.findIndex(
      (slide, index) => JSON.stringify(slide) !== JSON.stringify(before[index]),
    );
    this.#adopt(id, own);
    this.#page.showView('play');
    this.showSlide(differs < 0 ? this.slide : differs);
  }

  #visit(found: Found, place?: number): void {
    this.#page.visitBoard(() => {
      this.open(found, { place });
      this.putSlide();
    });
    noteProgress(this.#page);
  }

  /** Back returns to it. */
  close(): void {
    this.#page.visitBoard(() => {
      this.open({});
      this.#page.boards.leaveSlide();
    });
  }

  remove(id: string): void {
    if (id === this.savedId) this.close();
    this.#shelf.replace(id, undefined, { action: 'lessonDeleted' });
  }

  /** Two tabs with one lesson show each other's edits, so neither writes over them. */
  #follow(id: string): void {
    const lesson = id === this.savedId && this.#shelf.open(id)?.value;
    const shown = JSON.stringify(this.currentSlide?.board);
    if (lesson) this.#adopt(id, lesson);
    const isOnSlide = shown ? this.#page.boards.isFromSlide : !this.isOffSlide;
    if (isOnSlide && JSON.stringify(this.currentSlide?.board) !== shown) this.putSlide();
    this.#page.redraw();
  }

  #adopt(id: string, lesson: Lesson): void {
    const opened = Object.assign((this.#opened ??= {}), { id, own: lesson });
    this.#turnTo(this.slide);
    void packLesson(lesson).then((packed) => {
      if (opened.own !== lesson) return;
      opened.packed = packed;
      this.#page.changed();
    });
  }

  /** With `loss`, the edit destroys something and can be undone. */
  edit(lesson: Lesson, slide = this.slide, loss?: Replacement<Lesson>): void {
    const before = this.current;
    const isNew = !this.savedId;
    const id = this.savedId ?? newId();
    if (isNew && before) this.played.moveTo(id);
    else if (isNew) this.played.open(id);
    if (loss && before && !this.#shelf.peek(id)) this.#shelf.edit(id, toSaved(before));
    if (loss) this.#shelf.replace(id, toSaved(lesson), { ...loss, edited: true });
    else this.#shelf.edit(id, toSaved(lesson));
    this.slide = slide;
    this.damaged = undefined;
    this.#adopt(id, lesson);
    this.#opened!.isBeingWritten = true;
    this.#page.changed();
  }

  /** The index after the last slide's shows the end. */
  showSlide(index: number, more: Keys = {}): void {
    if (index > 0 && index === this.current?.slides.length) return this.#showEnd();
    if (!this.current?.slides[index]) return this.#page.changed();
    this.slide = index;
    this.turning.forget(index);
    this.putSlide(more);
    noteProgress(this.#page);
    this.#page.changed();
  }

  #showEnd(): void {
    this.#turnTo(Infinity);
    this.isAtEnd = true;
    noteProgress(this.#page);
    this.#page.changed();
  }

  /** The page is about to show a board that is not the lesson's. */
  stepOff(): void {
    this.isAtEnd = false;
    this.isOffSlide = true;
  }

  /** Clears the answers and the play on the slides, with an undo. */
  startAgain(): void {
    this.played.resetAll();
    this.#answers.clear(this.sheetId);
    this.showSlide(0);
  }

  /** Goes back to the current slide, from the end or from another board. */
  putSlide(more: Keys = {}): void {
    this.isAtEnd = this.isOffSlide = false;
    this.played.put(more);
  }

  resetSlide(): void {
    this.played.reset();
    this.showSlide(this.slide);
  }

  /** For play or answers that were brought back. */
  #showPlayed(id: string): void {
    if (id === this.id) {
      this.played.open(id);
      this.quiz.forget();
      this.#page.visitBoard(() => this.putSlide());
    } else if (isLessonName(id)) this.openNamed(id);
    else this.openSaved(id);
  }
}
