//! What each square of a chessboard is worth to a piece that stands there alone.

use serde::Serialize;

use super::board::Session;
use crate::core::budget::at_once;
use crate::core::game::{Ending, MOMENT};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Basis, Worth};
use crate::core::position::Position;
use crate::core::surface::BoardKind;
use crate::search;

const LONGEST_SIDE: usize = 64;

/// What is not known is absent.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Square {
    pub value: Option<Nimber>,
    pub is_lost: Option<bool>,
}

/// Row by row from the corner (0, 0).
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Squares {
    pub squares: Vec<Square>,
}

impl Session {
    pub fn squares(&self, term: usize, columns: usize, rows: usize) -> Option<Squares> {
        let position = self.position();
        let game = &position
            .terms
            .get(term)
            .filter(|own| own.layout().board == BoardKind::Chessboard)?
            .game;
        (columns.max(rows) <= LONGEST_SIDE).then_some(())?;
        let parts =
            (0..rows as u64).flat_map(|row| (0..columns as u64).map(move |column| [column, row]));
        let mut squares = Vec::new();
        if position.ending == Ending::Normal {
            squares.extend(parts.map(|part| match game.oracle.worth(&part) {
                Worth::Value(value, Basis::Proved) => {
                    Square { is_lost: Some(value.is_zero()), value: Some(value) }
                }
                Worth::Won => Square { value: None, is_lost: Some(false) },
                _ => Square::default(),
            }));
        } else if position.anchors().nth(1).is_none() {
            // Beside another part, a square's own outcome would say nothing.
            let _as_far_as_it_goes = at_once(5 * MOMENT, async |meter| {
                for part in parts {
                    let alone = Position::of(game, game.form.alone(&part));
                    let alone = Position { ending: Ending::Misere, ..alone };
                    let solution = search::verdict(&alone, &self.solver.tree, meter).await?;
                    squares.push(Square { value: None, is_lost: Some(!solution.is_won()) });
                }
                Ok(())
            });
        }
        squares.resize(columns * rows, Square::default());
        Some(Squares { squares })
    }
}
