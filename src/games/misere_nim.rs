//! Misère Nim: as Nim, but whoever takes the last stone loses. Sprague-Grundy values do not apply.

use super::nim::Nim;
use super::pile_moves;
use crate::analysis::Winner;
use crate::game::{Game, Legality, Moves, Reason, Solution};
use crate::message::{Message, reason};
use crate::position::{Move, Position};

pub(crate) struct MisereNim;

impl Game for MisereNim {
    fn moves_from<'a>(&'a self, position: &'a Position, pile: usize) -> Moves<'a> {
        Nim.moves_from(position, pile)
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        Nim.check(position, played)
    }

    fn describe(&self, position: &Position, played: &Move) -> Message {
        Nim.describe(position, played)
    }

    fn is_misere(&self) -> bool {
        true
    }

    /// Play Nim until only one pile is larger than 1. Then leave an odd number of single stones.
    fn solve(&self, position: &Position) -> Solution {
        let sizes = &position.cells;
        let singles = sizes.iter().filter(|&&size| size == 1).count();
        let mut large = (0..sizes.len()).filter(|&pile| sizes[pile] > 1);
        let (winning_move, why) = match (large.next(), large.next()) {
            (Some(_), Some(_)) => (
                Nim.solve(position).winning_move,
                reason::misere_as_nim(&pile_moves::nim_sum_of(sizes, 1).1),
            ),
            (Some(pile), None) => (
                Some(Move::replacing(pile, vec![u64::from(singles % 2 == 0)])),
                reason::misere_one_large(),
            ),
            (None, _) => {
                let single = sizes.iter().position(|&size| size == 1).filter(|_| singles % 2 == 0);
                (single.map(|pile| Move::replacing(pile, vec![0])), reason::misere_singles(singles))
            }
        };
        let solution = Solution::proved(None, winning_move, Reason::Theorem(why));
        // With no stone left, the other player has just taken the last one.
        if sizes.iter().all(|&size| size == 0) {
            Solution { winner: Some(Winner::First), ..solution }
        } else {
            solution
        }
    }
}
