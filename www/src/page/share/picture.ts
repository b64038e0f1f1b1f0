// The board with its values and its move, as a drawing that stands alone.

import { svg, type SVGTemplateResult } from 'lit';
import { textsOf } from '../../i18n/games.ts';
import { totalName, valueText } from '../../panels/format.ts';
import { wordsFor } from '../../panels/verdict.ts';
import type { View } from '../../state/view.ts';
import { wellFormed } from '../../text.ts';
import { drawBoard, EM, text } from './picture-boards.ts';
import { type Picture, standalone } from './standalone-svg.ts';

const MARGIN = 24;
const MOST_RULES = 8;
const LONGEST_RULE = 110;

/** Generous, since the viewer's fonts are unknown. */
const widthOf = (words: string, size: number) => words.replace(/[\u2e80-\uffff]/g, '..').length * size * 0.6;

export function picture(view: View): Picture {
  const { t, facts, answer } = view;
  const board = drawBoard(view);
  const lines = facts.game === 'rules' ? view.term.summary.rules!.trim().split(/\s*[\r\n]\s*/) : [];
  const rules = lines.slice(0, MOST_RULES).map((line, index) => {
    const isCut = line.length > LONGEST_RULE || (index === MOST_RULES - 1 && lines.length > MOST_RULES);
    // XML has no way to write a control character, or half of a character.
    return wellFormed(line.slice(0, LONGEST_RULE)).replace(/\p{Cc}/gu, ' ') + (isCut ? ' …' : '');
  });
  const rulesWidth = Math.max(0, ...rules.map((line) => widthOf(line, 13)));
  const above = 50 + rules.length * 19;
  const { headline, move } = wordsFor(view);
  const title = [
    textsOf(facts.game)?.title[t.language] ?? (rules.length > 0 ? t.ownRules : facts.game),
    board.note,
  ]
    .filter(Boolean)
    .join(' · ');
  const verdict = [headline, answer.value && `${totalName(view)} ${valueText(answer.value)}`]
    .filter(Boolean)
    .join(' · ');
  const width = Math.ceil(
    Math.max(board.width, rulesWidth, widthOf(title, 14), widthOf(verdict, 20), widthOf(move ?? '', EM)) +
      2 * MARGIN,
  );
  const below = above + board.height;
  const height = Math.ceil(below + (move ? 84 : 58));
  const shapes: SVGTemplateResult = svg`<title>${[title, verdict, move].filter(Boolean).join('. ')}</title>
    <rect class="ground" width=${width} height=${height} />${text(width / 2, 32, 14, 'middle muted', title)}
    ${rules.map((line, index) => svg`<text x=${(width - rulesWidth) / 2} y=${55 + index * 19} font-size="13" font-family="monospace">${line}</text>`)}
    <g transform="translate(${(width - board.width) / 2} ${above})">${board.shapes}</g>
    ${text(width / 2, below + 36, 20, 'middle bold', verdict)}${move && text(width / 2, below + 62, EM, 'middle bold winning', move)}`;
  return standalone(shapes, width, height);
}
