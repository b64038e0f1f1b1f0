//! Nim: take any positive number of stones from one pile.

use super::pile_moves;
use crate::game::{Game, Legality, Moves, Solution, listed};
use crate::message::Message;
use crate::nimber::Nimber;
use crate::position::{Move, Position};
use crate::sum::{self, Sum};

pub(crate) struct Nim;

impl Game for Nim {
    fn moves_from<'a>(&'a self, position: &'a Position, pile: usize) -> Moves<'a> {
        listed(pile_moves::takes(position, pile))
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        pile_moves::check_one_pile(played)?;
        pile_moves::check_take(position, played)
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
}

impl Sum for Nim {
    #[inline]
    fn value(&self, pile: &[u64]) -> Option<Nimber> {
        Some(pile[0].into())
    }

    fn move_to(&self, position: &Position, pile: usize, target: &Nimber) -> Option<Move> {
        let left = target.to_u64()?;
        (left < position.cells[pile]).then(|| Move::replacing(pile, vec![left]))
    }

    fn has_one_move_per_value(&self) -> bool {
        true
    }
}
