//! Every coin is worth a power of two.

use crate::core::nimber::Nimber;
use crate::core::parts::Parts;
use crate::forms::tails;

/// A row and a column, counted from 1.
pub(super) type Coin = (usize, usize);

/// The exponent of a coin's value.
#[inline]
pub(super) fn coin_bit(row: usize, column: usize) -> usize {
    if row == 1 || column == 1 {
        (row + column - 1).trailing_zeros() as usize
    } else {
        row + column - 2
    }
}

pub(crate) fn total(grid: &Parts) -> Nimber {
    let mut odd = vec![false; grid.rows().len() + grid.width];
    tails(grid).for_each(|(_, row, column)| odd[coin_bit(row, column)] ^= true);
    Nimber::with_bits((0..odd.len()).filter(|&bit| odd[bit]))
}
