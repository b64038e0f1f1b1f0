// Tables and sentences in Markdown.

import type { Sheet, SheetCell } from '../../boards/board.ts';

/** The names of a game's kinds may hold marks that Markdown acts on. */
export const plain = (text: string): string => text.replace(/[\\`*_[\]<>|~$]/g, '\\$&');

const cellText = ({ text, isMarked }: SheetCell) => (isMarked ? `**${plain(text)}**` : plain(text));

export function markdownOf({ head, rows }: Pick<Sheet, 'head' | 'rows'>): string {
  return [head.map(plain), head.map(() => '---'), ...rows.map((row) => row.map(cellText))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
