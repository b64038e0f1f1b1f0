//! Typed rules have no words of their own for a move, so their form lends them some.

use crate::core::message::Message;
use crate::core::parts::Move;
use crate::core::ruleset::Sample;
use crate::text;

pub(crate) trait Wording {
    fn describe(&self, part: &[u64], played: &Move) -> Message;

    /// A move with what it leaves in the order that is written.
    fn arranged(&self, played: Move) -> Move {
        played
    }

    /// How many parts of size 0 it may leave out of a move.
    fn unwritten_zeros(&self) -> usize {
        0
    }

    /// Says why no rule allows this move, given the first moves that they do allow.
    fn refuse(&self, part: &[u64], played: &Move, legal: &Sample) -> Message;
}

pub(crate) fn in_prose(numbers: &[u64]) -> String {
    text::write_numbers(numbers, ',').replace(',', ", ")
}
