//! The answer for one position, as the command line and JavaScript give it.

use serde::Serialize;

use crate::game::{Game, Solution};
use crate::nimber::Nimber;
use crate::position::Position;

/// How many parts an analysis lists unless asked for others.
pub(crate) const DEFAULT_PARTS: usize = 1000;

/// Who wins a position, why, and how.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Analysis {
    /// The game's canonical name.
    pub game: String,
    /// The position in its canonical spelling.
    pub position: String,
    /// Who wins with best play.
    pub winner: Winner,
    /// How far the answer can be trusted.
    pub basis: Basis,
    /// The position's Sprague-Grundy value, where it is known.
    pub value: Option<Nimber>,
    /// How many independent parts there are. It is 0 for a game that is not a sum.
    pub part_count: usize,
    /// A window on the parts: the first 1,000 unless another was asked for.
    pub parts: Vec<PartValue>,
    /// Whether there is a winning move.
    pub move_status: MoveStatus,
    /// A winning move.
    #[serde(rename = "move")]
    pub winning_move: Option<WinningMove>,
}

/// The player who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Winner {
    /// The player to move.
    First,
    /// The other player.
    Second,
}

/// What an answer rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Basis {
    /// A theorem, a full search or a proved period.
    Proved,
    /// A pattern that was seen in a table.
    Observed,
}

/// Whether an analysis holds a winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum MoveStatus {
    /// It does.
    Found,
    /// The position is lost, or the game is over.
    None,
    /// There is one, but it was not found within budget.
    Unknown,
}

/// One pile, pair or tails coin.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PartValue {
    /// Its Sprague-Grundy value.
    pub value: Nimber,
}

/// A move that leaves a lost position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WinningMove {
    /// The move in the notation that `play` takes.
    pub text: String,
    /// The position that it leaves.
    pub after: String,
    /// The move in English. The wording may change.
    pub description: String,
}

impl Analysis {
    pub(crate) fn new(
        name: &str,
        game: &dyn Game,
        position: &Position,
        solution: &Solution,
        parts: std::ops::Range<usize>,
    ) -> Option<Self> {
        let sum = game.as_sum();
        let slots = position.live_slots().skip(parts.start).take(parts.len());
        let value_at = |slot| Some(PartValue { value: sum?.value_at(position, slot)? });
        Some(Analysis {
            game: name.to_owned(),
            position: game.write_position(position),
            winner: solution.winner?,
            basis: solution.basis,
            value: solution.value.clone(),
            part_count: sum.map_or(0, |_| position.live_count()),
            parts: slots.map_while(value_at).collect(),
            move_status: match solution.winning_move {
                Some(_) => MoveStatus::Found,
                None if solution.move_is_unknown => MoveStatus::Unknown,
                None => MoveStatus::None,
            },
            winning_move: solution.winning_move.as_ref().map(|played| WinningMove {
                text: game.write_move(position, played),
                after: game.write_position(&position.after(played)),
                description: game.describe(position, played).to_string(),
            }),
        })
    }
}
