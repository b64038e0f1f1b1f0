//! Wythoff's game: take any number from one of two piles, or the same number from both.
//! The lost positions are (⌊kφ⌋, ⌊kφ⌋ + k), found here in integers only.

use std::cell::OnceCell;

use super::stones;
use crate::core::game::{Game, Misere, MisereVerdict};
use crate::core::message::{Message, action, problem, reason};
use crate::core::nimber::{Nimber, mex};
use crate::core::oracle::{Oracle, Reason, Worth};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::forms::{Linked, in_prose};

/// No formula is known for a won position's value. Below this size it is tabulated, in a few milliseconds.
const SIDE: usize = 101;

#[derive(Default)]
struct Wythoff {
    values: OnceCell<Vec<u64>>,
}

pub(crate) fn game() -> Game {
    Game { misere: Misere::Theorem(misere), ..Game::solved(Wythoff::default(), Linked::Two) }
}

/// ⌊kφ⌋ = ⌊(k + √(5k²)) / 2⌋.
fn lower(k: u64) -> u64 {
    ((u128::from(k) + (5 * u128::from(k).pow(2)).isqrt()) / 2) as u64
}

/// The one size that makes a lost position together with `size`.
fn partner(size: u64) -> u64 {
    // This many positive numbers up to `size` are the smaller of their pair.
    let smaller_ones = lower(size + 1) - (size + 1);
    if lower(smaller_ones) == size { size + smaller_ones } else { lower(size - smaller_ones) }
}

/// The lost positions that keep the difference, the second pile or the first.
fn lost_nearby(piles: &[u64]) -> [[u64; 2]; 3] {
    let (smaller, difference) = (piles[0].min(piles[1]), piles[0].abs_diff(piles[1]));
    let shifted = [0, 1].map(|pile| piles[pile] - smaller + lower(difference));
    [shifted, [partner(piles[1]), piles[1]], [piles[0], partner(piles[0])]]
}

/// The move to another position, if there is one.
fn move_between(piles: &[u64], next: [u64; 2]) -> Option<Move> {
    let cell = match (piles[0].checked_sub(next[0])?, piles[1].checked_sub(next[1])?) {
        (0, 0) => return None,
        (0, _) => 1,
        (first, second) if second == 0 || second == first => 0,
        _ => return None,
    };
    Some(Move { cell, leaves: next.to_vec() })
}

fn winning_moves(piles: &[u64]) -> impl Iterator<Item = Move> {
    lost_nearby(piles).into_iter().filter_map(|lost| move_between(piles, lost))
}

fn followers(a: u64, b: u64) -> impl Iterator<Item = [u64; 2]> {
    (1..=a.max(b)).flat_map(move |taken| {
        let (a_left, b_left) = (a.checked_sub(taken), b.checked_sub(taken));
        let options = [a_left.zip(Some(b)), Some(a).zip(b_left), a_left.zip(b_left)];
        options.into_iter().flatten().map(<[u64; 2]>::from)
    })
}

/// The same rows, columns and differences hold one lost position each, as in normal play.
fn misere(piles: &[u64]) -> MisereVerdict {
    let is_far = |next: &[u64; 2]| next.iter().any(|&size| size > 2);
    let lost = lost_nearby(piles).into_iter().filter(is_far).chain([[0, 1], [1, 0], [2, 2]]);
    let winning_move = lost.filter_map(|lost| move_between(piles, lost)).next();
    MisereVerdict { winning_move, why: reason::misere_golden() }
}

impl Wythoff {
    fn tabulated(&self, piles: &[u64]) -> Option<u64> {
        let index = |piles: &[u64]| piles[0] as usize * SIDE + piles[1] as usize;
        let tabulate = || {
            let mut values = Vec::new();
            for (a, b) in (0..SIDE * SIDE).map(|cell| ((cell / SIDE) as u64, (cell % SIDE) as u64))
            {
                values.push(mex(&Vec::from_iter(followers(a, b).map(|next| values[index(&next)]))));
            }
            values
        };
        let is_small = piles.iter().all(|&size| size < SIDE as u64);
        is_small.then(|| self.values.get_or_init(tabulate)[index(piles)])
    }
}

impl Ruleset for Wythoff {
    fn moves(&self, piles: &[u64]) -> Listing {
        let piles = [piles[0], piles[1]];
        Listing::of(
            followers(piles[0], piles[1]).filter_map(move |next| move_between(&piles, next)),
        )
    }

    fn check(&self, piles: &[u64], played: &Move) -> Legality {
        let next = [played.leaves[0], played.leaves[1]];
        stones::check_take(played.cell, piles[played.cell], &[next[played.cell]])
            .and_then(|()| move_between(piles, next).map(drop).ok_or_else(problem::unequal_amounts))
            .map_err(|plain| problem::not_a_queens_move().coded_as(plain))
    }

    fn describe(&self, piles: &[u64], played: &Move) -> Message {
        let to = in_prose(&played.leaves);
        match (piles[0] - played.leaves[0], piles[1] - played.leaves[1]) {
            (steps, 0) => action::queen_left(steps, &to),
            (0, steps) => action::queen_down(steps, &to),
            (steps, _) => action::queen_diagonally(steps, &to),
        }
    }
}

impl Oracle for Wythoff {
    fn worth(&self, piles: &[u64]) -> Worth {
        match winning_moves(piles).next() {
            None => Worth::proved(0),
            Some(_) => self.tabulated(piles).map_or(Worth::Won, Worth::proved),
        }
    }

    fn move_to(&self, piles: &[u64], target: &Nimber) -> Option<Move> {
        self.all_moves_to(piles, target)?.into_iter().next()
    }

    fn all_moves_to(&self, piles: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        if target.is_zero() {
            return Some(winning_moves(piles).collect());
        }
        self.tabulated(piles)?;
        let wanted =
            followers(piles[0], piles[1]).filter(|next| self.tabulated(next) == target.to_u64());
        Some(wanted.filter_map(|next| move_between(piles, next)).collect())
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        let [by_difference, by_second, by_first] =
            lost_nearby(piles).map(|[a, b]| format!("{a}, {b}"));
        Reason::Theorem(match winning_moves(piles).next() {
            None => reason::golden_pair(piles[0].abs_diff(piles[1])),
            Some(_) => reason::golden_ratio(&by_difference, &by_first, &by_second),
        })
    }
}
