//! The list of games. A new game needs a line here and nowhere else in the engine.

use std::rc::Rc;

use serde::Serialize;

use crate::error::Result;
use crate::game::Game;
use crate::message::problem;
use crate::position::Shape::{Components, Places};
use crate::text;

mod coin_grid;
mod e_and_d;
mod families;
mod misere_nim;
mod moving_pebbles;
mod nim;
mod pile_moves;
mod simple_nim;
mod staircase_nim;
#[cfg(test)]
mod suite;
mod wythoff;

pub(crate) use coin_grid::CoinGrid;
pub(crate) use e_and_d::pair_value;
pub(crate) use families::from_rules;
use families::preset;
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
    "misere-nim", "3 5 1", "Nim, but whoever takes the last stone loses" => misere_nim::MisereNim;
    "staircase-nim", "2 1 4", "Move stones one stair down" => staircase_nim::StaircaseNim;
    "wythoff", "8 4", "Take from one of two piles, or equally from both" => wythoff::Wythoff::default();
    "lasker", "2 2 3", "Take from a pile, or split it in two" => preset(include_str!("presets/lasker.rules"), Components);
    "kayles", "5 8", "Knock down one pin of a row, or two neighbours" => preset(include_str!("presets/kayles.rules"), Components);
    "grundys-game", "8 6", "Split a pile into two of different sizes" => preset(include_str!("presets/grundys-game.rules"), Components);
    "ruler", "2 5 8", "Turn a run of coins that ends at a tails coin" => preset(include_str!("presets/ruler.rules"), Places);
    "mock-turtles", "3 4 7", "Turn up to three coins, the last from tails" => preset(include_str!("presets/mock-turtles.rules"), Places);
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
pub(crate) fn find(typed: &str) -> Result<(String, Rc<dyn Game>)> {
    let family = typed.split_once([':', '：']);
    if let Some(member) =
        family.and_then(|(family, rest)| families::member(&text::plain_name(family), rest))
    {
        let (name, rules) = member?;
        return Ok((name, from_rules(&rules)?));
    }
    let name = text::plain_name(typed);
    if let Some(info) = GAMES.iter().find(|info| info.name == name) {
        return Ok((info.name.into(), (info.create)()));
    }
    let names: Vec<&str> = GAMES.iter().map(|info| info.name).collect();
    Err(match text::closest(&name, &names) {
        Some(suggestion) => problem::misspelt_game(typed, suggestion),
        None => problem::unknown_game(typed, &(names.join(", ") + ", take:1,3,4, octal:0.77")),
    }
    .into())
}
