//! A Simple Nim (HDU 5795): take from one pile, or split it into three non-empty piles.

use super::stones;
use crate::core::game::{Axes, Game};
use crate::core::message::Message;
use crate::core::nimber::Nimber;
use crate::core::oracle::{Oracle, Worth};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::core::surface::Controls;
use crate::forms::Piles;

struct SimpleNim;

pub(crate) fn game() -> Game {
    let game = Game::solved(SimpleNim, Piles::single(Controls { split_into: 3, ..Controls::TAKE }));
    Game { axes: Some(Axes::new(&["n"], 0)), ..game }
}

/// 8k+7 and 8k+8 swap values, so this function is its own inverse.
#[inline]
pub(crate) fn pile_value(size: u64) -> u64 {
    size + u64::from(size % 8 == 7) - u64::from(size.is_multiple_of(8) & (size > 0))
}

impl Ruleset for SimpleNim {
    fn moves(&self, pile: &[u64]) -> Listing {
        let size = pile[0];
        let splits = (1..=size / 3)
            .flat_map(move |a| (a..=(size - a) / 2).map(move |b| vec![a, b, size - a - b]));
        Listing::of(splits.chain(stones::takes(size).map(|left| vec![left])).map(Move::leaving))
    }

    fn check(&self, pile: &[u64], played: &Move) -> Legality {
        match played.leaves.len() {
            1 => stones::check_take(played.cell, pile[0], &played.leaves),
            _ => stones::check_split(pile[0], played, 3),
        }
    }

    fn describe(&self, pile: &[u64], played: &Move) -> Message {
        stones::describe(played.cell, pile[0], &played.leaves)
    }
}

impl Oracle for SimpleNim {
    #[inline]
    fn worth(&self, pile: &[u64]) -> Worth {
        Worth::proved(pile_value(pile[0]))
    }

    fn move_to(&self, pile: &[u64], target: &Nimber) -> Option<Move> {
        let (size, target) = (pile[0], target.to_u64()?);
        let left = pile_value(target);
        if left < size {
            Some(Move::leaving(vec![left]))
        } else if target == size && size % 8 == 7 {
            // The one smaller value that taking misses: 1 ^ 2 ^ (8k+4) = 8k+7.
            Some(Move::leaving(vec![1, 2, size - 3]))
        } else {
            None
        }
    }
}
