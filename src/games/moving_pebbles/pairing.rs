//! The player to move loses exactly when the non-empty piles form pairs of equal size.

use crate::order::ascending;
use crate::position::Move;

/// Piles by their indices, smallest first.
pub(crate) struct Pairing {
    pub pairs: Vec<[usize; 2]>,
    /// What is left once equal pairs are set aside. Their sizes all differ.
    pub unpaired: Vec<usize>,
}

impl Pairing {
    pub fn of(sizes: &[u64]) -> Self {
        let piles = by_size(sizes);
        let mut pairing = Pairing { pairs: Vec::new(), unpaired: Vec::new() };
        for equal in piles.chunk_by(|a, b| a.0 == b.0) {
            let (pairs, odd) = equal.as_chunks();
            pairing.pairs.extend(pairs.iter().map(|[a, b]| [a.1, b.1]));
            pairing.unpaired.extend(odd.iter().map(|&(_, pile)| pile));
        }
        pairing
    }

    /// The pairs that the winning move makes. The first pile of each changes to match the second.
    pub fn pairs_to_make(&self) -> impl Iterator<Item = [usize; 2]> {
        let (cut_down, levelled) = match self.unpaired[..] {
            [smallest, ref between @ .., largest] if between.len() % 2 == 0 => {
                (Some([largest, smallest]), between)
            }
            ref piles => (None, piles),
        };
        cut_down.into_iter().chain(levelled.as_chunks().0.iter().copied())
    }

    /// Plays from the largest unpaired pile, which always holds more than the gaps to be filled.
    pub(super) fn restoring_move(&self, sizes: &[u64]) -> Option<Move> {
        let source = *self.unpaired.last()?;
        let mut after = sizes.to_vec();
        after[source] = 0;
        self.pairs_to_make().for_each(|[pile, model]| after[pile] = sizes[model]);
        let grown = after.iter().copied().enumerate().filter(|&(pile, size)| size > sizes[pile]);
        Some(Move { cell: source, becomes: vec![after[source]], others: grown.collect() })
    }
}

/// The sizes and indices of the non-empty piles. Many are sorted by radix, in time that grows linearly.
fn by_size(sizes: &[u64]) -> Vec<(u64, usize)> {
    const DIGIT_BITS: u32 = 11;
    let mut piles: Vec<(u64, usize)> =
        sizes.iter().copied().zip(0..).filter(|&(size, _)| size > 0).collect();
    if piles.len() < 200 {
        return ascending(piles);
    }
    let bits = sizes.iter().fold(0, |bits, size| bits | size).ilog2() + 1;
    let mut sorted = vec![(0, 0); piles.len()];
    for shift in (0..bits).step_by(DIGIT_BITS as usize) {
        let digit = |size: u64| (size >> shift) as usize % (1 << DIGIT_BITS);
        let mut ends = [0; 1 << DIGIT_BITS];
        piles.iter().for_each(|&(size, _)| ends[digit(size)] += 1);
        (1..ends.len()).for_each(|index| ends[index] += ends[index - 1]);
        for &pile in piles.iter().rev() {
            ends[digit(pile.0)] -= 1;
            sorted[ends[digit(pile.0)]] = pile;
        }
        std::mem::swap(&mut piles, &mut sorted);
    }
    piles
}
