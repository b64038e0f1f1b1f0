// Decodes a bare LZMA stream with lc = 3 and lp = pb = 0. A general decoder would cost much of what LZMA saves.

import { nextTask } from './slices.ts';

/** Bytes of output between two pauses: a few milliseconds' worth. */
const STRETCH = 40_000;
const [RANGE, CODE] = [0, 1];
const EVEN_ODDS = 1024;
/** The states from this one up follow a match. */
const AFTER_MATCH = 7;

/** The odds of a zero, out of 2048, for each context of one decision. */
const model = (contexts: number) => new Uint16Array(contexts).fill(EVEN_ODDS);

export async function decodeLzma(input: Uint8Array, length: number): Promise<Uint8Array> {
  // A typed array keeps the two 32-bit numbers unboxed, which halves the time.
  const coder = Uint32Array.of(-1, new DataView(input.buffer).getUint32(1));
  let read = 5;

  /** Says which side of `bound` the code is on, and narrows the range to that side. */
  function narrow(bound: number, above: number): number {
    const side = coder[CODE]! < bound ? 0 : 1;
    coder[RANGE] = side ? above : bound;
    coder[CODE]! -= side * bound;
    if (coder[RANGE] < 1 << 24) {
      coder[RANGE] <<= 8;
      coder[CODE] = (coder[CODE]! << 8) | input[read++]!;
    }
    return side;
  }

  function bit(odds: Uint16Array, context: number): number {
    const zero = odds[context]!;
    const bound = (coder[RANGE]! >>> 11) * zero;
    const side = narrow(bound, coder[RANGE]! - bound);
    odds[context] = side ? zero - (zero >> 5) : zero + ((2048 - zero) >> 5);
    return side;
  }

  const evenBit = () => narrow(coder[RANGE]! >>> 1, coder[RANGE]! >>> 1);

  function highFirst(odds: Uint16Array, base: number, bits: number): number {
    let node = 1;
    while (!(node >> bits)) node = 2 * node + bit(odds, base + node);
    return node - (1 << bits);
  }

  function lowFirst(odds: Uint16Array, base: number, bits: number): number {
    let value = 0;
    for (let place = 0, node = 1; place < bits; place++) {
      node = 2 * node + bit(odds, base + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  function matchLength(odds: Uint16Array): number {
    if (!bit(odds, 0)) return 2 + highFirst(odds, 2, 3);
    return bit(odds, 1) ? 18 + highFirst(odds, 20, 8) : 10 + highFirst(odds, 10, 3);
  }

  const [slots, shortDistances, lowBits] = [model(256), model(128), model(16)];
  function distance(count: number): number {
    const slot = highFirst(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const least = (2 + (slot & 1)) << bits;
    if (slot < 14) return least + lowFirst(shortDistances, least - slot, bits);
    let middle = 0;
    for (let place = 4; place < bits; place++) middle = 2 * middle + evenBit();
    return least + 16 * middle + lowFirst(lowBits, 0, 4);
  }

  const literals = model(8 * 768);
  /** After a match, the byte that would have continued it is a context for as long as its bits agree. */
  function literal(before: number, continuing: number): number {
    let node = 1;
    let agrees = continuing >= 0;
    for (let place = 7; place >= 0; place--) {
      const expected = (continuing >> place) & 1;
      node = 2 * node + bit(literals, 768 * (before >> 5) + (agrees ? 256 + 256 * expected : 0) + node);
      agrees &&= (node & 1) === expected;
    }
    return node;
  }

  const output = new Uint8Array(length);
  const [choices, newLengths, repeatLengths] = [model(6 * 12), model(276), model(276)];
  const recent = [0, 0, 0, 0];
  let [state, at] = [0, 0];
  const choose = (decision: number) => bit(choices, 12 * decision + state);
  function packet(): void {
    const followsMatch = state >= AFTER_MATCH;
    let count = 0;
    if (!choose(0)) {
      output[at] = literal(output[at - 1] ?? 0, followsMatch ? output[at - 1 - recent[0]!]! : -1);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
    } else if (!choose(1)) {
      count = matchLength(newLengths);
      recent.pop();
      recent.unshift(distance(count));
      state = followsMatch ? 10 : 7;
    } else {
      const rank = choose(2) && (choose(3) ? 2 + choose(4) : 1);
      count = rank || choose(5) ? matchLength(repeatLengths) : 1;
      if (rank) recent.unshift(...recent.splice(rank, 1));
      state = followsMatch ? 11 : count > 1 ? 8 : 9;
    }
    for (const end = at + count; at < end; at++) output[at] = output[at - 1 - recent[0]!]!;
  }

  for (let end = STRETCH; at < length; end += STRETCH) {
    await nextTask();
    while (at < Math.min(end, length)) packet();
  }
  return output;
}
