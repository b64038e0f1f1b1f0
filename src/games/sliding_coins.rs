//! Sliding coins: move a coin to the left, without jumping or sharing a square.
//! Paired from the right, the coins are Nim heaps the size of the gap within each pair.

use super::stones;
use crate::core::game::Game;
use crate::core::message::{Message, action, problem, reason};
use crate::core::nimber::{Nimber, written_out};
use crate::core::oracle::{Oracle, Reason, Worth};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::forms::Track;

struct SlidingCoins;

pub(crate) fn game() -> Game {
    Game::solved(SlidingCoins, Track)
}

/// The empty squares just left of a coin.
fn gap(coins: &[u64], coin: usize) -> u64 {
    coins[coin] - coin.checked_sub(1).map_or(0, |before| coins[before]) - 1
}

/// The right coin of each pair. With an odd count, the first is paired with the strip's end.
fn leaders(coins: &[u64]) -> impl Iterator<Item = usize> + Clone + use<> {
    (1 - coins.len() % 2..coins.len()).step_by(2)
}

fn heaps(coins: &[u64]) -> impl Iterator<Item = u64> + Clone {
    leaders(coins).map(|coin| gap(coins, coin))
}

fn value(coins: &[u64]) -> u64 {
    heaps(coins).fold(0, |total, heap| total ^ heap)
}

/// Each move to a value, as its coin and its steps. A gap shrinks from its right, and grows from its left.
fn ways_to(coins: &[u64], target: u64) -> impl Iterator<Item = (usize, u64)> {
    let change = value(coins) ^ target;
    leaders(coins).filter(move |_| change > 0).filter_map(move |leader| {
        let (heap, wanted) = (gap(coins, leader), gap(coins, leader) ^ change);
        let coin = if wanted < heap { leader } else { leader.checked_sub(1)? };
        Some((coin, heap.abs_diff(wanted))).filter(|&(coin, steps)| steps <= gap(coins, coin))
    })
}

fn sliding(coins: &[u64], (coin, steps): (usize, u64)) -> Move {
    stones::leaving(coins, coin, coins[coin] - steps)
}

impl Ruleset for SlidingCoins {
    fn moves(&self, coins: &[u64]) -> Listing {
        let (coins, own) = (coins.to_vec(), coins.to_vec());
        let ways = (0..coins.len())
            .flat_map(move |coin| (1..=gap(&own, coin)).map(move |steps| (coin, steps)));
        Listing::of(ways.map(move |way| sliding(&coins, way)))
    }

    fn check(&self, coins: &[u64], played: &Move) -> Legality {
        let (coin, to) = (played.cell, played.leaves[played.cell]);
        match coins[..coin].last() {
            _ if to >= coins[coin] => Err(problem::must_go_left(coins[coin])),
            Some(&before) if to <= before => Err(problem::coin_in_the_way(before)),
            _ if to == 0 => Err(problem::no_place_zero()),
            _ => Ok(()),
        }
    }

    fn describe(&self, coins: &[u64], played: &Move) -> Message {
        action::slide_coin(coins[played.cell], played.leaves[played.cell])
    }
}

impl Oracle for SlidingCoins {
    fn worth(&self, coins: &[u64]) -> Worth {
        Worth::proved(value(coins))
    }

    /// Closing a gap comes before widening one.
    fn move_to(&self, coins: &[u64], target: &Nimber) -> Option<Move> {
        let widens = |&(coin, _): &(usize, u64)| self.heap_at(coins, coin).is_none();
        Some(sliding(coins, ways_to(coins, target.to_u64()?).min_by_key(widens)?))
    }

    fn all_moves_to(&self, coins: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        let ways = ways_to(coins, target.to_u64().filter(|_| coins.len() <= stones::MOST_COPIED)?);
        Some(ways.map(|way| sliding(coins, way)).collect())
    }

    fn reason(&self, coins: &[u64]) -> Reason {
        Reason::Heaps(reason::alternate_gaps(&written_out(heaps(coins))))
    }

    fn heap_at(&self, coins: &[u64], coin: usize) -> Option<u64> {
        ((coins.len() - coin) % 2 == 1).then(|| gap(coins, coin))
    }
}
