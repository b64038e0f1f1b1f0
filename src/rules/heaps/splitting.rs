//! Octal games and Grundy's game, where a plain mex over all splits would be quadratic.
//!
//! The sieve rules out most values. Of those left, a common one is settled by the splits with a
//! rare part, and a rare one by a scan that stops at its first match. Where rare heaps or
//! values are too many for a sieve, marking the first splits one by one takes its place.

use fearless_simd::{Level, dispatch, prelude::*};

use super::digits::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use super::rarity::Rarity;
use super::scan::Scanner;
use super::sieve::{BLOCK, Design, Sieve};
use super::sizes::held;

/// Smaller tables do not repay a plan.
const FIRST_PLAN: usize = 2 * BLOCK;
/// With more rare heaps than one in this many, a full scan is cheaper than visiting them.
const HEAPS_PER_RARE: usize = 8;
const MOST_RARE_SPLITS: usize = 1 << 19;
/// The sieve's cost grows with the number of keys, and the cost of marking does not.
const MOST_SIFTED_KEYS: usize = 1000;
/// How many splits the sieve tries for a rare key, and the least it has to choose them from.
const MOST_TRIES: usize = 768;
const LEAST_REACH: usize = 1 << 13;
/// About how many splits a scan compares in the time of one mark.
const SCANS_PER_HEAP: usize = if cfg!(target_family = "wasm") { 12 } else { 16 };

/// A split with one part fixed. The other is `back` stones smaller than the heap.
#[derive(Clone, Copy)]
struct Split {
    back: u32,
    value: u32,
}

#[derive(Default)]
pub(super) struct Splitting {
    /// The amounts that may be taken to leave no pile, one pile and two piles.
    emptying_takes: Vec<usize>,
    plain_takes: Vec<usize>,
    split_takes: Vec<usize>,
    /// Whether the two piles must differ.
    unequal: bool,
    /// At `2 * value + heap % 2`, how many heaps have that value and parity.
    census: Vec<u32>,
    /// For each value, the stamp of the last heap that was marked as reaching it.
    reached_by: Vec<u8>,
    /// How many splits of each digit to mark before scanning, past the sieve.
    marked_parts: usize,
    /// How many heaps had each key when the sieve was built.
    planned_counts: Vec<u32>,
    next_plan: usize,
    /// `None` where too many heaps are rare for it to pay.
    rarity: Option<Rarity>,
    /// The splits with a rare part that the sieve tries, and those that it does not.
    sifted: Vec<Split>,
    unsifted: Vec<Split>,
    sieve: Sieve,
    scanner: Scanner,
}

impl Splitting {
    pub fn new(digits: &[u8], unequal: bool) -> Self {
        let takes = |bit: u8| (0..digits.len()).filter(|&taken| digits[taken] & bit != 0).collect();
        Self {
            emptying_takes: takes(LEAVES_NONE),
            plain_takes: takes(LEAVES_ONE),
            split_takes: takes(LEAVES_TWO),
            unequal,
            census: vec![0; 2],
            reached_by: vec![0; 2],
            next_plan: FIRST_PLAN,
            ..Self::default()
        }
    }

    /// Adds at least one value, and returns the work spent.
    // Browsers optimise a function only between calls, so this must not melt into a long loop.
    #[inline(never)]
    pub fn extend(&mut self, values: &mut Vec<u32>, len: usize, work: u64) -> u64 {
        let mut spent = 0;
        dispatch!(Level::new(), simd => loop {
            let heap = values.len();
            if heap >= self.next_plan {
                self.plan(values, &mut spent);
            }
            if heap == self.sieve.block_end && self.sieve.keys > 0 {
                spent += self.sieve.sift(simd);
            }
            let value = self.mex(simd, values, &mut spent);
            values.push(value);
            self.record(heap, value);
            if values.len() >= len || spent >= work {
                return spent;
            }
        })
    }

    #[inline(always)]
    fn mex<S: Simd>(&mut self, simd: S, values: &[u32], spent: &mut u64) -> u32 {
        let heap = values.len();
        let stamp = stamp(heap);
        if stamp == 1 {
            self.reached_by.fill(0);
        }
        if self.emptying_takes.last() >= Some(&heap) && self.emptying_takes.contains(&heap) {
            self.reached_by[0] = stamp;
        }
        for &taken in self.plain_takes.iter().take_while(|&&taken| taken < heap) {
            self.reached_by[values[heap - taken] as usize] = stamp;
        }
        mark(&mut self.reached_by, values, &self.unsifted);
        if self.unequal {
            // A mark of 0 may have come from two equal parts.
            self.reached_by[0] = 0;
        }
        *spent += (20 + self.plain_takes.len() + self.unsifted.len() / 2) as u64;

        let rarity = self.rarity.unwrap_or_default();
        let splits = (&self.split_takes[..], self.unequal);
        let mut key = self.sieve.next_open(heap, 0);
        while key < self.sieve.keys {
            let value = (key >> rarity.parity_bits) as u32;
            if self.reached_by[value as usize] != stamp
                && (rarity.is_common(key)
                    || !self.scanner.finds(simd, values, splits, 1, value, spent))
            {
                return value;
            }
            key = self.sieve.next_open(heap, key + 1);
        }

        *spent += self.mark_past_sieve(values);
        let splits = (&self.split_takes[..], self.unequal);
        let (mut value, mut scans) = (self.sieve.keys >> rarity.parity_bits, 0);
        loop {
            value += self.reached_by[value..].iter().take_while(|&&mark| mark == stamp).count();
            let from = self.marked_parts + 1;
            if rarity.is_common(rarity.key(heap, value as u32))
                || !self.scanner.finds(simd, values, splits, from, value as u32, spent)
            {
                break;
            }
            (value, scans) = (value + 1, scans + 1);
        }
        // A mark serves every value, and a scan only one. Steer to where they cost the same.
        let change = self.marked_parts / 32 + 1;
        self.marked_parts = if scans > SCANS_PER_HEAP {
            self.marked_parts + change
        } else {
            self.marked_parts.saturating_sub(change)
        };
        value as u32
    }

    /// Marks every split with a rare part, and enough others to leave little to scan for.
    #[inline(never)]
    fn mark_past_sieve(&mut self, values: &[u32]) -> u64 {
        let (heap, reached_by) = (values.len(), &mut self.reached_by[..]);
        let stamp = stamp(heap);
        // Equal parts do no harm here, as 0 is settled first if anything is sifted.
        mark(reached_by, values, &self.sifted);
        for &taken in &self.split_takes {
            let parts = values.get(1..heap.saturating_sub(taken)).unwrap_or_default();
            let count = self.marked_parts.min((parts.len() + usize::from(!self.unequal)) / 2);
            let (smaller, larger) = (&parts[..count], &parts[parts.len() - count..]);
            let (smaller, last_smaller) = smaller.as_chunks::<8>();
            let (last_larger, larger) = larger.as_rchunks::<8>();
            for (a, b) in smaller.iter().zip(larger.iter().rev()) {
                for index in 0..8 {
                    reached_by[(a[index] ^ b[7 - index]) as usize] = stamp;
                }
            }
            for (a, b) in last_smaller.iter().zip(last_larger.iter().rev()) {
                reached_by[(a ^ b) as usize] = stamp;
            }
        }
        let marks = self.sifted.len() + (self.marked_parts + 8) * self.split_takes.len();
        (marks + reached_by.len()) as u64 / 2
    }

    #[inline(always)]
    fn record(&mut self, heap: usize, value: u32) {
        let entry = 2 * value as usize + heap % 2;
        if entry >= self.census.len() {
            let size = (entry + 1).next_power_of_two();
            self.census.resize(size, 0);
            self.reached_by.resize(size / 2 + 1, 0);
        }
        self.census[entry] += 1;
        self.scanner.push(value);
        let key = self.rarity.unwrap_or_default().key(heap, value);
        self.sieve.record(heap, key);
        let Some(rarity) = self.rarity else { return };
        // The sieve leaves out keys that had never occurred, so their heaps are marked one by one.
        let unplanned = self.planned_counts.get(key).is_none_or(|&count| count == 0);
        if !rarity.is_common(key) || unplanned && !self.sifted.is_empty() {
            let splits = self.split_takes.iter().map(|taken| (heap + taken) as u32);
            self.unsifted.extend(splits.map(|back| Split { back, value }));
        }
    }

    /// Fits the rarity and the sieve to the values so far.
    #[inline(never)]
    fn plan(&mut self, values: &[u32], spent: &mut u64) {
        let heap = values.len();
        if self.split_takes.is_empty() {
            self.next_plan = usize::MAX;
            return;
        }
        self.next_plan = heap + heap / 2;
        let (best, rare_heaps) = Rarity::best(&self.census, &self.split_takes, self.unequal);
        let pays =
            rare_heaps < (heap / HEAPS_PER_RARE).min(MOST_RARE_SPLITS / self.split_takes.len());
        self.rarity = pays.then_some(best);
        let rarity = self.rarity.unwrap_or_default();

        let mut rare_splits = vec![];
        for (part, &value) in values.iter().enumerate().skip(1) {
            if pays && !rarity.is_common(rarity.key(part, value)) {
                let backs = self.split_takes.iter().map(|taken| (part + taken) as u32);
                rare_splits.extend(backs.map(|back| Split { back, value }));
            }
        }
        let highest = values[heap - (heap / 4).min(256)..].iter().copied().fold(0, u32::max);
        let keys = (highest as usize + 1) << rarity.parity_bits;
        self.planned_counts = rarity.count_keys(&self.census);
        let design = Design {
            rarity,
            split_takes: &self.split_takes,
            unequal: self.unequal,
            counts: &self.planned_counts,
            keys: if pays && keys < MOST_SIFTED_KEYS { keys } else { 0 },
            reach: rare_splits.last().map_or(0, |split| split.back as usize + 8).max(LEAST_REACH),
            tries: (heap / 32).min(MOST_TRIES),
        };
        self.sieve = Sieve::new(values, &design, spent);
        let in_reach = BLOCK..=self.sieve.reach;
        (self.sifted, self.unsifted) = rare_splits
            .iter()
            .partition(|split| self.sieve.keys > 0 && in_reach.contains(&(split.back as usize)));
        *spent += (heap + 100 * self.census.len()) as u64;
    }

    pub fn bytes(&self) -> usize {
        held(&self.census)
            + held(&self.reached_by)
            + held(&self.planned_counts)
            + held(&self.sifted)
            + held(&self.unsifted)
            + self.sieve.bytes()
            + self.scanner.bytes()
    }
}

/// Marks the values that the next heap reaches by these splits.
#[inline(always)]
fn mark(reached_by: &mut [u8], values: &[u32], splits: &[Split]) {
    let (stamp, parts) = (stamp(values.len()), values.get(1..).unwrap_or_default());
    for split in splits {
        if let Some(other) = parts.get(parts.len().wrapping_sub(split.back as usize)) {
            reached_by[(other ^ split.value) as usize] = stamp;
        }
    }
}

/// Stamps let the marks be cleared only once in many heaps.
#[inline(always)]
fn stamp(heap: usize) -> u8 {
    (heap % 128) as u8 + 1
}
