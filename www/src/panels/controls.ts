// Small controls that several views use.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

const ICONS = {
  minus: 'M5 12h14',
  plus: 'M5 12h14M12 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  replay: 'M5 4v5h5M5.5 9A7.5 7.5 0 114.8 14',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  eye: 'M2 12q10-14 20 0-10 14-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  lens: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  target: 'M12 6a6 6 0 100 12 6 6 0 000-12M12 2v6M12 16v6M2 12h6M16 12h6',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  eraser: 'M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M13 20h7',
  token: 'M12 4a8 8 0 100 16 8 8 0 000-16M12 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  pencil: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
};

export type Icon = keyof typeof ICONS;

export const icon = (name: Icon): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;

interface ButtonOptions {
  kind?: string;
  icon?: Icon;
  disabled?: boolean;
  pressed?: boolean;
}

/** A disabled button keeps its focus, so that keyboard users do not lose their place. */
export function button(label: string, act: () => void, options: ButtonOptions = {}): TemplateResult {
  const { kind = '', disabled = false, pressed } = options;
  const bare = kind.includes('bare');
  return html`<button
    type="button"
    class="button ${kind} ${options.icon && !bare ? 'labelled' : ''}"
    title=${bare ? label : nothing}
    aria-label=${options.icon ? label : nothing}
    aria-disabled=${disabled || nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${() => disabled || act()}
  >
    ${options.icon && icon(options.icon)}${bare ? nothing : html`<span>${label}</span>`}
  </button>`;
}

export const iconButton = (
  name: Icon,
  label: string,
  act: () => void,
  options: ButtonOptions = {},
): TemplateResult => button(label, act, { ...options, icon: name, kind: `bare ${options.kind ?? ''}` });

const entries = <Key extends string>(labels: Record<Key, string>) =>
  Object.entries(labels) as [Key, string][];

export function segmented<Key extends string>(
  label: string,
  labels: Record<Key, string>,
  current: Key,
  choose: (key: Key) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${entries(labels).map(([key, text]) => button(text, () => choose(key), { pressed: key === current }))}
  </div>`;
}

export function select<Key extends string>(
  label: string,
  labels: Record<Key, string>,
  current: Key,
  choose: (key: Key) => void,
): TemplateResult {
  return html`<select
    class="button"
    aria-label=${label}
    @change=${(event: Event) => choose(valueOf(event) as Key)}
  >
    ${entries(labels).map(([key, text]) => html`<option value=${key} .selected=${live(key === current)}>${text}</option>`)}
  </select>`;
}

export interface MenuGroup {
  heading: string;
  items: string[][];
}

function menuEntry(entry: string[] | MenuGroup): TemplateResult {
  return Array.isArray(entry)
    ? html`<option value=${entry[0]!}>${entry[1]}</option>`
    : html`<optgroup label=${entry.heading}>${entry.items.map(menuEntry)}</optgroup>`;
}

/** A list of things to do. Its keys open it, since on a closed list each would do the next thing. */
export function menu(
  label: string,
  items: (string[] | MenuGroup)[],
  act: (key: string) => void,
  kind = '',
): TemplateResult {
  const onChange = (event: Event) => {
    act(valueOf(event));
    (event.target as HTMLSelectElement).value = '';
  };
  const onKey = (event: KeyboardEvent) => {
    const list = event.currentTarget as HTMLSelectElement;
    if (!/^(Arrow.*|Home|End|\S)$/.test(event.key) || event.ctrlKey || event.metaKey || !list.showPicker)
      return;
    event.preventDefault();
    // Letters are the board's shortcuts.
    if (/^[a-z]$/i.test(event.key)) return;
    try {
      list.showPicker();
    } catch {
      // A frame from another origin may not, and Space still opens it there.
    }
  };
  return html`<span class="picker">
    <select aria-label=${label} @change=${onChange} @keydown=${onKey}>
      <option value="" hidden>${label}</option>
      ${items.map(menuEntry)}
    </select>
    <span class="button ${kind}" aria-hidden="true">${label}</span>
  </span>`;
}

/** A key's target may have lost the focus on the key's way to it. The key is then not for it. */
export const hasFocus = (element: Element): boolean =>
  (element.getRootNode() as ShadowRoot).activeElement === element;

/** The style that makes a field as wide as its text. */
export const fitting = (text: string): string => `--characters:${text.length}`;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();

/** 1 for the up arrow, -1 for the down arrow, and otherwise 0. */
export const arrowStep = ({ key }: KeyboardEvent): number =>
  Number(key === 'ArrowUp') - Number(key === 'ArrowDown');

export const sidewaysStep = ({ key }: KeyboardEvent): number =>
  Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');

/** Such a key is the browser's or the game's, and not a board's. Shift does not count. */
export const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey;
