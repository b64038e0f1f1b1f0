//! How a game's parts lie on a board, and how they are read, written, edited and shown.

use std::borrow::Cow;

use fastrand::Rng;

use super::edit::Edit;
use super::error::Result;
use super::message::Message;
use super::parts::{Move, Parts, Patch, sorted_rows};
use super::surface::Surface;

pub(crate) trait Form: Notation + Geometry + Surface {}

impl<T: Notation + Geometry + Surface> Form for T {}

/// The ways to a position, other than by moves.
pub(crate) trait Setup {
    fn read(&self, typed: &str) -> Result<Parts>;

    /// `None` if it changes nothing, or is not an edit of this board.
    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>>;

    /// A board that fits on a screen, as large as `like` if its size is the user's choice.
    fn random(&self, like: Option<&Parts>, rng: &mut Rng) -> Parts;
}

pub(crate) trait Notation {
    fn write(&self, parts: &Parts) -> String;

    /// The same without what no move changes.
    fn write_briefly(&self, parts: &Parts) -> String {
        self.write(parts)
    }

    /// Reads a move that fits the board. Whether it is legal is for the ruleset to say.
    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move>;

    fn write_move(&self, parts: &Parts, played: &Move) -> String;

    /// A part by its numbers: "a pile of 7".
    fn name(&self, part: &[u64]) -> Message;

    /// What holds a cell, by its place on the board: "Pile 2".
    fn label(&self, parts: &Parts, cell: usize) -> Message;
}

/// The defaults are for a form whose rows are its parts.
pub(crate) trait Geometry {
    /// The first cell of each part.
    fn anchors<'a>(&self, parts: &'a Parts) -> Box<dyn DoubleEndedIterator<Item = usize> + 'a> {
        Box::new((0..parts.cells.len()).step_by(parts.width))
    }

    fn is_anchor(&self, parts: &Parts, cell: usize) -> bool {
        cell.is_multiple_of(parts.width)
    }

    fn count(&self, parts: &Parts) -> usize {
        parts.rows().len()
    }

    /// About how many words the board takes to write.
    fn extent(&self, parts: &Parts) -> usize {
        parts.cells.len()
    }

    /// The part that holds a cell.
    fn part<'a>(&self, parts: &'a Parts, cell: usize) -> Cow<'a, [u64]> {
        parts.cells[parts.row_around(cell)].into()
    }

    /// Whether numbers that come from outside are a part.
    fn is_part(&self, _numbers: &[u64]) -> bool {
        true
    }

    /// A board with just this part on it.
    fn alone(&self, part: &[u64]) -> Parts {
        Parts::one(part.to_vec())
    }

    fn patch(&self, parts: &Parts, played: &Move) -> Patch {
        parts.splice(parts.row_around(played.cell), played.leaves.clone())
    }

    /// Whether a part that a move leaves removes an equal one, as when a coin is turned back.
    fn cancels(&self) -> bool {
        false
    }

    /// Whether a move's text cannot tell equal parts apart, and so always means the first.
    fn has_twins(&self) -> bool {
        false
    }

    /// One of the ways to write a part that are all the same game.
    fn standard_part(&self, part: &[u64]) -> Vec<u64> {
        part.to_vec()
    }

    /// Other ways to write what a move leaves, which rules may insist on.
    fn tidyings(&self, _played: &Move) -> Vec<Move> {
        Vec::new()
    }

    /// Like `standard_part`, for a whole board.
    fn standard(&self, parts: &Parts) -> Parts {
        let rows: Vec<u64> = parts.rows().flat_map(|part| self.standard_part(part)).collect();
        Parts { cells: sorted_rows(&rows, parts.width), width: parts.width }
    }

    /// How much play a part holds, such as its stones. A gentle move takes little of it away.
    fn weight(&self, part: &[u64]) -> i128 {
        part.iter().copied().map(i128::from).sum()
    }
}
