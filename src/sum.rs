//! The Sprague-Grundy theorem: independent parts combine by XOR.

use crate::analysis::Basis;
use crate::game::{Reason, Solution};
use crate::nimber::{Nimber, nim_sum};
use crate::position::{Move, Position};

const HAS_FORMULA: &str = "a formula gives every value";

pub(crate) trait Sum {
    /// `None` if it would take a long search, which a game with a formula never needs.
    fn value(&self, part: &[u64]) -> Option<Nimber>;

    fn basis(&self, _part: &[u64]) -> Basis {
        Basis::Proved
    }

    /// Constructs a move that takes the part in `slot` to the value `target`.
    /// It must find one for every smaller value, and may for larger ones.
    fn move_to(&self, position: &Position, slot: usize, target: &Nimber) -> Option<Move>;

    /// Whether `move_to` finds the only move to each value, so that there is no other to look for.
    fn has_one_move_per_value(&self) -> bool {
        false
    }

    /// For a game with a formula.
    fn total(&self, position: &Position) -> Nimber {
        match position.width {
            // With the width known, the compiler adds up piles several at a time.
            1 => {
                nim_sum(position.cells.iter().map(|&size| self.value(&[size]).expect(HAS_FORMULA)))
            }
            width => nim_sum(
                position.cells.chunks_exact(width).map(|part| self.value(part).expect(HAS_FORMULA)),
            ),
        }
    }

    /// A move that changes the total by `change`, whose top bit some part must have.
    fn move_by(&self, position: &Position, change: &Nimber) -> Option<Move> {
        let bit = change.top_bit()?;
        let mut parts = position.cells.chunks_exact(position.width);
        let slot =
            parts.position(|part| self.value(part).is_some_and(|value| value.has_bit(bit)))?;
        self.move_to(position, slot, &(&self.value(&position.part(slot))? ^ change))
    }
}

impl dyn Sum + '_ {
    pub fn value_at(&self, position: &Position, slot: usize) -> Option<Nimber> {
        self.value(&position.part(slot))
    }

    /// The value of what a move leaves in place of its part.
    pub fn value_left(&self, position: &Position, played: &Move) -> Option<Nimber> {
        position
            .parts_left(played)
            .iter()
            .try_fold(Nimber::ZERO, |total, part| Some(&total ^ &self.value(part)?))
    }
}

pub(crate) fn solve(sum: &dyn Sum, position: &Position) -> Solution {
    let total = sum.total(position);
    let winning_move = sum.move_by(position, &total);
    assert_eq!(winning_move.is_none(), total.is_zero(), "a part reaches every smaller value");
    Solution::proved(Some(total), winning_move, Reason::Xor)
}
