// A game's values as a picture: a strip for piles, and a heat map for two numbers.
// It shows the stretch that holds the selected part.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { atLeast, MOST_STONES, range } from '../numbers.ts';
import type { View } from '../state/view.ts';
import { point, roveCells } from './controls.ts';
import { cellOfSlot, partName, slotOfCell, valueHtml, valueText } from './format.ts';

const STRIP = { rows: 5, columns: 8 };
const SIDES = { pairs: 16, grid: 8, whole: 10 };
const HEATS = 8;
/** Parts further along than this are not ringed. */
const PARTS_RINGED = 200;

/** `count` numbers in a row that include `wanted`, aligned to `least`. */
function stretch(wanted: bigint, least: bigint, count: number): bigint[] {
  const first = least + ((atLeast(least, wanted) - least) / BigInt(count)) * BigInt(count);
  return range(count).map((step) => first + BigInt(step));
}

function keysOnBoard({ state, facts }: View, keys: string[]): Set<string> {
  if (!facts.isSum) return new Set(facts.rows === 2 ? [facts.text?.replace(' ', ',') ?? ''] : []);
  if (facts.shape !== 'grid') {
    return new Set(
      state.ask((board) => board.piles(0, PARTS_RINGED)).groups.map((group) => group.part?.key ?? ''),
    );
  }
  const isTails = (key: string) => {
    const [row, column] = key.split(',').map(Number) as [number, number];
    const window = Uint32Array.of(row - 1, row, column - 1, column, 1);
    return row <= facts.rows && column <= facts.width && state.ask((board) => board.coins(window))[0];
  };
  return new Set(keys.filter(isTails));
}

export function valueTable(view: View): TemplateResult {
  const { t, state, facts } = view;
  const arity = facts.arity ?? 1;
  if (arity < 1 || arity > 2) return html`<p class="note">${t.noPicture}</p>`;
  const own =
    facts.shape === 'grid' || facts.shape === 'pairs' ? facts.shape : arity === 2 ? 'pairs' : 'piles';
  const kind = facts.isSum ? own : 'whole';
  const selected = state.ask((board) => board.partIn(slotOfCell(view, state.attention.cell)))?.key;
  const [a = 1n, b = 1n] = selected?.split(',').map(BigInt) ?? [];
  const inLimit = (number: bigint) => number <= MOST_STONES;

  const sizes =
    kind === 'piles'
      ? stretch(a, facts.shape === 'places' ? 1n : 0n, STRIP.rows * STRIP.columns).filter(inLimit)
      : [];
  const [down, across] = [a, b].map((wanted) =>
    kind === 'piles' ? [] : stretch(wanted, 1n, SIDES[kind]).filter(inLimit),
  ) as [bigint[], bigint[]];
  const keys =
    kind === 'piles' ? sizes.map(String) : down.flatMap((row) => across.map((column) => `${row},${column}`));
  const values = new Map(keys.map((key) => [key, state.ask((board) => board.valueOfPart(key)) ?? '?']));
  const ranked = [...new Set(values.values())]
    .filter((value) => value !== '?')
    .toSorted((x, y) => Number(BigInt(x) - BigInt(y)));
  const onBoard = keysOnBoard(view, keys);

  const open = (key: string) => {
    const slot = state.ask((board) => board.slotOf(key));
    view.inspect(slot === undefined ? state.attention.cell : cellOfSlot(view, slot));
    if (slot === undefined) state.attention.follow([key]);
  };
  const cell = (key: string, size?: string) => {
    const value = values.get(key)!;
    const heat =
      value === '0' || value === '?'
        ? 0
        : Math.max(1, Math.round((ranked.indexOf(value) / Math.max(ranked.length - 1, 4)) * HEATS));
    const classes = {
      cell: true,
      zero: value === '0',
      ringed: onBoard.has(key) || key === selected,
      lit: state.attention.pointed?.key === key,
    };
    return html`<td
      class=${classMap(classes)}
      .style=${`--level:${heat}`}
      data-cell
      tabindex=${!facts.isSum ? nothing : key === (keys.includes(selected!) ? selected : keys[0]) ? 0 : -1}
      @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && (event.target as HTMLElement).click()}
      title=${facts.isSum ? `${partName(view, { key })}: ${t.sg} ${valueText(value)}` : nothing}
      @click=${() => facts.isSum && value !== '?' && open(key)}
      @pointerenter=${() => point(state, { key })}
      @pointerleave=${() => point(state, undefined)}
    >
      ${size && html`<small>${shortened(size)}</small>`}${value.length > 4 && kind === 'piles' ? shortened(value) : valueHtml(value)}
    </td>`;
  };
  const rows =
    kind === 'piles'
      ? range(STRIP.rows).map(
          (row) =>
            html`<tr>
              ${keys.slice(row * STRIP.columns, (row + 1) * STRIP.columns).map((key) => cell(key, key))}
            </tr>`,
        )
      : html`<tr>
            <td></td>
            ${across.map((column) => html`<th scope="col">${shortened(String(column), 2)}</th>`)}
          </tr>
          ${down.map(
            (row) =>
              html`<tr>
                <th scope="row">${shortened(String(row), 2)}</th>
                ${across.map((column) => cell(`${row},${column}`))}
              </tr>`,
          )}`;

  const caption =
    t.tableOf[
      facts.shape === 'places' ? 'places' : facts.shape === 'components' && facts.width > 1 ? 'parts' : kind
    ];
  const isShortened = keys.some((key) => key.split(',').some((number) => number.length > 3));
  return html`<table
      class="heat ${kind}"
      role=${facts.isSum ? 'grid' : nothing}
      aria-label=${caption}
      @keydown=${roveCells}
    >
      ${rows}
    </table>
    <p class="note">
      ${t.joined(caption, isShortened && t.tableStarts(keys[0]!.replace(',', ', ')), facts.isSum && t.onBoard, [...values.values()].includes('?') && t.notSearched, facts.basis === 'observed' && t.observed)}
    </p>`;
}

/** Long numbers differ only at their ends. */
const shortened = (digits: string, kept = 3) => (digits.length > 3 ? `…${digits.slice(-kept)}` : digits);
