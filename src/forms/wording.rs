//! Typed rules have no words of their own for a move, so their form lends them some.

use crate::core::message::Message;
use crate::core::parts::Move;
use crate::text;

pub(crate) trait Wording {
    fn describe(&self, part: &[u64], played: &Move) -> Message;

    /// A move with what it leaves in the order that is written.
    fn arranged(&self, played: Move) -> Move {
        played
    }

    /// Says that no rule allows this move.
    fn refuse(&self, part: &[u64], played: &Move) -> Message;
}

pub(super) fn in_prose(numbers: &[u64]) -> String {
    text::write_numbers(numbers, ',').replace(',', ", ")
}
