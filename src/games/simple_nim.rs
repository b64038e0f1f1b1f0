//! A Simple Nim (HDU 5795): take from one pile, or split it into three non-empty piles.

use super::pile_moves;
use crate::game::{Controls, Game, Legality, Moves, Solution, listed};
use crate::message::Message;
use crate::nimber::Nimber;
use crate::position::{Move, Position};
use crate::sum::{self, Sum};

pub(crate) struct SimpleNim;

/// 8k+7 and 8k+8 swap values, so this function is its own inverse.
#[inline]
pub(crate) fn pile_value(size: u64) -> u64 {
    size + u64::from(size % 8 == 7) - u64::from(size.is_multiple_of(8) & (size > 0))
}

impl Game for SimpleNim {
    fn moves_from<'a>(&'a self, position: &'a Position, pile: usize) -> Moves<'a> {
        let size = position.cells[pile];
        let splits = (1..=size / 3).flat_map(move |a| {
            (a..=(size - a) / 2).map(move |b| Move::replacing(pile, vec![a, b, size - a - b]))
        });
        listed(pile_moves::takes(position, pile).chain(splits))
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        pile_moves::check_one_pile(played)?;
        match played.becomes.len() {
            1 => pile_moves::check_take(position, played),
            _ => pile_moves::check_split(position, played, 3),
        }
    }

    fn describe(&self, position: &Position, played: &Move) -> Message {
        pile_moves::describe(position, played)
    }

    fn solve(&self, position: &Position) -> Solution {
        sum::solve(self, position)
    }

    fn as_sum(&self) -> Option<&dyn Sum> {
        Some(self)
    }

    fn controls(&self) -> Controls {
        Controls { split_into: 3, ..Controls::TAKE }
    }
}

impl Sum for SimpleNim {
    #[inline]
    fn value(&self, pile: &[u64]) -> Option<Nimber> {
        Some(pile_value(pile[0]).into())
    }

    fn move_to(&self, position: &Position, pile: usize, target: &Nimber) -> Option<Move> {
        let (size, target) = (position.cells[pile], target.to_u64()?);
        let left = pile_value(target);
        if left < size {
            Some(Move::replacing(pile, vec![left]))
        } else if target == size && size % 8 == 7 {
            // The one smaller value that taking misses: 1 ^ 2 ^ (8k+4) = 8k+7.
            Some(Move::replacing(pile, vec![1, 2, size - 3]))
        } else {
            None
        }
    }
}
