//! Staircase Nim: move any stones one stair down. From the first stair they leave the game.

use super::pile_moves;
use crate::error::Result;
use crate::game::{Game, Legality, Moves, Reason, Solution, listed};
use crate::message::{Message, action, problem, reason};
use crate::position::{MOST_STONES, Move, Position};
use crate::text;

pub(crate) struct StaircaseNim;

/// Adds to the stair below what a move takes from its own.
fn landing(position: &Position, mut played: Move) -> Move {
    let moved = position.cells[played.cell].saturating_sub(played.becomes[0]);
    played
        .others
        .extend(played.cell.checked_sub(1).map(|below| (below, position.cells[below] + moved)));
    played
}

impl Game for StaircaseNim {
    fn moves_from<'a>(&'a self, position: &'a Position, stair: usize) -> Moves<'a> {
        listed(pile_moves::takes(position, stair).map(|take| landing(position, take)))
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        pile_moves::check_take(position, played)?;
        if *played != landing(position, Move::replacing(played.cell, played.becomes.clone())) {
            return Err(problem::one_pile_only());
        }
        match played.others[..] {
            [(_, size)] if size > MOST_STONES => Err(problem::too_many_stones(&size.to_string())),
            _ => Ok(()),
        }
    }

    fn describe(&self, position: &Position, played: &Move) -> Message {
        match played.cell {
            0 => pile_moves::describe(position, played),
            stair => action::move_down(position.cells[stair] - played.becomes[0], stair + 1, stair),
        }
    }

    /// Stones moved onto an odd stair can be moved on at once, so only the odd stairs count.
    fn solve(&self, position: &Position) -> Solution {
        let sizes = &position.cells;
        let (total, sum) = pile_moves::nim_sum_of(sizes, 2);
        // An odd stair is lowered by moving its own stones, or raised from the stair above.
        let to_zero = |stair: usize| {
            let (size, wanted) = (sizes[stair], sizes[stair] ^ total);
            let (from, left) = match wanted.checked_sub(size) {
                None => (stair, wanted),
                Some(gain) => (stair + 1, sizes.get(stair + 1)?.checked_sub(gain)?),
            };
            Some(landing(position, Move::replacing(from, vec![left])))
        };
        let moves = (0..sizes.len()).step_by(2).filter(|_| total > 0).filter_map(to_zero);
        // Staying within the limit of a pile comes first, and then lowering.
        let winning_move =
            moves.min_by_key(|played| (self.check(position, played).is_err(), played.cell % 2));
        Solution::proved(
            Some(total.into()),
            winning_move,
            Reason::Theorem(reason::odd_stairs(&sum)),
        )
    }

    fn parse_move(&self, position: &Position, typed: &str) -> Result<Move> {
        text::read_move(position, typed)
            .map(|played| if played.others.is_empty() { landing(position, played) } else { played })
    }

    fn write_move(&self, position: &Position, played: &Move) -> String {
        text::write_move(position, &Move::replacing(played.cell, played.becomes.clone()))
    }
}
