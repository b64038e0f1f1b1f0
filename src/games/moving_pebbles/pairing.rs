//! The player to move loses exactly when the non-empty piles form pairs of equal size.

use crate::core::oracle::Pairing;
use crate::core::parts::Move;

pub(crate) fn are_paired(sizes: &[u64]) -> bool {
    // Paired piles XOR to 0, so most positions need no sorting.
    sizes.iter().fold(0, |total, size| total ^ size) == 0 && of(sizes).unpaired.is_empty()
}

pub(super) fn of(sizes: &[u64]) -> Pairing {
    let (mut pairs, mut unpaired) = (Vec::new(), Vec::new());
    for equal in by_size(sizes).chunk_by(|a, b| a.0 == b.0) {
        let (twos, odd) = equal.as_chunks();
        pairs.extend(twos.iter().map(|[a, b]| [a.1, b.1]));
        unpaired.extend(odd.iter().map(|&(_, pile)| pile));
    }
    let (cut_down, levelled) = match unpaired[..] {
        [smallest, ref between @ .., largest] if between.len() % 2 == 0 => {
            (Some([largest, smallest]), between)
        }
        ref piles => (None, piles),
    };
    let to_make = cut_down.into_iter().chain(levelled.as_chunks().0.iter().copied()).collect();
    Pairing { pairs, unpaired, to_make }
}

/// Plays from the largest unpaired pile, which always holds more than the gaps to be filled.
pub(super) fn restoring_move(pairing: &Pairing, sizes: &[u64]) -> Option<Move> {
    let (cell, mut leaves) = (*pairing.unpaired.last()?, sizes.to_vec());
    leaves[cell] = 0;
    pairing.to_make.iter().for_each(|&[pile, model]| leaves[pile] = sizes[model]);
    Some(Move { cell, leaves })
}

/// The sizes and indices of the non-empty piles. Many are sorted by radix, in time that grows linearly.
fn by_size(sizes: &[u64]) -> Vec<(u64, usize)> {
    const DIGIT_BITS: u32 = 11;
    let mut piles: Vec<(u64, usize)> =
        sizes.iter().copied().zip(0..).filter(|&(size, _)| size > 0).collect();
    if piles.len() < 200 {
        piles.sort_unstable();
        return piles;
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
