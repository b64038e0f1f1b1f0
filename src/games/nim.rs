//! Nim: take any positive number of stones from one pile.

use super::stones;
use crate::core::game::{Axes, Game, Misere};
use crate::core::message::Message;
use crate::core::nimber::Nimber;
use crate::core::oracle::{Oracle, Worth};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::core::surface::Controls;
use crate::forms::Piles;

pub(super) struct Nim;

pub(crate) fn game() -> Game {
    let game = Game::solved(Nim, Piles::single(Controls::TAKE));
    Game { misere: Misere::LikeNim, axes: Some(Axes::new(&["n"], 0)), ..game }
}

impl Ruleset for Nim {
    fn moves(&self, pile: &[u64]) -> Listing {
        Listing::of(stones::takes(pile[0]).map(|left| Move::leaving(vec![left])))
    }

    fn check(&self, pile: &[u64], played: &Move) -> Legality {
        stones::check_take(played.cell, pile[0], &played.leaves)
    }

    fn describe(&self, pile: &[u64], played: &Move) -> Message {
        stones::describe(played.cell, pile[0], &played.leaves)
    }
}

impl Oracle for Nim {
    #[inline]
    fn worth(&self, pile: &[u64]) -> Worth {
        Worth::proved(pile[0])
    }

    fn move_to(&self, pile: &[u64], target: &Nimber) -> Option<Move> {
        target.to_u64().filter(|&left| left < pile[0]).map(|left| Move::leaving(vec![left]))
    }

    fn all_moves_to(&self, pile: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        Some(Vec::from_iter(self.move_to(pile, target)))
    }
}
