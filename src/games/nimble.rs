//! Nimble: move a coin to the left. A coin on square n is a Nim pile of n.

use std::rc::Rc;

use super::nim::{self, Nim};
use crate::core::game::Game;
use crate::core::message::{Message, action, problem};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::forms::Piles;

struct Nimble;

pub(crate) fn game() -> Game {
    let Game { misere, axes, .. } = nim::game();
    Game { misere, axes, ..Game::new(Rc::new(Nimble), Rc::new(Nim), Rc::new(Piles::on_a_strip())) }
}

impl Ruleset for Nimble {
    fn moves(&self, coin: &[u64]) -> Listing {
        Listing::of((0..coin[0]).rev().map(|square| Move::leaving(vec![square])))
    }

    fn check(&self, coin: &[u64], played: &Move) -> Legality {
        if played.leaves[0] < coin[0] { Ok(()) } else { Err(problem::must_go_left(coin[0])) }
    }

    fn describe(&self, coin: &[u64], played: &Move) -> Message {
        action::slide_coin(coin[0], played.leaves[0])
    }
}
