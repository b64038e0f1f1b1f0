// The offline copy: the whole playground in one file, which opens on what is shown now.

import { download } from '../../elements/download.ts';
import { type Keys, keysOf, writeFragment } from '../../elements/link.ts';
import type { Page } from '../state.ts';
import { escaped } from './snippets.ts';

/** The build wraps the whole playground in this function, so its source is the playground. */
declare function playground(): void;
/** From the build: offline.html, before and after its script. */
declare const OFFLINE_SHELL: [string, string];

const keysOnPage = (page: Page): Keys =>
  page.view === 'lab' ? { view: 'lab', ...page.lab.keys } : page.lessons.coversBoard ? {} : keysOf(page.game);

/** It needs no request, so an offline copy can make further copies. A file has no limit of length, as a link has. */
export function downloadOffline(page: Page, shown = keysOnPage(page)): void {
  const start = writeFragment({ ...shown, ...page.lessons.keys, ...page.look, lang: page.language });
  const [before, after] = OFFLINE_SHELL;
  const opened = before.replace('id="page"', (id) => `${id} data-start="${escaped(start)}"`);
  download('grundy-lab.html', `${opened}(${playground.toString()})()${after}`, 'text/html');
}
