// Pictures. Each board's own drawing is laid out off screen with the verdict, and traced. A figure is traced where it is.

import { html, nothing, render, type TemplateResult, unsafeCSS } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Still } from '../../boards/board.ts';
import { boardOf } from '../../boards/index.ts';
import { termBadge } from '../../boards/term-value.ts';
import { GrundyGame } from '../../elements/grundy-game.ts';
import { termName, valueHtml, valueText } from '../../panels/format.ts';
import type { Term } from '../../state/term.ts';
import { boardView, type View } from '../../state/view.ts';
import styles from '../../styles/picture.css';
import { cropped, type Picture, standalone } from './standalone-svg.ts';
import { type Wording, wordingOf } from './wording.ts';

/** In pixels. */
const EM = 16;

/** A typed game is not known by its name, so its picture says the rule. */
const rulesOf = ({ summary: { rule } }: Term) => rule && html`<div class="rules">${rule}</div>`;

function figure(view: View, term: Term, { room, content, note }: Still): TemplateResult {
  const { isSum } = view.facts;
  return html`<div
    class=${classMap({ figure: true, term: isSum, hinted: view.answer.hintedTerm === term.index })}
  >
    ${isSum ? html`<div class="name">${termName(view, term.index)} ${termBadge(view, term)}</div>` : nothing}${rulesOf(term)}
    <div class="board" .style=${`width:${room.width}px;height:${room.height}px`}>${content}</div>
    ${note && html`<small>${note}</small>`}
  </div>`;
}

function verdict({ t }: View, { headline, total, lead, move, detail, drafted }: Wording): TemplateResult {
  return html`<div class="outcome">
      <strong>${headline}</strong>
      ${total && html`<span class="total"><small>${total.name}</small> ${valueHtml(total.value)}</span>`}
    </div>
    <p>${lead}${t.gap}${move && html`<span class="move">${move}</span>`}${t.gap}${detail}</p>
    ${drafted && html`<p class="drafted">${drafted}</p>`}`;
}

function description(
  { t }: View,
  { title, ending, headline, total, lead, move, detail, drafted }: Wording,
): string {
  const value = total && t.sentence(`${total.name} ${valueText(total.value)}`);
  return t.joined(t.sentence(title), ending, t.asSentence(headline), value, lead, move, detail, drafted);
}

export function picture(view: View, isDark: boolean): Picture {
  const { t, state } = view;
  const wording = wordingOf(view);
  const stills = state.terms.map((term) => boardOf(term).still(boardView(view, term), EM));
  const host = document.body.appendChild(document.createElement('div'));
  try {
    const root = host.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [GrundyGame.styles.styleSheet!, unsafeCSS(styles).styleSheet!];
    render(
      html`<div
        class="themed picture ${isDark ? 'dark' : ''}"
        lang=${t.language}
        .style=${`font-size:${EM}px`}
      >
        <p class="title">${wording.title}</p>
        ${wording.ending && html`<p class="title">${wording.ending}</p>`}
        <div class="figures">${state.terms.map((term) => figure(view, term, stills[term.index]!))}</div>
        ${verdict(view, wording)}
      </div>`,
      root,
    );
    root.querySelectorAll('.board').forEach((board, index) => stills[index]!.drawn?.(board));
    return standalone(root.querySelector('.picture')!, description(view, wording));
  } finally {
    host.remove();
  }
}

const NOT_IN_PICTURE = '.button, .cursor, .step-bar, .stepping, .toolbar';

/** `element` must be on screen. What is still moving is put where it is going. */
export function tracedFigure({ shadowRoot }: HTMLElement, title: string): Picture {
  for (const animation of shadowRoot!.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  return cropped(shadowRoot!.querySelector('.frame')!, NOT_IN_PICTURE, title);
}
