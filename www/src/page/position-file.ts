// A position saved as a file.

import { download } from '../elements/download.ts';
import { type Keys, readFragment } from '../elements/link.ts';
import { textIfReadable } from './source.ts';
import type { Page } from './state.ts';

/** The reader skips this line as a comment, so the command line takes the file as it is. */
const HEADER = /^\uFEFF?# Grundy Lab position: (\S+)/;
const RULES = 'rules=';
/** Another comment, under the header. */
const LAYOUT = /^.*[\r\n]+# layout: (.*)/;

export function savePosition({ game }: Page): void {
  const analysis = game.analysis;
  if (!analysis) return;
  const rows = analysis.position.replaceAll('/', '\n');
  const name = game.rules ? RULES + encodeURIComponent(game.rules) : analysis.game;
  const ending = game.ending === 'misere' ? ' ending=misere' : '';
  const layout = game.layout ? `# layout: ${game.layout.replace(/\s+/g, ' ')}\n` : '';
  download('position.txt', `# Grundy Lab position: ${name}${ending}\n${layout}${rows}\n`);
}

/** Contest input may be huge, so only the start is read. It ends within the first line, between two characters. */
function isSavedPosition(bytes: Uint8Array): boolean {
  const start = bytes.subarray(0, 200);
  const lineEnd = start.findIndex((byte) => byte === 0x0a || byte === 0x0d);
  const line = lineEnd < 0 ? start : start.subarray(0, lineEnd - (lineEnd % 2));
  return HEADER.test(textIfReadable({ bytes: line }) ?? '');
}

/** The board that the bytes hold, if they are a saved position. */
export function readPosition(bytes: Uint8Array): Keys | undefined {
  const position = isSavedPosition(bytes) && textIfReadable({ bytes });
  if (!position) return undefined;
  const game = HEADER.exec(position)![1]!;
  return {
    ...(game.startsWith(RULES) ? readFragment(game) : { game }),
    position,
    layout: LAYOUT.exec(position)?.[1],
  };
}
