// Files that are opened or dropped, and positions saved as files.

import { readFragment } from '../elements/link.ts';
import { callEngine, loadEngine } from '../engine/load.ts';
import { MOST_MEGABYTES, type Source } from './judge/contest.ts';
import { download } from '../elements/download.ts';
import { mentionsProgress } from './learn/progress-file.ts';
import type { Page } from './state.ts';

/** A longer text makes a field slow. */
export const LONGEST_IN_FIELD = 20_000;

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

export const sourceOf = (text: string): Source => ({
  bytes: new TextEncoder().encode(text),
  text: text.length <= LONGEST_IN_FIELD ? text : undefined,
});

export const textOf = (source: Source): string =>
  source.text ?? callEngine((engine) => engine.readText(source.bytes));

function textIfReadable(bytes: Uint8Array): string | undefined {
  try {
    return textOf({ bytes });
  } catch {
    // Whoever reads the bytes next says what is wrong with them.
    return undefined;
  }
}

export async function readFile(page: Page, file: File): Promise<Source | undefined> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    page.contest.refuseSize();
    return undefined;
  }
  const [buffer] = await Promise.all([file.arrayBuffer(), loadEngine().catch(() => {})]);
  const bytes = new Uint8Array(buffer);
  return {
    bytes,
    name: file.name,
    text: bytes.length <= LONGEST_IN_FIELD ? textIfReadable(bytes) : undefined,
  };
}

/** Contest input may be huge, so only the start is read. It ends within the first line, between two characters. */
function isSavedPosition(bytes: Uint8Array): boolean {
  const start = bytes.subarray(0, 200);
  const lineEnd = start.findIndex((byte) => byte === 0x0a || byte === 0x0d);
  return HEADER.test(textIfReadable(lineEnd < 0 ? start : start.subarray(0, lineEnd - (lineEnd % 2))) ?? '');
}

/** A saved position goes to the board, and progress to Learn. Anything else is taken to the judge, which asks what it is. */
export async function openFile(page: Page, file: File): Promise<void> {
  if (mentionsProgress(await file.slice(0, 200).text())) {
    page.learn.show();
    return page.learn.record.import(file);
  }
  const source = await readFile(page, file);
  if (source && /\.rules$/i.test(file.name)) return page.showLab({ rules: textIfReadable(source.bytes) });
  const position = source && isSavedPosition(source.bytes) ? textIfReadable(source.bytes) : undefined;
  const game = position && HEADER.exec(position)![1]!;
  if (game)
    return page.showBoard(
      {
        ...(game.startsWith(RULES) ? readFragment(game) : { game }),
        position,
        layout: LAYOUT.exec(position)?.[1],
      },
      'brought',
    );
  page.showView('judge');
  if (source) await page.sources.set('input', source, 'brought');
}

export function pickFile(use: (file: File) => unknown): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file' });
  picker.addEventListener('change', () => picker.files?.[0] && use(picker.files[0]));
  picker.click();
}

export function onDrop(event: DragEvent, use: (file: File) => unknown): void {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  use(file);
}
