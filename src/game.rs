//! What a game implements. Each game is stated twice: its plain rules, and its shortcut.
//! `games::suite` checks the second against a search over the first.

use serde::Serialize;

use crate::error::Result;
use crate::games::Pairing;
use crate::message::{Message, problem};
use crate::nimber::Nimber;
use crate::position::{MOST_PILES, Move, Position, Shape};
use crate::sum::Sum;
use crate::text;

pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

/// The rule that a move breaks, if any.
pub(crate) type Legality = std::result::Result<(), Message>;

pub(crate) trait Game {
    /// The plain rules: every move from one live slot, gentlest first.
    fn moves_from<'a>(&'a self, position: &'a Position, slot: usize) -> Moves<'a>;

    /// Accepts exactly the moves of `moves_from`, without listing them.
    fn check(&self, position: &Position, played: &Move) -> Legality;

    /// A legal move in words.
    fn describe(&self, position: &Position, played: &Move) -> Message;

    /// The shortcut. It does no search that grows with the position.
    fn solve(&self, position: &Position) -> Solution;

    /// The game as a XOR sum of parts, if it is one.
    fn as_sum(&self) -> Option<&dyn Sum> {
        None
    }

    fn shape(&self) -> Shape {
        Shape::Piles
    }

    fn controls(&self) -> Controls {
        Controls::TAKE
    }
}

/// Which kinds of move a pile board should offer.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Controls {
    pub take: bool,
    /// How many piles a split makes, or 0.
    pub split_into: usize,
    /// Whether other piles can gain what one loses.
    pub spread: bool,
}

impl Controls {
    pub const TAKE: Controls = Controls { take: true, split_into: 0, spread: false };
}

pub(crate) struct Solution {
    /// `None` where only the winner is known.
    pub value: Option<Nimber>,
    /// `None` exactly when the player to move loses.
    pub winning_move: Option<Move>,
    pub reason: Reason,
}

pub(crate) enum Reason {
    Xor,
    Pairing(Pairing),
}

impl Solution {
    pub fn is_won(&self) -> bool {
        self.winning_move.is_some()
    }
}

impl dyn Game + '_ {
    pub fn read(&self, text: &str) -> Result<Position> {
        text::read_position(self.shape(), text)
    }

    /// Reads a move, and refuses it unless it is legal.
    pub fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        let played = text::read_move(position, text)?;
        self.check(position, &played)?;
        if position.cells.len() + played.becomes.len() > MOST_PILES + position.span() {
            return Err(problem::too_many_piles().into());
        }
        Ok(played)
    }

    pub fn moves<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Move> + 'a {
        position.live_slots().flat_map(move |slot| self.moves_from(position, slot))
    }

    pub fn is_over(&self, position: &Position) -> bool {
        self.moves(position).next().is_none()
    }
}
