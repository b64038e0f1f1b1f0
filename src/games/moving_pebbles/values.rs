//! The value of a whole position, by search. No formula is known.
//!
//! Listing moves one by one is far too slow for a live board. Instead a move is made one
//! stone at a time, and the set of values that each half-made move can still reach is shared.

use rustc_hash::FxHashMap;

use crate::order::ascending;

/// The search covers any position of this many stones...
const STONES: u64 = 24;
/// ...and positions of few piles with more. Both take milliseconds, and recurse at most 64 deep.
const FEW_PILES: usize = 5;
const STONES_IN_FEW_PILES: u64 = 32;

/// Non-empty piles in ascending order.
type Piles = Vec<u8>;

/// One bit per value. The suite checks the largest positions covered, whose values all fit.
#[derive(Clone, Copy, Default)]
struct ValueSet([u64; 8]);

impl ValueSet {
    fn add_all(&mut self, other: ValueSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }

    fn add(&mut self, value: usize) {
        self.0[value / 64] |= 1 << (value % 64);
    }

    fn mex(&self) -> usize {
        let full = self.0.iter().take_while(|&&word| word == u64::MAX).count();
        64 * full + self.0[full].trailing_ones() as usize
    }
}

#[derive(Default)]
pub(super) struct Search {
    values: FxHashMap<Piles, usize>,
    reachable: FxHashMap<(u8, Piles), ValueSet>,
}

impl Search {
    pub fn value_if_small(&mut self, sizes: &[u64]) -> Option<u64> {
        let mut piles = Piles::new();
        let mut stones = 0;
        for &size in sizes.iter().filter(|&&size| size > 0) {
            stones += size;
            if stones > if piles.len() < FEW_PILES { STONES_IN_FEW_PILES } else { STONES } {
                return None;
            }
            piles.push(size as u8);
        }
        Some(self.value(ascending(piles)) as u64)
    }

    fn value(&mut self, piles: Piles) -> usize {
        if let Some(&value) = self.values.get(&piles) {
            return value;
        }
        let mut options = ValueSet::default();
        for index in last_of_each_size(&piles) {
            let mut others = piles.clone();
            let source = others.remove(index);
            options.add_all(self.reachable(source - 1, others));
        }
        self.values.insert(piles, options.mex());
        options.mex()
    }

    /// The values reachable by removing or moving any of `source` stones, or none.
    fn reachable(&mut self, source: u8, others: Piles) -> ValueSet {
        let key = (source, others);
        if let Some(&set) = self.reachable.get(&key) {
            return set;
        }
        let mut set = ValueSet::default();
        let mut whole = key.1.clone();
        if source > 0 {
            whole.insert(whole.partition_point(|&size| size < source), source);
            set = self.reachable(source - 1, key.1.clone());
            for index in last_of_each_size(&key.1) {
                let mut grown = key.1.clone();
                grown[index] += 1;
                set.add_all(self.reachable(source - 1, grown));
            }
        }
        set.add(self.value(whole));
        self.reachable.insert(key, set);
        set
    }
}

/// Equal piles are interchangeable, and growing the last of them keeps the order.
fn last_of_each_size(piles: &[u8]) -> impl Iterator<Item = usize> {
    (0..piles.len()).filter(|&index| piles.get(index + 1) != Some(&piles[index]))
}
