//! E&D (SDOI2009): discard one pile of a pair, and split the other into two non-empty piles.

use super::pile_moves;
use crate::game::{Controls, Game, Legality, Moves, Solution, listed};
use crate::message::{Message, action};
use crate::nimber::Nimber;
use crate::position::{Move, Position, Shape};
use crate::sum::{self, Sum};

pub(crate) struct EAndD;

/// The index of the lowest zero bit of (a-1) | (b-1).
#[inline]
pub(crate) fn pair_value(a: u64, b: u64) -> u64 {
    ((a - 1) | (b - 1)).trailing_ones().into()
}

fn split(position: &Position, pile: usize, first: u64) -> Move {
    Move::replacing(pile, vec![first, position.cells[pile] - first])
}

impl Game for EAndD {
    fn moves_from<'a>(&'a self, position: &'a Position, pair: usize) -> Moves<'a> {
        listed(position.cells_of(pair).flat_map(move |pile| {
            (1..=position.cells[pile] / 2).map(move |first| split(position, pile, first))
        }))
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        pile_moves::check_one_pile(played)?;
        pile_moves::check_split(position, played, 2)
    }

    fn describe(&self, _: &Position, played: &Move) -> Message {
        let (pile, partner) = (played.cell + 1, (played.cell ^ 1) + 1);
        action::discard_and_split(partner, pile, played.becomes[0], played.becomes[1])
    }

    fn solve(&self, position: &Position) -> Solution {
        sum::solve(self, position)
    }

    fn as_sum(&self) -> Option<&dyn Sum> {
        Some(self)
    }

    fn shape(&self) -> Shape {
        Shape::Pairs
    }

    fn controls(&self) -> Controls {
        Controls { take: false, split_into: 2, ..Controls::TAKE }
    }
}

impl Sum for EAndD {
    #[inline]
    fn value(&self, pair: &[u64]) -> Option<Nimber> {
        Some(pair_value(pair[0], pair[1]).into())
    }

    /// Splitting a pile p reaches the value t exactly when bit t of p-1 is set.
    fn move_to(&self, position: &Position, pair: usize, target: &Nimber) -> Option<Move> {
        let power = 1u64.checked_shl(target.to_u64()?.try_into().ok()?)?;
        let pile = position.cells_of(pair).find(|&pile| (position.cells[pile] - 1) & power != 0)?;
        Some(split(position, pile, power.min(position.cells[pile] - power)))
    }
}
