// The controls around a table that has all of them.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Positions } from '../engine/types.ts';
import type { Messages } from '../i18n/index.ts';
import { fitting, iconButton, select, valueOf } from '../panels/controls.ts';
import type { TableModel } from './model.ts';
import type { TableSettings } from './settings.ts';

type FieldName = keyof Messages['tableFields'] | 'length';

export interface Form {
  t: Messages;
  model: TableModel;
  settings: TableSettings;
  typed: Record<FieldName, unknown>;
  set(name: FieldName | 'view' | 'color' | 'lost', value: string): void;
}

function field({ t, typed, set }: Form, name: FieldName, placeholder: unknown): TemplateResult {
  const text = String(typed[name] ?? '');
  return html`<label class="bound ${name === 'highlight' ? 'expression' : ''}"
    ><small>${name === 'length' ? t.tables.length : t.tableFields[name]}</small>
    <input
      class="text"
      spellcheck="false"
      autocapitalize="off"
      placeholder=${placeholder}
      .style=${fitting(text || String(placeholder ?? ''))}
      .value=${live(text)}
      @input=${(event: Event) => set(name, valueOf(event))}
  /></label>`;
}

/** `lost` would overrule the choice. */
function chooseView({ set }: Form, view: string): void {
  set('lost', 'false');
  set('view', view);
}

export function listFields(form: Form, listed: Positions | undefined): TemplateResult {
  const { t, settings, set } = form;
  const labels = { all: t.tables.everyPosition, lost: t.tables.onlyLost };
  const choose = (key: string) => (key === 'lost' ? set('lost', 'true') : chooseView(form, ''));
  // What is left from another game is refused, so it needs a field to be cleared in.
  const leftOver = (['width', 'highlight'] as const).filter((name) => form.typed[name]);
  return html`<div class="actions">
    ${select(t.tableView, labels, settings.view === 'zeros' ? 'lost' : 'all', choose)}
    ${field(form, 'from', listed?.from)} ${field(form, 'to', listed?.to)}
    ${field(form, 'length', listed?.length)} ${leftOver.map((name) => field(form, name, ''))}
  </div>`;
}

export function fields(form: Form, last: string | undefined, usualWidth: number): TemplateResult {
  const { t, model, settings } = form;
  const example =
    model.variables.length > 1
      ? model.variables.slice(0, 2).join(' == ')
      : `${model.variables[0] ?? 'n'} % 4 == 3`;
  return html`<div class="actions">
    ${select(t.tableView, t.tableViews, settings.view, (view) => chooseView(form, view))}
    ${field(form, 'from', model.first)} ${field(form, 'to', last)}
    ${settings.view === 'rows' ? field(form, 'width', usualWidth) : nothing}
    ${field(form, 'highlight', example)}
  </div>`;
}

export function colourChoice({ t, model, settings, set }: Form): TemplateResult {
  const offered = Object.entries(t.tables.colourings).filter(
    ([name]) => name !== 'difference' || model.variables.length === 1,
  );
  const labels: Record<string, string> = { '': t.tables.automatic, ...Object.fromEntries(offered) };
  return select(t.tables.colour, labels, settings.color ?? '', (color) => set('color', color));
}

/** The cells from `offset`, `size` at a time, of the `known`. */
export interface Paging {
  offset: number;
  size: number;
  known: number;
}

export const pageNote = (t: Messages, { offset, size, known }: Paging): unknown =>
  known > size
    ? html`<small>${t.inView(offset + 1, Math.min(known, offset + size), known)}</small>`
    : nothing;

export function pager(t: Messages, paging: Paging, go: (offset: number) => void): unknown {
  const { offset, size, known } = paging;
  if (known <= size) return nothing;
  return html`${iconButton('left', t.earlier, () => go(offset - size), { disabled: offset === 0 })}
  ${iconButton('right', t.later, () => go(offset + size), { disabled: offset + size >= known })}
  ${pageNote(t, paging)}`;
}
