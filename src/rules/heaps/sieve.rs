//! Rules out values for a whole block of heaps at once, at one bit for each heap.
//!
//! Every key has a plane: a bitmap of the recent heaps that have it. Fix one part of a split, with
//! key a. The heaps that reach key x by that split are then plane x ^ a, shifted. So a single
//! vector OR tries one split on every heap of the block, and the splits that meet the fullest
//! planes can be tried first.

use fearless_simd::{prelude::*, u8x32, u64x4};

use super::rarity::Rarity;
use super::sizes::held;

/// The heaps in a block: a vector's bits, less a byte that is lost to shifting.
pub(super) const BLOCK: usize = 248;
const BATCH: usize = 16;
/// These limit the memory of a sieve, and the time taken to build it.
const MOST_PLANE_BITS: usize = 1 << 27;
const MOST_STEPS: usize = 1 << 21;

/// Splits that need the same shift, as places in the planes.
struct Batch {
    offsets: [u32; BATCH],
    shift: u32,
}

#[derive(Default)]
pub(super) struct Sieve {
    rarity: Rarity,
    /// The keys below this are sifted.
    pub keys: usize,
    /// For a common key, every split with a rare part is tried if its other part lies from
    /// `BLOCK` to this many heaps back.
    pub reach: usize,
    /// The batches of each key in turn, and where each key's end.
    batches: Vec<Batch>,
    ends: Vec<usize>,
    /// The planes, `stride` bytes apart. Each creeps forwards over the stale end of the next.
    bits: Vec<u8>,
    planes: usize,
    stride: usize,
    /// The heap at the first bit of each plane, and the heap after the sifted block.
    origin: usize,
    pub block_end: usize,
    /// For every 64 keys, a word for each heap of the block, with the keys not found to be options.
    open: Vec<[[u64; 4]; 64]>,
}

/// What a sieve should cover.
pub(super) struct Design<'a> {
    pub rarity: Rarity,
    pub split_takes: &'a [usize],
    pub unequal: bool,
    /// How many heaps have each key.
    pub counts: &'a [u32],
    pub keys: usize,
    pub reach: usize,
    /// How many splits to try for a rare key.
    pub tries: usize,
}

impl Sieve {
    /// A sieve whose first block starts at the next heap.
    pub fn new(values: &[u32], design: &Design, spent: &mut u64) -> Self {
        if design.keys == 0 {
            return Self::default();
        }
        let heap = values.len();
        let planes = design.counts.len();
        let rarity = design.rarity;
        let reach = design.reach.min(heap - 1).min(MOST_PLANE_BITS / planes) / 8 * 8;
        // An odd number of cache lines, so that the planes do not compete for the same sets.
        let stride = 64 * ((reach / 512 + 2) | 1);
        let (bits, origin) = (vec![0; planes * stride], heap - reach);
        let mut sieve = Self {
            rarity,
            reach,
            bits,
            planes,
            stride,
            origin,
            block_end: heap,
            ..Self::default()
        };
        for (heap, &value) in values.iter().enumerate().skip(origin) {
            sieve.record(heap, rarity.key(heap, value));
        }
        *spent +=
            (4 * sieve.choose_splits(values, design) + 8 * reach + planes * stride / 4) as u64;
        sieve.keys = sieve.ends.len();
        sieve.open = vec![[[0; 4]; 64]; sieve.keys.div_ceil(64)];
        sieve
    }

    /// Returns the steps taken.
    fn choose_splits(&mut self, values: &[u32], design: &Design) -> usize {
        let mut parts_by_key = vec![vec![]; self.planes];
        for (part, &value) in values[..=self.reach].iter().enumerate().skip(1) {
            parts_by_key[self.rarity.key(part, value)].push(part);
        }
        let fullest = by_falling_count(design.counts);
        let mut steps = 0;
        for key in 0..design.keys {
            let common = self.rarity.is_common(key);
            // Two equal parts are worth 0, and only the scan knows to pass over them.
            let barred = design.unequal && key == 0;
            let (mut waiting, mut lens) = ([[0; BATCH]; 8], [0; 8]);
            let mut tries = 0;
            'planes: for &plane in &fullest {
                steps += 1;
                if barred || common && !self.rarity.is_common(plane) {
                    continue;
                }
                for &part in parts_by_key.get(key ^ plane).map_or(&[][..], Vec::as_slice) {
                    for taken in design.split_takes {
                        steps += 1;
                        if !(BLOCK..=self.reach).contains(&(part + taken)) {
                            continue;
                        }
                        let bit = self.reach - part - taken;
                        let shift = bit % 8;
                        waiting[shift][lens[shift]] = (plane * self.stride + bit / 8) as u32;
                        lens[shift] = (lens[shift] + 1) % BATCH;
                        if lens[shift] == 0 {
                            self.batches
                                .push(Batch { offsets: waiting[shift], shift: shift as u32 });
                        }
                        tries += 1;
                        if !common && tries == design.tries {
                            break 'planes;
                        }
                    }
                }
            }
            for (shift, (mut offsets, len)) in (0..).zip(waiting.into_iter().zip(lens)) {
                if len > 0 {
                    let repeated = offsets[0];
                    offsets[len..].fill(repeated);
                    self.batches.push(Batch { offsets, shift });
                }
            }
            self.ends.push(self.batches.len());
            // A value's keys, one for each parity, are sifted together.
            if steps > MOST_STEPS && key % 2 == 1 {
                break;
            }
        }
        steps
    }

    #[inline(always)]
    pub fn record(&mut self, heap: usize, key: usize) {
        if key < self.planes {
            let bit = heap - self.origin;
            self.bits[key * self.stride + bit / 8] |= 1 << (bit % 8);
        }
    }

    /// Sifts the block that starts at `block_end`, and returns the work spent.
    #[inline(always)]
    pub fn sift<S: Simd>(&mut self, simd: S) -> u64 {
        let first = self.block_end;
        self.block_end += BLOCK;
        let crept = (first - self.origin - self.reach) / 8;
        self.bits.resize(crept + self.planes * self.stride, 0);
        let bits = &mut self.bits[crept..];
        for plane in 0..self.planes {
            bits[plane * self.stride + self.reach / 8..][..BLOCK / 8].fill(0);
        }

        let zero = u64x4::splat(simd, 0);
        let block = u64x4::simd_from(simd, [!0, !0, !0, !0 >> 8]);
        let (mut start, mut tried) = (0, 0);
        for (key, &end) in self.ends.iter().enumerate() {
            let mut open = block;
            if self.rarity.parity_bits == 1 {
                open &= 0x5555_5555_5555_5555u64 << ((key ^ self.rarity.key(first, 0)) % 2);
            }
            for batch in &self.batches[start..end] {
                let mut found = u8x32::splat(simd, 0);
                for &offset in &batch.offsets {
                    found |= u8x32::from_slice(simd, &bits[offset as usize..offset as usize + 32]);
                }
                let found: u64x4<S> = found.bitcast();
                open &= !(found >> batch.shift | found.slide::<1>(zero) << 1 << (63 - batch.shift));
                tried += 1;
                if open.simd_eq(zero).all_true() {
                    break;
                }
            }
            self.open[key / 64][key % 64] = open.to_array();
            start = end;
        }
        for square in &mut self.open {
            transpose(simd, square);
        }
        (12 * tried + 20 * self.keys + 2 * self.planes) as u64
    }

    /// The least key from `from` on that is not known to be an option of this heap of the block.
    /// Every key from `self.keys` on is such a key.
    #[inline(always)]
    pub fn next_open(&self, heap: usize, mut from: usize) -> usize {
        let lane = heap + BLOCK - self.block_end;
        while from < self.keys {
            let open = self.open[from / 64][lane % 64][lane / 64 % 4] >> (from % 64);
            if open != 0 {
                return self.keys.min(from + open.trailing_zeros() as usize);
            }
            from = self.keys.min((from | 63) + 1);
        }
        from
    }

    pub fn bytes(&self) -> usize {
        held(&self.batches) + held(&self.ends) + held(&self.bits) + held(&self.open)
    }
}

/// The keys that occur, with the more frequent first, to within an eighth.
fn by_falling_count(counts: &[u32]) -> Vec<usize> {
    let mut keys = vec![];
    let mut most = counts.iter().copied().fold(0, u32::max);
    while most > 0 {
        let least = most - most / 8;
        keys.extend((0..counts.len()).filter(|&key| (least..=most).contains(&counts[key])));
        most = least - 1;
    }
    keys
}

/// Transposes four squares of 64 by 64 bits that lie side by side.
#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: &mut [[u64; 4]; 64]) {
    let (mut width, mut mask) = (32, u64::MAX >> 32);
    while width > 0 {
        let mut row = 0;
        while row < 64 {
            let upper = u64x4::simd_from(simd, rows[row]);
            let lower = u64x4::simd_from(simd, rows[(row + width) % 64]);
            let swapped = (upper >> width as u32 ^ lower) & mask;
            rows[row] = (upper ^ swapped << width as u32).to_array();
            rows[(row + width) % 64] = (lower ^ swapped).to_array();
            row = (row + width + 1) & !width;
        }
        width /= 2;
        mask ^= mask << width;
    }
}
