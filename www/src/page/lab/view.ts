// The lab's layout, its pattern and its check.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { GrundyError } from '../../engine/error.ts';
import type { Check, Pattern } from '../../engine/types.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { button, valueOf } from '../../panels/controls.ts';
import { searchStatus } from '../../panels/search-status.ts';
import type { Search } from '../../state/search.ts';
import { copy } from '../clipboard.ts';
import type { Page } from '../state.ts';
import { caseLines } from './cases.ts';
import { editor } from './editor.ts';
import { claimOf, labSlide } from './presenting.ts';

function budgetField({ t, lab }: Page): TemplateResult {
  const onChange = (event: Event) => (lab.table.budget = valueOf(event));
  return html`<label class="note"
    >${t.budget}
    <input class="text seconds" inputmode="decimal" .value=${String(lab.budget)} @change=${onChange}
  /></label>`;
}

function found(page: Page, pattern: Pattern): TemplateResult {
  const { t, lab } = page;
  const { basis, checkedTo, formula, cpp } = pattern;
  if (!basis) {
    return html`<p role="status">${t.noPattern(checkedTo)}</p>
      <div class="choices">${button(t.lookLonger, () => lab.findPattern())}${budgetField(page)}</div>`;
  }
  return html`${claimOf(page, pattern)}
  ${formula && html`<code class="formula" tabindex="0">${caseLines(t, formula).join('\n')}</code>`}
  ${formula && html`<div class="choices">${button(t.copy, () => copy(page, formula))}${button(t.copyCpp, () => copy(page, cpp!))}</div>`}`;
}

function checked(page: Page, { from, to, counterexample, warnings }: Check): TemplateResult {
  const [{ t, lab }, words] = [page, MESSAGES[page.language]];
  const notes = warnings.map(
    (warning) => html`<p class="note">⚠ ${words.error(new GrundyError(warning))}</p>`,
  );
  if (!counterexample) {
    const growth = (lab.pattern?.variables.length ?? 2) > 1 ? 2n : 4n;
    const further = String(BigInt(from) + (BigInt(to) - BigInt(from) || 1n) * growth);
    return html`<div class="choices">
        <p class="agrees" role="status">✓ ${t.holdsOn(from, to)}</p>
        <span class="spring"></span>${button(t.checkTo(further), () => (lab.table.to = further))}
      </div>
      ${notes}`;
  }
  const { at, value, formula, failure, options } = counterexample;
  const claim = failure ? words.error(new GrundyError(failure)) : t.formulaGives(formula!);
  const start = lab.pattern?.start;
  const isEarly = start && at.some((size) => BigInt(size) < BigInt(start)) && BigInt(start) < BigInt(to);
  const row = (reached: unknown, by: unknown) =>
    html`<tr>
      <th scope="row">${reached}</th>
      <td>${by}</td>
    </tr>`;
  return html`<div class="choices">
      <p class="error" role="status">${words.joined(t.wrongAt(at.join(', '), value), claim)}</p>
      ${isEarly ? button(t.checkFrom(start), () => (lab.table.from = start)) : nothing}
    </div>
    ${notes}
    <table class="reached">
      <tr>
        <th scope="col">${words.reaches}</th>
        <th scope="col">${words.nouns.part.by}</th>
      </tr>
      ${options.map((option, reached) => row(reached, html`<code>${option === 'none' ? words.nothingLeft : option}</code>`))}
      ${BigInt(value) > options.length ? row('⋮', nothing) : nothing}${row(value, words.firstGap)}
    </table>`;
}

export function labView(page: Page): TemplateResult {
  const { t, lab } = page;
  const words = MESSAGES[page.language];
  // The table says what is wrong with the rules, and once is enough.
  const repeats = ({ error }: Search) => !!error && error.code === lab.failure?.code;
  // While the rules cannot be read, the table is that of earlier ones.
  const hasOldError = !!lab.error && !!lab.table.valuesError;
  const controls = page.presenting ? 'direct' : null;
  if (lab.table.controls !== controls) lab.table.controls = controls;
  // The table stays where it is while it is presented, since a move would start it again.
  const isCovered = page.presenting && (lab.slide === 'pattern' || !!lab.error);
  return html`<div class="lab">
    ${page.presenting ? labSlide(page) : nothing}
    <div class="bench" ?hidden=${page.presenting}>
      ${editor(page)}
      <section class="card source" ?hidden=${!!lab.error || repeats(lab.finding)}>
        <h2>${t.pattern}</h2>
        ${searchStatus(words, lab.finding, () => lab.findPattern())}
        ${lab.pattern ? found(page, lab.pattern) : nothing}
      </section>
      <section class="card source" ?hidden=${!!lab.error}>
        <h2><label for="formula">${t.yourFormula}</label></h2>
        <input
          id="formula"
          class="text"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${t.suchAs(lab.pattern && lab.pattern.variables.length > 1 ? lab.pattern.variables.join(' ^ ') : `${lab.pattern?.variables[0] ?? 'n'} % 4`)}
          .value=${live(lab.formula)}
          @input=${(event: Event) => lab.checkFormula(valueOf(event))}
        />
        ${repeats(lab.checking) ? nothing : searchStatus(words, lab.checking, () => lab.checkFormula(lab.formula))}
        ${lab.check ? checked(page, lab.check) : nothing}
      </section>
    </div>
    <div class="results" ?inert=${!!lab.error} ?hidden=${hasOldError || isCovered}>
      ${lab.table.rules || lab.table.game ? lab.table : nothing}
    </div>
  </div>`;
}
