// Text in a drawing. Lengths are in units, of which an em has 16, and widths are estimates that suit a wide font.

import { svg, type SVGTemplateResult } from 'lit';
import { valueText } from '../../panels/format.ts';

export const EM = 16;

function letterWidth(letter: string): number {
  if (letter >= '\u2e80' || letter === '…') return 1;
  if (/[ ,.:;()|/'’ijlft-]/.test(letter)) return 0.37;
  return /[⊕→=+>@mwA-Z]/.test(letter) ? 0.84 : 0.65;
}

export const widthOf = (text: string, size: number): number =>
  [...text].reduce((sum, letter) => sum + letterWidth(letter) * size, 0);

export const cutTo = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).trimEnd()}…` : text;

/** Breaks at spaces, and between Chinese characters. */
export function wrapped(text: string, size: number, width: number): string[] {
  const lines = [''];
  for (const [word] of text.matchAll(/\s*(?:[\u2e80-\uffff]|[^\s\u2e80-\uffff]+)[，。；：）]?/g)) {
    const longer = lines.at(-1)! + word;
    if (lines.at(-1) && widthOf(longer, size) * 0.94 > width) lines.push(word.trim());
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** A value in a few letters, with raised exponents. */
export const shortValue = (value: string | bigint): string =>
  valueText(String(value)).replace(/\^(\d+)/g, (_, digits: string) =>
    [...digits].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join(''),
  );

/** Values as the inside of a set: in order, each once, and with long runs as their ends. */
export function setText(values: (string | number)[]): string {
  const sorted = [...new Set(values.map(BigInt))].toSorted((a, b) => (a < b ? -1 : 1));
  const runs: bigint[][] = [];
  for (const value of sorted) {
    if (runs.at(-1)?.at(-1) === value - 1n) runs.at(-1)!.push(value);
    else runs.push([value]);
  }
  const items = runs.flatMap((run) =>
    run.length > 5 ? [run[0]!, run[1]!, '…', run.at(-1)!] : (run as (bigint | string)[]),
  );
  return items.map((item) => (item === '…' ? item : shortValue(item))).join(', ');
}

/** One line, with its middle at `y`. It shrinks to stay within `most`. */
export function words(
  text: string,
  x: number,
  y: number,
  size: number,
  kind = '',
  most = Infinity,
): SVGTemplateResult {
  const fitted = text ? Math.min(size, (size * most) / widthOf(text, size)) : size;
  return svg`<text class=${kind} x=${x} y=${y + fitted * 0.35} font-size=${fitted}>${text}</text>`;
}
