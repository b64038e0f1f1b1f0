//! The winning moves of one position, as the command line and JavaScript give them.

use serde::Serialize;

use crate::analysis::WinningMove;
use crate::core::oracle::Basis;
use crate::core::outcome::Outcome;
use crate::core::position::Position;
use crate::core::solution::Solution;
use crate::search::Winning;

/// A position's winning moves: by part, and within a part those that take the fewest stones first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Moves {
    /// How the game ends with best play.
    pub outcome: Outcome,
    /// How far the answer can be trusted.
    pub basis: Basis,
    /// How many moves are listed.
    pub count: usize,
    /// Whether those are known to be all.
    pub complete: bool,
    /// The moves.
    pub moves: Vec<WinningMove>,
}

impl Moves {
    pub(crate) fn new(position: &Position, solution: &Solution, winning: &Winning) -> Self {
        Moves {
            outcome: solution.outcome,
            basis: solution.basis,
            count: winning.turns.len(),
            complete: winning.is_complete,
            moves: winning.turns.iter().map(|turn| WinningMove::new(position, turn)).collect(),
        }
    }
}
