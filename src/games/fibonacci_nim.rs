//! Fibonacci Nim: take at most twice as many as the last move took. A part is the stones and that limit.
//! It is lost exactly when the limit is below the least term of the pile's Zeckendorf sum (Whinihan 1963).

use std::cell::OnceCell;
use std::iter;

use super::stones;
use crate::core::game::Game;
use crate::core::message::{Message, action, problem, reason};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Oracle, Reason, Worth};
use crate::core::parts::{MOST_STONES, Move};
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::core::working::Working;
use crate::forms::Limited;

/// No formula is known for a won position's value. Up to this pile it is tabulated, and below 64.
const MOST_TABULATED: u64 = 500;

#[derive(Default)]
struct FibonacciNim {
    /// By the stones, and then by a limit that is no larger.
    values: OnceCell<Vec<Vec<u8>>>,
}

pub(crate) fn game() -> Game {
    Game::solved(FibonacciNim::default(), Limited { taking })
}

fn taking(stones: u64, taken: u64) -> Move {
    Move::leaving(vec![stones - taken, (2 * taken).min(MOST_STONES)])
}

/// Largest first.
fn zeckendorf(mut rest: u64) -> Vec<u64> {
    let fibonacci =
        iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)).filter(|_| b <= MOST_STONES));
    let mut terms = Vec::from_iter(fibonacci.map(|(term, _)| term));
    terms.reverse();
    terms.retain(|&term| rest.checked_sub(term).map(|left| rest = left).is_some());
    terms
}

/// A winning move takes the least few terms, and less than half of the next.
fn winning_takes(part: &[u64]) -> Vec<u64> {
    let terms = zeckendorf(part[0]);
    let wins = |kept: usize| {
        let taken: u64 = terms[kept..].iter().sum();
        let is_safe = terms[..kept].last().is_none_or(|&next| 2 * taken < next);
        (taken <= part[1] && is_safe).then_some(taken)
    };
    (0..terms.len()).rev().filter_map(wins).collect()
}

fn tabulate() -> Vec<Vec<u8>> {
    let mut values: Vec<Vec<u8>> = Vec::new();
    for stones in 0..=MOST_TABULATED as usize {
        let (mut row, mut reached) = (vec![0], 0u64);
        for taken in 1..=stones {
            reached |= 1 << values[stones - taken][(2 * taken).min(stones - taken)];
            row.push(reached.trailing_ones() as u8);
        }
        values.push(row);
    }
    values
}

impl FibonacciNim {
    fn tabulated(&self, part: &[u64]) -> Option<u64> {
        let row = || &self.values.get_or_init(tabulate)[part[0] as usize];
        (part[0] <= MOST_TABULATED).then(|| row()[part[1].min(part[0]) as usize].into())
    }
}

impl Ruleset for FibonacciNim {
    fn moves(&self, part: &[u64]) -> Listing {
        let stones = part[0];
        Listing::of((1..=stones.min(part[1])).map(move |taken| taking(stones, taken)))
    }

    fn check(&self, part: &[u64], played: &Move) -> Legality {
        stones::check_take(0, part[0], &played.leaves[..1])?;
        if part[0] - played.leaves[0] <= part[1] {
            Ok(())
        } else {
            Err(problem::over_the_limit(part[1]))
        }
    }

    fn describe(&self, part: &[u64], played: &Move) -> Message {
        action::take_leaving(part[0] - played.leaves[0], played.leaves[0])
    }
}

impl Oracle for FibonacciNim {
    fn worth(&self, part: &[u64]) -> Worth {
        match zeckendorf(part[0]).last() {
            Some(&least) if least <= part[1] => {
                self.tabulated(part).map_or(Worth::Won, Worth::proved)
            }
            _ => Worth::proved(0),
        }
    }

    fn move_to(&self, part: &[u64], target: &Nimber) -> Option<Move> {
        self.all_moves_to(part, target)?.into_iter().next()
    }

    fn all_moves_to(&self, part: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        let take = |taken| taking(part[0], taken);
        if target.is_zero() {
            return Some(winning_takes(part).into_iter().map(take).collect());
        }
        self.tabulated(part)?;
        let moves = (1..=part[0].min(part[1])).map(take);
        Some(moves.filter(|played| self.tabulated(&played.leaves) == target.to_u64()).collect())
    }

    fn reason(&self, part: &[u64]) -> Reason {
        Reason::Theorem(match zeckendorf(part[0]).last() {
            None => reason::no_stones(),
            Some(&least) if least <= part[1] => reason::least_term_in_reach(least),
            Some(&least) => reason::least_term_out_of_reach(least, part[1]),
        })
    }

    fn working(&self, part: &[u64]) -> Option<Working> {
        let terms = zeckendorf(part[0]).iter().map(u64::to_string).collect();
        Some(Working::Zeckendorf { terms, limit: part[1].to_string() })
    }
}
