// How the wasm travels inside a script: its operands sorted into streams by kind, then LZMA, then base64.
// Each stream compresses better alone. The build deals the bytes out, and the page gathers them.

import { decodeLzma } from './lzma.ts';

export interface Layout {
  /** Where the module's code section starts and ends. */
  code: [start: number, end: number];
  streamLengths: number[];
}

export const [PLAIN, LOCALS, CONSTANTS, OFFSETS, STREAM_COUNT] = [0, 1, 2, 3, 4];

function operandStream(opcode: number): number {
  if (opcode >= 0x20 && opcode <= 0x22) return LOCALS;
  if (opcode >= 0x28 && opcode <= 0x3e) return OFFSETS;
  return opcode === 0x41 ? CONSTANTS : PLAIN;
}

/** Branches, calls, globals and 64-bit constants, whose operands must not be taken for opcodes. */
const OTHERS_WITH_OPERAND = new Set([0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10, 0x23, 0x24, 0x42, 0xfc, 0xfd]);

/**
 * Goes through a module in order. `move` moves the byte at `at` to or from a stream, and returns it.
 * Both directions take the same path, so an instruction that is misread costs only size.
 */
export function walk(
  length: number,
  [start, end]: Layout['code'],
  move: (at: number, stream: number) => number,
): void {
  let at = 0;
  while (at < length) {
    const opcode = move(at++, PLAIN);
    const stream = operandStream(opcode);
    if (at <= start || at >= end || (stream === PLAIN && !OTHERS_WITH_OPERAND.has(opcode))) continue;
    // A load or a store has its alignment first.
    if (stream === OFFSETS) move(at++, PLAIN);
    while (at < end && move(at++, stream) > 0x7f);
  }
}

export async function unpack(
  base64: string,
  { code, streamLengths }: Layout,
): Promise<Uint8Array<ArrayBuffer>> {
  // A strict security policy blocks fetching a data: URL, but not atob.
  const text = atob(base64);
  const compressed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) compressed[at] = text.charCodeAt(at);
  let length = 0;
  const next = streamLengths.map((own) => (length += own) - own);
  const [streams, module] = [await decodeLzma(compressed, length), new Uint8Array(length)];
  walk(length, code, (at, stream) => (module[at] = streams[next[stream]!++]!));
  return module;
}
