//! What a part of one or two numbers looks like, and the words that go with that.

use crate::core::message::{Message, name};
use crate::core::surface::{BoardKind, Layout, Noun, Swatch};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Piles,
    Pins,
    Cells,
    Strip,
    Chessboard,
}

impl Look {
    /// The layout of piles, made to look like this.
    pub(super) fn dress(self, piles: Layout) -> Layout {
        let (board, noun) = match self {
            Look::Piles => return piles,
            Look::Pins => (BoardKind::Pins, Noun::Row),
            Look::Cells => (BoardKind::Cells, Noun::Row),
            Look::Strip => (BoardKind::Strip, Noun::Counter),
            Look::Chessboard => (BoardKind::Chessboard, Noun::Piece),
        };
        let table = piles.table.map(|table| Swatch { least: 0, ..table });
        Layout { board, noun, table, ..piles }
    }

    pub(super) fn name(self, part: &[u64]) -> Message {
        match (self, part) {
            (Look::Pins | Look::Cells, _) => name::row_of(part[0]),
            (Look::Strip, _) => name::coin_on(part[0]),
            (Look::Chessboard, _) => name::piece_on(part[0], part[1]),
            (Look::Piles, &[first, second]) => name::pair_of(first, second),
            (Look::Piles, _) => name::pile_of(part[0]),
        }
    }

    /// `number` is the part's place in the position, from 1.
    pub(super) fn label(self, part: &[u64], number: usize) -> Message {
        match self {
            Look::Pins | Look::Cells => name::row_at(number),
            Look::Strip | Look::Chessboard => self.name(part),
            Look::Piles if part.len() == 1 => name::pile_at(number),
            Look::Piles => name::part_at(number),
        }
    }
}
