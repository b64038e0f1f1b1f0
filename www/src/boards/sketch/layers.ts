// Arranges points that lie in layers and are linked from each layer to the next.

export interface Knot {
  layer: number;
  /** The room that it needs in its layer. */
  width: number;
  /** Where it costs no crossing, the heavier of two neighbours goes nearer the middle. */
  weight: number;
  before: Knot[];
  after: Knot[];
  /** Its place in its layer. */
  across: number;
}

const [SWEEPS, SETTLINGS] = [8, 40];
/** Between pieces that nothing joins. */
const GAP = 0.25;

export function knot(layer: number, width = 1): Knot {
  return { layer, width, weight: 0, before: [], after: [], across: 0 };
}

export function link(earlier: Knot, later: Knot): void {
  earlier.after.push(later);
  later.before.push(earlier);
}

const meanOf = (knots: Knot[]) => knots.reduce((sum, { across }) => sum + across, 0) / knots.length;

const numberOff = (layer: Knot[]) => layer.forEach((each, index) => (each.across = index - layer.length / 2));

/** How many links of two knots cross on one side, if they are in this order. */
function crossings(left: Knot, right: Knot, side: 'before' | 'after'): number {
  let count = 0;
  for (const one of left[side]) for (const other of right[side]) if (one.across > other.across) count++;
  return count;
}

function allCrossings(layers: Knot[][]): number {
  let count = 0;
  for (const layer of layers)
    for (let right = 1; right < layer.length; right++)
      for (let left = 0; left < right; left++) count += crossings(layer[left]!, layer[right]!, 'after');
  return count;
}

function swapNeighbours(layer: Knot[]): void {
  const cost = (left: Knot, right: Knot) =>
    crossings(left, right, 'before') + crossings(left, right, 'after');
  for (let index = 1; index < layer.length; index++) {
    const [left, right] = [layer[index - 1]!, layer[index]!];
    const gain = cost(left, right) - cost(right, left);
    if ((gain || (left.weight - right.weight) * (layer.length / 2 - index)) > 0)
      layer.splice(index - 1, 2, right, left);
  }
  numberOff(layer);
}

/** Sorts each layer by its neighbours' places, forwards and backwards, and keeps the order that crosses least. */
function untangled(layers: Knot[][]): Knot[][] {
  let [best, fewest] = [layers, Infinity];
  layers.forEach(numberOff);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const layer of [...layers, ...layers]) swapNeighbours(layer);
    const count = allCrossings(layers);
    if (count < fewest) [best, fewest] = [layers.map((layer) => [...layer]), count];
    if (count === 0) break;
    const side = sweep % 2 ? 'after' : 'before';
    for (const layer of sweep % 2 ? layers.toReversed() : layers) {
      for (const each of layer) if (each[side].length > 0) each.across = meanOf(each[side]);
      layer.sort((a, b) => a.across - b.across);
      numberOff(layer);
    }
  }
  return best;
}

/** Draws each knot towards those that it is linked to. Knots that would collide move as one block. */
function settle(layer: Knot[]): void {
  const blocks: { first: number; pull: number; links: number }[] = [];
  const offsets: number[] = [];
  let edge = 0;
  for (const [first, each] of layer.entries()) {
    offsets.push(edge + each.width / 2);
    edge += each.width;
    const linked = [...each.before, ...each.after].filter(({ width }) => width > 0);
    const links = linked.length || 1;
    let block = {
      first,
      links,
      pull: ((linked[0] ? meanOf(linked) : each.across) - offsets[first]!) * links,
    };
    for (let last; (last = blocks.at(-1)) && last.pull / last.links > block.pull / block.links; blocks.pop())
      block = { first: last.first, pull: last.pull + block.pull, links: last.links + block.links };
    blocks.push(block);
  }
  for (const [index, { first, pull, links }] of blocks.entries())
    for (let at = first; at < (blocks[index + 1]?.first ?? layer.length); at++)
      layer[at]!.across = pull / links + offsets[at]!;
}

/** The layers of all that is joined to a knot, in the order of a walk, in which a tree has no crossing. */
function pieceOf(start: Knot, seen: Set<Knot>): Knot[][] {
  const layers: Knot[][] = [];
  const waiting = [start];
  for (let next; (next = waiting.pop());) {
    if (seen.has(next)) continue;
    seen.add(next);
    (layers[next.layer] ??= []).push(next);
    waiting.push(...next.before, ...next.after.toReversed());
  }
  return layers.filter(Boolean);
}

/** Sets every knot's `across`, from 0 to the width that it returns. A knot of no width only affects the order. */
export function arrange(knots: Knot[]): number {
  const seen = new Set<Knot>();
  let start = 0;
  for (const first of knots) {
    if (seen.has(first)) continue;
    const layers = untangled(pieceOf(first, seen)).map((layer) => layer.filter(({ width }) => width > 0));
    for (let round = 0; round < SETTLINGS; round++)
      (round % 2 ? layers : layers.toReversed()).forEach(settle);
    const all = layers.flat();
    const shift = start - Math.min(...all.map(({ across, width }) => across - width / 2));
    for (const each of all) each.across += shift;
    start = Math.max(...all.map(({ across, width }) => across + width / 2)) + GAP;
  }
  return Math.max(1, start - GAP);
}
