// The position as text, with examples and random positions.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Messages } from '../i18n/index.ts';
import type { GameState } from '../state/game.ts';
import { button, valueOf } from './controls.ts';
import { errorNote } from './error-note.ts';
import { starters } from './starters.ts';

/** A longer text makes the field alone take hundreds of milliseconds to lay out. */
const LONGEST_SHOWN = 2000;

/** The position is read as it is typed, so Enter has nothing to do. Shift+Enter breaks the line. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) event.preventDefault();
}

export class PositionField {
  /** A long text with a mistake in it, which the user has asked to edit all the same. */
  #editsLongText = false;

  render(state: GameState, t: Messages): TemplateResult {
    const { facts, fault } = state;
    const typed = state.typed?.field === 'position' ? state.typed.text : undefined;
    this.#editsLongText &&= typed !== undefined;
    const isTooLong = typed !== undefined && typed.length > LONGEST_SHOWN && !this.#editsLongText;
    const isEmpty = facts?.size === 0 && !facts.isSum;
    const text = isTooLong ? undefined : (typed ?? (isEmpty ? t.noPartsText : facts?.text));
    const size =
      facts &&
      (facts.isSum ? t.gameCount(facts.terms.length) : t.nouns[state.term.facts.noun].size(state.term.facts));
    const error = fault?.field === 'position' ? fault.error : undefined;

    const onPaste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData('text') ?? '';
      if (pasted.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
      this.#editsLongText = false;
      state.typePosition(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    };
    const onInput = (event: Event) => {
      // What is already in the field stays there, however long it grows.
      this.#editsLongText = text !== undefined && text.length > LONGEST_SHOWN - 100;
      state.typePosition(valueOf(event));
    };
    const editAnyway = () => {
      this.#editsLongText = true;
      state.notify();
    };

    return html`<section class="entry">
      <div class="growing" data-text=${text ?? ''}>
        <textarea
          part="position"
          rows="1"
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          aria-label=${t.position}
          aria-invalid=${!!error}
          aria-describedby=${error ? 'error' : nothing}
          placeholder=${text === undefined && size ? t.pasteToReplace(size) : isEmpty ? t.nothingLeft : t.position}
          .value=${live(text ?? '')}
          @keydown=${ignoreEnter}
          @paste=${onPaste}
          @input=${onInput}
          @focus=${() => text !== undefined && state.enterField('position', text)}
          @blur=${() => state.leaveField()}
        ></textarea>
      </div>
      ${facts ? starters(state, facts, t) : nothing} ${error && errorNote(t, error, typed)}
      ${error && isTooLong ? button(t.editAnyway, editAnyway) : nothing}
    </section>`;
  }
}
