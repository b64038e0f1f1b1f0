//! Staircase Nim: move any stones one stair down. From the first stair they leave the game.

use super::stones;
use crate::core::game::Game;
use crate::core::message::{Message, action, problem, reason};
use crate::core::nimber::{Nimber, written_out};
use crate::core::oracle::{Oracle, Reason, Worth};
use crate::core::parts::{MOST_STONES, Move};
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::forms::Linked;

struct StaircaseNim;

pub(crate) fn game() -> Game {
    Game::solved(StaircaseNim, Linked::Stairs)
}

/// The move that leaves this many on a stair.
fn moving_down(stairs: &[u64], stair: usize, left: u64) -> Move {
    let mut played = stones::leaving(stairs, stair, left);
    if stair > 0 {
        played.leaves[stair - 1] += stairs[stair] - left;
    }
    played
}

/// Stones moved onto an odd stair can be moved on at once, so only the odd stairs count.
fn odd_stairs(stairs: &[u64]) -> impl Iterator<Item = u64> + Clone {
    stairs.iter().copied().step_by(2)
}

fn value(stairs: &[u64]) -> u64 {
    odd_stairs(stairs).fold(0, |total, size| total ^ size)
}

/// Each move to a value, as its stair and what is left there. An odd stair is lowered by moving
/// its own stones, or raised from the stair above.
fn ways_to(stairs: &[u64], target: u64) -> impl Iterator<Item = (usize, u64)> {
    let change = value(stairs) ^ target;
    (0..stairs.len()).step_by(2).filter(move |_| change > 0).filter_map(move |stair| {
        let (size, wanted) = (stairs[stair], stairs[stair] ^ change);
        match wanted.checked_sub(size) {
            None => Some((stair, wanted)),
            Some(gain) => Some((stair + 1, stairs.get(stair + 1)?.checked_sub(gain)?)),
        }
    })
}

impl Ruleset for StaircaseNim {
    fn moves(&self, stairs: &[u64]) -> Listing {
        let stairs = stairs.to_vec();
        let sizes = stairs.clone().into_iter().enumerate();
        let takes =
            sizes.flat_map(|(stair, size)| stones::takes(size).map(move |left| (stair, left)));
        Listing::of(takes.map(move |(stair, left)| moving_down(&stairs, stair, left)))
    }

    fn check(&self, stairs: &[u64], played: &Move) -> Legality {
        let (stair, left) = (played.cell, played.leaves[played.cell]);
        let in_own_words = |plain| problem::one_stair_down(stair + 1).coded_as(plain);
        stones::check_take(stair, stairs[stair], &[left]).map_err(in_own_words)?;
        let is_it = *played == moving_down(stairs, stair, left);
        if is_it { Ok(()) } else { Err(in_own_words(problem::one_pile_only())) }
    }

    fn describe(&self, stairs: &[u64], played: &Move) -> Message {
        match played.cell {
            0 => action::move_off(stairs[0] - played.leaves[0]),
            stair => action::move_down(stairs[stair] - played.leaves[stair], stair + 1, stair),
        }
    }
}

impl Oracle for StaircaseNim {
    fn worth(&self, stairs: &[u64]) -> Worth {
        Worth::proved(value(stairs))
    }

    /// Staying within the usual limit of a pile comes first, and then lowering.
    fn move_to(&self, stairs: &[u64], target: &Nimber) -> Option<Move> {
        let rank = |&(stair, left): &(usize, u64)| {
            let below = if stair > 0 { stairs[stair - 1] + stairs[stair] - left } else { 0 };
            (below.max(MOST_STONES), stair % 2)
        };
        let (stair, left) = ways_to(stairs, target.to_u64()?).min_by_key(rank)?;
        Some(moving_down(stairs, stair, left))
    }

    fn all_moves_to(&self, stairs: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        let ways =
            ways_to(stairs, target.to_u64().filter(|_| stairs.len() <= stones::MOST_COPIED)?);
        Some(ways.map(|(stair, left)| moving_down(stairs, stair, left)).collect())
    }

    fn reason(&self, stairs: &[u64]) -> Reason {
        Reason::Heaps(reason::odd_stairs(&written_out(odd_stairs(stairs))))
    }

    fn heap_at(&self, stairs: &[u64], stair: usize) -> Option<u64> {
        stair.is_multiple_of(2).then(|| stairs[stair])
    }
}
