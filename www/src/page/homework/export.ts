// The class table as rows of a spreadsheet.

import type { HomeworkMessages } from '../../i18n/page/homework.ts';
import type { Field } from './csv.ts';
import type { Cell, Row } from './marking.ts';
import { formerName } from './roll.ts';

/** An unanswered question is left empty, which a spreadsheet adds up as 0. */
const POINTS: Record<Cell['verdict'], Field> = {
  right: 1,
  wrong: 0,
  unfinished: 0,
  blank: undefined,
  unmarked: '?',
};

/** What the teacher should know of a row, besides its marks. */
export function notesOf(t: HomeworkMessages, row: Row): string[] {
  const former = formerName(row);
  const unmarked = row.cells.flatMap((cell, index) => (cell.verdict === 'unmarked' ? index + 1 : []));
  return [
    former && t.startedAs(former),
    row.hasNamesake && t.twice(row.line),
    unmarked.length > 0 && t.unmarkedIn(unmarked.join(', ')),
  ].filter((note) => typeof note === 'string');
}

export function sheetOf(t: HomeworkMessages, rows: Row[], questions: number): Field[][] {
  const headings = Array.from({ length: questions }, (_, index) => t.question(index + 1));
  return [
    [t.name, t.score, t.outOf, t.hints, ...headings, t.note],
    ...rows.map((row) => [
      row.result.name,
      row.score,
      questions,
      row.hints,
      ...row.cells.map((cell) => POINTS[cell.verdict]),
      notesOf(t, row).join('; '),
    ]),
  ];
}
