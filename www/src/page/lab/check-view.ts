// What came of the user's formula: first in the table, and then in the prover.

import { html, nothing, type TemplateResult } from 'lit';
import { GrundyError } from '../../engine/error.ts';
import type { Check, Counterexample, Proof } from '../../engine/types.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { button } from '../../panels/controls.ts';
import type { Page } from '../state.ts';
import { groundsOf, isComplete, provedForAll, ranOutOfTime, shortfallOf } from './claims.ts';
import { isCondition, isFoundRule } from './condition.ts';
import {
  groundsView,
  longerOffer,
  mexView,
  positionButton,
  postButton,
  refutation,
  workStatus,
} from './proof-view.ts';

function refuted(page: Page, { to }: Check, wrong: Counterexample): TemplateResult {
  const { t, lab } = page;
  const start = lab.pattern.found?.start;
  const isEarly =
    start && wrong.at.some((size) => BigInt(size) < BigInt(start)) && BigInt(start) < BigInt(to);
  return html`${refutation(page, wrong, lab.formula.proof?.breakingMove)}
    <div class="choices">
      ${isEarly ? button(t.checkFrom(start), () => (lab.table.from = start)) : nothing}
      ${positionButton(page, wrong)}
    </div>
    ${mexView(page, wrong)}`;
}

/** A condition is seldom meant as an SG value, so its counterexample as one is folded away. */
function asCondition(page: Page, check: Check, wrong: Counterexample): TemplateResult {
  const { t, lab } = page;
  if (isFoundRule(lab.formula.text, lab.pattern.found)) return html`<p role="status">${t.isFoundRule}</p>`;
  const { fit } = lab.formula;
  const fitting =
    fit?.marks === 'neither'
      ? html`<p class="error" role="status">${t.conditionMisses(fit.at.join(', '), fit.isLost)}</p>
          <div class="choices">${positionButton(page, fit)}</div>`
      : fit &&
        html`<p class="agrees" role="status">
          ${t.conditionFits(fit.marks === 'lost', check.from, check.to)}
        </p>`;
  return html`<p role="status">${t.isCondition}</p>
    ${fitting}
    <details class="fold">
      <summary>${t.asValue}</summary>
      ${refuted(page, check, wrong)}
    </details>`;
}

function proved(page: Page, { from, to }: Check, proof: Proof): TemplateResult {
  const { variables, formula } = page.lab;
  const headline = provedForAll(page, variables, proof.from);
  const grounds = groundsOf(page, proof);
  return html`<div class="choices">
      <p role="status">${page.t.holdsOn(from, to)} <b class="proved">${headline}</b></p>
      <span class="spring"></span>${postButton(page, { variables, formula: formula.text, headline, grounds })}
    </div>
    ${groundsView(page, grounds)}`;
}

function holdsSoFar(page: Page, { from, to }: Check): TemplateResult {
  const { t, lab } = page;
  const { proof } = lab.formula;
  const growth = lab.variables.length > 1 ? 2n : 4n;
  const further = String(BigInt(from) + (BigInt(to) - BigInt(from) || 1n) * growth);
  const again = () => lab.formula.prove();
  return html`<div class="choices">
      <p class="agrees" role="status">${t.holdsOn(from, to)}</p>
      <span class="spring"></span>${button(t.checkTo(further), () => (lab.table.to = further))}
    </div>
    ${workStatus(page, lab.formula.proving, 'proving', again)}
    ${proof && html`<p class="note shortfall" role="status">${shortfallOf(page, proof, to)}</p>`}
    ${proof && groundsView(page, groundsOf(page, proof))}
    ${ranOutOfTime(proof) ? longerOffer(page, t.proveLonger, again) : nothing}`;
}

function holdsOnLists({ t, lab }: Page, { from, to }: Check): TemplateResult {
  const length = lab.table.range?.length;
  if (!length) return html``;
  const [further, longer] = [String(BigInt(to) + 1n), length + 1];
  return html`<p class="agrees" role="status">${t.holdsOnLists(length, from, to)}</p>
    <div class="choices">
      ${button(t.checkTo(further), () => (lab.table.to = further))}
      ${button(t.checkLength(longer), () => (lab.table.length = String(longer)))}
    </div>`;
}

function verdict(page: Page, check: Check): TemplateResult {
  const { proof, text } = page.lab.formula;
  const isRule = isCondition(text) || isFoundRule(text, page.lab.pattern.found);
  if (check.counterexample && isRule) return asCondition(page, check, check.counterexample);
  const wrong = check.counterexample ?? proof?.counterexample;
  if (wrong) return refuted(page, check, wrong);
  if (page.lab.hasLists) return holdsOnLists(page, check);
  return proof && isComplete(proof) ? proved(page, check, proof) : holdsSoFar(page, check);
}

export function checkView(page: Page, check: Check): TemplateResult {
  const words = MESSAGES[page.language];
  const notes = check.warnings.map(
    (warning) => html`<p class="note">⚠ ${words.error(new GrundyError(warning))}</p>`,
  );
  return html`${verdict(page, check)}${notes}`;
}
