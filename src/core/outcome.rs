//! How a game ends with best play.

use serde::Serialize;

/// How a game ends with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Outcome {
    /// The player to move wins.
    First,
    /// The other player wins.
    Second,
    /// Neither can force a win, and play goes on for ever. Only a graph with a cycle allows that.
    Draw,
}
