//! The answer for a position, under either ending.

use super::misere;
use super::tree::Tree;
use crate::core::budget::{Meter, at_once};
use crate::core::error::Result;
use crate::core::game::{Ending, MOMENT};
use crate::core::oracle::Hunt;
use crate::core::position::{Position, Turn};
use crate::core::ruleset::Listed;
use crate::core::solution::Solution;
use crate::core::sum;

/// `meanwhile` hears of the winner if the move takes long to find, and of `None` if that is withdrawn.
pub(crate) async fn solve(
    position: &Position,
    tree: &Tree,
    meter: &Meter,
    meanwhile: &dyn Fn(Option<&Solution>),
) -> Result<Solution> {
    match position.ending {
        Ending::Normal => sum::solve(position, meter, meanwhile).await,
        Ending::Misere => misere::solve(position, tree, meter).await,
    }
}

/// A theorem costs the meter nothing, so it answers at any size. A search gets a moment.
pub(crate) fn solve_at_once(position: &Position, tree: &Tree) -> Result<Solution> {
    at_once(2 * MOMENT, async |meter| solve(position, tree, meter, &|_| {}).await)
}

/// Any move at all. Rules can hide their only one behind a long loop.
pub(crate) async fn first_move(position: &Position, meter: &Meter) -> Result<Hunt<Turn>> {
    let mut outcome = Hunt::Exhausted;
    for anchor in position.anchors() {
        let mut listing = position.game(anchor.term).ruleset.moves(&position.part(anchor));
        while let Some(step) = listing.next(meter).await? {
            match step {
                Listed::Move(played) => return Ok(Hunt::Found(anchor.turn(played))),
                Listed::TooLong(_) => outcome = Hunt::TooLong,
                Listed::Work(_) => {}
            }
        }
    }
    Ok(outcome)
}
