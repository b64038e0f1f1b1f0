// The current slide in the editor: its caption, its settings, and what can be done with it.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { button, iconButton, valueOf } from '../../../panels/controls.ts';
import type { Page } from '../../state.ts';
import type { Slide } from '../lesson.ts';
import { asMarkdown, badFormula } from '../markdown.ts';
import { addSlide, changeSlide, moveSlide, removeSlide } from './edits.ts';
import { chooseOnBoard, isSlideOutdated, saveBoard } from './from-page.ts';
import { boardFields, questionFields, tableFields } from './subject-fields.ts';
import { subjectName } from './thumbnails.ts';

/** In Latin letters, of which a Chinese one takes the room of two. */
const LONG_CAPTION = 700;

const isLong = (caption: string) => caption.replace(/\p{Script=Han}/gu, '..').length > LONG_CAPTION;

function captionField(page: Page, { caption, plain }: Slide): TemplateResult {
  const { t, lessons } = page;
  const label = t.caption(lessons.slide + 1);
  const useMarkdown = () => changeSlide(page, { caption: asMarkdown(caption), plain: undefined });
  const mistake = plain ? undefined : badFormula(caption);
  const help = plain
    ? html`<div class="actions"><small>${t.plainCaption}</small>${button(t.useMarkdown, useMarkdown)}</div>`
    : html`<small class=${mistake ? 'error' : ''}
        >${mistake ? t.badFormula(mistake.formula, mistake.why) : t.captionHelp}</small
      >`;
  // A field of its own keeps one slide's typing out of another's Ctrl+Z.
  const field = html`<textarea
    rows="4"
    aria-label=${label}
    placeholder=${label}
    .value=${live(caption)}
    @input=${(event: Event) => changeSlide(page, { caption: valueOf(event) })}
  ></textarea>`;
  const caution = isLong(caption) ? html`<small class="caution">${t.longCaption}</small>` : nothing;
  return html`${keyed(lessons.slide, field)}${help}${caution}`;
}

function boardActions(page: Page, slide: Slide): unknown {
  const { t, lessons } = page;
  if (lessons.coversBoard) return button(t.chooseOnBoard, () => chooseOnBoard(page));
  if (!isSlideOutdated(page)) return html`<small>${t.changeOnBoard}</small>`;
  return html`${button(t.saveToSlide, () => saveBoard(page), { kind: 'confirm' })}
  ${button(slide.board ? t.discardChanges : t.backToSlide, () => lessons.resetSlide())}`;
}

export function slideForm(page: Page, slide: Slide, count: number): TemplateResult {
  const { t, lessons } = page;
  const index = lessons.slide;
  const number = index + 1;
  const kind = 'quiet once';
  return html`<section class="slide-form" aria-label=${t.slideNumber(number)}>
    <div class="actions">
      <p class="where"><b>${number}</b> <small>${subjectName(page, slide)}</small></p>
      ${iconButton('left', t.moveEarlier, () => moveSlide(page, index, index - 1), { kind: 'quiet', disabled: index === 0 })}
      ${iconButton('right', t.moveLater, () => moveSlide(page, index, number), { kind: 'quiet', disabled: number === count })}
      ${iconButton('copy', t.duplicateSlide, () => addSlide(page, { ...slide }), { kind })}
      ${iconButton('bin', t.removeSlide, () => removeSlide(page), { kind })}
    </div>
    ${captionField(page, slide)} ${slide.question ? questionFields(page, slide.question) : nothing}
    ${slide.board ? boardFields(page, slide.board) : nothing}
    ${slide.table ? tableFields(page, slide.table) : nothing}
    <div class="actions ${isSlideOutdated(page) ? 'unsaved' : ''}">${boardActions(page, slide)}</div>
  </section>`;
}
