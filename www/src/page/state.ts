// The page's own state, and its address. The board's state is in the element.

import type { GrundyGame } from '../elements/index.ts';
import { type Language, languageOf } from '../i18n/index.ts';
import { PAGE_MESSAGES, type PageMessages } from '../i18n/page/index.ts';
import { Address } from './address.ts';
import { Contest } from './judge/contest.ts';
import { Lab } from './lab/state.ts';
import { INTRO_NAME, introLesson, type Lesson, packLesson, unpackLesson } from './lesson.ts';
import { type Keys, keysOf, linkableKeys, readFragment, showKeys, writeFragment } from '../elements/link.ts';
import { keptInTab, remembered } from './storage.ts';

export type Dialog = 'lesson' | 'keys' | 'code' | 'share';
export const VIEWS = ['play', 'lab', 'judge'] as const;
export type ViewName = (typeof VIEWS)[number];
type Notice = 'damagedLesson' | 'tooLargeForSlide' | 'copied' | 'notCopied';

export class Page {
  readonly game: GrundyGame;
  readonly redraw: () => void;
  readonly contest: Contest;
  readonly lab = new Lab(() => this.changed());
  view: ViewName = 'play';
  dialog?: Dialog;
  notice?: Notice;
  presenting = false;
  isTooLongForLink = false;
  slide = 0;

  /** The language and theme that a link or the user chose. */
  #chosen: Keys = {};
  /** Without `own`, it is the shipped lesson, in the page's language. */
  #lesson?: { own?: Lesson; packed: string };
  /** Each state of the lesson that is being written here. Going back to one must not undo the writing. */
  readonly #drafts = new Set<string>();
  readonly #address = new Address();
  #opening = 0;

  constructor(game: GrundyGame, redraw: () => void) {
    this.game = game;
    this.redraw = redraw;
    this.contest = new Contest(redraw);
  }

  get language(): Language {
    return languageOf(this.#chosen.lang ?? remembered('lang') ?? navigator.language);
  }

  get theme(): string {
    return this.#chosen.theme ?? remembered('theme') ?? 'auto';
  }

  get t(): PageMessages {
    return PAGE_MESSAGES[this.language];
  }

  get lesson(): Lesson | undefined {
    return this.#lesson && (this.#lesson.own ?? introLesson(this.language));
  }

  choose(key: 'lang' | 'theme', value: string): void {
    this.#chosen[key] = value;
    remembered(key, value);
    this.changed();
  }

  async open(fragment: string): Promise<void> {
    const keys = readFragment(fragment);
    const opening = ++this.#opening;
    this.#address.forget();
    this.#chosen = { lang: keys.lang, theme: keys.theme };
    const isDraft = this.#drafts.size > 0 && (!keys.lesson || this.#drafts.has(keys.lesson));
    const packed = isDraft ? undefined : keys.lesson;
    const own =
      packed && packed !== INTRO_NAME ? await unpackLesson(packed).catch(() => undefined) : undefined;
    if (opening !== this.#opening) return;
    if (!isDraft) {
      this.#drafts.clear();
      this.#lesson = packed && (own || packed === INTRO_NAME) ? { own, packed } : undefined;
    }
    this.notice = packed && !this.#lesson ? 'damagedLesson' : undefined;
    const slides = this.lesson?.slides ?? [];
    const number = Math.floor(Number(keys.slide)) || (isDraft ? this.slide + 1 : 1);
    this.slide = Math.max(0, Math.min(slides.length, number) - 1);
    this.view = VIEWS.find((view) => view === keys.view) ?? 'play';
    this.contest.opened = undefined;
    // Coming back from another view must not lose a board that its address could not hold.
    const keepsBoard = this.isTooLongForLink && !keys.position && keys.game === this.game.game;
    if (this.view === 'lab') this.lab.open(keys);
    else this.lab.stop();
    const slide = slides[this.slide]?.board;
    if (this.view === 'lab') {
      if (slide && opening === 1) showKeys(this.game, slide);
    } else if (!keepsBoard) {
      showKeys(this.game, keys.game || keys.rules || keys.position ? keys : { ...slide, ...keys });
    }
    this.redraw();
  }

  /** Goes to a place that Back returns from. */
  visit(keys: Keys): void {
    const fragment = writeFragment({ ...keys, ...this.#chosen });
    this.#address.push(fragment);
    void this.open(fragment);
  }

  showView(view: ViewName): void {
    if (view !== this.view) this.#address.push(location.hash);
    this.view = view;
    if (view === 'lab')
      this.lab.open(this.lab.wasOpened ? this.lab.keys : readFragment(keptInTab('lab') ?? ''));
    else this.lab.stop();
    this.changed();
  }

  /** Like `visit`, for a position that may be too long for an address. */
  showBoard(keys: Keys): void {
    this.#address.push(writeFragment({ game: keys.game, ...this.#chosen }));
    this.view = 'play';
    this.lab.stop();
    this.contest.opened = undefined;
    showKeys(this.game, { ...keysOf(this.game, true), ...keys });
    this.redraw();
  }

  showLab(keys: Keys): void {
    this.visit({ view: 'lab', ...keys, ...this.lessonKeys() });
  }

  showGame(game: string): void {
    const { mode, opponent, starts, reveal, panel } = keysOf(this.game, true);
    this.visit({ game, mode, opponent, starts, reveal, panel, ...this.lessonKeys() });
  }

  showSlide(index: number): void {
    const slide = this.lesson?.slides[index];
    if (!slide) return;
    this.slide = index;
    this.contest.opened = undefined;
    showKeys(this.game, slide.board);
    this.changed();
  }

  editLesson(lesson: Lesson, slide = this.slide): void {
    const edited = (this.#lesson = { own: lesson, packed: this.#lesson?.packed ?? '' });
    this.slide = Math.max(0, Math.min(slide, lesson.slides.length - 1));
    this.redraw();
    void packLesson(lesson).then((packed) => {
      this.#drafts.add(edited.packed).add(packed);
      edited.packed = packed;
      this.changed();
    });
  }

  /** Back returns to it. */
  leaveLesson(keys: Keys): void {
    this.#drafts.clear();
    this.show(undefined);
    this.visit(keys);
  }

  lessonKeys(): Keys {
    return this.#lesson?.packed ? { lesson: this.#lesson.packed, slide: String(this.slide + 1) } : {};
  }

  boardKeys(): Keys | undefined {
    return linkableKeys(this.game);
  }

  linkTo(keys: Keys): string {
    return location.href.replace(/#.*/s, '') + writeFragment({ ...keys, ...this.#chosen });
  }

  lessonLink(): string {
    return this.linkTo({ lesson: this.#lesson?.packed });
  }

  link(): string {
    return this.linkTo({ ...this.boardKeys(), ...this.lessonKeys() });
  }

  changed(): void {
    const board = this.boardKeys();
    const view = this.view === 'play' ? undefined : this.view;
    this.isTooLongForLink = !board;
    if (view === 'lab') keptInTab('lab', writeFragment(this.lab.keys));
    // A damaged lesson stays in the address, since the user may have no other copy.
    if (this.notice !== 'damagedLesson') {
      this.#address.replace(
        writeFragment({
          view,
          ...(view === 'lab' ? this.lab.keys : (board ?? { game: this.game.game })),
          ...this.#chosen,
          ...this.lessonKeys(),
        }),
      );
    }
    this.redraw();
  }

  show(dialog: Dialog | undefined): void {
    // Slides are made from the board, so it has to be in sight.
    if (dialog === 'lesson') this.showView('play');
    this.dialog = dialog;
    if (this.notice !== 'damagedLesson') this.notice = undefined;
    this.redraw();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.redraw();
  }
}
