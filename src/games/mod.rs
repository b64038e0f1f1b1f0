//! The list of games. A new game needs a line here and nowhere else in the engine.

use std::rc::Rc;

use serde::Serialize;

use crate::error::Result;
use crate::game::Game;
use crate::message::problem;
use crate::text;

mod coin_grid;
mod e_and_d;
mod moving_pebbles;
mod nim;
mod pile_moves;
mod simple_nim;
#[cfg(test)]
mod suite;

pub(crate) use coin_grid::CoinGrid;
pub(crate) use e_and_d::pair_value;
pub(crate) use moving_pebbles::Pairing;
pub(crate) use simple_nim::pile_value;

macro_rules! games {
    ($($name:literal, $example:literal, $summary:literal => $game:expr;)*) => {
        const GAMES: &[GameInfo] = &[$(GameInfo {
            name: $name,
            summary: $summary,
            example: $example,
            create: || Rc::new($game),
        }),*];

        #[cfg(target_family = "wasm")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const NAMES: &str = concat!("export type GameName =", $(" | '", $name, "'",)* ";");
    };
}

games! {
    "nim", "3 5 7", "Take stones from one pile" => nim::Nim;
    "simple-nim", "7 1 6", "Take from one pile, or split it in three" => simple_nim::SimpleNim;
    "e-and-d", "1 2 3 1", "Discard one pile of a pair and split the other" => e_and_d::EAndD;
    "coin-grid", "HHH/TTH", "Flip a connected region that ends at a tails coin" => coin_grid::CoinGrid;
    "moving-pebbles", "1 2 4 7", "Remove stones, then spread more of that pile" => moving_pebbles::MovingPebbles::default();
}

/// A built-in game.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GameInfo {
    /// The name that [`Solver::new`](crate::Solver::new) takes.
    pub name: &'static str,
    /// Its rule, in a line of English.
    pub summary: &'static str,
    /// One of its positions.
    pub example: &'static str,
    #[serde(skip)]
    create: fn() -> Rc<dyn Game>,
}

/// Lists the built-in games.
pub fn games() -> &'static [GameInfo] {
    GAMES
}

/// A game's canonical name and its rules. Letter case, `_` and spaces for `-` do not matter.
pub(crate) fn find(typed: &str) -> Result<(&'static str, Rc<dyn Game>)> {
    let name = text::plain_name(typed);
    if let Some(info) = GAMES.iter().find(|info| info.name == name) {
        return Ok((info.name, (info.create)()));
    }
    let names: Vec<&str> = GAMES.iter().map(|info| info.name).collect();
    Err(match text::closest(&name, &names) {
        Some(suggestion) => problem::misspelt_game(typed, suggestion),
        None => problem::unknown_game(typed, &names.join(", ")),
    }
    .into())
}
