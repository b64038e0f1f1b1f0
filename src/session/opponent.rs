//! The computer's moves.

use std::cmp::Reverse;

use fastrand::Rng;

use super::board::{Fallback, Session};
use crate::core::outcome::Outcome;
use crate::core::parts::is_end;
use crate::core::position::{Position, Turn};

/// The computer chooses among the first moves of a few parts, so that no position is too large.
const PARTS_TRIED: usize = 12;
const MOVES_TRIED: usize = 720;
/// Parts may have no move, and a search for one that has must end.
const PARTS_LOOKED_AT: usize = 200;
/// How many of the longest-lasting moves are looked at one reply deep.
const MOVES_STUDIED: usize = 6;
/// Past this many cells, each look ahead costs too much.
const LARGE: usize = 5000;
/// How often the casual opponent sees a winning move that does not end the game.
const CASUAL_INSIGHT: f32 = 0.3;

impl Session {
    /// The computer's move. There is none if the game is over, or if the search has found no move at all.
    pub fn reply(&self, perfect: bool, seed: u64) -> Option<String> {
        let (position, mut rng) = (self.position(), Rng::with_seed(seed));
        let solution = self.findings.solution.as_ref();
        let winning = solution.and_then(|solution| solution.winning_turn());
        let seen = winning.filter(|&winning| {
            perfect || rng.f32() < CASUAL_INSIGHT || position.after(winning).is_over()
        });
        // Only the long search knows the move that draws, or one that rules have hidden.
        let searched = match &self.findings.fallback {
            Some(Fallback::Move(turn)) => Some(turn),
            _ => None,
        };
        let is_drawn = solution.is_some_and(|solution| solution.outcome == Outcome::Draw);
        let chosen = match seen.or(searched.filter(|_| perfect && is_drawn)) {
            Some(turn) => Some(turn.clone()),
            None if perfect => self.most_stubborn(self.candidates(&mut rng)),
            None => self.candidates(&mut rng).pop(),
        };
        Some(position.write_turn(chosen.as_ref().or(searched).or(winning)?))
    }

    /// Some legal moves, in random order.
    fn candidates(&self, rng: &mut Rng) -> Vec<Turn> {
        let position = self.position();
        let count: usize =
            position.terms.iter().map(|term| term.game.form.count(&term.parts)).sum();
        let start = rng.usize(..count.max(1));
        let anchors = position.anchors().skip(start).chain(position.anchors().take(start));
        let per_part = if position.cell_count() > LARGE {
            1
        } else {
            MOVES_TRIED / count.clamp(1, PARTS_TRIED)
        };
        let moves_of = |anchor| {
            Vec::from_iter(
                position
                    .sample(anchor, per_part)
                    .moves
                    .into_iter()
                    .map(|played| anchor.turn(played)),
            )
        };
        let lists = anchors.take(PARTS_LOOKED_AT).map(moves_of).filter(|turns| !turns.is_empty());
        let mut turns: Vec<Turn> = lists.take(PARTS_TRIED).flatten().collect();
        turns.retain(|turn| position.terms[turn.term].check_limits(&turn.played).is_ok());
        rng.shuffle(&mut turns);
        turns
    }

    /// Keeps the game long, and prefers a move whose winning answer keeps it long too.
    fn most_stubborn(&self, mut turns: Vec<Turn>) -> Option<Turn> {
        let position = self.position();
        turns.sort_by_cached_key(|turn| loss(position, turn));
        turns.truncate(if position.cell_count() > LARGE { 1 } else { MOVES_STUDIED });
        turns.into_iter().max_by_key(|turn| {
            let after = position.after(turn);
            let solution = self.solve_at_once(&after)?;
            let answer = solution.winning_turn()?;
            Some((
                !after.after(answer).is_over(),
                Reverse(loss(position, turn) + loss(&after, answer)),
            ))
        })
    }
}

/// How much a move takes off the board: stones, tails, or the places of tails.
fn loss(position: &Position, turn: &Turn) -> i128 {
    let (cells, patch) = (&position.terms[turn.term].parts.cells, position.patch(turn));
    let sum = |sizes: &[u64]| {
        sizes.iter().copied().filter(|&cell| !is_end(cell)).map(i128::from).sum::<i128>()
    };
    let others =
        patch.others.iter().map(|&(cell, size)| i128::from(cells[cell]) - i128::from(size));
    sum(&cells[patch.range.clone()]) - sum(&patch.with) + others.sum::<i128>()
}
