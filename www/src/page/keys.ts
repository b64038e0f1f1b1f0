// The page's keys. The board's own reach it from here when nothing else has the focus.

import { click } from './clicker.ts';
import { choosePart, digitOf, figuresFor, leavesFigure, showFigure, stepFigure } from './figures/choice.ts';
import { onLabKey } from './lab/presenting.ts';
import { closeMenu } from './menus.ts';
import { startPresenting, stopPresenting } from './presenting.ts';
import type { Page } from './state.ts';

function toggleFigure(page: Page, digit: string): void {
  const name = figuresFor(page).find((each) => digitOf(each) === digit);
  if (name) showFigure(page, name === page.game.figure ? undefined : name);
}

interface Press {
  event: KeyboardEvent;
  /** In lower case. */
  key: string;
  target: Element;
  isTyping: boolean;
  /** Without Ctrl, Cmd or Alt, and not into a field. */
  isPlain: boolean;
}

function pressOf(event: KeyboardEvent): Press {
  const target = event.composedPath()[0] as Element;
  const isTyping = target.matches('textarea, input:not(.number, [type=range], [type=checkbox])');
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !isTyping;
  return { event, key: event.key.toLowerCase(), target, isTyping, isPlain };
}

/** The stage has the board or a slide, and only the large QR code may lie over it. */
const showsStage = ({ view, dialog }: Page) => view === 'play' && (!dialog || dialog === 'code');

const showsBoard = (page: Page) => showsStage(page) && !page.lessons.coversBoard;

/** On the board, Ctrl+Z takes back a move instead. */
function undoesDraft(page: Page, { event, key, target, isTyping }: Press): boolean {
  const isUndo = key === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey && !isTyping;
  return isUndo && (!showsBoard(page) || !!target.closest('.lesson-editor')) && !!page.drafts.offered;
}

/** The element takes letters only while it has the focus. */
function passToBoard({ game }: Page, { event, key, isTyping }: Press): boolean {
  if (isTyping || event.composedPath().includes(game) || !/^[a-z]$/.test(key)) return false;
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  const copy = new KeyboardEvent('keydown', { key, ctrlKey, metaKey, shiftKey, altKey, cancelable: true });
  return !game.dispatchEvent(copy);
}

// Each of the functions below says whether the key was used.

function onBoardKey(page: Page, press: Press): boolean {
  const { event, key, target, isPlain } = press;
  if (isPlain && /^\d$/.test(key) && page.presenting && !target.matches('input')) {
    toggleFigure(page, key);
    return true;
  }
  if (key === 'escape' && !page.dialog) {
    if (event.defaultPrevented) return false;
    showFigure(page);
    return true;
  }
  if (isPlain && /^arrow(up|down)$/.test(key) && !target.closest('input, select'))
    return !event.defaultPrevented && choosePart(page, key === 'arrowdown' ? 1 : -1);
  if (isPlain && /^arrow(left|right)$/.test(key) && !target.closest('input, select, [tabindex]')) {
    if (event.defaultPrevented) return false;
    const by = key === 'arrowright' ? 1 : -1;
    return page.game.steps > 0 ? stepFigure(page.game, by) : choosePart(page, by);
  }
  return passToBoard(page, press);
}

function onStageKey(page: Page, press: Press): boolean {
  const { event, key, target, isPlain } = press;
  if ((key === 'pagedown' || key === 'pageup') && !event.ctrlKey) {
    if (event.defaultPrevented || target.closest('.lesson-editor textarea')) return false;
    return click(page, key === 'pagedown' ? 1 : -1);
  }
  if (isPlain && key === 'q' && page.presenting) {
    page.show(page.dialog ? undefined : 'code');
    return true;
  }
  if (key === 'escape' && !page.dialog && !leavesFigure(page)) {
    if (!page.presenting) return false;
    stopPresenting(page);
    return true;
  }
  // A board that is out of sight must not change.
  return showsBoard(page) && onBoardKey(page, press);
}

function onAnyKey(page: Page, press: Press): boolean {
  const { event, key, isPlain } = press;
  if (key === 'escape' && closeMenu()) return true;
  if (undoesDraft(page, press)) {
    page.drafts.undo();
    return true;
  }
  if (isPlain && key === 'f' && page.view !== 'learn' && (showsStage(page) || !page.dialog)) {
    (page.presenting ? stopPresenting : startPresenting)(page);
    return true;
  }
  if (key === 'escape' && page.view === 'games' && !page.dialog && !event.isComposing) {
    page.showView('play');
    return true;
  }
  return showsStage(page) ? onStageKey(page, press) : onLabKey(page, event);
}

export function onPageKey(page: Page, event: KeyboardEvent): void {
  if (onAnyKey(page, pressOf(event))) event.preventDefault();
}
