//! Who wins a position, and how.

use serde::Serialize;

use super::message::Message;
use super::nimber::Nimber;
use super::oracle::{Basis, Worth};
use super::position::Turn;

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

#[derive(Clone)]
pub(crate) struct Solution {
    pub winner: Winner,
    pub basis: Basis,
    /// `None` where only the winner is known.
    pub value: Option<Nimber>,
    /// What each term is worth in normal play. In misère play there are none.
    pub terms: Vec<Worth>,
    pub best: Best,
    /// Why, in misère play.
    pub why: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Best {
    Found(Turn),
    /// The position is lost, or the game is over.
    None,
    /// There is a winning move, but the search has not come to it.
    NotFound,
    /// There is one, but it is past the limits of a position.
    TooLong,
}

impl Solution {
    /// In misère play, where there are no values.
    pub fn misere(is_won: bool, best: Best, why: Message) -> Self {
        let winner = if is_won { Winner::First } else { Winner::Second };
        Solution { winner, basis: Basis::Proved, value: None, terms: vec![], best, why: Some(why) }
    }

    pub fn is_won(&self) -> bool {
        self.winner == Winner::First
    }

    pub fn winning_turn(&self) -> Option<&Turn> {
        if let Best::Found(turn) = &self.best { Some(turn) } else { None }
    }
}
