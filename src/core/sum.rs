//! Normal play: the terms' values combine by XOR, and a winning move takes the total to 0.

use super::budget::Meter;
use super::error::Result;
use super::message::problem;
use super::nimber::Nimber;
use super::oracle::{Basis, Hunt, Worth};
use super::position::{Position, Term, Turn};
use super::solution::{Best, Solution, Winner};

/// The work of the first round of hunts for a move. Each later round has several times more.
const FIRST_ROUND: u64 = 200_000_000;
const GROWTH: u64 = 6;

/// What each term is worth.
pub(crate) async fn worths(position: &Position, meter: &Meter) -> Result<Vec<Worth>> {
    let mut earlier = Vec::new();
    loop {
        let mut worths = Vec::new();
        for Term { game, parts } in &position.terms {
            worths.push(game.oracle.total(parts, meter).await?);
        }
        // One term may refute a pattern that an earlier term of the same game relied on.
        let is_observed = |worth: &Worth| matches!(worth, Worth::Value(_, Basis::Observed));
        if worths.len() == 1 || !worths.iter().any(is_observed) || worths == earlier {
            return Ok(worths);
        }
        earlier = worths;
    }
}

/// `meanwhile` hears of the winner if the move takes long to find.
pub(crate) async fn solve(
    position: &Position,
    meter: &Meter,
    meanwhile: &dyn Fn(Option<&Solution>),
) -> Result<Solution> {
    'values: loop {
        let mut solution = assess(position, worths(position, meter).await?)?;
        let (Some(total), Best::NotFound) = (solution.value.clone(), &solution.best) else {
            return Ok(solution);
        };
        let mut work = FIRST_ROUND;
        loop {
            solution.best = match hunt(position, &solution.terms, &total, work, meter).await {
                Ok(Hunt::Found(turn)) => Best::Found(turn),
                Ok(Hunt::TooLong) => Best::TooLong,
                Ok(Hunt::Exhausted) => {
                    meanwhile(None);
                    meter.spend(FIRST_ROUND / 100).await?;
                    continue 'values;
                }
                Ok(Hunt::OutOfWork) => {
                    meanwhile(Some(&solution));
                    work = work.saturating_mul(GROWTH);
                    continue;
                }
                Err(error) if error.is_out_of_budget() && !meter.is_brief() => Best::NotFound,
                Err(error) => return Err(error),
            };
            return Ok(solution);
        }
    }
}

/// The winner. The move is left to be found, unless it comes with a theorem that gives no value.
fn assess(position: &Position, terms: Vec<Worth>) -> Result<Solution> {
    let valueless = terms.iter().position(|worth| *worth == Worth::Won);
    let (value, basis, best) = match (terms.iter().cloned().sum(), valueless) {
        (Worth::Value(total, basis), _) if total.is_zero() => (Some(total), basis, Best::None),
        (Worth::Value(total, basis), _) => (Some(total), basis, Best::NotFound),
        (Worth::Won, Some(term)) => {
            let Term { game, parts } = &position.terms[term];
            let played = game.oracle.move_to(&parts.cells, &Nimber::ZERO);
            let played = played.expect("an oracle that says won has a move");
            (None, Basis::Proved, Best::Found(Turn { term, played }))
        }
        (_, term) => {
            let term = term.expect("only a game with no value leaves a total unknown");
            return Err(problem::winner_only(term + 1, &position.game(term).name).into());
        }
    };
    let winner = if best == Best::None { Winner::Second } else { Winner::First };
    Ok(Solution { winner, basis, value, terms, best, why: None })
}

/// Any term that has the total's top bit can bring it to 0.
async fn hunt(
    position: &Position,
    worths: &[Worth],
    total: &Nimber,
    work: u64,
    meter: &Meter,
) -> Result<Hunt<Turn>> {
    let mut outcome = Hunt::TooLong;
    for (term, Term { game, parts }) in position.terms.iter().enumerate() {
        if !matches!(&worths[term], Worth::Value(value, _) if (value ^ total) < *value) {
            continue;
        }
        match game.oracle.hunt(parts, total, work, meter).await? {
            Hunt::Found(played) if position.terms[term].check_limits(&played).is_ok() => {
                return Ok(Hunt::Found(Turn { term, played }));
            }
            Hunt::Found(_) | Hunt::TooLong => {}
            Hunt::Exhausted => return Ok(Hunt::Exhausted),
            Hunt::OutOfWork => outcome = Hunt::OutOfWork,
        }
    }
    Ok(outcome)
}
