//! The computer's moves.

use std::cmp::Reverse;

use fastrand::Rng;

use super::Session;
use crate::order::ascending;
use crate::position::{Move, Position, Shape};

/// The computer chooses among the first moves of a few parts, so that no position is too large.
const PARTS_TRIED: usize = 12;
const MOVES_PER_PART: usize = 60;
/// How many of the longest-lasting moves are looked at one reply deep.
const MOVES_STUDIED: usize = 6;
/// Past this many cells, each look ahead costs too much.
const LARGE: usize = 5000;
/// How often the casual opponent sees a winning move that does not end the game.
const CASUAL_INSIGHT: f32 = 0.3;

impl Session {
    /// The computer's move, or `None` if the game is over.
    pub fn reply(&self, perfect: bool, seed: u64) -> Option<String> {
        let mut rng = Rng::with_seed(seed);
        let reply = match self.solution.winning_move.clone() {
            Some(winning) if perfect || rng.f32() < CASUAL_INSIGHT => winning,
            Some(winning) if self.game().is_over(&self.position().after(&winning)) => winning,
            _ if perfect => self.most_stubborn(self.candidates(&mut rng))?,
            _ => self.candidates(&mut rng).pop()?,
        };
        Some(self.game().write_move(self.position(), &reply))
    }

    /// Some legal moves, in random order.
    fn candidates(&self, rng: &mut Rng) -> Vec<Move> {
        let position = self.position();
        let start = rng.usize(..position.slot_count().max(1));
        let slots = (start..position.slot_count()).chain(0..start);
        let per_part = if position.cells.len() > LARGE { 1 } else { MOVES_PER_PART };
        let mut moves: Vec<Move> = slots
            .filter(|&slot| position.is_live(slot))
            .map(|slot| self.game().moves_from(position, slot).take(per_part).collect::<Vec<_>>())
            .filter(|moves| !moves.is_empty())
            .take(PARTS_TRIED)
            .flatten()
            .collect();
        rng.shuffle(&mut moves);
        moves
    }

    /// Keeps the game long, and prefers a move whose winning answer keeps it long too.
    fn most_stubborn(&self, moves: Vec<Move>) -> Option<Move> {
        let position = self.position();
        let ranked = ascending(moves.iter().map(|played| loss(position, played)).zip(0..));
        let studied = if position.cells.len() > LARGE { 1 } else { MOVES_STUDIED };
        ranked.iter().take(studied).map(|&(_, index): &(_, usize)| moves[index].clone()).max_by_key(
            |played| {
                let after = position.after(played);
                let answer = self.game().solve(&after).winning_move;
                answer.map(|answer| {
                    let goes_on = !self.game().is_over(&after.after(&answer));
                    (goes_on, Reverse(loss(position, played) + loss(&after, &answer)))
                })
            },
        )
    }
}

/// How much play a move takes off the board: stones, or tails weighted by their distance from the corner.
fn loss(position: &Position, played: &Move) -> i128 {
    let weight = |cell: usize, contents: u64| {
        let (row, column) = position.row_and_column(cell);
        i128::from(contents)
            * if position.shape == Shape::Grid { (row + column) as i128 } else { 1 }
    };
    let slot = position.cells_of(position.slot_of(played.cell));
    let changed = slot.chain(played.others.iter().map(|&(cell, _)| cell));
    let before: i128 = changed.map(|cell| weight(cell, position.cells[cell])).sum();
    let left = played.becomes.iter().map(|&contents| (played.cell, contents));
    before - left.chain(played.others.iter().copied()).map(|(c, n)| weight(c, n)).sum::<i128>()
}
