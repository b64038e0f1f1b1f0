//! Taking and splitting, which several games share. `size` is that of the pile played from.

use crate::core::message::{Message, action, problem};
use crate::core::parts::Move;
use crate::core::ruleset::Legality;

/// In a game of one part each move is a copy of it all, so past this length winning moves are listed one by one.
pub(super) const MOST_COPIED: usize = 2000;

/// What a pile can be left with, gentlest first.
pub(super) fn takes(size: u64) -> impl Iterator<Item = u64> {
    (0..size).rev()
}

/// In a part of several piles, the move that leaves one of them with this many.
pub(super) fn leaving(piles: &[u64], cell: usize, left: u64) -> Move {
    let mut leaves = piles.to_vec();
    leaves[cell] = left;
    Move { cell, leaves }
}

pub(super) fn check_take(cell: usize, size: u64, left: &[u64]) -> Legality {
    match *left {
        _ if size == 0 => Err(problem::nothing_to_take(cell + 1)),
        [left] if left < size => Ok(()),
        [_] => Err(problem::must_take(cell + 1, size)),
        _ => Err(problem::no_splitting()),
    }
}

pub(super) fn check_split(size: u64, played: &Move, parts: usize) -> Legality {
    if played.leaves.len() != parts {
        Err(problem::wrong_part_count(parts))
    } else if played.leaves.iter().sum::<u64>() != size {
        Err(problem::wrong_total(played.cell + 1, size))
    } else if played.leaves.contains(&0) {
        Err(problem::empty_part())
    } else {
        Ok(())
    }
}

pub(super) fn describe(cell: usize, size: u64, left: &[u64]) -> Message {
    match *left {
        [] | [0] => action::take_all(cell + 1),
        [left] => action::take(cell + 1, size - left, left),
        [ref parts @ .., last] => {
            let parts: Vec<String> = parts.iter().map(u64::to_string).collect();
            action::split(cell + 1, &parts.join(", "), last)
        }
    }
}
