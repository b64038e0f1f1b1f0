// What the pattern and the user's formula share: a proof under way, its grounds, and a counterexample.

import { html, nothing, type TemplateResult } from 'lit';
import { GrundyError } from '../../engine/error.ts';
import type { Counterexample } from '../../engine/types.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { button, valueOf } from '../../panels/controls.ts';
import { searchStatus } from '../../panels/search-status.ts';
import type { Search } from '../../state/search.ts';
import { copy } from '../clipboard.ts';
import type { Page } from '../state.ts';
import { postOf, type Statement } from './claims.ts';
import { showOnBoard } from './on-board.ts';

/** A longer mex starts folded. */
const SHORT_MEX = 4;

/** A proof works out no values, so only its time is shown. */
export function workStatus(
  page: Page,
  search: Search,
  doing: 'finding' | 'proving',
  again: () => void,
): TemplateResult | undefined {
  const words = MESSAGES[page.language];
  if (!search.progress) return searchStatus(words, search, again);
  return html`<div class="actions">
    <span class="note">${page.t[doing](search.progress.seconds)}</span><span class="spring"></span>
    ${button(words.cancel, () => search.cancel())}
  </div>`;
}

export function longerOffer({ t, lab }: Page, label: string, again: () => void): TemplateResult {
  const onChange = (event: Event) => (lab.table.budget = valueOf(event));
  return html`<div class="choices">
    ${button(label, again)}
    <label class="note"
      >${t.budget}
      <input class="text seconds" inputmode="decimal" .value=${String(lab.budget)} @change=${onChange}
    /></label>
  </div>`;
}

export const postButton = (page: Page, statement: Statement): TemplateResult =>
  button(page.t.copyForPost, () => copy(page, postOf(page, statement)));

export function groundsView({ t, language }: Page, grounds: string[]): unknown {
  if (grounds.length === 0) return nothing;
  return html`<details class="fold grounds">
    <summary>${t.whatWasChecked}</summary>
    <p>${MESSAGES[language].joined(...grounds)}</p>
  </details>`;
}

function leftBy({ language }: Page, option: string): TemplateResult {
  return html`<code>${option === 'none' ? MESSAGES[language].nothingLeft : option}</code>`;
}

/** Where the formula is wrong, and the move or the gap that shows it. */
export function refutation(page: Page, wrong: Counterexample, breakingMove?: string | null): TemplateResult {
  const [{ t }, words] = [page, MESSAGES[page.language]];
  const { at, value, formula, failure, options } = wrong;
  const claim = failure ? words.error(new GrundyError(failure)) : t.formulaGives(formula!);
  const move = formula && (breakingMove ?? options[Number(formula)]);
  const gap = formula && BigInt(formula) > BigInt(value) ? t.brokenByGap(value) : nothing;
  return html`<p class="refutation" role="status">
    <span class="error">${words.joined(t.wrongAt(at.join(', '), value), claim)}</span>
    ${move ? html`${t.brokenByMove(formula)} ${leftBy(page, move)}` : gap}
  </p>`;
}

/** A rule's proof has the value 0 for a lost position, and 1 for a won one. */
export function ruleRefutation({ t }: Page, { at, value }: Counterexample): TemplateResult {
  return html`<p class="refutation" role="status">
    <span class="error">${t.ruleWrongAt(at.join(', '), value === '0')}</span>
  </p>`;
}

export function positionButton(page: Page, { at }: Pick<Counterexample, 'at'>): TemplateResult {
  return button(page.t.openPosition, () => showOnBoard(page, at));
}

export function mexView(page: Page, { value, options }: Counterexample): TemplateResult {
  const words = MESSAGES[page.language];
  const row = (reached: unknown, by: unknown) =>
    html`<tr>
      <th scope="row">${reached}</th>
      <td>${by}</td>
    </tr>`;
  return html`<details class="fold" ?open=${options.length <= SHORT_MEX}>
    <summary>${page.t.itsMex}</summary>
    <table class="reached">
      <tr>
        <th scope="col">${words.reaches}</th>
        <th scope="col">${words.nouns.part.by}</th>
      </tr>
      ${options.map((option, reached) => row(reached, leftBy(page, option)))}
      ${BigInt(value) > options.length ? row('⋮', nothing) : nothing}${row(value, words.firstGap)}
    </table>
  </details>`;
}
