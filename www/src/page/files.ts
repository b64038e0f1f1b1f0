// Files that are opened or dropped, and where each kind goes.

import { asGrundyError } from '../engine/error.ts';
import { loadEngine } from '../engine/load.ts';
import { MOST_MEGABYTES } from './judge/contest.ts';
import { mentionsProgress } from './learn/progress-file.ts';
import { readPosition } from './position-file.ts';
import { LONGEST_IN_FIELD, type Source, textIfReadable, textOf } from './source.ts';
import type { Page } from './state.ts';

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
    text: bytes.length <= LONGEST_IN_FIELD ? textIfReadable({ bytes }) : undefined,
  };
}

function openRules(page: Page, source: Source): void {
  try {
    const rules = textOf(source);
    page.tell(undefined);
    page.showLab({ rules });
  } catch (error) {
    page.tell({ file: source.name!, error: asGrundyError(error) });
  }
}

/** A saved position goes to the board, and progress to Learn. Anything else is taken to the judge, which asks what it is. */
export async function openFile(page: Page, file: File): Promise<void> {
  if (mentionsProgress(await file.slice(0, 200).text())) {
    page.learn.show();
    return page.learn.record.import(file);
  }
  const source = await readFile(page, file);
  if (source && /\.rules$/i.test(file.name)) return openRules(page, source);
  const board = source && readPosition(source.bytes);
  if (board) return page.showBoard(board, 'brought');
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
