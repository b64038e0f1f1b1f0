//! The list of games. A new game needs a line here, and nothing else in the engine.

use serde::Serialize;

use super::entry::Entry;
#[cfg(feature = "rules")]
use super::typed;
use crate::core::error::Result;
use crate::core::message::problem;
use crate::core::position::{RULES, SUM};
use crate::games::*;
use crate::text;

/// Each line ends with the Cargo feature that a game needs, if any, and how to make it from its name.
macro_rules! games {
    ($($name:literal, $example:literal, $summary:literal $(if $feature:literal)? => $create:expr;)*) => {
        const GAMES: &[GameInfo] = &[$(GameInfo {
            name: $name,
            summary: $summary,
            example: $example,
            create: {
                #[cfg(all($(feature = $feature)?))]
                let create: Create = $create;
                #[cfg(not(all($(feature = $feature)?)))]
                let create: Create = |_| None;
                create
            },
        }),*];

        #[cfg(target_family = "wasm")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const NAMES: &str = concat!("export type GameName =", $(" | '", $name, "'",)* ";");
    };
}

macro_rules! solved {
    ($game:expr) => {
        |name| Some(Entry::of(name, $game))
    };
}

#[cfg(feature = "classics")]
macro_rules! rules {
    ($assemble:ident, $file:literal $(, $game:expr)?) => {
        |name| Some(typed::$assemble(name, include_str!(concat!("../rules/presets/", $file)) $(, $game)?))
    };
}

games! {
    "nim", "3 5 7", "Take stones from one pile" => solved!(nim::game());
    "simple-nim", "7 1 6", "Take from one pile, or split it in three" => solved!(simple_nim::game());
    "e-and-d", "1 2 3 1", "Discard one pile of a pair and split the other" => solved!(e_and_d::game());
    "coin-grid", "HHH/TTH", "Flip a connected region that ends at a tails coin" => solved!(coin_grid::game());
    "moving-pebbles", "1 2 4 7", "Remove stones, then spread more of that pile" => solved!(moving_pebbles::game());
    "misere-nim", "3 5 1", "Nim, but whoever takes the last stone loses" => solved!(nim::game().misere_only());
    "staircase-nim", "2 1 4", "Move stones one stair down" if "classics" => solved!(staircase_nim::game());
    "wythoff", "8 4", "Take from one of two piles, or equally from both" if "classics" => rules!(with_table, "wythoff.rules", wythoff::game());
    "lasker", "2 2 3", "Take from a pile, or split it in two" if "classics" => rules!(preset, "lasker.rules");
    "kayles", "5 8", "Knock down one pin of a row, or two neighbours" if "classics" => rules!(preset, "kayles.rules");
    "grundys-game", "8 6", "Split a pile into two of different sizes" if "classics" => rules!(preset, "grundys-game.rules");
    "ruler", "2 5 8", "Turn a run of coins that ends at a tails coin" if "classics" => rules!(in_a_row, "ruler.rules");
    "mock-turtles", "3 4 7", "Turn up to three coins, the last from tails" if "classics" => rules!(in_a_row, "mock-turtles.rules");
    "sum", "nim(3 5) + kayles(7)", "Several games side by side; a move is made in one of them" => |_| None;
}

type Create = fn(&str) -> Option<Entry>;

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
    create: Create,
}

/// Lists the built-in games.
pub fn games() -> &'static [GameInfo] {
    GAMES
}

/// A game by its name. Letter case, `_` and spaces for `-` do not matter.
/// `sum` has no entry, since each of its positions names its own games.
pub(crate) fn find(typed: &str) -> Result<Option<Entry>> {
    let family =
        typed.split_once([':', '：']).map(|(family, rest)| (text::plain_name(family), rest));
    if let Some((family, rest)) =
        family.filter(|(family, _)| ["take", "octal"].contains(&&**family))
    {
        return member(&family, rest).map(Some);
    }
    let name = text::plain_name(typed);
    if name == SUM {
        return Ok(None);
    }
    if let Some(info) = GAMES.iter().find(|info| info.name == name) {
        let entry =
            (info.create)(info.name).ok_or_else(|| problem::needs_full_script(info.name))?;
        return Ok(Some(Entry { example: info.example.into(), ..entry }));
    }
    let names: Vec<&str> = GAMES.iter().map(|info| info.name).collect();
    Err(match text::closest(&name, &names) {
        Some(suggestion) => problem::misspelt_game(typed, suggestion),
        None => problem::unknown_game(typed, &(names.join(", ") + ", take:1,3,4, octal:0.77")),
    }
    .into())
}

#[cfg(feature = "rules")]
fn member(family: &str, typed: &str) -> Result<Entry> {
    let member = crate::rules::families::member(family, typed)?;
    typed::on_piles(&member.name, &member.rules)
}

#[cfg(feature = "rules")]
pub(crate) fn from_rules(text: &str) -> Result<Entry> {
    typed::on_piles(RULES, text)
}

#[cfg(not(feature = "rules"))]
fn member(family: &str, typed: &str) -> Result<Entry> {
    Err(problem::needs_full_script(&format!("{family}:{typed}")).into())
}

#[cfg(not(feature = "rules"))]
pub(crate) fn from_rules(_: &str) -> Result<Entry> {
    Err(problem::needs_full_script(RULES).into())
}
