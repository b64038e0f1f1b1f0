// The judge's two fields: the contest's input, and the user's own output.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, valueOf } from '../../panels/controls.ts';
import { onceOnly } from '../drafts/views.ts';
import { noteSelection, replacedAll } from '../fields.ts';
import { onDrop, pickFile, readFile } from '../files.ts';
import { LONGEST_IN_FIELD, type Source, sourceOf } from '../source.ts';
import type { Page } from '../state.ts';
import { MOST_MEGABYTES } from './contest.ts';
import type { Arrival, Side } from './sources.ts';
import { comparison } from './verdicts.ts';

const EXAMPLE = '3\n2 3\nHHH\nHHH\n2 3\nHHH\nTTH\n2 1\nT\nH\n';
const NAMES = { input: 'judgeInput', output: 'yourOutput' } as const;

/** On a phone a result may open below the screen. */
function bringIntoSight(side: Side): void {
  const result = side === 'input' ? '.verdicts' : '.yourOutput';
  requestAnimationFrame(() => document.querySelector(result)?.scrollIntoView({ block: 'nearest' }));
}

function field(page: Page, side: Side): TemplateResult {
  const { t, contest, sources } = page;
  const [name, source] = [NAMES[side], contest[side]];
  const isLong = source && source.text === undefined;
  const use = async (next: Source | undefined, arrival: Arrival) => {
    await sources.set(side, next, arrival);
    if (next) bringIntoSight(side);
  };
  const useFile = async (file: File) => {
    const read = await readFile(page, file);
    if (read) await use(read, 'brought');
    else bringIntoSight('input');
  };
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LONGEST_IN_FIELD) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (pasted.length > MOST_MEGABYTES * 2 ** 20) contest.refuseSize();
    else void use(sourceOf(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)), 'brought');
  };
  const onBeforeInput = (event: InputEvent) => {
    noteSelection(event);
    // A long text is not in the field, so a stray key would take its place.
    const isKey = !event.inputType.startsWith('insertFrom') && (event.data?.length ?? 0) <= 1;
    if (isLong && isKey) event.preventDefault();
  };
  const onInput = (event: InputEvent) => {
    const next = { ...sourceOf(valueOf(event)), text: valueOf(event) };
    const isNew = replacedAll(event) || isLong;
    if (event.inputType === 'insertFromPaste') void use(next, 'brought');
    else void sources.set(side, next, isNew ? 'brought' : 'typed');
  };
  const clear = button(t.clear, () => void use(undefined, 'brought'), { kind: 'quiet once' });
  const example = button(t.example, () => void use(sourceOf(EXAMPLE), 'example'), { kind: 'quiet once' });
  return html`<section class="card source ${name}" @drop=${(event: DragEvent) => onDrop(event, useFile)}>
    <div class="actions" @click=${onceOnly}>
      <h2><label for=${name}>${t[name]}</label></h2>
      <span class="spring"></span>
      ${source ? clear : side === 'input' ? example : nothing} ${button(t.openFile, () => pickFile(useFile))}
    </div>
    <textarea
      id=${name}
      spellcheck="false"
      wrap="off"
      placeholder=${isLong ? t.longText(source.name, source.bytes.length) : t[`${name}Help`]}
      .value=${live(source?.text?.replace(/\r\n?/g, '\n') ?? '')}
      @paste=${onPaste}
      @beforeinput=${onBeforeInput}
      @input=${onInput}
    ></textarea>
    ${side === 'output' ? comparison(page) : nothing}
  </section>`;
}

export const judgeInputs = (page: Page): TemplateResult =>
  html`${field(page, 'input')}${field(page, 'output')}`;
