//! Values that are proved without a table, each with a move to every smaller one.

use crate::rules::claim::Piece;
use crate::rules::leaves::Leaves;
use crate::rules::take_range::TakeRange;

pub(super) trait Theorem {
    fn value(&self, row: &[u64]) -> Option<u64>;

    /// For a part that has a value.
    fn move_to(&self, row: &[u64], target: u64) -> Option<Leaves>;

    /// Whether it has this very piece of a claim, as far as 10^18.
    fn proves(&self, _: &Piece) -> bool {
        false
    }
}

impl Theorem for TakeRange {
    fn value(&self, row: &[u64]) -> Option<u64> {
        self.value(row)
    }

    fn move_to(&self, row: &[u64], target: u64) -> Option<Leaves> {
        self.move_to(row, target)
    }
}

#[cfg(feature = "proof")]
impl Theorem for crate::proof::Certificate {
    fn value(&self, row: &[u64]) -> Option<u64> {
        self.value(row)
    }

    fn move_to(&self, row: &[u64], target: u64) -> Option<Leaves> {
        self.move_to(row, target)
    }

    fn proves(&self, piece: &Piece) -> bool {
        self.proves(piece)
    }
}
