//! The value of a whole position, by search. No formula is known.
//!
//! Listing moves one by one is far too slow for a live board. Instead a move is made one
//! stone at a time, and the set of values that each half-made move can still reach is shared.

use rustc_hash::FxHashMap;

use crate::core::parts::Move;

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

    fn contains(&self, value: u64) -> bool {
        let word = usize::try_from(value / 64).ok().and_then(|index| self.0.get(index));
        word.is_some_and(|word| word >> (value % 64) & 1 == 1)
    }

    fn mex(&self) -> usize {
        let full = self.0.iter().take_while(|&&word| word == u64::MAX).count();
        64 * full + self.0[full].trailing_ones() as usize
    }
}

#[derive(Default)]
pub(super) struct SmallValues {
    values: FxHashMap<Piles, usize>,
    reachable: FxHashMap<(u8, Piles), ValueSet>,
}

/// The piles as the search keeps them, if they are few and small enough.
fn small(sizes: &[u64]) -> Option<Piles> {
    let (mut piles, mut stones) = (Piles::new(), 0);
    for &size in sizes.iter().filter(|&&size| size > 0) {
        stones += size;
        if stones > if piles.len() < FEW_PILES { STONES_IN_FEW_PILES } else { STONES } {
            return None;
        }
        piles.push(size as u8);
    }
    piles.sort_unstable();
    Some(piles)
}

impl SmallValues {
    pub fn value(&mut self, sizes: &[u64]) -> Option<u64> {
        Some(self.value_of(small(sizes)?) as u64)
    }

    /// Lifts one stone after another from a pile, and puts each where the target stays within reach.
    pub fn move_to(&mut self, sizes: &[u64], target: u64) -> Option<Move> {
        small(sizes)?;
        let live = Vec::from_iter((0..sizes.len()).filter(|&pile| sizes[pile] > 0));
        let lifted = |cell: usize, mut leaves: Vec<u64>| {
            leaves[cell] -= 1;
            Move { cell, leaves }
        };
        let mut firsts = live.iter().map(|&cell| lifted(cell, sizes.to_vec()));
        let mut played = firsts.find(|played| self.can_reach(played, target))?;
        while self.value(&played.leaves) != Some(target) {
            let removed = lifted(played.cell, played.leaves);
            let given = live.iter().filter(|&&pile| pile != removed.cell).map(|&pile| {
                let mut given = removed.clone();
                given.leaves[pile] += 1;
                given
            });
            played = [removed.clone()]
                .into_iter()
                .chain(given)
                .find(|next| self.can_reach(next, target))?;
        }
        Some(played)
    }

    /// Whether a move that has come this far can end at a value.
    fn can_reach(&mut self, played: &Move, target: u64) -> bool {
        let mut others = played.leaves.clone();
        let source = others.remove(played.cell) as u8;
        small(&others).is_some_and(|others| self.reachable(source, others).contains(target))
    }

    fn value_of(&mut self, piles: Piles) -> usize {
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
        set.add(self.value_of(whole));
        self.reachable.insert(key, set);
        set
    }
}

/// Equal piles are interchangeable, and growing the last of them keeps the order.
fn last_of_each_size(piles: &[u8]) -> impl Iterator<Item = usize> {
    (0..piles.len()).filter(|&index| piles.get(index + 1) != Some(&piles[index]))
}
