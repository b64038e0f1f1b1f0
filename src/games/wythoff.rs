//! Wythoff's game: take any number from one of two piles, or the same number from both.
//! The lost positions are (⌊kφ⌋, ⌊kφ⌋ + k), found here in integers only.

use std::rc::Rc;

use super::pile_moves;
use crate::game::{Controls, Game, Legality, Moves, Reason, Solution, listed};
use crate::lab::Lab;
use crate::message::{Message, action, problem, reason};
use crate::position::{Move, Position};

/// Up to this size, a won position's value is found by search in a few milliseconds.
const LARGEST_SEARCHED: u64 = 100;

pub(crate) struct Wythoff(Rc<Lab>);

impl Default for Wythoff {
    fn default() -> Self {
        Wythoff(
            Lab::new(include_str!("presets/wythoff.rules"))
                .expect("the suite compiles every preset"),
        )
    }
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

fn from_both(position: &Position, taken: u64) -> Move {
    Move {
        cell: 0,
        becomes: vec![position.cells[0] - taken],
        others: vec![(1, position.cells[1] - taken)],
    }
}

impl Game for Wythoff {
    fn moves_from<'a>(&'a self, position: &'a Position, pile: usize) -> Moves<'a> {
        let most = if pile == 0 { position.cells[0].min(position.cells[1]) } else { 0 };
        listed(
            pile_moves::takes(position, pile)
                .chain((1..=most).map(|taken| from_both(position, taken))),
        )
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        pile_moves::check_take(position, played)?;
        let taken = position.cells[played.cell] - played.becomes[0];
        let is_equal = |&(pile, size): &(usize, u64)| size + taken == position.cells[pile];
        if played.others.iter().all(is_equal) { Ok(()) } else { Err(problem::unequal_amounts()) }
    }

    fn describe(&self, position: &Position, played: &Move) -> Message {
        match played.others[..] {
            [] => pile_moves::describe(position, played),
            _ => action::take_from_both(position.cells[played.cell] - played.becomes[0]),
        }
    }

    fn solve(&self, position: &Position) -> Solution {
        let sizes = &position.cells;
        let (smaller, difference) = (sizes[0].min(sizes[1]), sizes[0].abs_diff(sizes[1]));
        let cut_down = |pile: usize| {
            Some(partner(sizes[1 - pile]))
                .filter(|&size| size < sizes[pile])
                .map(|size| Move::replacing(pile, vec![size]))
        };
        let winning_move = match smaller.checked_sub(lower(difference)) {
            Some(0) => None,
            Some(taken) => Some(from_both(position, taken)),
            None => cut_down(0).or_else(|| cut_down(1)),
        };
        let searched = || {
            (smaller + difference <= LARGEST_SEARCHED).then(|| self.0.search_now(sizes)).flatten()
        };
        let value = if winning_move.is_some() { searched() } else { Some(0) };
        let pair = |first: u64, second: u64| format!("{first}, {second}");
        let shifted = |pile: usize| sizes[pile] - smaller + lower(difference);
        let why = match winning_move {
            None => reason::golden_pair(difference),
            Some(_) => reason::golden_ratio(
                &pair(shifted(0), shifted(1)),
                &pair(sizes[0], partner(sizes[0])),
                &pair(partner(sizes[1]), sizes[1]),
            ),
        };
        Solution::proved(value.map(Into::into), winning_move, Reason::Theorem(why))
    }

    fn admits(&self, cell_count: usize) -> Legality {
        if cell_count == 2 { Ok(()) } else { Err(problem::two_piles_only(cell_count)) }
    }

    fn rules(&self) -> Option<&Rc<Lab>> {
        Some(&self.0)
    }

    fn controls(&self) -> Controls {
        Controls { together: true, ..Controls::TAKE }
    }
}
