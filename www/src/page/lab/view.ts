// The lab's layout.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MESSAGES } from '../../i18n/index.ts';
import { valueOf } from '../../panels/controls.ts';
import { searchStatus } from '../../panels/search-status.ts';
import type { Search } from '../../state/search.ts';
import { setIfChanged } from '../elements.ts';
import type { Page } from '../state.ts';
import { checkView } from './check-view.ts';
import { editor } from './editor.ts';
import { showOnBoard } from './on-board.ts';
import { findingStatus, patternCard } from './pattern-view.ts';
import { labSlide } from './presenting.ts';
import type { Lab } from './state.ts';

function exampleFormula({ variables, hasLists, table }: Lab): string {
  if (hasLists) return `xor(${table.listName ?? 'a'})`;
  return variables.length > 1 ? variables.join(' ^ ') : `${variables[0] ?? 'n'} % 4`;
}

export function labView(page: Page): TemplateResult {
  const { t, lab } = page;
  const { pattern, formula } = lab;
  const words = MESSAGES[page.language];
  // The table says what is wrong with the rules, and once is enough.
  const repeats = ({ error }: Search) => !!error && error.code === lab.failure?.code;
  // While the rules cannot be read, the table is that of earlier ones.
  const hasOldError = !!lab.error && !!lab.table.valuesError;
  setIfChanged(lab.table, { controls: page.presenting ? 'direct' : null });
  // A talk should not leave its slide at a click.
  lab.table.onPosition = page.presenting ? undefined : (position) => showOnBoard(page, position.split(' '));
  // The table stays where it is while it is presented, since a move would start it again.
  const isCovered = page.presenting && (lab.slide === 'pattern' || !!lab.error);
  return html`<div class="lab">
    ${page.presenting ? labSlide(page) : nothing}
    <div class="bench" ?hidden=${page.presenting}>
      ${editor(page)}
      <section class="card source" ?hidden=${!!lab.error || repeats(pattern.search)}>
        <h2>${t.pattern}</h2>
        ${pattern.found ? patternCard(page, pattern.found) : findingStatus(page)}
      </section>
      <section class="card source" ?hidden=${!!lab.error}>
        <h2><label for="formula">${t.yourFormula}</label></h2>
        <p id="formula-note" class="note">${t.formulaIsValue}</p>
        <input
          id="formula"
          aria-describedby="formula-note"
          class="text"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${t.suchAs(exampleFormula(lab))}
          .value=${live(formula.text)}
          @input=${(event: Event) => formula.edit(valueOf(event))}
        />
        ${repeats(formula.checking) ? nothing : searchStatus(words, formula.checking, () => formula.recheck())}
        ${formula.check ? checkView(page, formula.check) : nothing}
      </section>
    </div>
    <div class="results" ?inert=${!!lab.error} ?hidden=${hasOldError || isCovered}>
      ${lab.table.rules || lab.table.game ? lab.table : nothing}
    </div>
  </div>`;
}
