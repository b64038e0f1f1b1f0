// The judge's two fields: the contest's input, and the user's own output.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, valueOf } from '../../panels/controls.ts';
import { LONGEST_IN_FIELD, onDrop, pickFile, readFile, sourceOf } from '../files.ts';
import type { Page } from '../state.ts';
import { MOST_MEGABYTES, type Source } from './contest.ts';

const EXAMPLE = '3\n2 3\nHHH\nHHH\n2 3\nHHH\nTTH\n2 1\nT\nH\n';

function field(
  page: Page,
  name: 'judgeInput' | 'yourOutput',
  source: Source | undefined,
  use: (source: Source | undefined, typed?: boolean) => unknown,
  more?: unknown,
): TemplateResult {
  const { t } = page;
  const useFile = async (file: File) => {
    const read = await readFile(page, file);
    if (read) use(read);
  };
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LONGEST_IN_FIELD) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (pasted.length > MOST_MEGABYTES * 2 ** 20) page.contest.refuseSize();
    else use(sourceOf(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)));
  };
  const onInput = (event: InputEvent) =>
    use({ ...sourceOf(valueOf(event)), text: valueOf(event) }, event.inputType !== 'insertFromPaste');
  const isLong = source && source.text === undefined;
  return html`<section class="card source ${name}" @drop=${(event: DragEvent) => onDrop(event, useFile)}>
    <div class="actions">
      <h2><label for=${name}>${t[name]}</label></h2>
      <span class="spring"></span>
      ${source ? button(t.clear, () => use(undefined), { kind: 'quiet' }) : more}
      ${button(t.openFile, () => pickFile(useFile))}
    </div>
    <textarea
      id=${name}
      spellcheck="false"
      wrap="off"
      placeholder=${isLong ? t.longText(source.name, source.bytes.length) : t[`${name}Help`]}
      .value=${live(source?.text?.replace(/\r\n?/g, '\n') ?? '')}
      @paste=${onPaste}
      @input=${onInput}
    ></textarea>
  </section>`;
}

export function judgeInputs(page: Page): TemplateResult {
  const { contest, t } = page;
  const example = button(t.example, () => void contest.read(sourceOf(EXAMPLE)), { kind: 'quiet' });
  return html`${field(page, 'judgeInput', contest.input, (source, typed) => contest.read(source, typed), example)}
  ${field(page, 'yourOutput', contest.output, (source) => contest.compare(source), nothing)}`;
}
