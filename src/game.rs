//! What a game implements. Each game is stated twice: its plain rules, and its shortcut.
//! `games::suite` checks the second against a search over the first.

use std::rc::Rc;

use serde::Serialize;

use crate::analysis::{Basis, Winner};
use crate::budget::{Meter, Task};
use crate::error::Result;
use crate::games::Pairing;
use crate::lab::Lab;
use crate::message::{Message, problem};
use crate::nimber::Nimber;
use crate::position::{MOST_PILES, Move, Position, Shape};
use crate::sum::Sum;
use crate::text;

pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

/// A plain box would bring every adapter's `nth` and `size_hint` into the embed.
pub(crate) fn listed<'a>(mut moves: impl Iterator<Item = Move> + 'a) -> Moves<'a> {
    Box::new(std::iter::from_fn(move || moves.next()))
}

/// The rule that a move breaks, if any.
pub(crate) type Legality = std::result::Result<(), Message>;

pub(crate) trait Game {
    /// The plain rules: every move from one live slot, gentlest first.
    fn moves_from<'a>(&'a self, position: &'a Position, slot: usize) -> Moves<'a>;

    /// Accepts exactly the moves of `moves_from`, without listing them.
    fn check(&self, position: &Position, played: &Move) -> Legality;

    /// A legal move in words.
    fn describe(&self, position: &Position, played: &Move) -> Message;

    /// The shortcut. It does no long search: if one is needed, the solution is pending.
    fn solve(&self, position: &Position) -> Solution;

    /// The long search after which `solve` has an answer.
    fn prepare(&self, _: &Position, _: Rc<Meter>) -> Task<()> {
        Box::pin(std::future::ready(Ok(())))
    }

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

    /// The game in the rules language, if it is written in that.
    fn rules(&self) -> Option<&Rc<Lab>> {
        None
    }

    /// Whether the player who cannot move wins.
    fn is_misere(&self) -> bool {
        false
    }

    /// Whether a position may have this many cells.
    fn admits(&self, _cell_count: usize) -> Legality {
        Ok(())
    }

    /// Whether `moves_from` gets to the end. Rules may have more moves than can be listed at once.
    fn lists_all_moves(&self, _: &Position, _slot: usize) -> bool {
        true
    }

    /// A component's kind, and how many of its cells are arguments.
    fn kind_of(&self, _part: &[u64]) -> Option<(&str, usize)> {
        None
    }

    /// The same game in a standard form, for a graph to merge positions by.
    fn standard_form(&self, position: Position) -> Position {
        if self.as_sum().is_some() || self.controls().spread { position.sorted() } else { position }
    }

    fn read_position(&self, typed: &str) -> Result<Position> {
        text::read_position(self.shape(), typed)
    }

    fn write_position(&self, position: &Position) -> String {
        text::write_position(position)
    }

    fn parse_move(&self, position: &Position, typed: &str) -> Result<Move> {
        text::read_move(position, typed)
    }

    fn write_move(&self, position: &Position, played: &Move) -> String {
        text::write_move(position, played)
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
    /// Whether a move can take from several piles.
    pub together: bool,
    /// Whether moves are offered as a list, since no gesture fits them all.
    pub listed: bool,
}

impl Controls {
    pub const TAKE: Controls =
        Controls { take: true, split_into: 0, spread: false, together: false, listed: false };
}

pub(crate) struct Solution {
    /// `None` while it is pending.
    pub winner: Option<Winner>,
    pub basis: Basis,
    /// `None` where only the winner is known.
    pub value: Option<Nimber>,
    pub winning_move: Option<Move>,
    /// There is a winning move, but it was not found within budget.
    pub move_is_unknown: bool,
    pub reason: Reason,
}

pub(crate) enum Reason {
    Xor,
    Pairing(Pairing),
    Theorem(Message),
}

impl Solution {
    pub const PENDING: Solution = Solution {
        winner: None,
        basis: Basis::Proved,
        value: None,
        winning_move: None,
        move_is_unknown: false,
        reason: Reason::Xor,
    };

    /// The first player wins exactly if there is a winning move.
    pub fn proved(value: Option<Nimber>, winning_move: Option<Move>, reason: Reason) -> Self {
        let winner = Some(if winning_move.is_some() { Winner::First } else { Winner::Second });
        Solution {
            winner,
            basis: Basis::Proved,
            value,
            winning_move,
            move_is_unknown: false,
            reason,
        }
    }

    pub fn is_won(&self) -> bool {
        self.winner == Some(Winner::First)
    }

    pub fn is_lost(&self) -> bool {
        self.winner == Some(Winner::Second)
    }
}

impl dyn Game + '_ {
    pub fn read(&self, text: &str) -> Result<Position> {
        let position = self.read_position(text)?;
        self.admits(position.cells.len())?;
        Ok(position)
    }

    /// Reads a move, and refuses it unless it is legal.
    pub fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        let played = self.parse_move(position, text)?;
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
        self.moves(position).next().is_none() && self.lists_all(position)
    }

    pub fn lists_all(&self, position: &Position) -> bool {
        position.live_slots().all(|slot| self.lists_all_moves(position, slot))
    }
}
