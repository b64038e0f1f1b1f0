// What is said when the code itself cannot run. It stands alone, since the other wording may not have loaded.

import type { Language } from './games.ts';

const en = {
  oldBrowser: 'Grundy Lab cannot run in this browser. ',
  floor: 'It needs Safari 16.4 (iOS 16.4), Chrome 111 or Firefox 115, or a later one.',
  notStarted: 'Grundy Lab could not start. Reload the page, or try another browser.',
  pageFailed: 'Something went wrong, and the page may be out of date. If it stops responding, reload it.',
  close: 'Close',
};

const zh: typeof en = {
  oldBrowser: 'Grundy Lab 无法在此浏览器中运行。',
  floor: '需要 Safari 16.4（iOS 16.4）、Chrome 111、Firefox 115 或更新的版本。',
  notStarted: 'Grundy Lab 未能启动。请刷新页面，或换一个浏览器。',
  pageFailed: '出了意外的错误，页面显示的内容可能没有更新。如果页面不再响应，请刷新。',
  close: '关闭',
};

export const FAILURES: Record<Language, typeof en> = { en, zh };
