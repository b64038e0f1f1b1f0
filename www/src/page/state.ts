// The page's own state, and the ways from one of its views to another. The board's state is in the element.

import type { GrundyGame } from '../elements/index.ts';
import { type Keys, keysOf, linkableKeys, readFragment, writeFragment } from '../elements/link.ts';
import type { GrundyError } from '../engine/error.ts';
import { type Language, languageOf, MESSAGES } from '../i18n/index.ts';
import { PAGE_MESSAGES, type PageMessages } from '../i18n/page/index.ts';
import { choice, type Settings } from '../state/settings.ts';
import type { View } from '../state/view.ts';
import { Address, type Place } from './address.ts';
import { Boards } from './boards.ts';
import { Drafts } from './drafts/drafts.ts';
import { withoutFigure } from './figures/keys.ts';
import { Gallery } from './gallery/state.ts';
import { gameId } from './games.ts';
import { Homework } from './homework/state.ts';
import { Contest } from './judge/contest.ts';
import { JudgeSources } from './judge/sources.ts';
import { Lab } from './lab/state.ts';
import { Learn } from './learn/state.ts';
import { Lessons, placeInLink } from './lessons/state.ts';
import { openBoard, placeOf } from './places.ts';
import { published } from './share/addresses.ts';
import { remembered } from './storage.ts';
import { Welcome } from './welcome.ts';

export type Dialog = 'keys' | 'code' | 'share' | 'replaced';
const VIEWS = ['play', 'games', 'learn', 'lab', 'judge', 'results', 'worksheet'] as const;
export type ViewName = (typeof VIEWS)[number];
interface UnreadFile {
  file: string;
  error: GrundyError;
}
export type Notice = 'tooLargeForSlide' | 'keptElsewhere' | 'copied' | 'notCopied' | UnreadFile;

export class Page {
  readonly game: GrundyGame;
  readonly redraw: () => void;
  readonly address = new Address();
  readonly drafts: Drafts;
  readonly boards: Boards;
  readonly lessons: Lessons;
  readonly homework: Homework;
  readonly lab: Lab;
  readonly learn: Learn;
  readonly contest: Contest;
  readonly sources: JudgeSources;
  readonly gallery = new Gallery(this);
  readonly welcome = new Welcome(this);
  view: ViewName = 'play';
  dialog?: Dialog;
  notice?: Notice;
  presenting = false;
  isTooLongForLink = false;

  /** The language and theme that a link or the user chose. */
  #chosen: Keys = {};
  /** The address that is being opened. Until it is, the page does not describe it. */
  #opening?: Place;
  #hasBoard = false;

  constructor(game: GrundyGame, redraw: () => void) {
    this.game = game;
    this.redraw = redraw;
    this.drafts = new Drafts(redraw);
    this.boards = new Boards(this);
    this.lessons = new Lessons(this);
    this.homework = new Homework(this);
    this.lab = new Lab(this);
    this.learn = new Learn(this);
    this.contest = new Contest(redraw);
    this.sources = new JudgeSources(this);
    game.offerOtherGames(() => this.showGallery());
    game.addEventListener('change', () => {
      if (this.#hasBoard) this.boards.keep();
      this.welcome.notePlay();
      this.changed();
    });
  }

  get language(): Language {
    return languageOf(this.#chosen.lang ?? remembered('lang') ?? navigator.language);
  }

  get theme(): Settings['theme'] {
    return choice('theme', this.#chosen.theme ?? remembered('theme') ?? 'auto');
  }

  /** The language and the theme to hand out. English is named only if it was chosen. */
  get look(): Keys {
    const namesLanguage = this.language !== 'en' || (this.#chosen.lang ?? remembered('lang'));
    const { theme } = this;
    return { lang: namesLanguage ? this.language : undefined, theme: theme === 'auto' ? undefined : theme };
  }

  get t(): PageMessages {
    return PAGE_MESSAGES[this.language];
  }

  /** What the board shows, unless its input has a mistake. */
  get liveView(): View | undefined {
    return this.game.liveView(MESSAGES[this.language]);
  }

  choose(key: 'lang' | 'theme', value: string): void {
    this.#chosen[key] = value;
    remembered(key, value);
    this.changed();
  }

  /** Shows what an address says. Drafts fill in only what it is silent about. */
  async open(place: Place): Promise<void> {
    const keys = readFragment(place.fragment);
    this.#opening = place;
    this.dialog = undefined;
    this.address.forget();
    const lesson = await this.lessons.find(keys.lesson, place.memo);
    if (place !== this.#opening) return;
    this.#opening = this.notice = this.contest.opened = undefined;
    this.#chosen = { lang: keys.lang, theme: keys.theme };
    this.drafts.movedOn();
    this.lessons.open(lesson, { place: placeInLink(keys.slide), isAfresh: !place.memo });
    if (keys.reveal && !place.memo) this.boards.forgetHidingByPlay();
    this.welcome.arrive(keys, !!place.memo);
    const named = keys.result === undefined ? keys.view : 'results';
    this.#enter(VIEWS.find((view) => view === named) ?? 'play', keys);
    if (this.view !== 'lab' && this.view !== 'learn') openBoard(this, keys, place.memo?.mistyped);
    else if (!this.#hasBoard || (this.lessons.current && !place.memo)) openBoard(this, {});
    if (this.view === 'games') this.gallery.enter();
    this.#hasBoard = true;
    this.redraw();
  }

  #enter(view: ViewName, keys: Keys = {}): void {
    if (view !== this.view) scrollTo(0, 0);
    if (view !== 'lab') this.drafts.closeOffersOf('lab');
    if (view !== 'play' && this.view === 'play') this.drafts.closeOffersOf('board');
    this.view = view;
    if (view === 'lab') this.lab.open(keys);
    else this.lab.stop();
    if (view === 'learn') this.learn.open(keys);
    if (view === 'judge') this.sources.resumeOnce();
    this.homework.enter(view, keys);
  }

  /** A lesson that cannot be read stays behind with its address, and so does its error. */
  #advance(): void {
    this.drafts.movedOn();
    this.address.advance();
    this.lessons.damaged = undefined;
  }

  /** Goes to a place that Back returns from. */
  showView(view: ViewName, keys?: Keys): void {
    if (view === this.view && !keys) return this.changed();
    this.#advance();
    this.#enter(view, keys);
    this.changed();
  }

  showGallery(): void {
    this.gallery.enter();
    this.showView('games');
  }

  showLab(keys: Keys): void {
    this.showView('lab', keys);
  }

  /** Like `showView`, for the board that `put` puts there. */
  visitBoard(put: () => void): void {
    this.#advance();
    this.notice = this.contest.opened = undefined;
    this.#enter('play');
    this.lessons.stepOff();
    put();
    this.changed();
  }

  /** A position from a file or from the judge, with the settings as they are. */
  showBoard(keys: Keys, origin: 'given' | 'brought'): void {
    this.visitBoard(() => this.boards.show({ ...this.#settings, ...keys }, origin));
  }

  /** A game as it was left. */
  showGame(game: Keys): void {
    const slide = this.lessons.currentSlide?.board;
    this.drafts.closeOffers();
    this.visitBoard(() => {
      if (slide && gameId(slide) === gameId(game)) this.lessons.putSlide();
      else this.boards.resume(gameId(game), game, this.#settings);
    });
  }

  get #settings(): Keys {
    return withoutFigure(keysOf(this.game, true));
  }

  /** A board that a lesson covers has none. */
  boardKeys(): Keys | undefined {
    return this.lessons.coversBoard ? {} : linkableKeys(this.game);
  }

  /** A link to hand out. */
  linkTo(keys: Keys): string {
    return published.playground + writeFragment({ ...keys, ...this.#chosen });
  }

  changed(): void {
    this.redraw();
    if (this.#opening || this.boards.isLoading) return;
    const board = this.boardKeys();
    this.isTooLongForLink = !board;
    this.address.set(placeOf(this, board, this.#chosen));
  }

  show(dialog: Dialog | undefined): void {
    if (dialog) this.drafts.closeOffers();
    this.dialog = dialog;
    this.tell(undefined);
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.redraw();
  }
}
