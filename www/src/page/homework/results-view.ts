// The teacher's page: the field for result links, what is wrong with any of them, and the table.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { loadEngine } from '../../engine/load.ts';
import { button, iconButton, valueOf } from '../../panels/controls.ts';
import { onceOnly, timeText } from '../drafts/views.ts';
import { noteSelection, replacedAll } from '../fields.ts';
import { onDrop, pickFile } from '../files.ts';
import { textIfReadable } from '../source.ts';
import type { Page } from '../state.ts';
import { detail } from './detail.ts';
import { linkCount } from './gradebook.ts';
import { problemList } from './problems.ts';
import { LONGEST_TEXT } from './reader.ts';
import { receiptView } from './receipt.ts';
import { classTable } from './table.ts';
import { questionsOf } from './variant.ts';
import { wordsOf } from './words.ts';

/** UTF-8 and UTF-16 take at most this many bytes for each unit of a string. */
const BYTES_EACH = 3;

export async function addFile(page: Page, file: File): Promise<void> {
  const { gradebook } = page.homework;
  if (file.size > BYTES_EACH * LONGEST_TEXT) return gradebook.refuse({ why: 'tooLong' });
  const [buffer] = await Promise.all([file.arrayBuffer(), loadEngine()]);
  const text = textIfReadable({ bytes: new Uint8Array(buffer) });
  if (text === undefined) gradebook.refuse({ why: 'notText', name: file.name });
  else gradebook.add(text);
}

function source(page: Page): TemplateResult {
  const [t, { gradebook }] = [wordsOf(page), page.homework];
  const { book, refusal } = gradebook;
  const useFile = (file: File) => addFile(page, file);
  const onInput = (event: Event) =>
    gradebook.setText(valueOf(event), replacedAll(event) ? 'replaces' : 'types');
  // A paste goes on a line of its own, since a click into a full field lands in the middle of a link.
  const onPaste = (event: ClipboardEvent) => {
    const field = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (field.selectionStart !== field.selectionEnd || !/result|lesson/.test(pasted)) return;
    event.preventDefault();
    gradebook.add(pasted);
    requestAnimationFrame(() => field.scrollTo(0, field.scrollHeight));
  };
  const refused = refusal && (refusal.why === 'tooLong' ? t.tooLong(LONGEST_TEXT) : t.notText(refusal.name));
  return html`<section class="card" @drop=${(event: DragEvent) => onDrop(event, useFile)}>
    <div class="actions" @click=${onceOnly}>
      <h2><label for="result-links">${t.resultLinks}</label></h2>
      <span class="spring"></span>
      ${book.text ? button(page.t.clear, () => gradebook.setText('', 'replaces'), { kind: 'quiet once' }) : nothing}
      ${button(page.t.openFile, () => pickFile(useFile))}
    </div>
    <textarea
      id="result-links"
      spellcheck="false"
      wrap="off"
      placeholder=${t.pasteHelp}
      .value=${live(book.text)}
      @paste=${onPaste}
      @beforeinput=${noteSelection}
      @input=${onInput}
    ></textarea>
    ${refused ? html`<p class="error" role="alert">${refused}</p>` : nothing}${problemList(page)}
  </section>`;
}

function otherTables(page: Page): unknown {
  const [t, { homework }] = [wordsOf(page), page];
  const { others, id: current } = homework.gradebook;
  const row = ({ id, value, saved }: (typeof others)[number]) => {
    const title = value.lesson!.title || page.t.untitled;
    const facts = [t.questionCount(questionsOf(value.lesson!).length), t.linkCount(linkCount(value.text))];
    return html`<li>
      <button type="button" class="entry" @click=${() => homework.showTable(id)}>
        <span>${title}</span><small>${[...facts, timeText(page, saved)].join(' · ')}</small>
      </button>
      ${iconButton('bin', t.deleteTable(title), () => homework.gradebook.remove(id), { kind: 'quiet once' })}
    </li>`;
  };
  if (others.length === 0) return nothing;
  return html`<details class="card other-tables" ?open=${!current}>
    <summary>${current ? t.otherTables : t.tables}</summary>
    <ol class="entries" @click=${onceOnly}>
      ${others.map(row)}
    </ol>
  </details>`;
}

/** What stands where the table will be. */
function waiting(page: Page): string {
  const [t, { book, reading, isBusy }] = [wordsOf(page), page.homework.gradebook];
  const { results = [], unread = [], homeworks = [] } = reading ?? {};
  if (isBusy && book.text) return t.reading;
  if (!book.lesson && results[0]) return t.needsHomework(results.length, results[0].result.title);
  return book.text.trim() && results.length + unread.length + homeworks.length === 0
    ? t.noLinks
    : t.nothingYet;
}

/** A changed question makes a new table, which must not look like lost results. */
function otherVersions(page: Page): unknown {
  const [t, { homework }] = [wordsOf(page), page];
  const [latest] = homework.gradebook.otherVersions;
  if (!latest || homework.gradebook.rows.length > 0) return nothing;
  return html`<p class="caution">${t.otherVersionHas(linkCount(latest.value.text))}</p>
    <div class="actions">${button(t.openItsTable, () => homework.showTable(latest.id))}</div>`;
}

export const resultsTitle = (page: Page): string => (page.view === 'results' ? wordsOf(page).classTable : '');

export function resultsView(page: Page): unknown {
  const [t, { gradebook, receipt }] = [wordsOf(page), page.homework];
  if (receipt) return receiptView(page, receipt);
  const { lesson } = gradebook.book;
  const back = button(t.backToLesson, () => page.showView('play'), { kind: 'quiet', icon: 'left' });
  return html`<div class="gradebook ${gradebook.chosen ? 'detailed' : ''}">
    <header class="actions">
      <h2>${t.classTable}${lesson ? ` · ${lesson.title || page.t.untitled}` : ''}</h2>
      <span class="spring"></span>${page.lessons.current ? back : nothing}
    </header>
    <div class="beside">${source(page)}${detail(page)}${otherTables(page)}</div>
    <section class="card class-table">
      ${otherVersions(page)}
      ${lesson && gradebook.rows.length > 0 ? classTable(page, lesson) : html`<p class="empty" role="status">${waiting(page)}</p>`}
      <p class="note">${t.noServer}</p>
    </section>
  </div>`;
}
