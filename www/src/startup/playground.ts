// playground.js. The page is imported late, so that whatever goes wrong in starting it is caught.

import { whenParsed } from '../dom.ts';
import type { GrundyGame } from '../elements/index.ts';
import { readFragment } from '../elements/link.ts';
import { FAILURES } from '../i18n/failures.ts';
import { languageOf } from '../i18n/language.ts';
import { meetsFloor } from './floor.ts';
import { linkedGame } from './linked.ts';
import { notice, notStartedNotice, removeNoScriptNotice } from './notices.ts';

const container = document.querySelector<HTMLElement>('#page')!;
let banner: HTMLElement | undefined;

const linkedKeys = () => readFragment(location.hash || (container.dataset.start ?? ''));

function showNotStarted(): void {
  const keys = linkedKeys();
  const language = languageOf(keys.lang ?? navigator.language);
  document.documentElement.lang = language;
  container.append(notStartedNotice(language), linkedGame(keys, language));
}

function showFailure(): void {
  if (container.childElementCount === 0) return showNotStarted();
  const t = FAILURES[languageOf(document.documentElement.lang)];
  const close = Object.assign(document.createElement('button'), {
    className: 'button',
    textContent: t.close,
  });
  close.onclick = () => banner?.remove();
  banner?.remove();
  banner = Object.assign(notice(t.pageFailed), { className: 'failure card' });
  banner.append(close);
  // An open dialog covers all else.
  (document.querySelector('dialog[open]') ?? document.body).append(banner);
}

/** The page's own board has fallback content only while it has failed. */
function giveFallback({ target }: Event): void {
  const game = container.querySelector<GrundyGame>('main > grundy-game');
  if (!game || target !== game) return;
  game.textContent = '';
  if (game.shadowRoot?.querySelector('slot')) game.append(linkedGame(linkedKeys(), languageOf(game.lang)));
}

/** An error without details is another origin's, such as a chat program's. In a file or a sandbox, ours look the same. */
const isOurs = ({ error, message }: ErrorEvent): boolean =>
  !!error || ((origin === 'null' || location.protocol === 'file:') && !message.startsWith('ResizeObserver'));

function start(): void {
  container.addEventListener('change', giveFallback);
  addEventListener('error', (event) => isOurs(event) && showFailure());
  addEventListener('unhandledrejection', showFailure);
  import('../page/main.ts').catch((error: unknown) => {
    console.error('Grundy Lab:', error);
    showFailure();
  });
}

if (meetsFloor()) start();
else showNotStarted();
whenParsed(removeNoScriptNotice);
