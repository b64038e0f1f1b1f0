// The boards and the verdict as Markdown: a table for each game, and then the words.

import { boardOf } from '../../boards/index.ts';
import { termValue } from '../../boards/term-value.ts';
import { termName, valueText } from '../../panels/format.ts';
import type { Term } from '../../state/term.ts';
import { boardView, type View } from '../../state/view.ts';
import { markdownOf, plain } from './markdown.ts';
import { wordingOf } from './wording.ts';

function paragraphsOf(view: View, term: Term): string[] {
  const { t, facts } = view;
  const sheet = boardOf(term).sheet(boardView(view, term));
  const value = termValue(view, term);
  const worth = value === undefined ? '' : ` (${t.sg} ${plain(valueText(value))})`;
  return [
    facts.isSum ? `**${plain(termName(view, term.index))}**${worth}` : '',
    sheet.rows.length > 0 ? markdownOf(sheet) : t.sentence(t.nothingLeft),
    plain(t.joined(...sheet.notes)),
  ];
}

export function markdownTable(view: View): string {
  const { t, state } = view;
  const { title, ending, headline, total, lead, move, detail, drafted } = wordingOf(view);
  const value = total && t.sentence(`${total.name} = ${valueText(total.value)}`);
  const paragraphs = [
    ending && plain(t.joined(t.sentence(title), ending)),
    ...state.terms.flatMap((term) => paragraphsOf(view, term)),
    plain(t.joined(value, t.asSentence(headline), lead, move, detail, drafted)),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
