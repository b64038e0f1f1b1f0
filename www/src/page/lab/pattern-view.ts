// A pattern, in the lab's card and on a slide: its formula, how far it is proved, and what else was found.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Guess, Pattern, PatternPiece } from '../../engine/types.ts';
import { button } from '../../panels/controls.ts';
import { copy } from '../clipboard.ts';
import type { Page } from '../state.ts';
import { caseLines } from './cases.ts';
import {
  groundsOfPattern,
  headlineOf,
  type Lead,
  leadOf,
  lostWhen,
  namesOf,
  proofOf,
  ranOutOfTime,
  shortfallOf,
  standingOf,
} from './claims.ts';
import {
  groundsView,
  longerOffer,
  positionButton,
  postButton,
  refutation,
  ruleRefutation,
  workStatus,
} from './proof-view.ts';

const LONGEST_IN_LARGE_TYPE = 80;

/** The lab's card has controls. A slide may be of a game that is not the lab's. */
type Place = 'card' | 'slide';

/** Once a formula is on show, what goes on is its proof. */
export function findingStatus(page: Page): TemplateResult | undefined {
  const { pattern } = page.lab;
  const doing = pattern.found && leadOf(pattern.found).basis ? 'proving' : 'finding';
  return workStatus(page, pattern.search, doing, () => pattern.find());
}

const noPattern = ({ t }: Page, { checkedTo, checkedLength }: Pattern): string =>
  checkedLength ? t.noPatternInLists(checkedLength, checkedTo) : t.noPattern(checkedTo);

function claim(page: Page, pattern: Pattern): TemplateResult {
  const { t } = page;
  const { basis, start, period, saltus, guess, refuted } = pattern;
  if (guess) return html`<p role="status"><b>${t.onlyGuess}</b></p>`;
  if (!basis)
    return html`<p role="status">${refuted.length > 0 ? t.nothingHolds : noPattern(page, pattern)}</p>`;
  return html`<p role="status">
    <b class=${basis}>${headlineOf(page, pattern)}</b> ${period && t.periodIs(period, start!, saltus!)}
    ${pattern.isPartial ? t.onlyInOrder : nothing}
  </p>`;
}

function shortfall(page: Page, pattern: Pattern): unknown {
  const proof = proofOf(pattern);
  if (!proof?.stoppedBy) return nothing;
  return html`<p class="note shortfall">${shortfallOf(page, proof, pattern.checkedTo)}</p>`;
}

function piecesView(page: Page, pieces: PatternPiece[], place: Place): unknown {
  const { t } = page;
  const item = (piece: PatternPiece) =>
    html`<li>
      <code>SG(${piece.part}) = ${piece.formula}</code>
      <div class="choices">
        <span class="note">${standingOf(page, piece)}</span><span class="spring"></span>
        ${place === 'card' ? button(t.copyCpp, () => copy(page, piece.cpp), { kind: 'quiet' }) : nothing}
      </div>
    </li>`;
  if (pieces.length === 0) return nothing;
  return html`<details class="fold pieces">
    <summary>${t.otherParts(pieces.length)}</summary>
    <ul>
      ${pieces.map(item)}
    </ul>
  </details>`;
}

function refutedItem(page: Page, { formula, proof, isLostRule }: Guess, place: Place): TemplateResult {
  const wrong = proof?.counterexample;
  const why =
    wrong && (isLostRule ? ruleRefutation(page, wrong) : refutation(page, wrong, proof.breakingMove));
  return html`<li>
    ${isLostRule ? html`<p>${page.t.asLostRule}</p>` : nothing}
    <code class="formula guessed" tabindex="0">${formula}</code>${why}
    ${wrong && place === 'card' ? html`<div class="choices">${positionButton(page, wrong)}</div>` : nothing}
  </li>`;
}

/** Where nothing stands, the first refuted guess is the news. */
function refutedView(page: Page, { basis, guess, refuted }: Pattern, place: Place): TemplateResult {
  const shown = refuted.slice(0, basis || guess ? 0 : 1);
  const folded = refuted.slice(shown.length);
  const list = (guesses: Guess[]) =>
    html`<ul class="refuted">
      ${guesses.map((each) => refutedItem(page, each, place))}
    </ul>`;
  const fold = html`<details class="fold">
    <summary>${page.t.refutedGuesses(folded.length)}</summary>
    ${list(folded)}
  </details>`;
  return html`${shown.length > 0 ? list(shown) : nothing}${folded.length > 0 ? fold : nothing}`;
}

function copyButtons(page: Page, pattern: Lead): unknown {
  const { t } = page;
  const { basis, formula, cpp } = pattern;
  const post = () =>
    postButton(page, {
      ...pattern,
      headline: headlineOf(page, pattern),
      grounds: groundsOfPattern(page, pattern),
    });
  if (!formula && basis !== 'proved') return nothing;
  return html`<div class="choices">
    ${formula && button(t.copy, () => copy(page, formula))} ${cpp && button(t.copyCpp, () => copy(page, cpp))}
    ${basis === 'proved' || pattern.isLostRule ? post() : nothing}
  </div>`;
}

/** Each line is a block, so that what wraps is indented. */
function formulaView({ t }: Page, formula: string, { isGuess }: { isGuess: boolean }): TemplateResult {
  const lines = caseLines(t, formula).map((line) => html`<span>${`${line}\n`}</span>`);
  const kinds = classMap({ formula: true, guessed: isGuess, long: formula.length > LONGEST_IN_LARGE_TYPE });
  return html`<code class=${kinds} tabindex="0">${lines}</code>`;
}

/** What does not lead: the rule that a formula gives, or what became of the values beside a rule. */
function otherHalf(page: Page, { basis, lost, guess, variables }: Pattern): unknown {
  const { t } = page;
  if (!lost) return nothing;
  if (!basis) {
    return html`<p class="note">${t.noValueFormula} ${guess && t.valuesGuess}</p>
      ${guess && formulaView(page, guess.formula, { isGuess: true })}`;
  }
  const { formula, cpp, start } = lost;
  return html`<details class="fold">
    <summary>${t.whoLoses}</summary>
    <p>${lostWhen(page, variables)} <code>${formula}</code></p>
    <div class="choices">
      <span class="note">${t.followsFromFormula(start)}</span><span class="spring"></span>
      ${cpp && button(t.copyRuleCpp, () => copy(page, cpp), { kind: 'quiet' })}
    </div>
  </details>`;
}

export function patternCard(page: Page, found: Pattern): TemplateResult {
  const [{ t, lab }, pattern] = [page, leadOf(found)];
  const { basis, guess, pieces } = pattern;
  const formula = pattern.formula ?? guess?.formula;
  const status = findingStatus(page);
  const mayGain = !status && (!basis || ranOutOfTime(pattern.proof));
  const code = formula && formulaView(page, formula, { isGuess: !!guess });
  const stated = pattern.isLostRule
    ? html`<p>${lostWhen(page, pattern.variables)}</p>
        ${code}${claim(page, pattern)}`
    : html`${claim(page, pattern)}${code}`;
  return html`${stated} ${status ?? shortfall(page, pattern)}${copyButtons(page, pattern)}
  ${groundsView(page, groundsOfPattern(page, pattern))}
  ${otherHalf(page, found)}${piecesView(page, pieces, 'card')}${refutedView(page, pattern, 'card')}
  ${mayGain ? longerOffer(page, basis ? t.proveLonger : t.lookLonger, () => lab.pattern.find()) : nothing}`;
}

function largeFormula({ t }: Page, { variables, guess, isLostRule }: Lead, formula: string): TemplateResult {
  const names = namesOf(variables);
  const lines = [
    isLostRule ? t.lostWhenBriefly(names) : `SG(${names}) ${guess ? '=?' : '='}`,
    ...caseLines(t, formula),
  ];
  // A Chinese character is as wide as two letters.
  const longest = Math.max(...lines.map((line) => line.replace(/\p{Script=Han}/gu, '  ').length));
  const extent = `--longest:${longest};--lines:${lines.length};--root:${Math.sqrt(formula.length)}`;
  return html`<code class="large-formula" .style=${extent}>${lines.join('\n')}</code>`;
}

/** `status` is that of any work that goes on. */
export function largePattern(page: Page, found: Pattern, status?: TemplateResult): TemplateResult {
  const pattern = leadOf(found);
  const formula = pattern.formula ?? pattern.guess?.formula;
  return html`${formula && largeFormula(page, pattern, formula)}${claim(page, pattern)}
    <div class="small-print">
      ${status ?? shortfall(page, pattern)}${groundsView(page, groundsOfPattern(page, pattern))}
      ${piecesView(page, pattern.pieces, 'slide')}${refutedView(page, pattern, 'slide')}
    </div>`;
}
